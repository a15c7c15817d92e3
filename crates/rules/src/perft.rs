//! Counting move sequences: the usual test of a move generator.

use crate::{Bitboard, Position};

/// The number of legal move sequences of `depth` plies.
///
/// ```
/// use touchmove_rules::{Position, perft};
///
/// assert_eq!(perft(&Position::start(), 3), 8_902);
/// ```
pub fn perft(position: &Position, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => position.count_legal_moves() as u64,
        _ => {
            let mut sequences = 0;
            position.generate(Bitboard::ALL, |set| {
                for legal in set.moves() {
                    sequences += perft(&position.play_unchecked(legal), depth - 1);
                }
            });
            sequences
        }
    }
}
