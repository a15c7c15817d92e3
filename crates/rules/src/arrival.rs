//! Finds a move from the square on which it ends, as notation names it, without generating the others.

use crate::{Attempt, Bitboard, Move, Position, Rank, Role, Square, attacks, moves::Kind};

impl Position {
    /// The legal move of a `role` from one of `origins` to `to`, if there is exactly one. It is never castling.
    ///
    /// ```
    /// use touchmove_rules::{Bitboard, File, Position, Role, Square};
    ///
    /// let position = Position::from_fen("4k3/8/8/8/8/2N5/8/4K1N1 w - - 0 1")?;
    /// let knight_to_e2 = |origins| position.only_move(Role::Knight, origins, Square::E2, None);
    /// assert_eq!(knight_to_e2(Bitboard::ALL), None);
    /// assert_eq!(knight_to_e2(Bitboard::file(File::G)).map(|legal| legal.from()), Some(Square::G1));
    /// # Ok::<(), touchmove_rules::FenFault>(())
    /// ```
    pub fn only_move(&self, role: Role, origins: Bitboard, to: Square, promotion: Option<Role>) -> Option<Move> {
        let board = self.board();
        let us = self.turn();
        if board.side(us).contains(to) {
            return None;
        }
        let movers = self.reaching(role, to) & board.pieces(us, role) & origins;
        let special =
            Bitboard::rank(Rank::Eighth.seen_by(us)) | self.en_passant().map_or(Bitboard::EMPTY, Bitboard::of);
        let is_delicate = (self.checkers() | (self.pinned() & movers)).any()
            | ((role == Role::Pawn) & special.contains(to))
            | promotion.is_some();
        if is_delicate {
            return self.only_judged(movers, to, promotion);
        }
        let from = movers.first().filter(|_| !movers.several())?;
        // Out of check, no line runs through the king, so it need not be lifted off the board.
        let is_safe = role != Role::King || board.attackers(to, !us, board.occupied()).is_empty();
        is_safe.then_some(Move { from, to, role, kind: Kind::Plain })
    }

    /// The squares from which a `role` would get to `to`.
    #[inline]
    fn reaching(&self, role: Role, to: Square) -> Bitboard {
        let us = self.turn();
        let occupied = self.board().occupied();
        if role != Role::Pawn || occupied.contains(to) || self.en_passant() == Some(to) {
            return attacks::of(role.of(!us), to, occupied);
        }
        let behind = Bitboard::of(to).forward(!us);
        behind | (behind & !occupied & Bitboard::rank(Rank::Third.seen_by(us))).forward(!us)
    }

    fn only_judged(&self, movers: Bitboard, to: Square, promotion: Option<Role>) -> Option<Move> {
        let mut legal = movers.into_iter().filter_map(|from| self.judge(Attempt { from, to, promotion }).ok());
        legal.next().filter(|_| legal.next().is_none())
    }
}
