//! Fixed names for what goes wrong, by which faults are counted.

use std::fmt;

use super::{Draw, Drawback, Judgement, Remark};
use crate::motif::{Combination, Motif, Prize, Tactic};

macro_rules! reasons {
    ($($(#[$doc:meta])* $variant:ident = $name:literal,)*) => {
        /// What the sentence about a move says went wrong on the board.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Reason {
            $($(#[$doc])* $variant,)*
        }

        impl Reason {
            /// Every reason, the gravest first.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// Such as `"loses-piece"`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

reasons! {
    /// The other side can force checkmate.
    AllowsMate = "allows-mate",
    /// The mover could have forced checkmate.
    MissesMate = "misses-mate",
    /// The other side wins a knight, bishop, rook or queen.
    LosesPiece = "loses-piece",
    /// The mover could have won material.
    MissesMaterial = "misses-material",
    /// The other side has no move.
    Stalemate = "stalemate",
    /// The other side may claim a draw.
    AllowsDraw = "allows-draw",
    /// A pawn of the other side promotes, or gets much nearer to that.
    PassedPawn = "passed-pawn",
    /// The other side wins pawns.
    LosesPawn = "loses-pawn",
    /// The other side's best answer is a capture that is not taken back.
    AllowsCapture = "allows-capture",
    /// The other side's best answer attacks a piece.
    AllowsAttack = "allows-attack",
    /// The move makes or allows a trade that helps the other side.
    BadTrade = "bad-trade",
    /// The king can no longer castle.
    LosesCastling = "loses-castling",
}

impl Reason {
    /// The reason with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|reason| reason.name() == name)
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Judgement {
    /// `None` unless the remark is a fault, and names something on the board.
    pub fn reason(&self) -> Option<Reason> {
        Some(match &self.remark {
            Remark::Allows(loss) => match &loss.prize {
                Prize::Mate { .. } => Reason::AllowsMate,
                Prize::Material(haul) if haul.promotion.is_some() => Reason::PassedPawn,
                Prize::Material(haul) if haul.has_piece() => Reason::LosesPiece,
                Prize::Material(_) => Reason::LosesPawn,
            },
            Remark::Misses(win) if matches!(win.prize, Prize::Mate { .. }) => Reason::MissesMate,
            Remark::Misses(_) => Reason::MissesMaterial,
            Remark::Draws(Draw::Stalemate) => Reason::Stalemate,
            Remark::Draws(_) => Reason::AllowsDraw,
            Remark::Worsens => match self.drawback()? {
                Drawback::LosesCastling => Reason::LosesCastling,
                Drawback::Trade | Drawback::AllowsTrade => Reason::BadTrade,
                Drawback::Taken(_) => Reason::AllowsCapture,
                Drawback::Chased { .. } | Drawback::Forked { .. } => Reason::AllowsAttack,
            },
            _ => return None,
        })
    }

    /// The tactic that the move allows or misses, if its remark names one.
    pub fn overlooked_motif(&self) -> Option<Motif> {
        let (Remark::Allows(combination) | Remark::Misses(combination)) = &self.remark else { return None };
        combination.key().and_then(Tactic::motif).or_else(|| plain_motif(combination))
    }
}

fn plain_motif(combination: &Combination) -> Option<Motif> {
    match &combination.prize {
        Prize::Mate { .. } => Some(Motif::Mate),
        Prize::Material(haul) => (haul.has_piece() && combination.catch().is_some()).then_some(Motif::HangingPiece),
    }
}
