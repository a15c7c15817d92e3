//! Tries every way to go on from a sketch. If no sketch might be mate, no real position is.

use std::collections::VecDeque;

use touchmove_rules::{Position, Side};

use super::{
    seen::Seen,
    sketch::{Blur, Sketch},
};

/// Limits on memory. A survey that needs more gives way to the next.
const MOST_SEEN: usize = 750_000;
const MOST_WAITING: usize = 32_000;

/// A breadth-first search over sketches that can be paused. When a coarse one fails, it goes on with a finer one.
pub struct Survey {
    winner: Side,
    root: Option<Sketch>,
    /// The blurs left to try; the last one is in use.
    blurs: Vec<Blur>,
    seen: Seen,
    waiting: VecDeque<Sketch>,
}

impl Survey {
    pub fn new(position: &Position, winner: Side) -> Self {
        let blurs = vec![Blur::Only(winner), Blur::Only(!winner), Blur::Bishops, Blur::All];
        let root = Sketch::of(position);
        Self { winner, waiting: root.iter().cloned().collect(), root, blurs, seen: Seen::new() }
    }

    /// Goes on while there is `fuel`, one for each sketch. Says whether it has proved that there is no mate.
    pub fn proves_no_mate(&mut self, fuel: &mut u64) -> bool {
        while *fuel > 0 && self.root.is_some() {
            let Some(&blur) = self.blurs.last() else { break };
            let Some(sketch) = self.waiting.pop_front() else { return true };
            *fuel -= 1;
            if self.expand(&sketch, blur) || self.seen.len() > MOST_SEEN || self.waiting.len() > MOST_WAITING {
                self.blurs.pop();
                self.seen = Seen::new();
                self.waiting = self.root.iter().cloned().collect();
            }
        }
        false
    }

    /// Says whether a move might mate.
    fn expand(&mut self, sketch: &Sketch, blur: Blur) -> bool {
        let mut might_mate = false;
        sketch.moves(&mut |mut next, change| {
            might_mate = might_mate || (sketch.turn() == self.winner && next.might_be_mate(change));
            next.blur(blur);
            if next.is_armed(self.winner) && self.seen.insert(next.key()) {
                self.waiting.push_back(next);
            }
        });
        might_mate
    }
}
