//! Finds the move that a text means, or the most specific reason why there is none.

use std::{error::Error, fmt};

use touchmove_rules::{Attempt, Bitboard, File, Illegal, Move, Piece, Position, Role, Square, attacks};

use crate::{
    Letters,
    written::{Alphabet, Travel, Written},
};

/// Why a text is not a legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum MoveFault {
    /// The text is not a move in any notation.
    Unreadable,
    /// Each of the pieces on `candidates` could make the move.
    Ambiguous { piece: Piece, to: Square, candidates: Bitboard },
    /// The text fits two different moves, such as `ed` where two pawns of the e-file can capture.
    TwoReadings { first: Move, second: Move },
    /// No pawn on one file can capture on the other, where the text gives only the files.
    NoCapture { from: File, to: File },
    /// No such piece stands where the text says. If it says nowhere, the side has none left.
    NoSuchPiece { piece: Piece, to: Square },
    /// There are several such pieces, on `candidates`, and none of them moves to `to`.
    NoneReaches { piece: Piece, to: Square, candidates: Bitboard },
    /// It is clear which move is meant, and it is illegal.
    Illegal(Illegal),
}

/// Reads SAN, long algebraic or UCI. Capture and check marks may be missing or needless; castling may have zeros;
/// a pawn's capture may give only its files; piece letters may be small, in `letters`' language or English, or
/// figurines. `bxc3` is a pawn's move if a pawn stands ready for it, and else a bishop's.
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
    read(position, text, Alphabet { letters, or_english: true }, true).map(|reading| reading.legal)
}

/// A legal move, and how it was written.
#[derive(Clone, Copy)]
pub struct Reading {
    pub legal: Move,
    pub marked_as_capture: bool,
    /// Whether a piece had a small letter, or a file a capital.
    pub odd_case: bool,
}

/// `case_tells` is whether the writer is known to tell the b-pawn from the bishop by a capital.
pub fn read(position: &Position, text: &str, alphabet: Alphabet, case_tells: bool) -> Result<Reading, MoveFault> {
    let travel = match Written::parse(text, alphabet).ok_or(MoveFault::Unreadable)? {
        Written::Castling(wing) => {
            return Ok(Reading { legal: position.judge_castling(wing)?, marked_as_capture: false, odd_case: false });
        }
        Written::Travel(travel) => travel,
    };
    let to = travel.to_rank.map(|rank| Square::new(travel.to_file, rank));
    let (legal, small_piece) = match (travel, to) {
        (_, None) => (capture_between_files(position, travel)?, false),
        (Travel { role: None, from_file: Some(file), from_rank: Some(rank), promotion, .. }, Some(to)) => {
            (position.judge(Attempt { from: Square::new(file, rank), to, promotion })?, false)
        }
        (Travel { role_if_no_file: Some(role), .. }, Some(to)) => {
            let legal = pawn_or_piece(position, travel, to, role, case_tells)?;
            (legal, legal.role() != Role::Pawn)
        }
        (_, Some(to)) => (resolve(position, travel, to)?, false),
    };
    Ok(Reading { legal, marked_as_capture: travel.captures, odd_case: travel.odd_case || small_piece })
}

fn capture_between_files(position: &Position, travel: Travel) -> Result<Move, MoveFault> {
    let us = position.turn();
    let pawns = candidates(position, travel);
    let prey = position.board().side(!us) | position.en_passant().map_or(Bitboard::EMPTY, Bitboard::of);
    let targets = attacks::pawns(us, pawns) & Bitboard::file(travel.to_file) & prey;
    let mut legal = targets.into_iter().filter_map(|to| resolve(position, travel, to).ok());
    match (legal.next(), legal.next(), targets.first()) {
        (Some(first), Some(second), _) => Err(MoveFault::TwoReadings { first, second }),
        (Some(only), ..) => Ok(only),
        (.., Some(to)) => resolve(position, travel, to),
        _ => Err(MoveFault::NoCapture { from: travel.from_file.unwrap_or(travel.to_file), to: travel.to_file }),
    }
}

/// Reads a move whose first letter is both a file and a piece.
fn pawn_or_piece(
    position: &Position,
    travel: Travel,
    to: Square,
    role: Role,
    case_tells: bool,
) -> Result<Move, MoveFault> {
    let by_pawn = resolve(position, travel, to);
    let by_piece = resolve(position, Travel { role: Some(role), from_file: None, ..travel }, to);
    let pawn_is_ready = (attacks::pawn(!position.turn(), to) & candidates(position, travel)).any();
    // `bxc4` is just how a pawn's capture is written, so a slip in it must not send a bishop to an empty square.
    let piece_fits = !travel.captures || by_piece.is_ok_and(|legal| position.captured_by(legal).is_some());
    match (pawn_is_ready, by_pawn, by_piece) {
        (true, Ok(first), Ok(second)) if !case_tells && piece_fits => Err(MoveFault::TwoReadings { first, second }),
        (true, Err(_), Ok(_)) if !case_tells && piece_fits => by_piece,
        (false, ..) if piece_fits => by_piece,
        _ => by_pawn,
    }
}

fn candidates(position: &Position, travel: Travel) -> Bitboard {
    let role = travel.role.unwrap_or(Role::Pawn);
    let file = travel.from_file.or((role == Role::Pawn).then_some(travel.to_file));
    position.board().pieces(position.turn(), role)
        & file.map_or(Bitboard::ALL, Bitboard::file)
        & travel.from_rank.map_or(Bitboard::ALL, Bitboard::rank)
}

fn resolve(position: &Position, travel: Travel, to: Square) -> Result<Move, MoveFault> {
    let promotion = travel.promotion;
    let piece = travel.role.unwrap_or(Role::Pawn).of(position.turn());
    let candidates = candidates(position, travel);
    if let Some(legal) = position.only_move(piece.role, candidates, to, promotion) {
        return Ok(legal);
    }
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
            Self::Ambiguous { .. } | Self::TwoReadings { .. } => "ambiguous",
            Self::NoCapture { .. } => "pawn-nothing-to-capture",
            Self::NoSuchPiece { .. } => "empty-square",
            Self::NoneReaches { .. } => "wrong-shape",
            Self::Illegal(illegal) => illegal.reason(),
        }
    }

    /// The squares that show the fault.
    pub fn squares(&self) -> Bitboard {
        match self {
            Self::Unreadable | Self::NoSuchPiece { .. } | Self::NoCapture { .. } => Bitboard::EMPTY,
            Self::TwoReadings { first, second } => Bitboard::of(first.from()) | second.from(),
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
            Self::TwoReadings { first, second } => write!(f, "it could mean {first} or {second}"),
            Self::NoCapture { from, to } => write!(f, "no pawn on the {from}-file can capture on the {to}-file"),
            Self::NoSuchPiece { piece, to } | Self::NoneReaches { piece, to, .. } => {
                write!(f, "no {piece} can reach {to}")
            }
            Self::Illegal(illegal) => illegal.fmt(f),
        }
    }
}

impl Error for MoveFault {}
