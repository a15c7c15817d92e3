//! Several moves in a row by one side, and the shortest way to make them.

use std::collections::{HashSet, VecDeque};

use touchmove_rules::{Attempt, Bitboard, Position, Rank};

use super::{
    Ground,
    search::{Search, TooHard},
};

/// What is left to do for a side that makes move after move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tour {
    /// Land on each of these squares.
    Stars(Bitboard),
    /// Capture every piece of the other side.
    CaptureAll,
    /// Clear the way, and castle.
    Castle,
}

impl Tour {
    /// What is left after a legal move; `None` if that was all.
    pub(super) fn after(self, before: &Ground, legal: Attempt, after: &Ground) -> Option<Self> {
        match self {
            Self::Stars(stars) => Some(stars & !Bitboard::of(legal.to)).filter(|left| left.any()).map(Self::Stars),
            Self::CaptureAll => after.board().side(after.turn()).any().then_some(self),
            Self::Castle => {
                let castling = before.position().and_then(|position| position.judge(legal).ok()?.castling());
                castling.is_none().then_some(self)
            }
        }
    }

    /// A shortest way on which nothing is given away, by breadth-first search.
    pub(super) fn shortest(self, start: &Ground, search: &mut Search) -> Result<Option<Vec<Attempt>>, TooHard> {
        let us = start.turn();
        let rights = |ground: &Ground| {
            ground.position().map_or(Bitboard::EMPTY, Position::castling_rooks)
                & Bitboard::rank(Rank::First.seen_by(us))
        };
        let mut seen = HashSet::new();
        let mut queue = VecDeque::from([(*start, self, Vec::new())]);
        while let Some((ground, tour, way)) = queue.pop_front() {
            if tour == Self::Castle && rights(&ground).is_empty() {
                continue;
            }
            for (legal, after) in ground.children() {
                search.spend()?;
                let left = tour.after(&ground, legal, &after);
                if !seen.insert((*after.board(), rights(&after), left))
                    || search.punishment(&after, after.lead(us))?.is_some()
                {
                    continue;
                }
                let way = [way.as_slice(), &[legal]].concat();
                let Some(left) = left else { return Ok(Some(way)) };
                queue.extend(after.pass().map(|next| (next, left, way)));
            }
        }
        Ok(None)
    }
}
