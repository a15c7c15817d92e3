//! Which moves are searched less deeply than the rest, and which more.

use std::ops::ControlFlow::{self, Break, Continue};

use touchmove_rules::Position;

use super::{
    Kind, Margins, Searcher, Technique, Window,
    node::{Candidate, Node},
};
use crate::{score::is_mate, table::Bound};

/// Reductions are summed in fractions of a ply.
const PLY: i32 = 1024;
/// A node's moves are reduced more once the replies to this many of them have refuted them.
const MANY_CUTOFFS: u32 = 3;
/// A move that was reduced by this many plies gets one back if it has raised the evaluation,
const HEAVY_REDUCTION: i32 = 3;
/// and any reduced move loses another if it has lowered it by this many centipawns.
const POOR_MOVE: i32 = 70;

/// The table's value may come from a search that was this much shallower.
const SINGULAR_DEPTH_SLACK: i32 = 3;
const SINGULAR_MARGIN_PER_PLY: i32 = 1;
const DOUBLY_SINGULAR_MARGIN: i32 = 20;

/// Binary logarithms in sixteenths. Integers keep the search the same on every machine.
static LOGARITHMS: [i32; 64] = {
    let mut table = [0; 64];
    let mut number = 1;
    while number < table.len() {
        table[number] = (number as u128).pow(16).ilog2() as i32;
        number += 1;
    }
    table
};

fn usual_fractions(margins: &Margins, depth: i32, index: usize) -> i32 {
    let logarithm = |number: usize| LOGARITHMS[number.min(LOGARITHMS.len() - 1)];
    margins.reduction + margins.growing_reduction * logarithm(depth as usize) * logarithm(index + 1) / (16 * 16)
}

/// The plies by which a quiet move is reduced if nothing speaks for or against it.
pub(super) fn usual_reduction(margins: &Margins, depth: i32, index: usize) -> i32 {
    usual_fractions(margins, depth, index) / PLY
}

impl Searcher<'_> {
    /// Late move reductions: the later a move comes, the less likely it is the best.
    #[inline(always)]
    pub(super) fn reduction(&self, node: &Node, candidate: &Candidate, next: &Position) -> i32 {
        if node.depth < 3 - i32::from(self.uses(Technique::EarlyReductions)) || !self.uses(Technique::Reductions) {
            return 0;
        }
        let is_often_refuted =
            self.memory.frames[node.ply + 1].cutoffs >= MANY_CUTOFFS && self.uses(Technique::CutoffCount);
        let against = i32::from(node.kind == Kind::Cut) * 3 * PLY / 2
            + i32::from(!node.improving) * PLY / 2
            + i32::from(is_often_refuted) * PLY * 3 / 4;
        let in_favour = [node.was_principal(), next.is_check(), !candidate.is_quiet, node.ply == 0];
        let in_favour = PLY * in_favour.into_iter().map(i32::from).sum::<i32>()
            + PLY * candidate.history / self.job.margins.history_per_ply;
        ((usual_fractions(&self.job.margins, node.depth, candidate.index) + against - in_favour) / PLY).max(0)
    }

    /// The plies to add to a reduced move's search, now that the evaluation after it is known.
    #[inline(always)]
    pub(super) fn hindsight(&self, ply: usize, depth: i32, evaluation: Option<i32>) -> i32 {
        let before = &self.memory.frames[ply - 1];
        let Some((now, earlier)) = evaluation.zip(before.evaluation).filter(|_| self.uses(Technique::Hindsight)) else {
            return 0;
        };
        let loss = now + earlier;
        i32::from(before.reduction >= HEAVY_REDUCTION && loss < 0)
            - i32::from(before.reduction > 0 && depth > 1 && loss > POOR_MOVE)
    }

    /// Singular extension: the table's move is searched deeper if all others are clearly worse. Breaks off if one of
    /// them refutes the node as well.
    #[inline(always)]
    pub(super) fn extension_of_hinted(&mut self, node: &Node) -> ControlFlow<i32, i32> {
        let Some(entry) = node.entry.filter(|entry| {
            node.depth >= self.job.margins.singular_depth
                && node.hinted.is_some()
                && entry.depth >= node.depth - SINGULAR_DEPTH_SLACK
                && entry.bound != Bound::AtMost
                && !is_mate(entry.value)
                // Extensions must not feed each other without end.
                && (node.ply as i32) < 2 * self.root_depth
                && self.uses(Technique::Singular)
        }) else {
            return Continue(0);
        };
        let threshold = entry.value - SINGULAR_MARGIN_PER_PLY * node.depth;
        let kind = if node.kind == Kind::Cut { Kind::Cut } else { Kind::All };
        let depth = (node.depth - 1) / 2;
        let window = Window::above(threshold - 1);
        let others = self.search_moves(&Node { depth, window, kind, excluded: node.hinted, ..*node }, 0).value;
        if others < threshold {
            Continue(1 + i32::from(node.kind != Kind::Principal && others < threshold - DOUBLY_SINGULAR_MARGIN))
        } else if threshold >= node.window.beta && node.kind != Kind::Principal {
            Break(threshold)
        } else {
            Continue(-i32::from(entry.value >= node.window.beta || node.kind == Kind::Cut))
        }
    }
}
