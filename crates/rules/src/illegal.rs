//! Why a move is illegal, as facts.

use core::{error::Error, fmt};

use crate::{Bitboard, Placed, Role, Square, Wing};

/// The most specific reason why an [`Attempt`](crate::Attempt) is not a legal move.
///
/// It holds facts, so that an application can draw them and word them in any language. `Display` is terse English.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Illegal {
    /// No piece stands where the move starts.
    EmptySquare { square: Square },
    /// The piece belongs to the side that is not to move.
    NotYourPiece { mover: Placed },
    /// A piece of the same side stands where the move ends.
    OwnPieceThere { occupant: Placed },
    /// The piece never moves like that.
    WrongShape { mover: Placed, to: Square },
    /// A rook, bishop or queen would have to jump; `blocker` is the first piece in its way.
    Blocked { mover: Placed, blocker: Placed },
    /// A pawn would go towards its own side.
    PawnBackward { from: Square },
    /// A piece stands in front of the pawn.
    PawnBlocked { blocker: Placed },
    /// A pawn that has left its starting square would go two squares.
    PawnDoubleStep { from: Square },
    /// A pawn would go diagonally onto an empty square.
    PawnNothingToCapture { to: Square },
    /// The pawn beside the mover has not made a double step on the move just played.
    EnPassantExpired { pawn: Square },
    /// A pawn reaches the last rank and no new piece is named.
    PromotionMissing { to: Square },
    /// A pawn would become a king or stay a pawn.
    PromotionToRole { role: Role },
    /// A new piece is named, but the move does not take a pawn to the last rank.
    NotAPromotion { mover: Placed },
    /// The king would stand on an attacked square; `attacker` is one of `attackers`.
    KingIntoCheck { to: Square, attacker: Placed, attackers: Bitboard },
    /// The move would open a line to the mover's own king.
    Pinned { mover: Placed, attacker: Placed, king: Square },
    /// The king is in check and would remain so; `attacker` is one of the `attackers` that are left.
    StillInCheck { king: Square, attacker: Placed, attackers: Bitboard },
    /// The king or that wing's rook has moved, or the rook was captured.
    CastleNoRight { king: Square, wing: Wing },
    /// Pieces stand where king or rook must pass; `blocker` is the one of `blockers` nearest to the king.
    CastleBlocked { blocker: Placed, blockers: Bitboard },
    /// The king is in check.
    CastleInCheck { king: Square, attacker: Placed, attackers: Bitboard },
    /// The king would cross an attacked square.
    CastleThroughCheck { crossed: Square, attacker: Placed, attackers: Bitboard },
    /// The king would land on an attacked square.
    CastleIntoCheck { to: Square, attacker: Placed, attackers: Bitboard },
}

