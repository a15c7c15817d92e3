//! A chess arbiter: rule sets, draw claims, exact dead positions and flag-falls, and clocks.
//!
//! ```
//! use touchmove_arbiter::{Ending, Game, GameResult, RuleSet};
//! use touchmove_rules::{Position, Side};
//!
//! let mut game = Game::new(Position::start(), RuleSet::Fide);
//! for uci in ["f2f3", "e7e5", "g2g4", "d8h4"] {
//!     game.play(uci.parse()?)?;
//! }
//! assert_eq!(game.ending(), Some(&Ending::Checkmate { winner: Side::Black }));
//!
//! // A lone knight could never mate a king and queen, so running out of time against it is a draw.
//! let mut game = Game::new("8/4k3/2n5/8/8/8/7Q/4K3 w - - 0 1".parse()?, RuleSet::Fide);
//! game.flag(Side::White)?;
//! assert_eq!(game.result(), GameResult::Draw);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The arbiter returns facts, not sentences. It does no I/O and never reads the time: a [`Clock`] is told it.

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
