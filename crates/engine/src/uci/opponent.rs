//! Who answers `go`: the whole engine, or somebody with a rating.

use crate::{Choice, Control, GameSoFar, Level, Limits, people};

pub(super) struct Opponent {
    numbered: Level,
    rating: u16,
    /// Whether the rating counts, and not the number.
    is_limited: bool,
    has_variety: bool,
    seed: Option<u64>,
}

pub(super) enum Change {
    Level(Level),
    Rating(u16),
    Limited(bool),
    Variety(bool),
    Seed(Option<u64>),
}

impl Opponent {
    pub const USUAL_RATING: u16 = 1500;
    /// Lichess rates nobody lower.
    pub const LOWEST_RATING: u16 = 400;

    pub fn change(&mut self, change: Change) {
        match change {
            Change::Level(level) => self.numbered = level,
            Change::Rating(rating) => self.rating = rating,
            Change::Limited(is_on) => self.is_limited = is_on,
            Change::Variety(is_on) => self.has_variety = is_on,
            Change::Seed(seed) => self.seed = seed,
        }
    }

    pub fn level(&self) -> Level {
        Level::rated(self.rating).filter(|_| self.is_limited).unwrap_or(self.numbered)
    }

    /// For a level with a rating. `chance` stands in for a seed that has not been set.
    pub fn choose(&self, game: &GameSoFar, limits: &Limits, chance: u64) -> Option<Choice> {
        let level = self.level();
        if self.has_variety {
            level.choose(game, self.seed.unwrap_or(chance), limits, Control::untimed())
        } else {
            people::likeliest(game, level.rating()?, &limits.root_moves)
        }
    }
}

impl Default for Opponent {
    fn default() -> Self {
        Self { numbered: Level::FULL, rating: Self::USUAL_RATING, is_limited: false, has_variety: true, seed: None }
    }
}
