//! How many moves a piece needs to get somewhere, if nothing is captured. It only guides searches.

use touchmove_rules::{Bitboard, Board, Piece, Rank, Role, Side, Square, attacks};

use super::flood;

/// The number of moves that stands for "no way".
pub const NO_WAY: u8 = 24;

/// A number of moves for each square.
pub type Steps = [u8; 64];

/// The board as an obstacle course.
pub struct Routes {
    /// The pieces that have no move until something is captured.
    pub stuck: Bitboard,
    stuck_pawns: [Bitboard; 2],
    pawns: [Bitboard; 2],
}

impl Routes {
    pub fn new(board: &Board) -> Self {
        let pawns = Side::ALL.map(|side| board.pieces(side, Role::Pawn));
        let mut routes = Self { stuck: board.occupied(), stuck_pawns: pawns, pawns };
        while let Some(free) = board.placed(routes.stuck).find(|placed| routes.can_move(placed.piece, placed.square)) {
            routes.stuck ^= free.square;
            routes.stuck_pawns = pawns.map(|pawns| pawns & routes.stuck);
        }
        routes
    }

    fn can_move(&self, piece: Piece, from: Square) -> bool {
        let from = Bitboard::of(from);
        let targets = if piece.role == Role::Pawn { from.forward(piece.side) } else { flood::step(piece, from) };
        (targets & self.open_to(piece)).any()
    }

    fn open_to(&self, piece: Piece) -> Bitboard {
        let enemy = !piece.side;
        match piece.role {
            Role::King => !self.stuck & !attacks::pawns(enemy, self.stuck_pawns[enemy.index()]),
            _ => !self.stuck,
        }
    }

    /// The moves between `origin` and each square, in either direction. Not for pawns.
    pub fn steps(&self, piece: Piece, origin: Square) -> Steps {
        let mut steps = [NO_WAY; 64];
        let mut front = Bitboard::of(origin);
        let mut open = self.open_to(piece);
        for count in 0..NO_WAY {
            open &= !front;
            front = open
                & front.into_iter().fold(Bitboard::EMPTY, |next, square| {
                    steps[square.index()] = count;
                    next | attacks::of(piece, square, self.stuck)
                });
        }
        steps
    }

    /// The squares that a pawn can walk over, its own first, with the moves to each.
    pub fn walk(&self, side: Side, from: Square) -> impl Iterator<Item = (Square, u8)> + use<> {
        let obstacles = self.stuck | self.pawns[(!side).index()];
        let next = move |at: &Square| (Bitboard::of(*at).forward(side) & !obstacles).first();
        std::iter::successors(Some(from), next).zip(0..)
    }

    /// Where a pawn can promote without capturing, and in how many moves.
    pub fn promotion(&self, side: Side, from: Square) -> Option<(Square, u8)> {
        self.walk(side, from).last().filter(|(square, _)| square.rank() == Rank::Eighth.seen_by(side))
    }
}
