//! Where the pieces stand.

use core::fmt;

use crate::{Bitboard, Piece, Placed, Role, Side, Square, attacks};

/// Where the pieces stand, and nothing else. Any arrangement is allowed, even one without kings.
///
/// `Display` writes the first field of a FEN.
///
/// ```
/// use touchmove_rules::{Board, Role, Side, Square};
///
/// let mut board = Board::EMPTY;
/// board.put(Square::B1, Role::Knight.of(Side::White));
/// assert_eq!(board.to_string(), "8/8/8/8/8/8/8/1N6");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    roles: [Bitboard; 6],
    sides: [Bitboard; 2],
}

impl Board {
    /// No piece at all.
    pub const EMPTY: Self = Self { roles: [Bitboard::EMPTY; 6], sides: [Bitboard::EMPTY; 2] };

    /// The pieces as a game starts.
    pub const START: Self = Self {
        roles: [
            Bitboard(0x00ff_0000_0000_ff00),
            Bitboard(0x4200_0000_0000_0042),
            Bitboard(0x2400_0000_0000_0024),
            Bitboard(0x8100_0000_0000_0081),
            Bitboard(0x0800_0000_0000_0008),
            Bitboard(0x1000_0000_0000_0010),
        ],
        sides: [Bitboard(0xffff), Bitboard(0xffff << 48)],
    };

    /// The squares that hold a piece.
    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.sides[0] | self.sides[1]
    }

    /// The squares of one side's pieces.
    #[inline]
    pub fn side(&self, side: Side) -> Bitboard {
        self.sides[side.index()]
    }

    /// The squares of both sides' pieces of one role.
    #[inline]
    pub fn role(&self, role: Role) -> Bitboard {
        self.roles[role.index()]
    }

    /// The squares of one side's pieces of one role.
    #[inline]
    pub fn pieces(&self, side: Side, role: Role) -> Bitboard {
        self.side(side) & self.role(role)
    }

    /// Rooks and queens of both sides.
    #[inline]
    pub fn straight_sliders(&self) -> Bitboard {
        self.role(Role::Rook) | self.role(Role::Queen)
    }

    /// Bishops and queens of both sides.
    #[inline]
    pub fn diagonal_sliders(&self) -> Bitboard {
        self.role(Role::Bishop) | self.role(Role::Queen)
    }

    /// The role of the piece on a square.
    #[inline]
    pub fn role_at(&self, square: Square) -> Option<Role> {
        if !self.occupied().contains(square) {
            return None;
        }
        // The three bits of the role's index, read without a branch that could be mispredicted.
        let [_, knights, bishops, rooks, queens, kings] = self.roles;
        let bit = |set: Bitboard| usize::from(set.contains(square));
        Role::ALL.get(bit(knights | rooks | kings) | bit(bishops | rooks) << 1 | bit(queens | kings) << 2).copied()
    }

    /// The piece on a square.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let side = if self.side(Side::White).contains(square) { Side::White } else { Side::Black };
        self.role_at(square).map(|role| role.of(side))
    }

    /// The pieces that stand on some of `squares`, from a1 to h8.
    pub fn placed(&self, squares: Bitboard) -> impl Iterator<Item = Placed> + use<> {
        let board = *self;
        (squares & board.occupied()).into_iter().filter_map(move |square| Some(board.piece_at(square)?.on(square)))
    }

    /// Puts a piece on a square, and returns the one that stood there.
    pub fn put(&mut self, square: Square, piece: Piece) -> Option<Piece> {
        let replaced = self.remove(square);
        self.toggle(piece, square.into());
        replaced
    }

    /// Empties a square, and returns the piece that stood there.
    pub fn remove(&mut self, square: Square) -> Option<Piece> {
        self.piece_at(square).inspect(|&piece| self.toggle(piece, square.into()))
    }

    #[inline(always)]
    pub(crate) fn toggle(&mut self, piece: Piece, squares: Bitboard) {
        self.roles[piece.role.index()] ^= squares;
        self.sides[piece.side.index()] ^= squares;
    }

    /// Removes what `side` may have on `square`, unless it is a king, without asking what it is.
    #[inline(always)]
    pub(crate) fn clear(&mut self, side: Side, square: Square) {
        let rest = !Bitboard::of(square);
        self.sides[side.index()] &= rest;
        for role in &mut self.roles[..5] {
            *role &= rest;
        }
    }

    /// The pieces of side `by` that attack `square`, if just the `occupied` squares block lines.
    #[inline(always)]
    pub fn attackers(&self, square: Square, by: Side, occupied: Bitboard) -> Bitboard {
        let attackers = (attacks::pawn(!by, square) & self.role(Role::Pawn))
            | (attacks::knight(square) & self.role(Role::Knight))
            | (attacks::king(square) & self.role(Role::King))
            | (attacks::bishop(square, occupied) & self.diagonal_sliders())
            | (attacks::rook(square, occupied) & self.straight_sliders());
        attackers & self.side(by)
    }

    /// Every square that side `by` attacks, if just the `occupied` squares block lines.
    #[inline(always)]
    pub fn attacked(&self, by: Side, occupied: Bitboard) -> Bitboard {
        let mut attacked = attacks::pawns(by, self.pieces(by, Role::Pawn));
        for from in self.pieces(by, Role::King) {
            attacked |= attacks::king(from);
        }
        for from in self.pieces(by, Role::Knight) {
            attacked |= attacks::knight(from);
        }
        for from in self.diagonal_sliders() & self.side(by) {
            attacked |= attacks::bishop(from, occupied);
        }
        for from in self.straight_sliders() & self.side(by) {
            attacked |= attacks::rook(from, occupied);
        }
        attacked
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
