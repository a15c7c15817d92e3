//! Reads an exercise's goal, with the keys that belong to it.

use toml::Spanned;
use touchmove_rules::{Attempt, Bitboard, Piece, Role, Side, Square};

use super::{
    Aim, FaultKind, Goal, Ground, Lines, Quiz, Task, Tour, Way,
    file::{Misread, Words, Written, checked, each, line_from, one},
    typed::Count,
};

const MOST_CHOICES: usize = 4;
const MOST_POINTS: u32 = 39;
/// For a search of every move and every reply.
const MOST_FORCED_MOVES: u32 = 4;
const MOST_MOVES: u32 = 49;

/// `at` is where the exercise begins.
pub fn goal(written: &mut Written, start: &Ground, at: usize) -> Result<Goal, Misread> {
    let name = written.goal.clone();
    let mut keys = Keys { written, start, at };
    let goal = match name.get_ref().as_str() {
        "squares" => Goal::Squares(keys.squares()?),
        "any-square" => Goal::AnySquare(keys.squares()?),
        "reach" => Goal::Reach(keys.piece_square()?),
        "set-up" => Goal::SetUp(keys.pieces()?),
        "question" => keys.question()?,
        "name-it" => Goal::Quiz(Quiz::NameIt),
        "is-draw" => Goal::Quiz(Quiz::IsDraw),
        "allowed" => Goal::Quiz(Quiz::Allowed(keys.attempt()?)),
        "stars" => Goal::Tour(Tour::Stars(keys.squares()?)),
        "capture-all" => Goal::Tour(Tour::CaptureAll),
        "castle" => Goal::Tour(Tour::Castle),
        "move" => Goal::Move(Aim::Listed(keys.legal_moves()?)),
        "check" => Goal::Move(Aim::Check),
        "escape" => Goal::Move(Aim::Escape(None)),
        "flee" => Goal::Move(Aim::Escape(Some(Way::Flee))),
        "capture-attacker" => Goal::Move(Aim::Escape(Some(Way::Capture))),
        "block" => Goal::Move(Aim::Escape(Some(Way::Block))),
        "en-passant" => Goal::Move(Aim::EnPassant),
        "rescue" => Goal::Move(Aim::Rescue),
        "protect" => Goal::Move(Aim::Protect(keys.piece_square()?)),
        "develop" => Goal::Move(Aim::Develop),
        "open-file" => Goal::Move(Aim::OpenFile),
        "draw" => Goal::Move(Aim::Draw),
        "touched" => Goal::Move(Aim::Touched(keys.piece_square()?)),
        "mate" => Goal::Mate,
        "win" => Goal::Win(keys.points()?),
        "read" => Goal::Read(keys.line()?),
        "write" => Goal::Write(keys.legal_move()?),
        "play-out" => Goal::PlayOut,
        "promote" => Goal::Ending(Task::Promote),
        "stop-pawn" => Goal::Ending(Task::StopPawn),
        "hold" => Goal::Ending(Task::Hold),
        "line" => Goal::Line(keys.lines()?),
        "race" => Goal::Race,
        found => return Err(Misread(name.span().start, FaultKind::Unreadable { key: "goal", found: found.into() })),
    };
    // Only the author knows what these ask.
    let needs_task =
        matches!(goal, Goal::Squares(_) | Goal::AnySquare(_) | Goal::Quiz(Quiz::Own(_)) | Goal::Move(Aim::Listed(_)));
    if needs_task && written.task.is_none() {
        return Err(Misread(at, FaultKind::Missing { key: "task" }));
    }
    misfit(&goal, start).map_or(Ok(goal), |kind| Err(Misread(name.span().start, kind)))
}

/// Why a goal makes no sense on this board.
fn misfit(goal: &Goal, start: &Ground) -> Option<FaultKind> {
    let board = start.board();
    let has_only_pawns = |side| board.side(side) == board.pieces(side, Role::Pawn);
    match goal {
        Goal::Race if board.role(Role::King).any() || !Side::ALL.into_iter().any(has_only_pawns) => {
            Some(FaultKind::NoRace)
        }
        Goal::Mate
        | Goal::PlayOut
        | Goal::Ending(_)
        | Goal::Read(_)
        | Goal::Write(_)
        | Goal::Tour(Tour::Castle)
        | Goal::Quiz(Quiz::NameIt | Quiz::IsDraw)
        | Goal::Move(Aim::Check | Aim::Escape(_) | Aim::Draw)
            if start.position().is_none() =>
        {
            Some(FaultKind::NeedsKings)
        }
        Goal::Move(Aim::Escape(_)) if !start.is_check() => Some(FaultKind::Unsolvable),
        _ => None,
    }
}

/// The stated number of moves, for the goals that have one.
pub fn moves(written: &mut Written, goal: &Goal) -> Result<Option<u32>, Misread> {
    match goal {
        Goal::Mate | Goal::Win(_) => Ok(number("moves", written.moves.take(), MOST_FORCED_MOVES)?.or(Some(1))),
        Goal::Tour(_) | Goal::PlayOut => number("moves", written.moves.take(), MOST_MOVES),
        _ => Ok(None),
    }
}

/// A position that moves have led to cannot be changed, and ideas fit only the line that they were written for.
pub fn is_fresh(written: &mut Written, goal: &Goal, has_no_past: bool) -> bool {
    let can_be = match goal {
        Goal::PlayOut | Goal::Ending(_) => has_no_past,
        Goal::Line(lines) => lines.ideas.is_empty(),
        _ => false,
    };
    written.fresh.take_if(|_| can_be).is_some_and(Spanned::into_inner)
}

