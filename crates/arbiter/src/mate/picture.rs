//! One particular mate, and how far a position is from it.

use touchmove_rules::{Bitboard, Board, Piece, Placed, Position, Rank, Role, Side, Square, attacks};

use super::routes::{NO_WAY, Routes, Steps};

/// A square that one piece has to get to.
struct Post {
    piece: Piece,
    /// For such a piece, and for a pawn that would have to become one, the moves from each square.
    steps: Steps,
    pawn_steps: Steps,
}

/// The pieces that take part in a mate, each with its square.
pub struct Picture {
    winner: Side,
    posts: Vec<Post>,
    check_line: Bitboard,
}

impl Picture {
    /// The picture of the `cast` in a `mate`, to be reached over `routes`.
    pub fn new(routes: &Routes, mate: &Board, winner: Side, cast: &[Placed]) -> Self {
        let kings = mate.pieces(!winner, Role::King).into_iter();
        let check_line = kings.fold(Bitboard::EMPTY, |_, king| check_line(mate, winner, king));
        Self { winner, posts: cast.iter().map(|&placed| Post::new(routes, placed)).collect(), check_line }
    }

    /// The moves that the nearest pieces need to take up their posts, and one for each piece that would parry.
    pub fn distance(&self, position: &Position) -> usize {
        let board = position.board();
        let mut idle = board.occupied();
        let mut total = 0;
        for post in &self.posts {
            let ours = board.side(post.piece.side) & idle;
            let pieces = (ours & board.role(post.piece.role)).into_iter().map(|at| (post.steps[at.index()], at));
            let pawns = (ours & board.role(Role::Pawn)).into_iter().map(|at| (post.pawn_steps[at.index()], at));
            match pieces.chain(pawns).min_by_key(|&(steps, _)| steps) {
                Some((steps, square)) if steps < NO_WAY => {
                    idle ^= square;
                    total += usize::from(steps);
                }
                _ => total += usize::from(NO_WAY),
            }
        }
        let defenders = board.placed(idle & board.side(!self.winner) & !board.role(Role::Pawn));
        total
            + defenders
                .filter(|at| (attacks::of(at.piece, at.square, board.occupied()) & self.check_line).any())
                .count()
    }
}

impl Post {
    fn new(routes: &Routes, Placed { piece, square }: Placed) -> Self {
        let steps = if piece.role == Role::Pawn { [NO_WAY; 64] } else { routes.steps(piece, square) };
        let mut pawn_steps = [NO_WAY; 64];
        let edges = Bitboard::rank(Rank::First) | Bitboard::rank(Rank::Eighth);
        for from in !edges {
            let count = match piece.role {
                Role::King => None,
                Role::Pawn => routes.walk(piece.side, from).find(|&(at, _)| at == square).map(|(_, count)| count),
                _ => routes.promotion(piece.side, from).map(|(at, count)| count + steps[at.index()]),
            };
            pawn_steps[from.index()] = count.unwrap_or(NO_WAY);
        }
        Self { piece, steps, pawn_steps }
    }
}

/// The squares on which a check to `king` could be captured or blocked.
pub fn check_line(board: &Board, winner: Side, king: Square) -> Bitboard {
    let checkers = board.attackers(king, winner, board.occupied());
    checkers.into_iter().fold(checkers, |line, checker| line | attacks::between(king, checker))
}
