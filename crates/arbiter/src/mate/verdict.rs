//! The solver's answers.

use touchmove_rules::{Bitboard, Move};

/// How many positions a search may visit. The same budget gives the same verdict on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Budget(pub u64);

impl Budget {
    /// What a flag or a resignation gets. Spending all of it takes some seconds, and less than 150 MB.
    pub const RULING: Self = Self(20_000_000);
}

/// Whether a side can still mate. It is never wrong, but may be undecided.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These legal moves end with that side giving mate.
    Mate(Vec<Move>),
    /// No series of legal moves does.
    Never(Proof),
    /// The budget ran out.
    Undecided,
}

/// Why there can be no mate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    /// The pieces on the board cannot form a mate, wherever they stand.
    Material,
    /// The pawns are locked, and no piece that could be needed gets past them.
    Locked {
        /// Where the white and the black king can ever go, or a little more.
        king_regions: [Bitboard; 2],
    },
    /// Each of these moves is the only legal one, and after them there is no mate.
    Forced {
        /// At least one move.
        line: Vec<Move>,
        /// What stands at the end of the line.
        then: ForcedEnd,
    },
    /// Every way to go on was tried, and none leads to the mate.
    Exhausted,
    /// On every way to the mate the game is drawn by itself first: by the move count, by repetition or by few pieces.
    DrawnFirst,
}

/// What a forced line ends in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ForcedEnd {
    /// Stalemate.
    Stalemate,
    /// The side in question is itself checkmated.
    Checkmate,
    /// Too little material.
    Material,
    /// A position that is locked, or in which every way to go on was tried.
    Stuck,
}
