//! The search of one position below the root.

use std::ops::ControlFlow::{self, Break, Continue};

use touchmove_rules::{Move, Position};

use super::{Kind, Searcher, Technique, Window, draws::FIFTY_MOVES, is_noisy, picker::Picker};
use crate::{
    score::{DRAW, INFINITE, MAX_PLY, is_mate, mated_at},
    table::{Bound, Entry, Hint},
};

/// The table does not know the halfmove clock, so its values are not trusted this close to the fifty-move rule.
const DISTRUSTED_PLIES: u32 = 10;
/// A reduced move that beats alpha by this many centipawns is searched again a ply deeper than usual,
const CLEAR_GAIN: i32 = 40;
/// and one that beats it by less than this, a ply less deeply.
const SLIGHT_GAIN: i32 = 6;

/// A position, and what is known about it before its moves are searched.
#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    pub position: &'a Position,
    pub ply: usize,
    pub depth: i32,
    pub window: Window,
    pub kind: Kind,
    pub entry: Option<Entry>,
    /// The table's move.
    pub hinted: Option<Move>,
    /// A move to leave out, to see how good the others are.
    pub excluded: Option<Move>,
    /// `None` in check.
    pub evaluation: Option<i32>,
    /// Whether the evaluation has risen since the mover's last turn.
    pub improving: bool,
}

impl Node<'_> {
    pub fn was_principal(&self) -> bool {
        self.kind == Kind::Principal || self.entry.is_some_and(|entry| entry.was_principal)
    }
}

/// A move that is about to be searched.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub legal: Move,
    /// How many moves of its node came before it.
    pub index: usize,
    pub is_quiet: bool,
    pub history: i32,
    /// Plies to search it deeper than the others.
    pub extension: i32,
}

/// The best that a node's moves have given so far.
pub(super) struct Best {
    pub value: i32,
    /// The move, if it got above alpha.
    pub legal: Option<Move>,
}

