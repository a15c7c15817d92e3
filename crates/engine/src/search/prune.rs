//! Positions and moves that are not worth a full search.

use std::ops::ControlFlow::{self, Break, Continue};

use touchmove_rules::{Position, Role};

use super::{
    Kind, Margins, Searcher, Technique, Window,
    node::{Best, Candidate, Node},
    picker::Picker,
    reduce::usual_reduction,
};
use crate::{
    exchange,
    score::{SOME_MATE, is_mate},
    table::{Bound, Entry, Hint},
};

const REVERSE_FUTILITY_DEPTH: i32 = 8;
const RAZORING_DEPTH: i32 = 3;

const PROBCUT_DEPTH: i32 = 5;
const PROBCUT_REDUCTION: i32 = 4;

const NULL_MOVE_DEPTH: i32 = 3;
const NULL_MOVE_REDUCTION: i32 = 4;
const NULL_MOVE_DEPTH_PER_PLY: i32 = 4;
const NULL_MOVE_MOST_LEAD_PLIES: i32 = 3;

const MOVES_ALWAYS_TRIED: i32 = 3;

const FUTILITY_DEPTH: i32 = 7;
const HISTORY_PER_CENTIPAWN: i32 = 300;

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
            && lead >= self.job.margins.reverse_futility * (node.depth - i32::from(node.improving))
            && self.uses(Technique::ReverseFutility)
        {
            return Break(beta + lead / 2);
        }
        if node.depth <= RAZORING_DEPTH
            && -lead > self.job.margins.razoring * node.depth
            && self.uses(Technique::Razoring)
        {
            let value = self.quiesce(node.position, node.ply, node.window, node.kind);
            if value < beta {
                return Break(value);
            }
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
            + (lead / self.job.margins.null_move_lead).min(NULL_MOVE_MOST_LEAD_PLIES);
        let frame = self.frame(node.ply);
        frame.played = None;
        frame.reduction = 0;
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

    /// Breaks off if a capture is far above beta even in a shallow search.
    #[inline(always)]
    pub(super) fn try_probcut(&mut self, node: &Node) -> ControlFlow<i32> {
        let Node { position, ply, depth, .. } = *node;
        let threshold = node.window.beta + self.job.margins.probcut;
        let is_unlikely =
            node.entry.is_some_and(|entry| entry.value < threshold && entry.depth > depth - PROBCUT_REDUCTION);
        let applies = depth >= PROBCUT_DEPTH
            && node.kind != Kind::Principal
            && !is_mate(threshold)
            && !is_mate(node.window.beta)
            && !is_unlikely;
        let Some(evaluation) = node.evaluation.filter(|_| applies && self.uses(Technique::Probcut)) else {
            return Continue(());
        };
        let window = Window::above(threshold - 1).flipped();
        let mut picker = Picker::all(ply, None);
        picker.skip_quiet();
        picker.skip_losing();
        while let Some(capture) = picker.next(self, position) {
            if !exchange::gains_at_least(position, capture, threshold - evaluation) {
                continue;
            }
            let next = self.enter(position, capture, ply);
            let mut value = -self.quiesce(&next, ply + 1, window, Kind::All);
            if value >= threshold {
                value = -self.search(&next, ply + 1, depth - PROBCUT_REDUCTION, window, Kind::All);
            }
            self.leave();
            if value >= threshold && !self.stopped {
                let entry = Entry {
                    hint: Hint::of(capture),
                    value,
                    depth: depth - PROBCUT_REDUCTION + 1,
                    bound: Bound::AtLeast,
                    was_principal: node.was_principal(),
                };
                self.job.table.store(position.key(), ply, entry);
                return Break(if is_mate(value) { value } else { value - self.job.margins.probcut });
            }
        }
        Continue(())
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
            let depth = (node.depth - 1 - usual_reduction(&self.job.margins, node.depth, candidate.index)).max(0);
            if is_futile(&self.job.margins, node, candidate, depth) && self.uses(Technique::Futility) {
                picker.skip_quiet();
                return true;
            }
            self.job.margins.quiet_loss * depth * depth
        } else {
            self.job.margins.noisy_loss * node.depth
        };
        self.uses(Technique::ExchangePruning)
            && !exchange::gains_at_least(node.position, candidate.legal, -affordable_loss)
    }
}

/// Whether the mover is too far behind for a quiet move to catch up within `depth`.
fn is_futile(margins: &Margins, node: &Node, candidate: &Candidate, depth: i32) -> bool {
    let hope = margins.futility + margins.futility_per_ply * depth + candidate.history / HISTORY_PER_CENTIPAWN;
    depth <= FUTILITY_DEPTH
        && !is_mate(node.window.alpha)
        && node.evaluation.is_some_and(|evaluation| evaluation + hope <= node.window.alpha)
}

/// Whether the side to move has more than king and pawns.
fn has_officer(position: &Position) -> bool {
    let board = position.board();
    (board.side(position.turn()) & !board.role(Role::Pawn)).several()
}
