//! Writes one game move by move.

use touchmove_rules::{Move, Position};

use super::{Game, Ply};

/// Builds the PGN of a game that has no variations; [`Game`] can have them. No text in a tag or a comment can break
/// out of it.
///
/// ```
/// use touchmove_notation::PgnWriter;
/// use touchmove_rules::Position;
///
/// let start = Position::start();
/// let mut pgn = PgnWriter::new(start);
/// pgn.tag("White", "Anna \"Rook\" Berg");
/// pgn.play(start.judge("e2e4".parse()?)?);
/// let text = pgn.finish();
/// assert!(text.contains(r#"[White "Anna \"Rook\" Berg"]"#));
/// assert!(text.ends_with("1. e4 *\n\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct PgnWriter {
    game: Game,
}

impl PgnWriter {
    /// A game from `start`, with the seven standard tags, and `FEN` if it is not the usual start.
    pub fn new(start: Position) -> Self {
        Self { game: Game::new(start) }
    }

    /// Sets a tag. The value of `Result` also ends the movetext.
    pub fn tag(&mut self, name: &str, value: &str) {
        self.game.tags.set(name, value);
    }

    /// Adds a legal move of the position reached so far.
    pub fn play(&mut self, legal: Move) {
        self.game.line.plies.push(Ply::new(legal));
    }

    /// Adds a comment. PGN cannot escape a closing brace, so braces become round brackets.
    pub fn comment(&mut self, text: &str) {
        self.game.line.comment(text);
    }

    /// The game's text, with the empty line that parts it from the next game.
    pub fn finish(self) -> String {
        self.game.to_string()
    }
}
