//! The random numbers behind a position's hash.

use crate::{Piece, Square};

static PIECES: [[u64; 64]; 12] = {
    let mut keys = [[0; 64]; 12];
    let mut piece = 0;
    while piece < 12 {
        keys[piece] = keys_from(piece as u64 * 64);
        piece += 1;
    }
    keys
};

/// Castling rooks stand on the first and eighth ranks and en passant squares do not, so one table serves both.
static RIGHTS: [u64; 64] = keys_from(12 * 64);

pub const BLACK_TO_MOVE: u64 = split_mix(13 * 64);

const fn keys_from(first: u64) -> [u64; 64] {
    let mut keys = [0; 64];
    let mut square = 0;
    while square < 64 {
        keys[square] = split_mix(first + square as u64);
        square += 1;
    }
    keys
}

/// The `index`th output of the SplitMix64 generator.
const fn split_mix(index: u64) -> u64 {
    let mut bits = (index + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

#[inline(always)]
pub fn piece(piece: Piece, square: Square) -> u64 {
    PIECES[piece.side.index() * 6 + piece.role.index()][square.index()]
}

/// The key of a castling rook or of an en passant square.
#[inline(always)]
pub fn right(square: Square) -> u64 {
    RIGHTS[square.index()]
}
