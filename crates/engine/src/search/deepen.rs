//! Iterative deepening: one ply deeper each time, until a limit says that it is enough.

use std::cmp::Reverse;

use super::{LONGEST_PROOF, Searcher};
use crate::{
    Analysis, Line, Score,
    score::{MATE, MAX_PLY, is_mate},
};

const MAX_DEPTH: u32 = MAX_PLY as u32 - 8;
/// On a clock, a mate is played once the search is this many plies deeper than the mate is long.
const MATE_CONFIRMED: i32 = 8;

/// A move's share of the clock is multiplied by this, less `EFFORT_WEIGHT` times the best move's part of all nodes:
/// if the other moves were refuted quickly, the choice is easy.
const EFFORT_BASE: f64 = 1.9;
const EFFORT_WEIGHT: f64 = 1.4;
/// And by this, according to the number of depths for which the best move has stayed the same.
const BY_STABILITY: [f64; 5] = [1.4, 1.2, 1.0, 0.9, 0.85];
/// And by up to half as much again if the value has just fallen by this many centipawns.
const ALARMING_FALL: f64 = 40.0;

impl Searcher<'_> {
    /// The search whose result counts.
    pub fn lead(mut self, progress: Option<&mut dyn FnMut(&Analysis)>) -> Analysis {
        let wanted = self.job.limits.mate.map(|moves| moves.min(LONGEST_PROOF));
        let is_finished = self.prove_mates(wanted.unwrap_or(0).max(self.job.limits.sure_mates));
        let has_mate = self.root_moves[0].is_proven;
        let mut analysis = self.deepen(progress);
        analysis.no_mate_within =
            wanted.filter(|&moves| moves > 0 && is_finished && !has_mate && !self.found_wanted_mate(analysis.score()));
        analysis
    }

    fn deepen(&mut self, mut progress: Option<&mut dyn FnMut(&Analysis)>) -> Analysis {
        let mut analysis = self.analysis(0);
        let mut stability = 0;
        for depth in 1..=self.last_depth() {
            self.iterate(depth);
            while !self.stopped && self.refute_lines() {
                self.iterate(depth);
            }
            if self.stopped {
                // With one line, a move that has overtaken the best is good to play. With several, the values of a
                // half-searched depth cannot be compared.
                if (self.line_count() == 1 && !self.refute_lines()) || depth == 1 {
                    analysis = self.analysis(depth - 1);
                }
                break;
            }
            let before = std::mem::replace(&mut analysis, self.analysis(depth));
            if let Some(progress) = &mut progress {
                progress(&analysis);
            }
            stability = if analysis.best_move() == before.best_move() { stability + 1 } else { 0 };
            let fall = before.score().centipawns() - analysis.score().centipawns();
            if self.found_wanted_mate(analysis.score()) || self.has_used_its_share(analysis.score(), stability, fall) {
                break;
            }
        }
        self.report_nodes();
        analysis
    }

    /// The same search on another thread. It helps only by what it leaves in the shared table.
    pub fn help(mut self) {
        for depth in 1..=self.last_depth() {
            self.iterate(depth);
            if self.stopped {
                break;
            }
        }
        self.report_nodes();
    }

    fn last_depth(&self) -> u32 {
        self.job.limits.depth.map_or(MAX_DEPTH, |depth| depth.clamp(1, MAX_DEPTH))
    }

    pub(super) fn line_count(&self) -> usize {
        self.job.limits.lines.clamp(1, self.root_moves.len())
    }

    fn iterate(&mut self, depth: u32) {
        self.root_depth = depth as i32;
        for place in 0..self.line_count() {
            self.fill_place(place);
            if self.stopped {
                return;
            }
            self.root_moves[..=place].sort_by_key(|root_move| Reverse(root_move.value));
        }
    }

    fn analysis(&mut self, depth: u32) -> Analysis {
        let unsearched = self.evaluate(&self.job.position, 0);
        let lines = self.root_moves[..self.line_count()].iter().map(|root_move| Line {
            score: Score::from_value(root_move.value.unwrap_or(unsearched)),
            moves: root_move.line.clone(),
        });
        Analysis {
            lines: lines.collect(),
            depth,
            selective_depth: self.deepest_ply as u32,
            nodes: self.report_nodes(),
            no_mate_within: None,
        }
    }

    fn found_wanted_mate(&self, score: Score) -> bool {
        matches!((score, self.job.limits.mate), (Score::Mate(moves @ 1..), Some(wanted)) if moves as u32 <= wanted)
    }

    fn has_used_its_share(&self, score: Score, stability: usize, fall: i32) -> bool {
        let Some(share) = self.job.budget.share else { return false };
        let value = score.centipawns();
        if self.root_moves.len() == 1 || (is_mate(value) && self.root_depth >= MATE - value.abs() + MATE_CONFIRMED) {
            return true;
        }
        let effort = self.root_moves[0].nodes as f64 / self.nodes.max(1) as f64;
        let factor = (EFFORT_BASE - EFFORT_WEIGHT * effort)
            * BY_STABILITY[stability.min(BY_STABILITY.len() - 1)]
            * (1.0 + (f64::from(fall) / ALARMING_FALL).clamp(0.0, 1.0) / 2.0);
        (self.job.elapsed)() >= share.mul_f64(factor)
    }
}
