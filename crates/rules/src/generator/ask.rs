//! The ways to ask a position for its legal moves. All of them run the one [`Generator`].

use crate::{
    Bitboard, Generator, Mode, Move, MoveList, MoveSet, Position, Role, Side, Square, attacks,
    castling::Castling,
    generator::Compiled,
    processor::{Processor, on_this_processor},
};

/// Receives each legal move with the position that it leads to. See [`Position::visit`].
pub trait Visitor {
    /// Mark it `#[inline(always)]`, so that it is compiled for each side, role and processor.
    fn visit(&mut self, legal: Move, after: Generator<'_, impl Mode>);
}

/// Runs `$code` with the generator that is compiled for this processor and for the side to move.
macro_rules! with_generator {
    ($position:expr, |$generator:ident| $code:expr) => {
        on_this_processor!(|processor| match $position.turn() {
            Side::White => with_generator!($position, Compiled::<_, true>(processor), processor, $generator, $code),
            Side::Black => with_generator!($position, Compiled::<_, false>(processor), processor, $generator, $code),
        })
    };
    ($position:expr, $mode:expr, $processor:ident, $generator:ident, $code:expr) => {
        $processor.enter(
            #[inline(always)]
            move || {
                let $generator = Generator::new($position, $mode);
                $code
            },
        )
    };
}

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
        self.fill(targets, &mut list);
        list
    }

    fn fill(&self, targets: Bitboard, list: &mut MoveList) {
        with_generator!(self, |generator| {
            let mut filling = list.filling();
            generator.generate(
                targets,
                #[inline(always)]
                |set| set.moves().for_each(|one| filling.push(one)),
            );
        });
    }

    /// The number of legal moves, counted without building them.
    pub fn count_legal_moves(&self) -> usize {
        with_generator!(self, |generator| generator.count())
    }

    /// Hands every legal move onto `targets` to `sink`, many at a time.
    ///
    /// En passant counts as a move onto the pawn that it captures, and castling as a move onto its rook. So the
    /// opponent's squares select just the captures, and all other squares just the rest.
    #[inline]
    pub fn generate(&self, targets: Bitboard, sink: impl FnMut(MoveSet)) {
        with_generator!(self, |generator| generator.generate(targets, sink));
    }

    /// Plays each legal move onto `targets`, and shows `visitor` the position after it.
    ///
    /// This is the fastest way through the last plies of a tree. Moving and the visitor's own generating become one
    /// piece of code, from which the compiler drops all that the visitor does not look at, such as the hash key.
    ///
    /// ```
    /// use touchmove_rules::{Bitboard, Generator, Mode, Move, Position, Visitor};
    ///
    /// struct Mates(Vec<Move>);
    ///
    /// impl Visitor for Mates {
    ///     #[inline(always)]
    ///     fn visit(&mut self, legal: Move, after: Generator<'_, impl Mode>) {
    ///         if after.position().is_check() && after.count() == 0 {
    ///             self.0.push(legal);
    ///         }
    ///     }
    /// }
    ///
    /// let mut mates = Mates(Vec::new());
    /// Position::from_fen("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")?.visit(Bitboard::ALL, &mut mates);
    /// assert_eq!(format!("{:?}", mates.0), "[Move(a1a8)]");
    /// # Ok::<(), touchmove_rules::FenFault>(())
    /// ```
    #[inline]
    pub fn visit(&self, targets: Bitboard, visitor: &mut impl Visitor) {
        with_generator!(self, |generator| generator.visit(targets, visitor));
    }

    /// The pawns that could legally capture onto `passed`, which an enemy pawn has just crossed.
    #[inline(always)]
    pub(crate) fn en_passant_capturers(&self, passed: Square) -> Bitboard {
        let board = self.board();
        let us = self.turn();
        let mut capturers = attacks::pawn(!us, passed) & board.pieces(us, Role::Pawn);
        let victim = Bitboard::of(passed).forward(!us);
        let king = self.king(us);
        // Two pawns leave one rank, which no pin mask foresees, so look at the board as it would be.
        for from in capturers {
            let occupied = board.occupied() ^ from ^ victim ^ passed;
            let lines = (attacks::bishop(king, occupied) & board.diagonal_sliders())
                | (attacks::rook(king, occupied) & board.straight_sliders());
            let leapers = self.checkers() & (board.role(Role::Knight) | board.role(Role::Pawn)) & !victim;
            if ((lines & board.side(!us)) | leapers).any() {
                capturers ^= from;
            }
        }
        capturers
    }

    /// The pieces that would attack the king once it has castled. In Chess960 the rook may have been its shield.
    pub(crate) fn attackers_after(&self, castling: Castling) -> Bitboard {
        let occupied = (self.board().occupied() ^ castling.king ^ castling.rook) | castling.rook_to;
        self.board().attackers(castling.king_to, !self.turn(), occupied)
    }
}
