//! Legal moves, straight from check and pin masks: no move is tried and taken back.

mod ask;
mod king;
mod mode;
mod pawns;

pub use ask::Visitor;
pub(crate) use mode::Compiled;
pub use mode::Mode;

use crate::{Bitboard, MoveSet, Position, Role, Square, attacks, processor::Processor};

/// The move generator of one position, compiled for its side to move and for this processor.
///
/// [`Position::generate`] and its kin make one for themselves; a [`Visitor`] is handed one.
#[derive(Clone, Copy, Debug)]
pub struct Generator<'a, M> {
    mode: M,
    position: &'a Position,
    king: Square,
    ours: Bitboard,
    theirs: Bitboard,
    occupied: Bitboard,
}

impl<'a, M: Mode> Generator<'a, M> {
    #[inline(always)]
    pub(crate) fn new(position: &'a Position, mode: M) -> Self {
        let ours = position.board().side(M::US);
        let theirs = position.board().side(!M::US);
        Self { mode, position, king: position.king(M::US), ours, theirs, occupied: ours | theirs }
    }

    /// The position whose moves these are.
    #[inline(always)]
    pub fn position(&self) -> &'a Position {
        self.position
    }

    /// As [`Position::generate`].
    #[inline(always)]
    pub fn generate(&self, targets: Bitboard, mut sink: impl FnMut(MoveSet)) {
        let checkers = self.position.checkers();
        if !checkers.several() {
            let evasions =
                checkers.first().map_or(!self.ours, |checker| attacks::between(self.king, checker) | checker);
            self.pawns(targets & evasions, &mut sink);
            self.en_passant(targets, &mut sink);
            self.pieces(targets & evasions, &mut sink);
        }
        self.king(targets, &mut sink);
    }

    /// As [`Position::count_legal_moves`].
    #[inline(always)]
    pub fn count(&self) -> usize {
        let mut count = 0;
        self.generate(
            Bitboard::ALL,
            #[inline(always)]
            |set| count += set.len(),
        );
        count
    }

    /// As [`Position::visit`].
    #[inline(always)]
    pub fn visit(&self, targets: Bitboard, visitor: &mut impl Visitor) {
        self.generate(
            targets,
            #[inline(always)]
            |set| {
                for legal in set.moves() {
                    let after = self.position.play_as(M::US, legal);
                    visitor.visit(legal, Generator::new(&after, self.mode.next()));
                }
            },
        );
    }

    #[inline(always)]
    fn pieces(&self, allowed: Bitboard, sink: &mut impl FnMut(MoveSet)) {
        let board = self.position.board();
        let pinned = self.position.pinned();
        let processor = self.mode.processor();
        let free = self.ours & !pinned;
        let occupied = self.occupied;
        for from in board.role(Role::Knight) & free {
            sink(MoveSet::piece(Role::Knight, from, attacks::knight(from) & allowed));
        }
        for from in board.role(Role::Bishop) & free {
            sink(MoveSet::piece(Role::Bishop, from, processor.bishop(from, occupied) & allowed));
        }
        for from in board.role(Role::Rook) & free {
            sink(MoveSet::piece(Role::Rook, from, processor.rook(from, occupied) & allowed));
        }
        for from in board.role(Role::Queen) & free {
            let reach = processor.bishop(from, occupied) | processor.rook(from, occupied);
            sink(MoveSet::piece(Role::Queen, from, reach & allowed));
        }
        // Every leap leaves the line of a pin, so of the pinned pieces only sliders can move.
        for from in pinned & (board.straight_sliders() | board.diagonal_sliders()) {
            let (role, reach) = match attacks::diagonal(self.king).contains(from) {
                true if board.diagonal_sliders().contains(from) => (Role::Bishop, processor.bishop(from, occupied)),
                false if board.straight_sliders().contains(from) => (Role::Rook, processor.rook(from, occupied)),
                _ => continue,
            };
            let role = if board.role(Role::Queen).contains(from) { Role::Queen } else { role };
            sink(MoveSet::piece(role, from, reach & attacks::line(self.king, from) & allowed));
        }
    }
}
