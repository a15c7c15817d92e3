//! A game with its comments and variations.

use std::{iter, time::Duration};

use touchmove_rules::{Move, Position};

use super::{Command, Nag, Tags, command};

/// The results that the standard has.
pub const STANDARD_RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "*"];

/// The tag that keeps any other result. Other programs would take `0-0` after the moves for castling.
pub const OFFICIAL_RESULT: &str = "OfficialResult";

/// A game as PGN holds it. `Display` writes export format, with the empty line that parts it from the next game.
///
/// The fields are public, so it is up to whoever changes them that each move is legal where it stands.
///
/// ```
/// use touchmove_notation::pgn::{Game, Line, Nag, Ply};
/// use touchmove_rules::Position;
///
/// let start = Position::start();
/// let mut ply = Ply::new(start.judge("f2f3".parse()?)?);
/// ply.nags.push(Nag::DUBIOUS);
/// ply.comments.push("This opens a way to the king.".into());
/// ply.variations.push(Line::from_iter([start.judge("e2e4".parse()?)?]));
///
/// let mut game = Game::new(start);
/// game.tags.set("White", "Anna");
/// game.line.plies.push(ply);
/// assert!(game.to_string().ends_with("1. f3 $6 { This opens a way to the king. } (1. e4) *\n\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Game {
    /// The tags. When the game is written, `FEN`, `SetUp` and `Variant` come from [`start`](Self::start).
    pub tags: Tags,
    /// The position before the first move.
    pub start: Position,
    /// The main line.
    pub line: Line,
}

/// The main line or a variation.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Line {
    /// The comments before the first move.
    pub comments: Vec<String>,
    /// The moves. A variation that was read has at least one.
    pub plies: Vec<Ply>,
}

/// A move, and all that is said about it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Ply {
    /// `None` is a null move, which the reader allows only in variations.
    pub played: Option<Move>,
    /// Annotations such as `!?` and `±`.
    pub nags: Vec<Nag>,
    /// The comments after the move, with their commands.
    pub comments: Vec<String>,
    /// Alternatives to this move: each starts from the position before it.
    pub variations: Vec<Line>,
}

impl Game {
    /// A game without tags or moves.
    pub fn new(start: Position) -> Self {
        Self { tags: Tags::default(), start, line: Line::default() }
    }

    /// The moves of the main line.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.line.plies.iter().map_while(|ply| ply.played)
    }

    /// The start, and the position after each move of the main line.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let mut plies = self.line.plies.iter();
        iter::successors(Some(self.start), move |before| Some(plies.next()?.after(before)))
    }

    /// The position at the end of the main line.
    pub fn end(&self) -> Position {
        self.positions().last().unwrap_or(self.start)
    }

    /// `1-0`, `0-1` or `1/2-1/2` if the `Result` tag says so, and else `*`. The reader makes that tag agree with the
    /// result after the moves.
    pub fn result(&self) -> &'static str {
        STANDARD_RESULTS.into_iter().find(|&result| self.tags.get("Result") == Some(result)).unwrap_or("*")
    }

    /// The [`result`](Self::result), or else an arbiter's `0-0`, `1/2-0` or `0-1/2`. The standard has none of these,
    /// so the reader keeps them in the tag `OfficialResult`, beside the result `*`.
    pub fn official_result(&self) -> &'static str {
        let official = self.tags.get(OFFICIAL_RESULT).filter(|_| self.result() == "*");
        ["0-0", "1/2-0", "0-1/2"].into_iter().find(|&result| official == Some(result)).unwrap_or(self.result())
    }
}

impl Line {
    /// Adds a comment at the end of the line.
    pub fn comment(&mut self, text: impl Into<String>) {
        self.plies.last_mut().map_or(&mut self.comments, |ply| &mut ply.comments).push(text.into());
    }

    pub(super) fn comment_unless_empty(&mut self, text: &str) {
        if !text.is_empty() {
            self.comment(text);
        }
    }

    /// The comments before the first move as one text, without their commands.
    pub fn text(&self) -> String {
        command::text(&self.comments)
    }

    /// The commands in the comments before the first move.
    pub fn commands(&self) -> impl Iterator<Item = Command<'_>> {
        command::all(&self.comments)
    }
}

impl FromIterator<Move> for Line {
    fn from_iter<Moves: IntoIterator<Item = Move>>(moves: Moves) -> Self {
        Self { comments: Vec::new(), plies: moves.into_iter().map(Ply::new).collect() }
    }
}

impl Ply {
    /// A move about which nothing is said.
    pub const fn new(legal: Move) -> Self {
        let mut ply = Self::null();
        ply.played = Some(legal);
        ply
    }

    /// A null move: the turn passes to the other side.
    pub const fn null() -> Self {
        Self { played: None, nags: Vec::new(), comments: Vec::new(), variations: Vec::new() }
    }

    /// The position after this ply, given the one before it.
    pub fn after(&self, before: &Position) -> Position {
        self.played.map_or_else(|| before.pass().unwrap_or(*before), |legal| before.play_unchecked(legal))
    }

    /// The comments as one text, without their commands.
    pub fn text(&self) -> String {
        command::text(&self.comments)
    }

    /// The commands in the comments, such as `[%clk 0:04:58]` and `[%cal Ge2e4]`.
    pub fn commands(&self) -> impl Iterator<Item = Command<'_>> {
        command::all(&self.comments)
    }

    /// The mover's time left after the move.
    pub fn clock(&self) -> Option<Duration> {
        self.commands().find_map(|command| if let Command::Clock(left) = command { Some(left) } else { None })
    }
}

impl From<Move> for Ply {
    fn from(legal: Move) -> Self {
        Self::new(legal)
    }
}
