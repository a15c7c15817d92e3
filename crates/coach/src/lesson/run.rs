//! One go at an exercise.

use std::fmt;

use touchmove_rules::{Attempt, Bitboard, Board, Illegal, Piece, Square};

use super::{
    Exercise, FreeBoard, Goal, Ground, Tour,
    search::{Search, TooHard},
};

/// What a learner, or the other side, does. `Display` writes `e2e4`, `e4`, or the answer's number from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Tries a move.
    Move(Attempt),
    /// Points at a square.
    Square(Square),
    /// Picks one of [`Exercise::answers`], by its index.
    Answer(usize),
}

/// What comes of a step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The rules do not allow it.
    Refused(Illegal),
    /// It does not lead to the goal; the moves after it show why. The run stays as it was.
    Wrong(Miss, Vec<Attempt>),
    /// It is right so far, and the other side may have answered.
    GoesOn(Option<Attempt>),
    /// That was all.
    Solved,
    /// It is right, and this answer of the other side ends the game in the draw that was asked for.
    Drawn(Attempt),
}

/// Why a step is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    /// It does no harm, but something else was asked for.
    NotAsked,
    /// The square has been pointed at before.
    Again,
    /// The reply wins material.
    Loses,
    /// The reply is checkmate.
    Mated,
    /// After the reply the goal cannot be reached in the moves that are left.
    Parried,
    /// It wins less than there was to win.
    TooLittle,
    /// It is not even check.
    NoCheck,
    /// It is check, but the reply gets out of it.
    NotMate,
    /// It is stalemate.
    Stalemate,
    /// Fifty moves have gone by.
    TooSlow,
    /// There is no way on from there.
    DeadEnd,
    /// The other side wins the small game.
    RaceLost,
    /// It changes the result of an ending, and [`slip`](crate::ending::slip) says why.
    Slip,
    /// After the moves that follow, the ending is a draw.
    Drawn,
    /// The ending is lost now.
    Lost,
}

/// An exercise, and the steps that were right so far.
#[derive(Clone, Debug)]
pub struct Run<'a> {
    pub(super) exercise: &'a Exercise,
    pub(super) now: Ground,
    /// Both sides' moves, each with the board before it.
    pub(super) played: Vec<(Ground, Attempt)>,
    pub(super) found: Bitboard,
    /// What is left of a tour.
    pub(super) tour: Option<Tour>,
    steps: Vec<Step>,
}

impl<'a> Run<'a> {
    /// A go from the start.
    pub fn new(exercise: &'a Exercise) -> Self {
        let tour = if let Goal::Tour(tour) = exercise.goal { Some(tour) } else { None };
        Self { exercise, now: exercise.start, played: Vec::new(), found: Bitboard::EMPTY, tour, steps: Vec::new() }
    }

    /// A go after some [`steps`](Self::steps), which are not judged again. `None` if one of them cannot be taken at all.
    pub fn resume(exercise: &'a Exercise, steps: impl IntoIterator<Item = Step>) -> Option<Self> {
        let mut run = Self::new(exercise);
        steps.into_iter().try_for_each(|step| run.record(step))?;
        let learner_is_to_move = run.now.turn() == exercise.start.turn() || matches!(exercise.goal, Goal::Read(_));
        learner_is_to_move.then_some(run)
    }

    /// Judges a step. If it is right, it is taken, and so is the other side's reply.
    ///
    /// # Errors
    /// If it takes too long a search to tell.
    pub fn take(&mut self, step: Step) -> Result<Outcome, TooHard> {
        self.take_within(step, &mut Search::new())
    }

    pub(super) fn take_within(&mut self, step: Step, search: &mut Search) -> Result<Outcome, TooHard> {
        let step = if let Step::Move(attempt) = step { Step::Move(self.now.usual(attempt)) } else { step };
        let outcome = self.judge(step, search)?;
        match outcome {
            Outcome::GoesOn(reply) => {
                [step].into_iter().chain(reply.map(Step::Move)).try_for_each(|it| self.record(it))
            }
            Outcome::Solved => self.record(step),
            Outcome::Drawn(reply) => self.record(step).and_then(|()| self.record(Step::Move(reply))),
            Outcome::Refused(_) | Outcome::Wrong(..) => None,
        };
        Ok(outcome)
    }

