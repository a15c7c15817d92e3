//! Many moves in one value, as the generator finds them.

use crate::{Bitboard, Move, Role, Square, moves::Kind};

/// Some legal moves of one role, held as a set of target squares. Counting them builds no move.
///
/// [`Position::generate`](crate::Position::generate) hands these out. A set may be empty.
#[derive(Clone, Copy, Debug)]
pub struct MoveSet {
    role: Role,
    origin: Origin,
    targets: Bitboard,
    kind: Kind,
}

#[derive(Clone, Copy, Debug)]
enum Origin {
    Square(Square),
    /// Pawns that all go the same way: each starts this many square indices before its target.
    Behind(i8),
}

impl MoveSet {
    #[inline(always)]
    pub(crate) fn piece(role: Role, from: Square, targets: Bitboard) -> Self {
        Self { role, origin: Origin::Square(from), targets, kind: Kind::Plain }
    }

    #[inline(always)]
    pub(crate) fn pawns(stride: i8, targets: Bitboard, kind: Kind) -> Self {
        Self { role: Role::Pawn, origin: Origin::Behind(stride), targets, kind }
    }

    #[inline(always)]
    pub(crate) fn special(role: Role, from: Square, to: Square, kind: Kind) -> Self {
        Self { role, origin: Origin::Square(from), targets: to.into(), kind }
    }

    /// The role that makes these moves.
    #[inline(always)]
    pub fn role(self) -> Role {
        self.role
    }

    /// The number of moves.
    #[inline(always)]
    pub fn len(self) -> usize {
        self.targets.len()
    }

    /// Whether the set has no move.
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.targets.is_empty()
    }

    /// The moves, one by one.
    #[inline(always)]
    pub fn moves(self) -> impl ExactSizeIterator<Item = Move> {
        self.targets.into_iter().map(move |to| {
            let from = match self.origin {
                Origin::Square(from) => from,
                Origin::Behind(stride) => Square::wrapping((to as i32 - i32::from(stride)) as u32),
            };
            Move { from, to, role: self.role, kind: self.kind }
        })
    }
}
