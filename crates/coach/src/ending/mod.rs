//! Small endings, played and judged by tables that are worked out when they are first needed.
//!
//! All endings of three pieces are exact, and so are two rooks, queens or bishops against a king. A queen against a pawn
//! on its last three steps counts as won only if she can capture the pawn, or mate, before it promotes in safety.
//!
//! ```
//! use touchmove_coach::ending::{Why, best_move, slip, winner};
//! use touchmove_rules::{Position, Side};
//!
//! let position = Position::from_fen("8/4k3/8/8/4K3/4P3/8/8 w - - 0 1")?;
//! assert_eq!(winner(&position), Some(Side::White));
//! assert_eq!(slip(&position, best_move(&position, &[]).unwrap()), None);
//! let aside = position.judge("e4d4".parse()?)?;
//! assert_eq!(slip(&position, aside).unwrap().why, Why::Opposition);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod layers;
mod mates;
mod pawn;
mod play;
mod probe;
mod queen_against_pawn;
mod slip;
#[cfg(test)]
mod tests;

pub use play::{best_move, moves_to_mate, winner};
pub(crate) use play::{is_quickest_win, quickest_win};
pub use probe::{covers, is_exact};
pub use slip::{Slip, Why, slip};
