//! The search of one position of a review.

use serde::{Deserialize, Serialize};
use touchmove_coach::review::{Finding, Look};

use crate::jobs::{Pace, Search};
use crate::table::MoveList;

#[derive(Serialize, Deserialize)]
pub struct Looking {
    game: MoveList,
    index: usize,
    nodes: u64,
    /// A finding as text.
    best: Option<String>,
}

impl Looking {
    pub fn of(look: &Look, game: &MoveList) -> Self {
        let best = look.best().map(|best| best.to_text(game.variant()));
        Self { game: game.clone(), index: look.index(), nodes: look.nodes(), best }
    }
}

impl Search for Looking {
    const NAME: &str = "looking";
    /// A finding as text.
    type Found = String;

    fn run(self, _: Pace) -> Option<String> {
        let record = self.game.to_record()?;
        let position = *record.positions().get(self.index)?;
        let best = self.best.and_then(|text| Finding::from_text(position, &text));
        Some(Look::new(&record, self.index, self.nodes, best)?.run().1.to_text(position.variant()))
    }
}
