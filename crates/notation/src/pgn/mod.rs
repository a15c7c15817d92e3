//! Reading and writing PGN.
//!
//! A [`Reader`] gives one [`Entry`] for each game of a file: the [`Game`], what was repaired in it, and its [`Fault`]
//! if it has one. A fault never stops the reader. A `Game`'s `Display` writes export format.
//!
//! ```
//! use touchmove_notation::pgn::{Keep, Reader};
//!
//! let file = "[White \"Anna\"]\n\n1. e4 e5 (1... c5) 2. Nf3 {[%clk 0:04:58]} 1-0".as_bytes();
//! for entry in Reader::new(file).keep(Keep::MainLine) {
//!     let game = entry?.into_result()?;
//!     assert_eq!((game.tags.get("White"), game.moves().count(), game.result()), (Some("Anna"), 3, "1-0"));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod command;
mod entry;
mod export;
mod fault;
mod game;
mod input;
pub mod limits;
mod nag;
mod parse;
mod place;
mod reader;
mod tags;
mod warning;
pub(crate) mod writer;

pub use command::{Colour, Command};
pub use entry::{Entry, Keep};
pub use fault::{Fault, FaultKind, Misnumbered, WrittenMove};
pub use game::{Game, Line, Ply};
pub use input::{Batch, Batches};
pub use nag::Nag;
pub use place::Place;
pub use reader::{Entries, Reader, read};
pub use tags::Tags;
pub use warning::{Warning, WarningKind};
