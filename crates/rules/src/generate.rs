//! Legal moves, straight from check and pin masks: no move is tried and taken back.

use crate::{
    Bitboard, MoveList, MoveSet, Position, Rank, Role, Side, Square, attacks, castling::Castling, moves::Kind,
};

impl Position {
    /// Every legal move.
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        self.legal_moves_onto(Bitboard::ALL)
    }

    /// The legal moves onto some squares, as [`generate`](Self::generate) selects them.
    ///
    /// ```
    /// use touchmove_rules::Position;
    ///
    /// let position = Position::from_fen("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2")?;
    /// let captures = position.legal_moves_onto(position.board().side(!position.turn()));
    /// assert_eq!(format!("{captures:?}"), "[Move(e5d6)]");
    /// # Ok::<(), touchmove_rules::FenFault>(())
    /// ```
    #[inline]
    pub fn legal_moves_onto(&self, targets: Bitboard) -> MoveList {
        let mut list = MoveList::new();
        self.generate(
            targets,
            #[inline(always)]
            |set| set.moves().for_each(|one| list.push(one)),
        );
        list
    }

    /// The number of legal moves, counted without building them.
    #[inline]
    pub fn count_legal_moves(&self) -> usize {
        let mut count = 0;
        self.generate(
            Bitboard::ALL,
            #[inline(always)]
            |set| count += set.len(),
        );
        count
    }

    /// Hands every legal move onto `targets` to `sink`, many at a time.
    ///
    /// En passant counts as a move onto the pawn that it captures, and castling as a move onto its rook. So the
    /// opponent's squares select just the captures, and all other squares just the rest.
    #[inline(always)]
    pub fn generate(&self, targets: Bitboard, mut sink: impl FnMut(MoveSet)) {
        match self.turn() {
            Side::White => Generator::<true>::new(self).run(targets, &mut sink),
            Side::Black => Generator::<false>::new(self).run(targets, &mut sink),
        }
    }

    /// The pawns that could legally capture onto `passed`, which an enemy pawn has just crossed.
    #[inline]
    pub(crate) fn en_passant_capturers(&self, passed: Square) -> Bitboard {
        let (board, us) = (self.board(), self.turn());
        let victim = Bitboard::of(passed).forward(!us);
        let mut capturers = attacks::pawn(!us, passed) & board.pieces(us, Role::Pawn);
        // Two pawns leave one rank, which no pin mask foresees, so look at the board as it would be.
        for from in capturers {
            let occupied = board.occupied() ^ from ^ victim ^ passed;
            if (board.attackers(self.king(us), !us, occupied) & !victim).any() {
                capturers ^= from;
            }
        }
        capturers
    }

    /// The pieces that would attack the king once it has castled. In Chess960 the rook may have been its shield.
    #[inline]
    pub(crate) fn attackers_after(&self, castling: Castling) -> Bitboard {
        let occupied = (self.board().occupied() ^ castling.king ^ castling.rook) | castling.rook_to;
        self.board().attackers(castling.king_to, !self.turn(), occupied)
    }
}

/// Compiled once for each side, so that pawn directions and ranks are constants.
struct Generator<'a, const WHITE: bool> {
    position: &'a Position,
    king: Square,
    ours: Bitboard,
    occupied: Bitboard,
}

impl<'a, const WHITE: bool> Generator<'a, WHITE> {
    const US: Side = if WHITE { Side::White } else { Side::Black };

    #[inline(always)]
    fn new(position: &'a Position) -> Self {
        let board = position.board();
        Self { position, king: position.king(Self::US), ours: board.side(Self::US), occupied: board.occupied() }
    }

    #[inline(always)]
    fn run(&self, targets: Bitboard, sink: &mut impl FnMut(MoveSet)) {
        let checkers = self.position.checkers();
        if !checkers.several() {
            let evasions =
                checkers.first().map_or(!self.ours, |checker| attacks::between(self.king, checker) | checker);
            self.pawns(targets & evasions, sink);
            self.en_passant(targets, sink);
            self.pieces(targets & evasions, sink);
        }
        self.king(targets, sink);
    }