/// A key that the goal has not read is most likely meant for another goal.
pub fn nothing_is_left(written: &Written, at: usize) -> Result<(), Misread> {
    let left = [
        ("squares", written.squares.as_ref().map(Spanned::span)),
        ("pieces", written.pieces.as_ref().map(Spanned::span)),
        ("answer", written.answer.as_ref().map(Spanned::span)),
        ("moves", written.moves.as_ref().map(Spanned::span)),
        ("points", written.points.as_ref().map(Spanned::span)),
        ("fresh", written.fresh.as_ref().map(Spanned::span)),
        ("others", written.others.as_ref().map(|_| at..at)),
        ("ideas", written.ideas.as_ref().map(|_| at..at)),
        ("choices", written.choices.as_ref().map(|_| at..at)),
    ];
    left.into_iter().find_map(|(key, span)| Some(Misread(span?.start, FaultKind::Needless { key }))).map_or(Ok(()), Err)
}

fn number(key: &'static str, written: Option<Spanned<Count>>, most: u32) -> Result<Option<u32>, Misread> {
    let Some(written) = written else { return Ok(None) };
    let number = u32::try_from(written.get_ref().0).ok().filter(|number| (1..=most).contains(number));
    number.map(Some).ok_or(Misread(written.span().start, FaultKind::OutOfRange { key, most }))
}

/// Takes the keys that a goal needs.
struct Keys<'a> {
    written: &'a mut Written,
    start: &'a Ground,
    at: usize,
}

impl Keys<'_> {
    fn missing(&self, key: &'static str) -> Misread {
        Misread(self.at, FaultKind::Missing { key })
    }

    fn some<T>(&self, key: &'static str, read: Vec<T>) -> Result<Vec<T>, Misread> {
        if read.is_empty() { Err(self.missing(key)) } else { Ok(read) }
    }

    fn squares(&mut self) -> Result<Bitboard, Misread> {
        let squares = each("squares", self.written.squares.take().as_ref(), |word| word.parse::<Square>().ok())?;
        Ok(self.some("squares", squares)?.into_iter().collect())
    }

    fn piece_square(&mut self) -> Result<Square, Misread> {
        let occupied = |word: &str| word.parse().ok().filter(|&square| self.start.board().occupied().contains(square));
        one("squares", self.written.squares.take().as_ref(), occupied)?.ok_or(self.missing("squares"))
    }

    fn pieces(&mut self) -> Result<Vec<Piece>, Misread> {
        let pieces = each("pieces", self.written.pieces.take().as_ref(), |word| Piece::from_char(word.parse().ok()?))?;
        self.some("pieces", pieces)
    }

    fn points(&mut self) -> Result<i32, Misread> {
        Ok(number("points", self.written.points.take(), MOST_POINTS)?.ok_or(self.missing("points"))? as i32)
    }

    fn question(&mut self) -> Result<Goal, Misread> {
        let choices = self.written.choices.take().ok_or(self.missing("choices"))?;
        if !(2..=MOST_CHOICES).contains(&choices.len()) {
            return Err(Misread(self.at, FaultKind::ChoiceCount { most: MOST_CHOICES }));
        }
        Ok(Goal::Quiz(Quiz::Own(choices)))
    }

    fn answer(&mut self) -> (Words, usize) {
        let answer = self.written.answer.take();
        let at = answer.as_ref().map_or(self.at, |words| words.span().start);
        (answer, at)
    }

    fn attempt(&mut self) -> Result<Attempt, Misread> {
        one("answer", self.answer().0.as_ref(), |word| word.parse().ok())?.ok_or(self.missing("answer"))
    }

    fn legal_move(&mut self) -> Result<Attempt, Misread> {
        let at = self.written.answer.as_ref().map_or(self.at, |words| words.span().start);
        let attempt = self.attempt()?;
        checked(self.start, attempt, at).map(|_| self.start.usual(attempt))
    }

    fn legal_moves(&mut self) -> Result<Vec<Attempt>, Misread> {
        let (answer, at) = self.answer();
        let attempts = self.some("answer", each("answer", answer.as_ref(), |word| word.parse().ok())?)?;
        attempts
            .into_iter()
            .map(|attempt| checked(self.start, attempt, at).map(|_| self.start.usual(attempt)))
            .collect()
    }

    fn lines(&mut self) -> Result<Lines, Misread> {
        let mut moves = vec![self.line()?];
        let ideas = self.written.ideas.take().unwrap_or_default();
        for other in self.written.others.take_if(|_| ideas.is_empty()).unwrap_or_default() {
            let (line, _) = line_from(*self.start, "others", Some(&other))?;
            moves.push(self.some("others", line.into_iter().map(|(_, played)| played).collect())?);
        }
        // The other side's last move would answer an exercise that is over.
        moves.iter_mut().for_each(|line| line.truncate((line.len() - 1) / 2 * 2 + 1));
        Ok(Lines { moves, ideas })
    }

    fn line(&mut self) -> Result<Vec<Attempt>, Misread> {
        let (line, _) = line_from(*self.start, "answer", self.answer().0.as_ref())?;
        self.some("answer", line.into_iter().map(|(_, played)| played).collect())
    }
}
