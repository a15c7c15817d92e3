//! The end of every line: captures are played out until the position is quiet enough to evaluate.

use std::ops::ControlFlow::{self, Break, Continue};

use touchmove_rules::Position;

use super::{Kind, Searcher, Technique, Window, node::Best, picker::Picker};
use crate::{
    exchange,
    score::{DRAW, SOME_MATE, is_mate, mated_at},
    table::{Bound, Entry, Hint},
};

/// After this many moves of a node, the rest are skipped.
const MOST_MOVES: usize = 3;

impl Searcher<'_> {
    pub(super) fn quiesce(&mut self, position: &Position, ply: usize, window: Window, kind: Kind) -> i32 {
        let (Break(value) | Continue(value)) = self.quiesce_node(position, ply, window, kind);
        value
    }

    #[inline(always)]
    fn quiesce_node(&mut self, position: &Position, ply: usize, window: Window, kind: Kind) -> ControlFlow<i32, i32> {
        let window = self.arrive(position, ply, window)?;
        let entry = self.consult_table(position, ply, 0, window, kind)?;
        let standing = self.value_of_standing(position, ply, entry)?;
        if standing >= window.beta {
            return Break(standing);
        }
        let best = self.search_captures(position, ply, window, kind, standing);
        if !self.stopped {
            let bound = if best.value >= window.beta { Bound::AtLeast } else { Bound::AtMost };
            let hint = best.legal.map(Hint::of).unwrap_or_default();
            let was_principal = entry.is_some_and(|entry| entry.was_principal);
            self.job.table.store(
                position.key(),
                ply,
                Entry { hint, value: best.value, depth: 0, bound, was_principal },
            );
        }
        Continue(best.value)
    }

    /// What the mover gets without capturing. In check that is no choice, so it counts as being mated.
    #[inline(always)]
    fn value_of_standing(&mut self, position: &Position, ply: usize, entry: Option<Entry>) -> ControlFlow<i32, i32> {
        if position.is_check() {
            return Continue(mated_at(ply));
        }
        // Stalemate is too rare to look for, except around a bare king.
        if !position.board().side(position.turn()).several() && position.is_stalemate() {
            return Break(DRAW);
        }
        let evaluation = self.evaluate(position, ply);
        let known = entry.filter(|entry| entry.settles(evaluation) && !is_mate(entry.value));
        Continue(known.map_or(evaluation, |entry| entry.value))
    }

    #[inline(always)]
    fn search_captures(&mut self, position: &Position, ply: usize, window: Window, kind: Kind, standing: i32) -> Best {
        let mut picker = Picker::all(ply, None);
        let prunes = self.uses(Technique::QuiescencePruning);
        let mut best = Best { value: standing, legal: None };
        let mut searched = 0;
        while best.value < window.beta && !self.stopped {
            if best.value > -SOME_MATE {
                picker.skip_quiet();
                if prunes {
                    picker.skip_losing();
                }
                if prunes && searched >= MOST_MOVES {
                    break;
                }
            }
            let Some(legal) = picker.next(self, position) else { break };
            let alpha = window.alpha.max(best.value);
            let hope = standing + exchange::immediate_gain(position, legal) + self.job.margins.capture_hope;
            if prunes && !position.is_check() && hope <= window.alpha {
                best.value = best.value.max(hope);
                continue;
            }
            let next = self.enter(position, legal, ply);
            let value = -self.quiesce(&next, ply + 1, Window { alpha, ..window }.flipped(), kind);
            self.leave();
            searched += 1;
            best.value = best.value.max(value);
            if value > alpha {
                best.legal = Some(legal);
                if kind == Kind::Principal {
                    self.extend_line(ply, legal);
                }
            }
        }
        best
    }
}
