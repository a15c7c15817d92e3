//! One step of solving: its hint, and what a try comes to.

use touchmove_engine::Score;
use touchmove_rules::{Move, Position};

use super::OpenTask;
use crate::{
    advice::Hint,
    motif::Combination,
    review::{Analyst, Draw, Judgement, Remark, Verdict},
};

const REBUTTAL_NODES: u64 = 25_000;
/// A smaller loss is not why a try is wrong.
const TELLING_LOSS: i32 = 2;

/// A point at which the solver is to move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The position before the other side's last move.
    pub before: Position,
    /// That move. `None` at a game's first move, where `before` is the position now.
    pub last: Option<Move>,
    /// The position now.
    pub position: Position,
    /// Never empty.
    pub(super) line: Vec<Move>,
    pub(super) is_last: bool,
}

/// What a legal move comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Try {
    /// It is the last move of the solution, or any other checkmate.
    Solved,
    /// It is the next move of the solution, and there is more to find.
    Right,
    /// It is any other move.
    Wrong,
}

/// What the other side has to say to a wrong try.
#[derive(Clone, Debug, PartialEq)]
pub enum Rebuttal {
    /// The try loses something or draws, as the judgement's remark says.
    Punished(Box<Judgement>),
    /// The try still forces checkmate, but later.
    Slower,
    /// The try loses nothing, but this answer is good enough.
    Parried(Move),
}

impl Turn {
    /// The idea and the move.
    pub fn hint(&self) -> Hint {
        Hint::along(&self.position, self.last.map(|_| &self.before), self.line[0], &self.line)
    }

    /// Compares a legal move with the solution, without a search.
    pub fn judge(&self, tried: Move) -> Try {
        match tried == self.line[0] {
            _ if self.position.play_unchecked(tried).is_checkmate() => Try::Solved,
            true if self.is_last => Try::Solved,
            true => Try::Right,
            false => Try::Wrong,
        }
    }

    /// Whether a move is good enough where no one move is best. This searches as long as [`rebut`](Self::rebut).
    pub fn meets(&self, task: OpenTask, tried: Move) -> bool {
        self.judge(tried) != Try::Wrong || {
            let judged = Analyst::new(false).judge(&self.position, &[], tried, REBUTTAL_NODES);
            match judged.remark {
                Remark::Allows(_) | Remark::Draws(_) => false,
                Remark::Misses(_) if task == OpenTask::Strong => false,
                _ => judged.verdict < Some(Verdict::Mistake),
            }
        }
    }

    /// Searches for the answer to a wrong try, which takes some hundredths of a second.
    pub fn rebut(&self, tried: Move) -> Rebuttal {
        let mut analyst = Analyst::new(false);
        let ahead = analyst.look(&self.position, &[], REBUTTAL_NODES);
        let behind = analyst.look(&self.position.play_unchecked(tried), &[], REBUTTAL_NODES);
        let mut judged = Judgement::new(&[], &self.position, tried, &ahead, &behind);
        let loss = Combination::certain(&judged.after(), &behind.line, Some(&self.position));
        let loss = loss.filter(|loss| loss.points() >= TELLING_LOSS);
        match (loss, behind.line.first()) {
            _ if matches!(behind.score, Score::Mate(..0)) => return Rebuttal::Slower,
            (Some(loss), _) => judged.remark = Remark::Allows(loss),
            (None, None) => judged.remark = Remark::Draws(Draw::Stalemate),
            (None, Some(&answer)) => return Rebuttal::Parried(answer),
        }
        Rebuttal::Punished(Box::new(judged))
    }
}
