//! Finds the move that a text means, or the most specific reason why there is none.

use std::{error::Error, fmt};

use touchmove_rules::{Attempt, Bitboard, Illegal, Move, Piece, Position, Role, Square, attacks};

use crate::{
    Letters,
    written::{Travel, Written},
};

/// Why a text is not a legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum MoveFault {
    /// The text is not a move in any notation.
    Unreadable,
    /// Each of the pieces on `candidates` could make the move.
    Ambiguous { piece: Piece, to: Square, candidates: Bitboard },
    /// No such piece stands where the text says. If it says nowhere, the side has none left.
    NoSuchPiece { piece: Piece, to: Square },
    /// There are several such pieces, on `candidates`, and none of them moves to `to`.
    NoneReaches { piece: Piece, to: Square, candidates: Bitboard },
    /// It is clear which move is meant, and it is illegal.
    Illegal(Illegal),
}

/// Reads SAN, long algebraic or UCI. Capture and check marks may be missing or needless; castling may have zeros;
/// piece letters may be small, in `letters`' language or English, or figurines.
///
/// ```
/// use touchmove_notation::{Letters, read_move};
/// use touchmove_rules::Position;
///
/// let fault = read_move(&Position::start(), "Bc4", Letters::English).unwrap_err();
/// assert_eq!(fault.reason(), "blocked");
/// assert_eq!(fault.to_string(), "the white pawn on e2 is in the way");
/// ```
///
/// # Errors
/// Where several pieces could be meant and none may move, the reason of the one that comes closest.
pub fn read_move(position: &Position, text: &str, letters: Letters) -> Result<Move, MoveFault> {
    let travel = match Written::parse(text, letters).ok_or(MoveFault::Unreadable)? {
        Written::Castling(wing) => return Ok(position.judge_castling(wing)?),
        Written::Travel(travel) => travel,
    };
    if let Travel { role: None, from_file: Some(file), from_rank: Some(rank), to, promotion, .. } = travel {
        return Ok(position.judge(Attempt { from: Square::new(file, rank), to, promotion })?);
    }
    let us = position.turn();
    let could_capture = attacks::pawn(!us, travel.to) & candidates(position, travel);
    match travel.role_if_no_file {
        Some(role) if could_capture.is_empty() => {
            resolve(position, Travel { role: Some(role), from_file: None, ..travel })
        }
        _ => resolve(position, travel),
    }
}

fn candidates(position: &Position, travel: Travel) -> Bitboard {
    let role = travel.role.unwrap_or(Role::Pawn);
    let file = travel.from_file.or((role == Role::Pawn).then_some(travel.to.file()));
    position.board().pieces(position.turn(), role)
        & file.map_or(Bitboard::ALL, Bitboard::file)
        & travel.from_rank.map_or(Bitboard::ALL, Bitboard::rank)
}

fn resolve(position: &Position, travel: Travel) -> Result<Move, MoveFault> {
    let Travel { to, promotion, .. } = travel;
    let piece = travel.role.unwrap_or(Role::Pawn).of(position.turn());
    let candidates = candidates(position, travel);
    let judge = |from| position.judge(Attempt { from, to, promotion });
    let able: Bitboard = candidates.into_iter().filter(|&from| judge(from).is_ok()).collect();
    if able.several() {
        return Err(MoveFault::Ambiguous { piece, to, candidates: able });
    }
    let closest = candidates.into_iter().min_by_key(|&from| (judge(from).err().map(remoteness), from.distance(to)));
    match judge(closest.ok_or(MoveFault::NoSuchPiece { piece, to })?) {
        Err(Illegal::WrongShape { .. }) if candidates.several() && piece.role != Role::Pawn => {
            Err(MoveFault::NoneReaches { piece, to, candidates })
        }
        judged => Ok(judged?),
    }
}

/// How far an attempt is from being legal. The player most likely meant the piece that comes closest.
fn remoteness(illegal: Illegal) -> u8 {
    match illegal {
        Illegal::WrongShape { .. } => 3,
        Illegal::PawnBackward { .. } => 2,
        Illegal::Blocked { .. } | Illegal::PawnBlocked { .. } | Illegal::PawnDoubleStep { .. } => 1,
        _ => 0,
    }
}

impl MoveFault {
    /// A fixed name for the fault, from the same list as [`Illegal::reason`], or `"unreadable"` or `"ambiguous"`.
    pub const fn reason(&self) -> &'static str {
        match self {
            Self::Unreadable => "unreadable",
            Self::Ambiguous { .. } => "ambiguous",
            Self::NoSuchPiece { .. } => "empty-square",
            Self::NoneReaches { .. } => "wrong-shape",
            Self::Illegal(illegal) => illegal.reason(),
        }
    }

    /// The squares that show the fault.
    pub fn squares(&self) -> Bitboard {
        match self {
            Self::Unreadable | Self::NoSuchPiece { .. } => Bitboard::EMPTY,
            Self::Ambiguous { candidates, .. } | Self::NoneReaches { candidates, .. } => *candidates,
            Self::Illegal(illegal) => illegal.squares(),
        }
    }
}

impl From<Illegal> for MoveFault {
    fn from(illegal: Illegal) -> Self {
        Self::Illegal(illegal)
    }
}

impl fmt::Display for MoveFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable => write!(f, "not a move"),
            Self::Ambiguous { piece, to, .. } => write!(f, "more than one {piece} can reach {to}"),
            Self::NoSuchPiece { piece, to } | Self::NoneReaches { piece, to, .. } => {
                write!(f, "no {piece} can reach {to}")
            }
            Self::Illegal(illegal) => illegal.fmt(f),
        }
    }
}

impl Error for MoveFault {}
