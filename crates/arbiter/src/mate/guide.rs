//! A guess at how far a position is from the mate. It orders the search and never decides a verdict.

use touchmove_rules::{Bitboard, Position, Rank, Role, Side, Square, attacks};

use super::flood;

const CORNERS: Bitboard = Bitboard(0x8100_0000_0000_0081);

/// No guess is higher.
pub const FARTHEST: usize = 127;

pub fn distance(position: &Position, winner: Side) -> usize {
    let board = position.board();
    let king = position.king(!winner);
    let ours = board.side(winner);
    let pawns = board.role(Role::Pawn);
    let flights = attacks::king(king) & !board.side(!winner) & !board.attacked(winner, board.occupied() ^ king);
    let kings_apart = usize::from(king.distance(position.king(winner)));
    let majors = board.straight_sliders() & ours;
    let guess = if majors.any() {
        let queens = board.role(Role::Queen) & ours;
        2 * flights.len()
            + kings_apart
            + nearest(king, CORNERS)
            + nearest(king, majors) / 2
            + 4 * usize::from(queens.is_empty())
    } else if (pawns & ours).any() {
        30 + 2 * promotion(position, winner)
    } else {
        let bishops = board.pieces(winner, Role::Bishop);
        let corners = if board.pieces(winner, Role::Knight).any() {
            CORNERS
        } else if (bishops & Bitboard::LIGHT).any() {
            CORNERS & Bitboard::LIGHT
        } else {
            CORNERS & Bitboard::DARK
        };
        let blockers = board.side(!winner) & !pawns & !Bitboard::of(king);
        let blocker = if blockers.any() { nearest(king, blockers) } else { 8 + promotion(position, !winner) };
        40 + flights.len()
            + kings_apart
            + 2 * nearest(king, corners)
            + blocker
            + nearest(king, ours & !board.role(Role::King)) / 2
    };
    guess.min(FARTHEST)
}

fn nearest(from: Square, squares: Bitboard) -> usize {
    squares.into_iter().map(|square| usize::from(from.distance(square))).min().unwrap_or(0)
}

fn promotion(position: &Position, side: Side) -> usize {
    let board = position.board();
    let steps = |pawn: Square| {
        let ahead = flood::ahead(side, pawn.into());
        let to_go = Rank::Eighth as usize - pawn.seen_by(side).rank() as usize;
        to_go + (ahead & board.occupied()).len() + 6 * (ahead & board.role(Role::Pawn)).len()
    };
    board.pieces(side, Role::Pawn).into_iter().map(steps).min().unwrap_or(0)
}
