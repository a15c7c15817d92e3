#![doc = include_str!("../README.md")]

mod clock;
mod ending;
mod evidence;
mod game;
pub mod mate;
mod refusal;
mod rule_set;

pub use clock::{Clock, TimeControl};
pub use ending::{Claim, Ending, GameResult};
pub use evidence::{Obstacle, obstacles};
pub use game::Game;
pub use refusal::Refusal;
pub use rule_set::RuleSet;
