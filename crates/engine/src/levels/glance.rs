//! A beginner's look ahead: "I take, he takes". It counts material only, and follows only the moves that it notices.

use touchmove_rules::{Move, Position};

use super::sight::{Sight, lead, worth};
use crate::score::{DRAW, MATE};

/// Scores are in hundredths of a pawn.
pub const PAWN: i32 = 100;
/// Lines are followed no further than this, whatever is still hanging.
const LONGEST_LINE: i32 = 8;
/// The most positions that are looked at for one candidate. Only boards crowded with queens come near it.
const NODE_LIMIT: u32 = 2_000;

/// The value of `after` for the side that has just moved. All replies count for `plies`, and then only captures.
pub fn value(after: &Position, plies: i32, sight: &Sight) -> i32 {
    -Glance { sight, plies, nodes: 0 }.best(after, 1, -MATE, MATE)
}

struct Glance<'a> {
    sight: &'a Sight,
    plies: i32,
    nodes: u32,
}

impl Glance<'_> {
    /// Alpha-beta. Once only captures count, a side may also leave things as they stand.
    fn best(&mut self, position: &Position, ply: i32, mut alpha: i32, beta: i32) -> i32 {
        self.nodes += 1;
        let board = position.board();
        let us = position.turn();
        let in_check = position.is_check();
        if position.count_legal_moves() == 0 {
            return if in_check { ply - MATE } else { DRAW };
        }
        let standing = PAWN * lead(board, us);
        if ply >= LONGEST_LINE || self.nodes >= NODE_LIMIT {
            return standing;
        }
        let every_move = in_check || ply <= self.plies;
        if !every_move {
            alpha = alpha.max(standing);
        }
        if alpha >= beta {
            return alpha;
        }
        let mut moves = if every_move { position.legal_moves() } else { position.legal_moves_onto(board.side(!us)) };
        moves.sort_by_key(|&legal| greed(position, legal));
        let mut noticed_any = false;
        for &legal in moves.iter().filter(|&&legal| in_check || self.sight.notices(position, legal)) {
            noticed_any = true;
            alpha = alpha.max(-self.best(&position.play_unchecked(legal), ply + 1, -beta, -alpha));
            if alpha >= beta {
                break;
            }
        }
        if noticed_any { alpha } else { alpha.max(standing) }
    }
}

/// Sorts the biggest captures first, and among those the smallest capturer.
fn greed(position: &Position, legal: Move) -> (i32, i32) {
    (-position.captured_by(legal).map_or(0, worth), worth(legal.role()))
}
