//! Pawn moves: all pawns at once, by shifting.

use crate::{Bitboard, Generator, Mode, MoveSet, Rank, Role, Side, moves::Kind, tables::TABLES};

impl<M: Mode> Generator<'_, M> {
    #[inline(always)]
    pub(super) fn pawns(&self, allowed: Bitboard, sink: &mut impl FnMut(MoveSet)) {
        let pawns = self.position.board().role(Role::Pawn) & self.ours;
        // A pinned pawn can only go along the line that it shares with its king.
        let along = |line: Bitboard| pawns & (!self.position.pinned() | line);
        let rising = along(TABLES.rising[self.king.index()]);
        let falling = along(TABLES.falling[self.king.index()]);
        let (towards_a, towards_h) = if M::US == Side::White { (falling, rising) } else { (rising, falling) };
        let pushers = along(Bitboard::file(self.king.file()));

        let stride = 8 * M::US.forward();
        let prey = self.theirs & allowed;
        let single = pushers.forward(M::US) & !self.occupied;
        let double = (single & Bitboard::rank(Rank::Third.seen_by(M::US))).forward(M::US) & !self.occupied;
        let steps = [
            (stride - 1, towards_a.forward(M::US).towards_a() & prey),
            (stride + 1, towards_h.forward(M::US).towards_h() & prey),
            (stride, single & allowed),
        ];
        let last_rank = Bitboard::rank(Rank::Eighth.seen_by(M::US));
        if (pawns.forward(M::US) & last_rank).any() {
            for role in Role::PROMOTIONS {
                for (stride, targets) in steps {
                    sink(MoveSet::pawns(stride, targets & last_rank, Kind::Promotion(role)));
                }
            }
        }
        for (stride, targets) in steps {
            sink(MoveSet::pawns(stride, targets & !last_rank, Kind::Plain));
        }
        sink(MoveSet::pawns(2 * stride, double & allowed, Kind::Plain));
    }

    #[inline(always)]
    pub(super) fn en_passant(&self, targets: Bitboard, sink: &mut impl FnMut(MoveSet)) {
        if let Some(passed) = self.position.en_passant()
            && targets.forward(M::US).contains(passed)
        {
            for from in self.position.en_passant_capturers(passed) {
                sink(MoveSet::special(Role::Pawn, from, passed, Kind::EnPassant));
            }
        }
    }
}
