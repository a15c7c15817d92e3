//! Works an ending out backward from its wins.
//!
//! In every table White is the side that tries to win. An entry stands for a placing of all pieces but the black king,
//! and holds a set of squares for that king, so that one operation serves 64 positions.

use touchmove_rules::{Bitboard, Side, Square};

/// Layer n holds where Black, to move, has lost within n more moves than in the first.
pub struct Layers(Vec<Vec<Bitboard>>);

impl Layers {
    /// `earlier` is given what is lost so far, and returns what is lost with one more move.
    pub fn solve(entries: usize, earlier: impl Fn(&[Bitboard]) -> Vec<Bitboard>) -> Self {
        let mut layers = vec![earlier(&vec![Bitboard::EMPTY; entries])];
        loop {
            let last = &layers[layers.len() - 1];
            let next = earlier(last);
            if next == *last {
                return Self(layers);
            }
            layers.push(next);
        }
    }

    /// The first layer that has the position. `None` if it is a draw.
    pub fn moves(&self, entry: usize, black_king: Square) -> Option<u32> {
        let first = self.0.partition_point(|lost| !lost[entry].contains(black_king));
        (first < self.0.len()).then_some(first as u32)
    }

    /// However long it takes.
    pub fn lost(&self, entry: usize) -> Bitboard {
        self.0[self.0.len() - 1][entry]
    }

    #[cfg(test)]
    pub fn longest(&self) -> usize {
        self.0.len() - 1
    }
}

pub fn union(sets: impl IntoIterator<Item = Bitboard>) -> Bitboard {
    sets.into_iter().fold(Bitboard::EMPTY, |all, some| all | some)
}

/// From where each step of the king to a `safe` square ends on a `doomed` one. It must have a step, unless it is in
/// check or Black has another move there, as `no_stalemate` says.
pub fn cornered(safe: Bitboard, doomed: Bitboard, no_stalemate: Bitboard) -> Bitboard {
    !neighbours(safe & !doomed) & (no_stalemate | neighbours(safe))
}

fn neighbours(squares: Bitboard) -> Bitboard {
    let beside = squares.towards_a() | squares.towards_h();
    beside | (beside | squares).forward(Side::White) | (beside | squares).forward(Side::Black)
}
