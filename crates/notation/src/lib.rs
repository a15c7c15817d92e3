#![doc = include_str!("../README.md")]

mod fen;
mod letters;
mod marks;
pub mod pgn;
mod read_move;
mod san;
pub mod scoresheet;
mod text;
mod written;

pub use fen::{
    FenRepair, PastedFen, castling_rooks_at_home, is_chess960_fen, read_fen, read_setup, read_setup_strictly,
};
pub use letters::Letters;
pub use marks::is_steering;
pub use pgn::writer::PgnWriter;
pub use read_move::{MoveFault, read_move};
pub use san::san;
pub use text::{DecodedText, decode_text};
/// The crate whose positions and moves these are, so that one dependency is enough.
pub use touchmove_rules as rules;
