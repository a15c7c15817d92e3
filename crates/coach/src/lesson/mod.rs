//! Lessons: exercises that are read from TOML, judged step by step, and solved.
//!
//! ```
//! use touchmove_coach::lesson::{Miss, Outcome, Run, Stage, Step};
//!
//! let stage = Stage::read(
//!     r#"
//!     title.en = "Back rank"
//!     [[exercise]]
//!     goal = "mate"
//!     white = "Kg1 Ra1"
//!     black = "Kg8 f7 g7 h7"
//!     "#,
//! )?;
//! let exercise = &stage.exercises[0];
//! assert_eq!(exercise.solve()?.steps, [Step::Move("a1a8".parse()?)]);
//! assert_eq!(Run::new(exercise).take(Step::Move("a1a7".parse()?))?, Outcome::Wrong(Miss::NoCheck, vec![]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Nothing here is random, and searches are limited by a count, so the same step always gets the same answer.

mod aim;
mod fault;
mod file;
mod free;
mod fresh;
mod goals;
mod ground;
mod illustration;
mod judge;
mod line;
mod play_out;
mod proof;
mod quiz;
mod race;
mod run;
mod search;
mod stage;
#[cfg(test)]
mod tests;
mod text;
mod tour;
mod typed;

pub use aim::{Aim, Way};
pub use fault::{Fault, FaultKind};
pub use free::FreeBoard;
pub use ground::Ground;
pub use illustration::Illustration;
pub use line::Lines;
pub use play_out::Task;
pub use proof::Solution;
pub use quiz::{Answer, Choice, Quiz};
pub use run::{Miss, Outcome, Run, Step};
pub use search::TooHard;
pub use stage::{Exercise, Goal, Stage};
pub use text::Text;
pub use tour::Tour;
