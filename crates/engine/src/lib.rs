#![doc = include_str!("../README.md")]

mod analysis;
mod bench;
mod control;
mod engine;
mod eval;
mod exchange;
mod levels;
mod limits;
mod score;
mod search;
mod table;
pub mod uci;
mod weights;

pub use analysis::{Analysis, Line};
pub use bench::bench;
pub use control::Control;
pub use engine::Engine;
pub use levels::{Choice, GameSoFar, Level, fitting, pace, people};
pub use limits::{Clock, Limits};
pub use score::Score;
pub use weights::{WrongWeights, install_weights};