    #[inline(always)]
    fn pawns(&self, allowed: Bitboard, sink: &mut impl FnMut(MoveSet)) {
        let pawns = self.position.board().role(Role::Pawn) & self.ours;
        let free = pawns & !self.position.pinned();
        let (mut pushers, mut towards_a, mut towards_h) = (free, free, free);
        for pinned in pawns ^ free {
            let (line, ahead) = (attacks::line(self.king, pinned), Bitboard::of(pinned).forward(Self::US));
            let if_along = |target: Bitboard| if (target & line).any() { pinned.into() } else { Bitboard::EMPTY };
            pushers |= if_along(ahead);
            towards_a |= if_along(ahead.towards_a());
            towards_h |= if_along(ahead.towards_h());
        }

        let stride = 8 * Self::US.forward();
        let prey = (self.occupied ^ self.ours) & allowed;
        let single = pushers.forward(Self::US) & !self.occupied;
        let double = (single & Bitboard::rank(Rank::Third.seen_by(Self::US))).forward(Self::US) & !self.occupied;
        let steps = [
            (stride - 1, towards_a.forward(Self::US).towards_a() & prey),
            (stride + 1, towards_h.forward(Self::US).towards_h() & prey),
            (stride, single & allowed),
        ];
        let last_rank = Bitboard::rank(Rank::Eighth.seen_by(Self::US));
        if (pawns.forward(Self::US) & last_rank).any() {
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
    fn en_passant(&self, targets: Bitboard, sink: &mut impl FnMut(MoveSet)) {
        if let Some(passed) = self.position.en_passant()
            && targets.forward(Self::US).contains(passed)
        {
            for from in self.position.en_passant_capturers(passed) {
                sink(MoveSet::special(Role::Pawn, from, passed, Kind::EnPassant));
            }
        }
    }

    #[inline(always)]
    fn pieces(&self, allowed: Bitboard, sink: &mut impl FnMut(MoveSet)) {
        let (board, pinned) = (self.position.board(), self.position.pinned());
        let free = self.ours & !pinned;
        for from in board.role(Role::Knight) & free {
            sink(MoveSet::piece(Role::Knight, from, attacks::knight(from) & allowed));
        }
        for from in board.role(Role::Bishop) & free {
            sink(MoveSet::piece(Role::Bishop, from, attacks::bishop(from, self.occupied) & allowed));
        }
        for from in board.role(Role::Rook) & free {
            sink(MoveSet::piece(Role::Rook, from, attacks::rook(from, self.occupied) & allowed));
        }
        for from in board.role(Role::Queen) & free {
            sink(MoveSet::piece(Role::Queen, from, attacks::queen(from, self.occupied) & allowed));
        }
        // Every leap leaves the line of a pin, so of the pinned pieces only sliders can move.
        for from in pinned & (board.straight_sliders() | board.diagonal_sliders()) {
            if let Some(role) = board.role_at(from) {
                let reach = attacks::of(role.of(Self::US), from, self.occupied);
                sink(MoveSet::piece(role, from, reach & attacks::line(self.king, from) & allowed));
            }
        }
    }

    #[inline(always)]
    fn king(&self, targets: Bitboard, sink: &mut impl FnMut(MoveSet)) {
        let steps = attacks::king(self.king) & !self.ours & targets;
        let rooks = self.position.castling_rooks() & self.ours & targets;
        if (steps | rooks).is_empty() {
            return;
        }
        // Without the king on the board, a line that checks it also covers the square behind it.
        let attacked = self.position.board().attacked(!Self::US, self.occupied ^ self.king);
        sink(MoveSet::piece(Role::King, self.king, steps & !attacked));
        for rook in rooks {
            let castling = Castling::new(self.king, rook);
            if castling.blockers(self.occupied).is_empty()
                && ((castling.crossed() | self.king) & attacked).is_empty()
                && self.position.attackers_after(castling).is_empty()
            {
                sink(MoveSet::special(Role::King, self.king, rook, Kind::Castling));
            }
        }
    }
}
