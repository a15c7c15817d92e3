//! A chess engine: an alpha-beta search over a small neural network.
//!
//! ```
//! use touchmove_engine::{Control, Engine, Limits, Score};
//! use touchmove_rules::Position;
//!
//! let position = Position::from_fen("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")?;
//! let found = Engine::default().search(&position, &[], &Limits::depth(4), Control::untimed());
//! assert_eq!(found.best_move().map(|best| best.to_string()), Some("a1a8".to_owned()));
//! assert_eq!(found.score(), Score::Mate(1));
//! # Ok::<(), touchmove_rules::FenFault>(())
//! ```
//!
//! The crate reads no clock and opens no file: time comes in through [`Control`]. On one thread, a search that is
//! limited by depth or nodes gives the same result on every machine.

mod analysis;
mod bench;
mod budget;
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

pub use analysis::{Analysis, Line};
pub use bench::bench;
pub use control::Control;
pub use engine::Engine;
pub use levels::{Choice, GameSoFar, Level};
pub use limits::{Clock, Limits};
pub use score::Score;
