//! The tactics, with the pieces that take part.

use std::fmt;

use touchmove_rules::{Placed, Role};

/// The name of a way to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Motif {
    /// The line ends in checkmate.
    Mate,
    /// Checkmate along the king's first rank, where its own pieces shut it in.
    BackRankMate,
    /// A piece other than a pawn has no protection, and is taken at once.
    HangingPiece,
    /// One piece attacks two.
    Fork,
    /// A piece cannot flee or capture, because it shields its king.
    Pin,
    /// A piece has to step aside, and a lesser one behind it is taken.
    Skewer,
    /// A move opens the line of another piece.
    DiscoveredAttack,
    /// An attacked piece has no safe square.
    TrappedPiece,
}

impl Motif {
    /// Every motif.
    pub const ALL: &[Self] = &[
        Self::Mate,
        Self::BackRankMate,
        Self::HangingPiece,
        Self::Fork,
        Self::Pin,
        Self::Skewer,
        Self::DiscoveredAttack,
        Self::TrappedPiece,
    ];

    /// Such as `"back-rank-mate"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Mate => "mate",
            Self::BackRankMate => "back-rank-mate",
            Self::HangingPiece => "hanging-piece",
            Self::Fork => "fork",
            Self::Pin => "pin",
            Self::Skewer => "skewer",
            Self::DiscoveredAttack => "discovered-attack",
            Self::TrappedPiece => "trapped-piece",
        }
    }

    /// The motif with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|motif| motif.name() == name)
    }
}

impl fmt::Display for Motif {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A pattern at one point of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tactic {
    /// The index of the move that makes the pattern.
    pub ply: usize,
    /// The pieces as they stand after that move; for a capture, before it.
    pub pattern: Pattern,
    /// What is captured in the line because of it.
    pub wins: Option<Role>,
}

/// How some pieces stand to each other. The attacker belongs to the side that wins by the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Pattern {
    /// The victim has no protection, and is taken.
    Unprotected { attacker: Placed, victim: Placed },
    /// The victim is protected, but is taken by a piece of less worth.
    CheapAttacker { attacker: Placed, victim: Placed },
    /// The attacker attacks both victims, of which the first is worth at least as much.
    Fork { attacker: Placed, victims: [Placed; 2] },
    /// The victim cannot leave the line between the attacker and its king.
    Pin { attacker: Placed, victim: Placed },
    /// The victim may not capture `safe`, because it would leave the line between the attacker and its king.
    PinnedGuard { attacker: Placed, victim: Placed, safe: Placed },
    /// The attacker attacks `front`, and the victim stands behind that.
    Skewer { attacker: Placed, front: Placed, victim: Placed },
    /// The move of `opener` has uncovered an attack on the victim, which may be the king.
    Discovery { opener: Placed, attacker: Placed, victim: Placed },
    /// The victim is attacked, and can be taken wherever it goes.
    Trap { attacker: Placed, victim: Placed },
    /// The victim is the king, which is mated behind its own pieces.
    BackRank { attacker: Placed, victim: Placed },
}

impl Tactic {
    /// `None` for what is too plain to have a name, such as taking a loose pawn.
    pub fn motif(&self) -> Option<Motif> {
        match self.pattern {
            Pattern::Unprotected { victim, .. } => (victim.piece.role != Role::Pawn).then_some(Motif::HangingPiece),
            Pattern::CheapAttacker { .. } => None,
            Pattern::Fork { victims: [_, lesser], .. } => (lesser.piece.role != Role::Pawn).then_some(Motif::Fork),
            Pattern::Pin { .. } | Pattern::PinnedGuard { .. } => Some(Motif::Pin),
            Pattern::Skewer { .. } => Some(Motif::Skewer),
            Pattern::Discovery { .. } => Some(Motif::DiscoveredAttack),
            Pattern::Trap { .. } => Some(Motif::TrappedPiece),
            Pattern::BackRank { .. } => Some(Motif::BackRankMate),
        }
    }
}
