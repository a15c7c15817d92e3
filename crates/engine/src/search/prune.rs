//! Positions and moves that are not worth a full search. Margins are in centipawns.

use std::ops::ControlFlow::{self, Break, Continue};

use touchmove_rules::{Position, Role};

use super::{
    Kind, Searcher, Technique, Window,
    node::{Best, Candidate, Node},
    picker::Picker,
    reduce::usual_reduction,
};
use crate::{
    exchange,
    score::{SOME_MATE, is_mate},
};

const REVERSE_FUTILITY_DEPTH: i32 = 8;
const REVERSE_FUTILITY_PER_PLY: i32 = 55;

const NULL_MOVE_DEPTH: i32 = 3;
const NULL_MOVE_REDUCTION: i32 = 4;
const NULL_MOVE_DEPTH_PER_PLY: i32 = 4;
const NULL_MOVE_LEAD_PER_PLY: i32 = 130;
const NULL_MOVE_MOST_LEAD_PLIES: i32 = 3;

const MOVES_ALWAYS_TRIED: i32 = 3;

const FUTILITY_DEPTH: i32 = 7;
const FUTILITY_MARGIN: i32 = 70;
const FUTILITY_PER_PLY: i32 = 65;
const HISTORY_PER_CENTIPAWN: i32 = 300;

const QUIET_LOSS_PER_PLY_SQUARED: i32 = 20;
const NOISY_LOSS_PER_PLY: i32 = 90;

impl Searcher<'_> {
    /// Breaks off if the mover stands so well that the opponent will surely avoid this position.
    #[inline(always)]
    pub(super) fn prune_node(&mut self, node: &Node) -> ControlFlow<i32> {
        let beta = node.window.beta;
        let Some(evaluation) = node.evaluation.filter(|_| node.kind != Kind::Principal && !is_mate(beta)) else {
            return Continue(());
        };
        let known = node.entry.filter(|entry| entry.settles(evaluation) && !is_mate(entry.value));
        let lead = known.map_or(evaluation, |entry| entry.value) - beta;
        if node.depth <= REVERSE_FUTILITY_DEPTH
            && lead >= REVERSE_FUTILITY_PER_PLY * (node.depth - i32::from(node.improving))
            && self.uses(Technique::ReverseFutility)
        {
            return Break(beta + lead / 2);
        }
        if node.depth >= NULL_MOVE_DEPTH && lead >= 0 && self.uses(Technique::NullMove) {
            self.try_null_move(node, lead)?;
        }
        Continue(())
    }

    /// Breaks off if even passing would be good enough.
    fn try_null_move(&mut self, node: &Node, lead: i32) -> ControlFlow<i32> {
        let follows_a_move = self.recent(node.ply)[0].is_some();
        // With only pawns to move, having to move is often the trouble.
        if !follows_a_move || !has_officer(node.position) {
            return Continue(());
        }
        let Some(passed) = node.position.pass() else { return Continue(()) };
        let reduction = NULL_MOVE_REDUCTION
            + node.depth / NULL_MOVE_DEPTH_PER_PLY
            + (lead / NULL_MOVE_LEAD_PER_PLY).min(NULL_MOVE_MOST_LEAD_PLIES);
        self.frame(node.ply).played = None;
        self.keys.push(node.position.key());
        let beta = node.window.beta;
        let value = -self.search(&passed, node.ply + 1, node.depth - reduction, Window::above(-beta), Kind::All);
        self.leave();
        match value {
            // A mate that needs a pass proves nothing.
            SOME_MATE.. => Break(beta),
            _ if value >= beta => Break(value),
            _ => Continue(()),
        }
    }

    /// Whether to skip a move. It may also tell the picker to skip all quiet moves that are left.
    #[inline(always)]
    pub(super) fn prunes_move(&self, node: &Node, candidate: &Candidate, best: &Best, picker: &mut Picker) -> bool {
        // Until one move escapes mate, each might be the only one that does.
        if best.value <= -SOME_MATE || !has_officer(node.position) {
            return false;
        }
        let enough_moves = (MOVES_ALWAYS_TRIED + node.depth * node.depth) / if node.improving { 1 } else { 2 };
        if candidate.index as i32 + 1 >= enough_moves && self.uses(Technique::LateMovePruning) {
            picker.skip_quiet();
        }
        let affordable_loss = if candidate.is_quiet {
            let depth = (node.depth - 1 - usual_reduction(node.depth, candidate.index)).max(0);
            if is_futile(node, candidate, depth) && self.uses(Technique::Futility) {
                picker.skip_quiet();
                return true;
            }
            QUIET_LOSS_PER_PLY_SQUARED * depth * depth
        } else {
            NOISY_LOSS_PER_PLY * node.depth
        };
        self.uses(Technique::ExchangePruning)
            && !exchange::gains_at_least(node.position, candidate.legal, -affordable_loss)
    }
}

/// Whether the mover is too far behind for a quiet move to catch up within `depth`.
fn is_futile(node: &Node, candidate: &Candidate, depth: i32) -> bool {
    let hope = FUTILITY_MARGIN + FUTILITY_PER_PLY * depth + candidate.history / HISTORY_PER_CENTIPAWN;
    depth <= FUTILITY_DEPTH
        && !is_mate(node.window.alpha)
        && node.evaluation.is_some_and(|evaluation| evaluation + hope <= node.window.alpha)
}

/// Whether the side to move has more than king and pawns.
fn has_officer(position: &Position) -> bool {
    let board = position.board();
    (board.side(position.turn()) & !board.role(Role::Pawn)).several()
}
