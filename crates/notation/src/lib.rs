#![doc = include_str!("../README.md")]

mod fen;
mod letters;
mod marks;
pub mod pgn;
mod pgn_writer;
mod read_move;
mod san;
mod written;

pub use fen::{FenRepair, PastedFen, read_fen, read_setup};
pub use letters::Letters;
pub use pgn_writer::PgnWriter;
pub use read_move::{MoveFault, read_move};
pub use san::san;
/// The crate whose positions and moves these are, so that one dependency is enough.
pub use touchmove_rules as rules;
