//! What all threads of one search share.

use std::{
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use touchmove_rules::Position;

use super::{Margins, Techniques, budget::Budget, draws::FIFTY_MOVES};
use crate::{Control, Limits, table::Table};

pub(crate) struct Job<'a> {
    pub few_pieces_draw: bool,
    pub techniques: Techniques,
    pub margins: Margins,
    pub(super) position: Position,
    pub(super) earlier_keys: Vec<u64>,
    pub(super) limits: &'a Limits,
    pub(super) budget: Budget,
    pub(super) table: &'a Table,
    pub(super) elapsed: &'a (dyn Fn() -> Duration + Sync),
    stop: Option<&'a AtomicBool>,
    finished: AtomicBool,
    nodes: AtomicU64,
}

impl<'a> Job<'a> {
    pub fn new<'c: 'a>(
        position: &Position,
        earlier: &[Position],
        limits: &'a Limits,
        table: &'a Table,
        control: &Control<'c>,
    ) -> Self {
        let recent = &earlier[earlier.len().saturating_sub(FIFTY_MOVES as usize)..];
        Self {
            few_pieces_draw: false,
            techniques: Techniques::ALL,
            margins: Margins::TUNED,
            position: *position,
            earlier_keys: recent.iter().map(Position::key).collect(),
            limits,
            budget: Budget::new(limits),
            table,
            elapsed: control.elapsed,
            stop: control.stop,
            finished: AtomicBool::new(false),
            nodes: AtomicU64::new(0),
        }
    }

    /// Ends all threads when it is dropped, even by a panic in the caller's progress function.
    pub fn finish_on_drop(&self) -> impl Drop {
        struct Guard<'a>(&'a AtomicBool);
        impl Drop for Guard<'_> {
            fn drop(&mut self) {
                self.0.store(true, Relaxed);
            }
        }
        Guard(&self.finished)
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub(super) fn add_nodes(&self, nodes: u64) -> u64 {
        self.nodes.fetch_add(nodes, Relaxed) + nodes
    }

    pub(super) fn must_end(&self) -> bool {
        self.finished.load(Relaxed)
            || self.stop.is_some_and(|stop| stop.load(Relaxed))
            || self.budget.deadline.is_some_and(|deadline| (self.elapsed)() >= deadline)
    }
}
