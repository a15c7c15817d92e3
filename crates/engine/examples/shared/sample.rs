//! A labelled position in 26 bytes: what `label` writes and `train` reads.

use touchmove_rules::{Bitboard, Position, Side};

/// Everything is seen by the side to move, whose first rank is rank 1.
#[derive(Clone, Copy)]
pub struct Sample {
    pub occupied: u64,
    /// Four bits for each occupied square, from a1 up: the role's index, plus 6 for the opponent's pieces.
    pub pieces: [u8; 16],
    pub centipawns: i16,
}

impl Sample {
    pub const BYTES: usize = 26;

    pub fn new(position: &Position, centipawns: i16) -> Self {
        let board = position.board();
        let us = position.turn();
        let occupied = if us == Side::White { board.occupied().0 } else { board.occupied().0.swap_bytes() };
        let mut pieces = [0; 16];
        let standing = Bitboard(occupied).into_iter().filter_map(|square| board.piece_at(square.seen_by(us)));
        for (index, piece) in standing.enumerate() {
            let code = piece.role.index() as u8 + if piece.side == us { 0 } else { 6 };
            pieces[index / 2] |= code << (index % 2 * 4);
        }
        Self { occupied, pieces, centipawns }
    }

    pub fn to_bytes(self) -> Vec<u8> {
        [&self.occupied.to_le_bytes()[..], &self.pieces, &self.centipawns.to_le_bytes()].concat()
    }

    pub fn from_bytes(bytes: &[u8; Self::BYTES]) -> Self {
        Self {
            occupied: u64::from_le_bytes(std::array::from_fn(|index| bytes[index])),
            pieces: std::array::from_fn(|index| bytes[8 + index]),
            centipawns: i16::from_le_bytes([bytes[24], bytes[25]]),
        }
    }

    /// Each piece's code and square index.
    pub fn placed(&self) -> impl Iterator<Item = (usize, usize)> {
        let code = |index: usize| usize::from(self.pieces[index / 2] >> (index % 2 * 4) & 15);
        Bitboard(self.occupied).into_iter().enumerate().map(move |(index, square)| (code(index), square.index()))
    }
}
