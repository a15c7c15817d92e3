//! A look at a move that takes no effort: how the board looks after it, and after "I take, he takes". It follows only
//! the captures that the player notices.

use touchmove_rules::{Move, Position};

use super::sight::{Sight, worth};
use crate::{eval::Evaluator, exchange, score::DRAW};

/// Scores are in hundredths of a pawn.
pub const PAWN: i32 = 100;
const MATE: i32 = 100 * PAWN;
/// Lines are followed no further than this, whatever is still hanging.
const LONGEST_LINE: i32 = 6;
/// The most positions that are looked at for one move. Only boards crowded with queens come near it.
const NODE_LIMIT: u32 = 100;

/// What a move seems to be worth to its player.
#[derive(Clone, Copy)]
pub struct Glimpse {
    /// As the board stands after it.
    pub at_once: i32,
    /// Once the captures are over.
    pub settled: i32,
}

pub fn at(position: &Position, legal: Move, sight: &Sight, evaluator: &mut Evaluator) -> Glimpse {
    let after = position.play_unchecked(legal);
    let standing = evaluator.evaluate(&after);
    let settled = -Glance { sight, evaluator, nodes: 0 }.best(&after, standing, 1, -MATE, MATE);
    Glimpse { at_once: -standing, settled }
}

struct Glance<'a> {
    sight: &'a Sight,
    evaluator: &'a mut Evaluator,
    nodes: u32,
}

impl Glance<'_> {
    /// Alpha-beta. A side that is not in check may leave things as they stand.
    fn best(&mut self, position: &Position, standing: i32, ply: i32, mut alpha: i32, beta: i32) -> i32 {
        self.nodes += 1;
        let in_check = position.is_check();
        if ply >= LONGEST_LINE || self.nodes >= NODE_LIMIT || (!in_check && standing >= beta) {
            return standing;
        }
        let board = position.board();
        if !board.side(position.turn()).several() && position.is_stalemate() {
            return DRAW;
        }
        let mut moves =
            if in_check { position.legal_moves() } else { position.legal_moves_onto(board.side(!position.turn())) };
        if !in_check {
            alpha = alpha.max(standing);
            moves.retain(|capture| {
                exchange::gains_at_least(position, capture, 1) && self.sight.notices(position, capture)
            });
        }
        moves.sort_by_key(|&legal| greed(position, legal));
        for &legal in &moves {
            let next = position.play_unchecked(legal);
            let standing = self.evaluator.evaluate(&next);
            alpha = alpha.max(-self.best(&next, standing, ply + 1, -beta, -alpha));
            if alpha >= beta {
                break;
            }
        }
        alpha
    }
}

/// Sorts the biggest captures first, and among those the smallest capturer.
fn greed(position: &Position, legal: Move) -> (i32, i32) {
    (-position.captured_by(legal).map_or(0, worth), worth(legal.role()))
}