impl Illegal {
    /// A fixed name for the rule that was broken, such as `"pinned"`.
    pub const fn reason(&self) -> &'static str {
        match self {
            Self::EmptySquare { .. } => "empty-square",
            Self::NotYourPiece { .. } => "not-your-piece",
            Self::OwnPieceThere { .. } => "own-piece-there",
            Self::WrongShape { .. } => "wrong-shape",
            Self::Blocked { .. } => "blocked",
            Self::PawnBackward { .. } => "pawn-backward",
            Self::PawnBlocked { .. } => "pawn-blocked",
            Self::PawnDoubleStep { .. } => "pawn-double-step",
            Self::PawnNothingToCapture { .. } => "pawn-nothing-to-capture",
            Self::EnPassantExpired { .. } => "en-passant-expired",
            Self::PromotionMissing { .. } => "promotion-missing",
            Self::PromotionToRole { .. } | Self::NotAPromotion { .. } => "promotion-invalid",
            Self::KingIntoCheck { .. } => "king-into-check",
            Self::Pinned { .. } => "pinned",
            Self::StillInCheck { .. } => "still-in-check",
            Self::CastleNoRight { .. } => "castle-no-right",
            Self::CastleBlocked { .. } => "castle-blocked",
            Self::CastleInCheck { .. } => "castle-in-check",
            Self::CastleThroughCheck { .. } => "castle-through-check",
            Self::CastleIntoCheck { .. } => "castle-into-check",
        }
    }

    /// If the reason is an attack: the attacking pieces, and the square on which they would hit the king.
    pub fn threat(&self) -> Option<(Bitboard, Square)> {
        match *self {
            Self::Pinned { attacker, king, .. } => Some((attacker.square.into(), king)),
            Self::KingIntoCheck { to: target, attackers, .. }
            | Self::StillInCheck { king: target, attackers, .. }
            | Self::CastleInCheck { king: target, attackers, .. }
            | Self::CastleThroughCheck { crossed: target, attackers, .. }
            | Self::CastleIntoCheck { to: target, attackers, .. } => Some((attackers, target)),
            _ => None,
        }
    }

    /// The squares that show the reason.
    pub fn squares(&self) -> Bitboard {
        match *self {
            Self::EmptySquare { square }
            | Self::PawnBackward { from: square }
            | Self::PawnDoubleStep { from: square }
            | Self::PawnNothingToCapture { to: square }
            | Self::EnPassantExpired { pawn: square }
            | Self::PromotionMissing { to: square }
            | Self::CastleNoRight { king: square, .. } => square.into(),
            Self::NotYourPiece { mover: placed }
            | Self::OwnPieceThere { occupant: placed }
            | Self::WrongShape { mover: placed, .. }
            | Self::Blocked { blocker: placed, .. }
            | Self::PawnBlocked { blocker: placed }
            | Self::NotAPromotion { mover: placed } => placed.square.into(),
            Self::PromotionToRole { .. } => Bitboard::EMPTY,
            Self::CastleBlocked { blockers, .. } => blockers,
            Self::Pinned { .. }
            | Self::KingIntoCheck { .. }
            | Self::StillInCheck { .. }
            | Self::CastleInCheck { .. }
            | Self::CastleThroughCheck { .. }
            | Self::CastleIntoCheck { .. } => {
                self.threat().map_or(Bitboard::EMPTY, |(attackers, target)| attackers | target)
            }
        }
    }
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::EmptySquare { square } => write!(f, "no piece stands on {square}"),
            Self::NotYourPiece { mover } => write!(f, "it is not the turn of the {mover}"),
            Self::OwnPieceThere { occupant } => write!(f, "the {occupant} cannot be captured by its own side"),
            Self::WrongShape { mover, to } => write!(f, "the {mover} does not move to {to}"),
            Self::Blocked { blocker, .. } | Self::PawnBlocked { blocker } | Self::CastleBlocked { blocker, .. } => {
                write!(f, "the {blocker} is in the way")
            }
            Self::PawnBackward { from } => write!(f, "the pawn on {from} cannot go backward"),
            Self::PawnDoubleStep { from } => write!(f, "a pawn cannot go two squares from {from}"),
            Self::PawnNothingToCapture { to } => write!(f, "there is nothing to capture on {to}"),
            Self::EnPassantExpired { pawn } => write!(f, "the pawn on {pawn} has not just made a double step"),
            Self::PromotionMissing { to } => write!(f, "the pawn must be promoted on {to}"),
            Self::PromotionToRole { role } => write!(f, "a pawn cannot be promoted to a {role}"),
            Self::NotAPromotion { mover } => write!(f, "this move does not promote the {mover}"),
            Self::KingIntoCheck { to, attacker, .. } | Self::CastleIntoCheck { to, attacker, .. } => {
                write!(f, "the {attacker} would attack the king on {to}")
            }
            Self::Pinned { mover, attacker, .. } => write!(f, "the {mover} is pinned by the {attacker}"),
            Self::StillInCheck { attacker, .. } => write!(f, "the {attacker} would still give check"),
            Self::CastleNoRight { .. } => write!(f, "the right to castle on that wing is gone"),
            Self::CastleInCheck { attacker, .. } => write!(f, "no castling while the {attacker} gives check"),
            Self::CastleThroughCheck { crossed, attacker, .. } => {
                write!(f, "the king would cross {crossed}, which the {attacker} attacks")
            }
        }
    }
}

impl Error for Illegal {}
