//! The squares that a piece attacks, and the lines between squares.
//!
//! ```
//! use touchmove_rules::{Bitboard, Square, attacks};
//!
//! assert_eq!(attacks::knight(Square::A1), Bitboard::of(Square::B3) | Square::C2);
//! // A line ends on the first piece that stands in it.
//! assert_eq!(attacks::bishop(Square::A1, Bitboard::of(Square::C3)), Bitboard::of(Square::B2) | Square::C3);
//! ```

use crate::{Bitboard, Piece, Role, Side, Square};

struct Magic {
    mask: u64,
    factor: u64,
    shift: u32,
    offset: u32,
}

include!(concat!(env!("OUT_DIR"), "/sliders.rs"));

const KING_STEPS: [(i8, i8); 8] = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];
const KNIGHT_LEAPS: [(i8, i8); 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

static KING: [Bitboard; 64] = table(&KING_STEPS, 1);
static KNIGHT: [Bitboard; 64] = table(&KNIGHT_LEAPS, 1);
static PAWN: [[Bitboard; 64]; 2] = [table(&[(-1, 1), (1, 1)], 1), table(&[(-1, -1), (1, -1)], 1)];
static STRAIGHT: [Bitboard; 64] = table(&[(1, 0), (0, 1), (-1, 0), (0, -1)], 7);
static DIAGONAL: [Bitboard; 64] = table(&[(1, 1), (-1, 1), (-1, -1), (1, -1)], 7);
static BETWEEN: [[Bitboard; 64]; 64] = pair_table(false);
static LINE: [[Bitboard; 64]; 64] = pair_table(true);

const fn ray(from: Square, (files, ranks): (i8, i8), reach: i8) -> u64 {
    let (mut squares, mut distance) = (0, 1);
    while distance <= reach {
        if let Some(square) = from.offset(files * distance, ranks * distance) {
            squares |= Bitboard::of(square).0;
        }
        distance += 1;
    }
    squares
}

const fn table(directions: &[(i8, i8)], reach: i8) -> [Bitboard; 64] {
    let mut table = [Bitboard::EMPTY; 64];
    let mut pair = 0;
    while pair < 64 * directions.len() {
        table[pair % 64].0 |= ray(Square::wrapping(pair as u32), directions[pair / 64], reach);
        pair += 1;
    }
    table
}

const fn pair_table(whole_line: bool) -> [[Bitboard; 64]; 64] {
    let mut table = [[Bitboard::EMPTY; 64]; 64];
    let mut pair = 0;
    while pair < 64 * KING_STEPS.len() {
        let (from, (files, ranks)) = (Square::wrapping(pair as u32), KING_STEPS[pair / 64]);
        let line = ray(from, (files, ranks), 7) | ray(from, (-files, -ranks), 7) | Bitboard::of(from).0;
        let mut distance = 1;
        while let Some(to) = from.offset(files * distance, ranks * distance) {
            table[from.index()][to.index()].0 = if whole_line { line } else { ray(from, (files, ranks), distance - 1) };
            distance += 1;
        }
        pair += 1;
    }
    table
}

#[inline(always)]
fn slide(magic: &Magic, occupied: Bitboard) -> Bitboard {
    let slot = (occupied.0 & magic.mask).wrapping_mul(magic.factor) >> magic.shift;
    Bitboard(SLIDER_ATTACKS[magic.offset as usize + slot as usize])
}

/// The one or two squares on which a pawn of `side` would capture.
#[inline]
pub fn pawn(side: Side, from: Square) -> Bitboard {
    PAWN[side.index()][from.index()]
}

/// Every square on which one of these pawns of `side` would capture.
#[inline]
pub const fn pawns(side: Side, pawns: Bitboard) -> Bitboard {
    Bitboard(pawns.towards_a().0 | pawns.towards_h().0).forward(side)
}

/// A knight's squares.
#[inline]
pub fn knight(from: Square) -> Bitboard {
    KNIGHT[from.index()]
}

/// A king's squares, without castling.
#[inline]
pub fn king(from: Square) -> Bitboard {
    KING[from.index()]
}

/// A bishop's squares, up to and including the first occupied one each way.
#[inline]
pub fn bishop(from: Square, occupied: Bitboard) -> Bitboard {
    slide(&BISHOP_MAGICS[from.index()], occupied)
}

/// A rook's squares, up to and including the first occupied one each way.
#[inline]
pub fn rook(from: Square, occupied: Bitboard) -> Bitboard {
    slide(&ROOK_MAGICS[from.index()], occupied)
}

/// A queen's squares, up to and including the first occupied one each way.
#[inline]
pub fn queen(from: Square, occupied: Bitboard) -> Bitboard {
    bishop(from, occupied) | rook(from, occupied)
}

/// The squares that any piece attacks.
#[inline]
pub fn of(piece: Piece, from: Square, occupied: Bitboard) -> Bitboard {
    match piece.role {
        Role::Pawn => pawn(piece.side, from),
        Role::Knight => knight(from),
        Role::Bishop => bishop(from, occupied),
        Role::Rook => rook(from, occupied),
        Role::Queen => queen(from, occupied),
        Role::King => king(from),
    }
}

/// A rook's squares on an empty board.
#[inline]
pub fn straight(from: Square) -> Bitboard {
    STRAIGHT[from.index()]
}

/// A bishop's squares on an empty board.
#[inline]
pub fn diagonal(from: Square) -> Bitboard {
    DIAGONAL[from.index()]
}

/// The squares strictly between two squares of one rank, file or diagonal; empty for any other pair.
#[inline]
pub fn between(one: Square, other: Square) -> Bitboard {
    BETWEEN[one.index()][other.index()]
}

/// The whole rank, file or diagonal through two different squares; empty if they share none.
#[inline]
pub fn line(one: Square, other: Square) -> Bitboard {
    LINE[one.index()][other.index()]
}
