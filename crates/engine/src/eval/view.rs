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
        // A copy that the compiler can keep in registers.
        let mut sums = self.sums;
        self.apply(network, &mut sums, &self.board, changed, i16::wrapping_sub);
        self.apply(network, &mut sums, board, changed, i16::wrapping_add);
        self.sums = sums;
        self.board = *board;
        &self.sums
    }

    #[inline(always)]
    fn apply(
        &self,
        network: &Network,
        sums: &mut Row,
        board: &Board,
        squares: Bitboard,
        operation: impl Fn(i16, i16) -> i16,
    ) {
        for square in squares & board.occupied() {
            let owner = usize::from(!board.side(self.side).contains(square));
            let piece = owner * Role::ALL.len() + board.role_at(square).map_or(0, Role::index);
            let row = &network.features[piece * 64 + (square.index() ^ self.flip)];
            for (sum, &weight) in sums.0.iter_mut().zip(&row.0) {
                *sum = operation(*sum, weight);
            }
        }
    }
}
