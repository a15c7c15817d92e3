//! A guess at how far a position is from the mate. It orders a search and never decides a verdict.

use touchmove_rules::{Bitboard, Board, Position, Rank, Role, Side, Square, attacks};

use super::{flood, picture::Picture};

/// No guess is higher.
pub const FARTHEST: usize = 127;
/// Guesses count half steps: what matters most counts double.
const STEP: usize = 2;
/// What it costs to have no queen, no rook either, and not even a pawn to promote.
const WITHOUT_QUEEN: usize = 4;
const WITHOUT_MAJOR: usize = 30;
const WITHOUT_PAWN: usize = 40;
/// What it costs that the loser has no piece to block a flight, before a pawn has promoted.
const WITHOUT_BLOCKER: usize = 8;
/// The extra steps that a pawn in a pawn's way is taken to need.
const PAWN_IN_THE_WAY: usize = 6;
const CORNERS: Bitboard = Bitboard(0x8100_0000_0000_0081);

/// What a search heads for.
pub enum Guide {
    /// The kind of mate that the material suggests.
    AnyMate,
    Towards(Picture),
}

impl Guide {
    pub fn distance(&self, position: &Position, winner: Side) -> usize {
        let board = position.board();
        let guess = match self {
            Self::Towards(picture) => STEP * picture.distance(position),
            Self::AnyMate if (board.straight_sliders() & board.side(winner)).any() => with_majors(position, winner),
            Self::AnyMate if board.pieces(winner, Role::Pawn).any() => WITHOUT_MAJOR + STEP * promotion(board, winner),
            Self::AnyMate => WITHOUT_PAWN + with_minors(position, winner),
        };
        guess.min(FARTHEST)
    }
}

fn with_majors(position: &Position, winner: Side) -> usize {
    let board = position.board();
    let king = position.king(!winner);
    let queen = if board.pieces(winner, Role::Queen).any() { 0 } else { WITHOUT_QUEEN };
    let approach = nearest(king, position.king(winner).into())
        + nearest(king, board.straight_sliders() & board.side(winner)) / STEP;
    queen + STEP * flights(board, king, winner).len() + nearest(king, CORNERS) + approach
}

/// Knights and bishops mate in a corner, with one of the loser's pieces in the way.
fn with_minors(position: &Position, winner: Side) -> usize {
    let board = position.board();
    let king = position.king(!winner);
    let minors = board.side(winner) & !board.role(Role::King);
    let corners = match [Bitboard::LIGHT, Bitboard::DARK].into_iter().find(|&colour| (minors & !colour).is_empty()) {
        Some(colour) if board.pieces(winner, Role::Knight).is_empty() => CORNERS & colour,
        _ => CORNERS,
    };
    let blockers = board.side(!winner) & !board.role(Role::Pawn) & !board.role(Role::King);
    let blocker = if blockers.any() { nearest(king, blockers) } else { WITHOUT_BLOCKER + promotion(board, !winner) };
    let approach = nearest(king, position.king(winner).into()) + nearest(king, minors) / STEP;
    flights(board, king, winner).len() + STEP * nearest(king, corners) + blocker + approach
}

/// Where the loser's `king` could step.
pub fn flights(board: &Board, king: Square, winner: Side) -> Bitboard {
    attacks::king(king) & !board.side(!winner) & !board.attacked(winner, board.occupied() ^ king)
}

fn nearest(from: Square, squares: Bitboard) -> usize {
    squares.into_iter().map(|square| usize::from(from.distance(square))).min().unwrap_or(0)
}

/// The steps that the best placed pawn of `side` needs to promote.
fn promotion(board: &Board, side: Side) -> usize {
    let steps = |pawn: Square| {
        let ahead = flood::ahead(side, pawn.into());
        let to_go = Rank::Eighth as usize - pawn.seen_by(side).rank() as usize;
        to_go + (ahead & board.occupied()).len() + PAWN_IN_THE_WAY * (ahead & board.role(Role::Pawn)).len()
    };
    board.pieces(side, Role::Pawn).into_iter().map(steps).min().unwrap_or(0)
}