    fn record(&mut self, step: Step) -> Option<()> {
        match (step, self.in_hand()) {
            (Step::Move(attempt), _) => {
                let before = self.now;
                let after = self.now.play(attempt).ok()?;
                self.tour = self.tour.and_then(|tour| tour.after(&before, attempt, &after));
                self.now = if self.tour.is_some() { after.pass()? } else { after };
                self.played.push((before, attempt));
            }
            (Step::Square(square), Some(piece)) => {
                let mut board = *self.now.board();
                board.put(square, piece);
                self.now = Ground::Free(FreeBoard::new(board, self.now.turn()));
            }
            (Step::Square(square), None) => self.found |= square,
            (Step::Answer(_), _) => {}
        }
        self.steps.push(step);
        Some(())
    }

    /// The exercise.
    pub fn exercise(&self) -> &'a Exercise {
        self.exercise
    }

    /// The board now.
    pub fn now(&self) -> &Ground {
        &self.now
    }

    /// The steps so far, with the other side's replies.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Both sides' moves so far, each with the board before it.
    pub fn played(&self) -> &[(Ground, Attempt)] {
        &self.played
    }

    /// The number of moves that the learner's side has made.
    pub fn moves_made(&self) -> u32 {
        self.played.iter().filter(|(before, _)| before.turn() == self.exercise.start.turn()).count() as u32
    }

    /// The stars that are still to be collected.
    pub fn stars(&self) -> Bitboard {
        if let Some(Tour::Stars(stars)) = self.tour { stars } else { Bitboard::EMPTY }
    }

    /// The squares that have been pointed at.
    pub fn found(&self) -> Bitboard {
        self.found
    }

    /// The piece that is to be set up next.
    pub fn in_hand(&self) -> Option<Piece> {
        if let Goal::SetUp(pieces) = &self.exercise.goal { pieces.get(self.steps.len()).copied() } else { None }
    }

    /// The squares that it would be right to point at now.
    pub fn wanted(&self) -> Bitboard {
        let wanted = match (&self.exercise.goal, self.in_hand()) {
            (_, Some(piece)) => Board::START.pieces(piece.side, piece.role) & !self.now.board().occupied(),
            (Goal::Squares(squares) | Goal::AnySquare(squares), _) => *squares,
            (Goal::Reach(from), _) => self.now.reach(*from),
            _ => Bitboard::EMPTY,
        };
        wanted & !self.found
    }

    /// One to three stars for a solved run. Wrong tries cost one, and so do needless moves and the second hint; the
    /// third hint, which gives the answer away, costs two.
    pub fn rating(&self, wrong_tries: u32, furthest_hint: u32) -> u8 {
        // Nobody has to play an ending perfectly.
        let enough = |fewest: u32| if self.exercise.goal == Goal::PlayOut { 2 * fewest + 2 } else { fewest };
        let dawdled = self.exercise.moves.is_some_and(|fewest| self.moves_made() > enough(fewest));
        let lost = u8::from(wrong_tries > 0) + u8::from(dawdled) + (furthest_hint.clamp(1, 3) - 1) as u8;
        3 - lost.min(2)
    }
}

impl Step {
    /// Reads what `Display` writes.
    pub fn from_text(text: &str) -> Option<Self> {
        let answer = || Some(Self::Answer(text.parse::<usize>().ok()?.checked_sub(1)?));
        text.parse().map(Self::Square).ok().or(text.parse().map(Self::Move).ok()).or_else(answer)
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(attempt) => attempt.fmt(f),
            Self::Square(square) => square.fmt(f),
            Self::Answer(index) => (index + 1).fmt(f),
        }
    }
}
