//! Exhaustive searches for a mate or for material. They count as a child does, so that a verdict can be shown.

use std::{error::Error, fmt};

use touchmove_rules::{Attempt, Role};

use super::Ground;

/// The boards that one question may visit: about a second's work.
const BUDGET: u32 = 1_500_000;
/// Solving an exercise asks two questions for each move, and all of them together get the budget of so many.
const QUESTIONS_AN_EXERCISE: u32 = 6;
/// More than all pieces together.
const MATE: i32 = 1000;
/// The plies for which an exchange is followed.
const LONGEST_EXCHANGE: u32 = 8;

/// A search had too many boards to visit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TooHard;

impl fmt::Display for TooHard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("too many possibilities to search")
    }
}

impl Error for TooHard {}

/// What the learner has to get. Checkmate always counts.
#[derive(Clone, Copy)]
pub enum Target {
    Mate,
    /// Being ahead by so many points, for good.
    Lead(i32),
}

/// The other side's best move, and whether the target is out of reach after it.
pub struct Defence {
    pub reply: Attempt,
    pub refutes: bool,
}

pub struct Search {
    boards_left: u32,
}

impl Search {
    pub fn new() -> Self {
        Self { boards_left: BUDGET }
    }

    pub fn for_an_exercise() -> Self {
        Self { boards_left: QUESTIONS_AN_EXERCISE * BUDGET }
    }

    /// Gives one question no more than a learner's would get, and takes what it has used off this budget.
    pub fn ask<T>(&mut self, question: impl FnOnce(&mut Self) -> Result<T, TooHard>) -> Result<T, TooHard> {
        let granted = self.boards_left.min(BUDGET);
        let mut part = Self { boards_left: granted };
        let answer = question(&mut part)?;
        self.boards_left -= granted - part.boards_left;
        // The question may have made do without an answer.
        self.spend().map(|()| answer)
    }

    pub fn spend(&mut self) -> Result<(), TooHard> {
        self.boards_left = self.boards_left.checked_sub(1).ok_or(TooHard)?;
        Ok(())
    }

    /// The reply that mates the side that has just moved, or that leaves it with less than `lead` after all captures.
    pub fn punishment(&mut self, after: &Ground, lead: i32) -> Result<Option<Attempt>, TooHard> {
        let mut worst = lead;
        let mut punishment = None;
        if after.board().side(after.turn()).is_empty() {
            return Ok(None);
        }
        for (reply, next) in after.children() {
            self.spend()?;
            if next.is_checkmate() {
                return Ok(Some(reply));
            }
            if is_loud(after, reply) {
                let left = self.settle(&next, -MATE, worst, LONGEST_EXCHANGE)?;
                if left < worst {
                    worst = left;
                    punishment = Some(reply);
                }
            }
        }
        Ok(punishment)
    }

    /// The lead of the side to move, once neither side wants to capture any more.
    fn settle(&mut self, ground: &Ground, mut at_least: i32, at_most: i32, plies: u32) -> Result<i32, TooHard> {
        self.spend()?;
        let must_move = ground.is_check() && plies > 0;
        if !must_move {
            at_least = at_least.max(ground.lead(ground.turn()));
        }
        if plies == 0 || at_least >= at_most {
            return Ok(at_least);
        }
        for legal in ground.moves().into_iter().filter(|&legal| must_move || is_loud(ground, legal)) {
            let Ok(next) = ground.play(legal) else { continue };
            at_least = at_least.max(-self.settle(&next, -at_most, -at_least, plies - 1)?);
            if at_least >= at_most {
                break;
            }
        }
        Ok(at_least)
    }

    /// Whether the side that has just moved has what it wanted.
    pub fn is_reached(&mut self, after: &Ground, target: Target) -> Result<bool, TooHard> {
        self.spend()?;
        Ok(match target {
            _ if after.is_checkmate() => true,
            Target::Mate => false,
            Target::Lead(lead) => {
                after.lead(!after.turn()) >= lead && !after.is_stalemate() && self.punishment(after, lead)?.is_none()
            }
        })
    }

    /// The fewest moves, up to `most`, that force the target, and the first of them.
    pub fn quickest(&mut self, ground: &Ground, target: Target, most: u32) -> Result<Option<(u32, Attempt)>, TooHard> {
        for moves in 1..=most {
            if let Some(first) = self.forcing_move(ground, target, moves)? {
                return Ok(Some((moves, first)));
            }
        }
        Ok(None)
    }

    fn forcing_move(&mut self, ground: &Ground, target: Target, moves: u32) -> Result<Option<Attempt>, TooHard> {
        for (legal, after) in ground.children() {
            if self.is_reached(&after, target)? || (moves > 1 && self.is_forced(&after, target, moves - 1)?) {
                return Ok(Some(legal));
            }
        }
        Ok(None)
    }

    fn is_forced(&mut self, after: &Ground, target: Target, moves: u32) -> Result<bool, TooHard> {
        let mut has_reply = false;
        for (_, next) in after.children() {
            has_reply = true;
            if self.forcing_move(&next, target, moves)?.is_none() {
                return Ok(false);
            }
        }
        Ok(has_reply)
    }

    /// The reply that holds out longest against `moves` more moves, and among those the one that gives least away.
    pub fn defence(&mut self, after: &Ground, target: Target, moves: u32) -> Result<Option<Defence>, TooHard> {
        let mut replies = Vec::new();
        for (reply, next) in after.children() {
            let lasts = self.quickest(&next, target, moves)?.map_or(u32::MAX, |(moves, _)| moves);
            let is_mated = self.forcing_move(&next, Target::Mate, 1)?.is_some();
            let concession = if is_mated { MATE } else { self.settle(&next, -MATE, MATE, LONGEST_EXCHANGE)? };
            replies.push((u32::MAX - lasts, concession, reply));
        }
        let best = replies.into_iter().min_by_key(|&(brevity, concession, _)| (brevity, concession));
        Ok(best.map(|(brevity, _, reply)| Defence { reply, refutes: brevity == 0 }))
    }
}

fn is_loud(ground: &Ground, legal: Attempt) -> bool {
    legal.promotion.map_or_else(|| ground.prey(legal).is_some(), |role| role == Role::Queen)
}
