//! The squares that a piece attacks, and the lines between squares.
//!
//! ```
//! use touchmove_rules::{Bitboard, Square, attacks};
//!
//! assert_eq!(attacks::knight(Square::A1), Bitboard::of(Square::B3) | Square::C2);
//! // A line ends on the first piece that stands in it.
//! assert_eq!(attacks::bishop(Square::A1, Bitboard::of(Square::C3)), Bitboard::of(Square::B2) | Square::C3);
//! ```

use crate::{
    Bitboard, Piece, Role, Side, Square,
    processor::{Processor, on_this_processor},
    tables::TABLES,
};

/// The one or two squares on which a pawn of `side` would capture.
#[inline]
pub fn pawn(side: Side, from: Square) -> Bitboard {
    TABLES.pawn[side.index()][from.index()]
}

/// Every square on which one of these pawns of `side` would capture.
#[inline]
pub const fn pawns(side: Side, pawns: Bitboard) -> Bitboard {
    Bitboard(pawns.towards_a().0 | pawns.towards_h().0).forward(side)
}

/// A knight's squares.
#[inline]
pub fn knight(from: Square) -> Bitboard {
    TABLES.knight[from.index()]
}

/// A king's squares, without castling.
#[inline]
pub fn king(from: Square) -> Bitboard {
    TABLES.king[from.index()]
}

/// A bishop's squares, up to and including the first occupied one each way.
#[inline]
pub fn bishop(from: Square, occupied: Bitboard) -> Bitboard {
    on_this_processor!(|processor| processor.bishop(from, occupied))
}

/// A rook's squares, up to and including the first occupied one each way.
#[inline]
pub fn rook(from: Square, occupied: Bitboard) -> Bitboard {
    on_this_processor!(|processor| processor.rook(from, occupied))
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
    TABLES.straight[from.index()]
}

/// A bishop's squares on an empty board.
#[inline]
pub fn diagonal(from: Square) -> Bitboard {
    TABLES.diagonal[from.index()]
}

/// The squares strictly between two squares of one rank, file or diagonal; empty for any other pair.
#[inline]
pub fn between(one: Square, other: Square) -> Bitboard {
    TABLES.between[one.index()][other.index()]
}

/// The whole rank, file or diagonal through two different squares; empty if they share none.
#[inline]
pub fn line(one: Square, other: Square) -> Bitboard {
    TABLES.line[one.index()][other.index()]
}