impl Searcher<'_> {
    /// The value of a position for the side to move. Outside the window it is only a bound.
    pub(super) fn search(&mut self, position: &Position, ply: usize, depth: i32, window: Window, kind: Kind) -> i32 {
        if depth <= 0 {
            return self.quiesce(position, ply, window, kind);
        }
        let (Break(value) | Continue(value)) = self.search_node(position, ply, depth, window, kind);
        value
    }

    /// Each step may break off with the node's value.
    #[inline(always)]
    fn search_node(
        &mut self,
        position: &Position,
        ply: usize,
        depth: i32,
        window: Window,
        kind: Kind,
    ) -> ControlFlow<i32, i32> {
        let window = self.arrive(position, ply, window)?;
        let entry = self.consult_table(position, ply, depth, window, kind)?;
        let evaluation = (!position.is_check()).then(|| self.evaluate(position, ply));
        let improving = self.note_evaluation(ply, evaluation);
        let depth = (depth + self.hindsight(ply, depth, evaluation)).min(MAX_PLY as i32);
        let mut node =
            Node { position, ply, depth, window, kind, entry, hinted: None, excluded: None, evaluation, improving };
        self.prune_node(&node)?;
        node.hinted = entry.and_then(|entry| entry.hint.find_in(position));
        self.try_probcut(&node)?;
        self.note_threats(position, ply);
        let extension = self.extension_of_hinted(&node)?;
        let best = self.search_moves(&node, extension);
        if !self.stopped {
            self.remember(&node, &best);
        }
        Continue(best.value)
    }

    /// Ends a line that is drawn or too long, and narrows the window to the mates that are still possible.
    #[inline(always)]
    pub(super) fn arrive(&mut self, position: &Position, ply: usize, window: Window) -> ControlFlow<i32, Window> {
        self.frame(ply).line.clear();
        self.deepest_ply = self.deepest_ply.max(ply);
        if self.stopped || self.is_draw(position, ply) {
            return Break(DRAW);
        }
        if ply >= MAX_PLY {
            return Break(self.evaluate(position, ply));
        }
        let alpha = window.alpha.max(mated_at(ply));
        let beta = window.beta.min(-mated_at(ply + 1) + 1);
        if alpha >= beta { Break(alpha) } else { Continue(Window { alpha, beta }) }
    }

    #[inline(always)]
    pub(super) fn consult_table(
        &self,
        position: &Position,
        ply: usize,
        depth: i32,
        window: Window,
        kind: Kind,
    ) -> ControlFlow<i32, Option<Entry>> {
        let trusted = kind != Kind::Principal && position.halfmove_clock() < FIFTY_MOVES - DISTRUSTED_PLIES;
        match self.job.table.probe(position.key(), ply) {
            Some(entry) if trusted && entry.depth >= depth && entry.settles(window.beta) => Break(entry.value),
            entry => Continue(entry),
        }
    }

    /// Returns whether the evaluation is improving.
    pub(super) fn note_evaluation(&mut self, ply: usize, evaluation: Option<i32>) -> bool {
        self.frame(ply).evaluation = evaluation;
        self.frame(ply + 1).killer = None;
        self.frame(ply + 1).cutoffs = 0;
        let before = [2, 4].into_iter().find_map(|back| self.memory.frames[ply.checked_sub(back)?].evaluation);
        evaluation > before
    }

    pub(super) fn search_moves(&mut self, node: &Node, hinted_extension: i32) -> Best {
        let Node { position, ply, mut window, .. } = *node;
        let mut picker = Picker::all(ply, node.hinted.filter(|_| node.excluded.is_none()));
        let mut best = Best { value: -INFINITE, legal: None };
        let mut count = 0;
        self.frame(ply).failed.clear();
        while let Some(legal) = picker.next(self, position) {
            if Some(legal) == node.excluded {
                continue;
            }
            let extension = if Some(legal) == node.hinted { hinted_extension } else { 0 };
            let candidate = Candidate { extension, ..self.candidate(node, legal, count) };
            count += 1;
            if self.prunes_move(node, &candidate, &best, &mut picker) {
                continue;
            }
            let value = self.search_move(node, &candidate, window);
            if self.stopped {
                break;
            }
            best.value = best.value.max(value);
            if value <= window.alpha {
                self.frame(ply).failed.push(legal);
                continue;
            }
            best.legal = Some(legal);
            window.alpha = value;
            if node.kind == Kind::Principal {
                self.extend_line(ply, legal);
            }
            if value >= window.beta {
                self.frame(ply).cutoffs += 1;
                self.learn_from_cutoff(position, ply, node.depth, legal);
                break;
            }
        }
        if count == 0 {
            best.value = value_without_moves(node);
        }
        best
    }

    pub(super) fn candidate(&self, node: &Node, legal: Move, index: usize) -> Candidate {
        let histories = &self.memory.histories;
        let is_quiet = !is_noisy(node.position, legal);
        let history = if is_quiet {
            histories.of_quiet(node.position.turn(), legal, self.memory.frames[node.ply].threats, self.recent(node.ply))
        } else {
            histories.of_noisy(node.position, legal)
        };
        Candidate { legal, index, is_quiet, history, extension: 0 }
    }

    /// Principal variation search: a later move first has to show, cheaply, that it beats the best so far.
    pub(super) fn search_move(&mut self, node: &Node, candidate: &Candidate, window: Window) -> i32 {
        let next = self.enter(node.position, candidate.legal, node.ply);
        let ply = node.ply + 1;
        let mut depth = node.depth - 1 + candidate.extension;
        let mut value = window.beta;
        if candidate.index > 0 {
            let scout = Window::above(window.alpha).flipped();
            let reduced = (depth - self.reduction(node, candidate, &next)).max(1).min(depth);
            self.frame(node.ply).reduction = depth - reduced;
            value = -self.search(&next, ply, reduced, scout, Kind::Cut);
            self.frame(node.ply).reduction = 0;
            if value > window.alpha && reduced < depth && node.ply > 0 && self.uses(Technique::AdjustedResearch) {
                let gain = value - window.alpha;
                depth += i32::from(gain > CLEAR_GAIN + 2 * depth) - i32::from(gain < SLIGHT_GAIN);
            }
            if value > window.alpha && reduced < depth {
                let kind = if node.kind == Kind::Cut { Kind::All } else { Kind::Cut };
                value = -self.search(&next, ply, depth, scout, kind);
            }
        }
        if candidate.index == 0 || (node.kind == Kind::Principal && value > window.alpha) {
            value = -self.search(&next, ply, depth, window.flipped(), node.kind.next());
        }
        self.leave();
        value
    }

    fn remember(&mut self, node: &Node, best: &Best) {
        let bound = match best.legal {
            None => Bound::AtMost,
            Some(_) if best.value >= node.window.beta => Bound::AtLeast,
            Some(_) => Bound::Exact,
        };
        let hint = best.legal.map(Hint::of).unwrap_or_default();
        let entry = Entry { hint, value: best.value, depth: node.depth, bound, was_principal: node.was_principal() };
        self.job.table.store(node.position.key(), node.ply, entry);
        // A capture's gain is no fault of the evaluation.
        if let Some(evaluation) = node.evaluation
            && entry.settles(evaluation)
            && !is_mate(best.value)
            && !best.legal.is_some_and(|legal| is_noisy(node.position, legal))
        {
            let pair = self.last_pair(node.ply);
            self.memory.corrections.learn(node.position, pair, node.depth, best.value - evaluation);
        }
    }
}

fn value_without_moves(node: &Node) -> i32 {
    match node.excluded {
        Some(_) => node.window.alpha,
        None if node.position.is_check() => mated_at(node.ply),
        None => DRAW,
    }
}
