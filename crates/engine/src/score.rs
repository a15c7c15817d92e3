//! How good a position is.

use std::cmp::Ordering;

/// The search never goes further from the root than this.
pub(crate) const MAX_PLY: usize = 128;

// Inside the search a score is a plain number: centipawns, or `MATE` less the plies to the mate.
pub(crate) const DRAW: i32 = 0;
pub(crate) const MATE: i32 = 32_000;
pub(crate) const INFINITE: i32 = MATE + 1;
/// Values from here up are mates.
pub(crate) const SOME_MATE: i32 = MATE - 1000;

pub(crate) fn mated_at(ply: usize) -> i32 {
    ply as i32 - MATE
}

pub(crate) fn is_mate(value: i32) -> bool {
    value.abs() >= SOME_MATE
}

/// How good a position is for the side to move. A better score compares as greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Score {
    /// An estimate, in hundredths of a pawn.
    Centipawns(i32),
    /// The side to move mates with this many moves. If it is negative, it is mated after that many moves of its
    /// own; if it is zero, it is checkmated now.
    Mate(i32),
}

impl Score {
    pub(crate) fn from_value(value: i32) -> Self {
        match value {
            SOME_MATE.. => Self::Mate((MATE - value + 1) / 2),
            _ if is_mate(value) => Self::Mate(-(MATE + value) / 2),
            _ => Self::Centipawns(value),
        }
    }

    /// The score as one number, in which a mate is a little under ±32,000, and further from zero the sooner it is.
    pub fn centipawns(self) -> i32 {
        let longest = (MATE - SOME_MATE) / 2;
        match self {
            Self::Centipawns(centipawns) => centipawns,
            Self::Mate(moves @ 1..) => MATE + 1 - 2 * moves.min(longest),
            Self::Mate(moves) => -MATE - 2 * moves.max(-longest),
        }
    }

    fn rank(self) -> (i8, i64) {
        match self {
            Self::Mate(moves @ 1..) => (1, -i64::from(moves)),
            Self::Centipawns(centipawns) => (0, centipawns.into()),
            Self::Mate(moves) => (-1, -i64::from(moves)),
        }
    }
}

impl Ord for Score {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[cfg(test)]
mod tests {
    use super::{Score::*, *};

    #[test]
    fn scores_are_ordered_from_mated_now_to_mate_in_one() {
        let rising = [Mate(0), Mate(-1), Mate(-7), Centipawns(-900), Centipawns(20), Mate(7), Mate(1)];
        assert!(rising.is_sorted());
        assert_eq!(rising.map(Score::centipawns), [-32_000, -31_998, -31_986, -900, 20, 31_987, 31_999]);
        assert_eq!(rising.map(|score| Score::from_value(score.centipawns())), rising);
    }
}
