//! Chess notation: read a move as a person types it, and write SAN and PGN.
//!
//! ```
//! use touchmove_notation::{Letters, read_move, san};
//! use touchmove_rules::Position;
//!
//! let start = Position::start();
//! let knight = read_move(&start, "g1-f3", Letters::English)?;
//! assert_eq!(san(&start, knight, Letters::English), "Nf3");
//! assert_eq!(san(&start, knight, Letters::German), "Sf3");
//! # Ok::<(), touchmove_notation::MoveFault>(())
//! ```

mod letters;
mod pgn_writer;
mod read_move;
mod san;
mod written;

pub use letters::Letters;
pub use pgn_writer::PgnWriter;
pub use read_move::{MoveFault, read_move};
pub use san::san;
