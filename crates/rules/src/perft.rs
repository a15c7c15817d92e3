//! Counting move sequences: the usual test of a move generator.

use crate::{Bitboard, Generator, Mode, Move, Position, Visitor};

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
        2 => {
            let mut replies = Replies(0);
            position.visit(Bitboard::ALL, &mut replies);
            replies.0
        }
        _ => position.legal_moves().iter().map(|&legal| perft(&position.play_unchecked(legal), depth - 1)).sum(),
    }
}

struct Replies(u64);

impl Visitor for Replies {
    #[inline(always)]
    fn visit(&mut self, _: Move, after: Generator<'_, impl Mode>) {
        self.0 += after.count() as u64;
    }
}
