//! The search of the position on the board, where each move's value, line and cost are kept.

use std::cmp::Reverse;

use touchmove_rules::Move;

use super::{Job, Kind, Searcher, Technique, Window, node::Node};
use crate::{
    exchange,
    score::{INFINITE, is_mate},
};

const ASPIRATION_DEPTH: i32 = 4;
const MOST_PLIES_SAVED: i32 = 2;
/// Large values swing more: the margin grows by the value over this.
const ASPIRATION_VALUE_DIVISOR: i32 = 24;

pub(super) struct RootMove {
    /// The move itself comes first.
    pub line: Vec<Move>,
    /// From the last search in which the move got above alpha.
    pub value: Option<i32>,
    pub nodes: u64,
    /// Whether the line is a proven mate, for either side. Such a move is not searched.
    pub is_proven: bool,
    /// Whether a proof has looked for a mate after it.
    pub is_checked: bool,
}

impl RootMove {
    pub fn list(job: &Job) -> Vec<Self> {
        let mut moves = job.position.legal_moves();
        if moves.iter().any(|legal| job.limits.root_moves.contains(legal)) {
            moves.retain(|legal| job.limits.root_moves.contains(&legal));
        }
        let hinted = job.table.probe(job.position.key(), 0).and_then(|entry| entry.hint.find_in(&job.position));
        moves.sort_by_cached_key(|&legal| Reverse((Some(legal) == hinted, exchange::gain(&job.position, legal))));
        moves
            .iter()
            .map(|&legal| Self { line: vec![legal], value: None, nodes: 0, is_proven: false, is_checked: false })
            .collect()
    }

    pub fn proven(value: i32, line: Vec<Move>) -> Self {
        Self { line, value: Some(value), nodes: 0, is_proven: true, is_checked: true }
    }
}

impl Searcher<'_> {
    /// Brings the best of the root moves from `place` on to that place. It tries a narrow window first, which is
    /// cheaper, and widens it until the value is inside.
    pub(super) fn fill_place(&mut self, place: usize) {
        let mut window = Window { alpha: -INFINITE, beta: INFINITE };
        let mut margin = self.job.margins.aspiration;
        if let Some(expected) = self.root_moves[place].value
            && self.root_depth >= ASPIRATION_DEPTH
            && !is_mate(expected)
            && self.uses(Technique::Aspiration)
        {
            margin += expected.abs() / ASPIRATION_VALUE_DIVISOR;
            window = Window { alpha: expected - margin, beta: expected + margin };
        }
        let mut depth = self.root_depth;
        loop {
            let value = self.search_root(place, depth, window);
            margin += margin / 2;
            if self.stopped {
                return;
            } else if value <= window.alpha {
                window.alpha = (value - margin).max(-INFINITE);
                depth = self.root_depth;
            } else if value >= window.beta {
                window.beta = (value + margin).min(INFINITE);
                // The move is good whatever its exact value, so that is worth less effort.
                if !is_mate(value) && self.uses(Technique::ShallowerRetry) {
                    depth = (depth - 1).max(self.root_depth - MOST_PLIES_SAVED);
                }
            } else {
                return;
            }
        }
    }

    fn search_root(&mut self, place: usize, depth: i32, mut window: Window) -> i32 {
        let position = &self.job.position;
        let evaluation = (!position.is_check()).then(|| self.evaluate(position, 0));
        let improving = self.note_evaluation(0, evaluation);
        self.note_threats(position, 0);
        let kind = Kind::Principal;
        let node = Node {
            position,
            ply: 0,
            depth,
            window,
            kind,
            entry: None,
            hinted: None,
            excluded: None,
            evaluation,
            improving,
        };
        let mut best = -INFINITE;
        for index in place..self.root_moves.len() {
            let legal = self.root_moves[index].line[0];
            let nodes_before = self.nodes;
            let proven = self.root_moves[index].value.filter(|_| self.root_moves[index].is_proven);
            let value =
                proven.unwrap_or_else(|| self.search_move(&node, &self.candidate(&node, legal, index - place), window));
            self.root_moves[index].nodes += self.nodes - nodes_before;
            if self.stopped {
                break;
            }
            best = best.max(value);
            if value > window.alpha {
                self.promote(index, place, value);
                window.alpha = value;
            }
            if value >= window.beta {
                break;
            }
        }
        // The moves that were hardest to refute are the likeliest to become best.
        if self.job.limits.lines <= 1 && depth >= ASPIRATION_DEPTH {
            self.root_moves[place + 1..].sort_by_key(|root_move| Reverse(root_move.nodes));
        }
        best
    }

    fn promote(&mut self, index: usize, place: usize, value: i32) {
        let root_move = &mut self.root_moves[index];
        root_move.value = Some(value);
        if !root_move.is_proven {
            root_move.line.truncate(1);
            root_move.line.extend_from_slice(&self.memory.frames[1].line);
        }
        self.root_moves[place..=index].rotate_right(1);
    }
}
