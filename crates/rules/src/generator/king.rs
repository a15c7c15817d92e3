//! King moves and castling.

use crate::{
    Bitboard, Generator, Mode, MoveSet, Rank, Role, Square, attacks, castling::Path, moves::Kind, processor::Processor,
    tables::TABLES,
};

impl<M: Mode> Generator<'_, M> {
    #[inline(always)]
    pub(super) fn king(&self, targets: Bitboard, sink: &mut impl FnMut(MoveSet)) {
        let steps = attacks::king(self.king) & !self.ours & targets;
        // In Chess960 a rook can be pinned along the first rank, and castling would then open that line.
        let mut rooks = self.position.castling_rooks() & self.ours & targets & !self.position.pinned();
        for rook in rooks {
            if self.path(rook).empty & Self::first_rank(self.occupied) != 0 {
                rooks ^= rook;
            }
        }
        if (steps | rooks).is_empty() {
            return;
        }
        let attacked = self.attacked(if rooks.any() { Bitboard::ALL } else { Bitboard::EMPTY });
        sink(MoveSet::piece(Role::King, self.king, steps & !attacked));
        for rook in rooks {
            if self.path(rook).safe & Self::first_rank(attacked) == 0 {
                sink(MoveSet::special(Role::King, self.king, rook, Kind::Castling));
            }
        }
    }

    /// The attacked squares next to the king, and all that the pieces on `also` attack.
    #[inline(always)]
    fn attacked(&self, also: Bitboard) -> Bitboard {
        let near = |kind: usize| self.theirs & (TABLES.approaches[kind][self.king.index()] | also);
        let board = self.position.board();
        let processor = self.mode.processor();
        // Without the king on the board, a line that checks it also covers the square behind it.
        let occupied = self.occupied ^ self.king;
        let mut attacked = attacks::pawns(!M::US, board.role(Role::Pawn) & self.theirs);
        attacked |= attacks::king(self.position.king(!M::US));
        for from in board.role(Role::Knight) & near(0) {
            attacked |= attacks::knight(from);
        }
        for from in board.diagonal_sliders() & near(1) {
            attacked |= processor.bishop(from, occupied);
        }
        for from in board.straight_sliders() & near(2) {
            attacked |= processor.rook(from, occupied);
        }
        attacked
    }

    #[inline(always)]
    fn path(&self, rook: Square) -> Path {
        Path::of(self.king.file(), rook.file())
    }

    #[inline(always)]
    fn first_rank(squares: Bitboard) -> u8 {
        (squares.0 >> (8 * Rank::First.seen_by(M::US) as u8)) as u8
    }
}
