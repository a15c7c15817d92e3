//! Says how much a move throws away, by the full-strength search.

use std::collections::HashMap;

use touchmove_engine::{Control, Engine, Limits};
use touchmove_rules::{Move, Position};

const NODES: u64 = 3_000;
/// The slope of the logistic curve from centipawns to the expected share of a point, as Lichess has fitted it.
const PER_CENTIPAWN: f64 = 0.003_682;

/// Remembers its verdicts, because a level often chooses the person's move.
#[derive(Default)]
pub struct Judge {
    best_moves: HashMap<Position, Option<Move>>,
    expectations: HashMap<Position, f64>,
}

impl Judge {
    /// The share of a point by which `chosen` is worse than the best move. Both are searched alike.
    pub fn loss(&mut self, position: &Position, chosen: Move) -> f64 {
        let best = *self.best_moves.entry(*position).or_insert_with(|| search(position).best_move());
        let Some(best) = best.filter(|&best| best != chosen) else { return 0.0 };
        let [best, chosen] = [best, chosen].map(|legal| self.expectation(position, legal));
        (best - chosen).max(0.0)
    }

    fn expectation(&mut self, position: &Position, legal: Move) -> f64 {
        *self.expectations.entry(position.play_unchecked(legal)).or_insert_with_key(|after| {
            1.0 / (1.0 + (PER_CENTIPAWN * f64::from(search(after).score().centipawns())).exp())
        })
    }
}

fn search(position: &Position) -> touchmove_engine::Analysis {
    Engine::new(0).search(position, &[], &Limits::nodes(NODES), Control::untimed())
}
