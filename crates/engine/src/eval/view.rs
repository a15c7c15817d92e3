//! The network's hidden sums for one side, kept up to date by the difference between two boards.

use touchmove_rules::{Bitboard, Board, File, Role, Side, Square};

use super::network::{Network, Row};

/// A side's view has its own first rank at the bottom and its own king on the left half.
pub(super) struct View {
    sums: Row,
    /// The board that the sums stand for.
    board: Board,
    side: Side,
    /// Turns a square's index into its index in this view.
    flip: usize,
}

impl View {
    pub fn new(network: &Network, side: Side, mirrored: bool) -> Self {
        let corner = if mirrored { Square::H1 } else { Square::A1 };
        Self { sums: network.biases, board: Board::EMPTY, side, flip: corner.seen_by(side).index() }
    }

    #[inline(always)]
    pub fn is_mirrored(king: Square) -> bool {
        king.file() >= File::E
    }

    #[inline(always)]
    pub fn update(&mut self, network: &Network, board: &Board) -> &Row {
        let mut changed = self.board.side(Side::White) ^ board.side(Side::White);
        for role in Role::ALL {
            changed |= self.board.role(role) ^ board.role(role);
        }
        let mut gone = Changes::default();
        let mut come = Changes::default();
        self.list(&mut gone, &self.board, changed);
        self.list(&mut come, board, changed);
        for (index, strip) in self.sums.0.as_chunks_mut::<STRIP>().0.iter_mut().enumerate() {
            // A copy that the compiler can keep in registers.
            let mut sums = *strip;
            gone.apply(network, index, &mut sums, i16::wrapping_sub);
            come.apply(network, index, &mut sums, i16::wrapping_add);
            *strip = sums;
        }
        self.board = *board;
        &self.sums
    }

    #[inline(always)]
    fn list(&self, changes: &mut Changes, board: &Board, squares: Bitboard) {
        for square in squares & board.occupied() {
            let owner = usize::from(!board.side(self.side).contains(square));
            let piece = owner * Role::ALL.len() + board.role_at(square).map_or(0, Role::index);
            changes.features[changes.count] = (piece * 64 + (square.index() ^ self.flip)) as u16;
            changes.count += 1;
        }
    }
}

/// So many sums fit the processor's registers.
const STRIP: usize = 128;

/// The features of pieces that have left their squares, or of those that have come.
struct Changes {
    features: [u16; 64],
    count: usize,
}

impl Default for Changes {
    fn default() -> Self {
        Self { features: [0; 64], count: 0 }
    }
}

impl Changes {
    #[inline(always)]
    fn apply(&self, network: &Network, strip: usize, sums: &mut [i16; STRIP], operation: impl Fn(i16, i16) -> i16) {
        for &feature in &self.features[..self.count] {
            let weights = &network.features[usize::from(feature)].0.as_chunks::<STRIP>().0[strip];
            for (sum, &weight) in sums.iter_mut().zip(weights) {
                *sum = operation(*sum, weight);
            }
        }
    }
}
