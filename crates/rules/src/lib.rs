//! The rules of chess: positions that are always valid, fast legal moves, and the reason why a move is illegal.
//!
//! ```
//! use touchmove_rules::{Illegal, Position, Square};
//!
//! let start = Position::start();
//! assert_eq!(start.legal_moves().len(), 20);
//!
//! let after = start.play("e2e4".parse()?)?;
//! assert_eq!(after.to_string(), "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
//!
//! let refusal = start.play("f1c4".parse()?).unwrap_err();
//! assert!(matches!(refusal, Illegal::Blocked { blocker, .. } if blocker.square == Square::E2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | to | use |
//! | --- | --- |
//! | get a position | [`Position::start`], [`Position::from_fen`], or [`Position::new`] on a [`Setup`] |
//! | list or count moves | [`Position::legal_moves`], or [`Position::generate`] with no list at all |
//! | play what a person tried | [`Position::play`], which says why not with an [`Illegal`] |
//! | play a generated move | [`Position::play_unchecked`] |
//!
//! The crate has no dependencies, is `no_std`, allocates nothing and builds no table at run time.

#![no_std]

mod arrival;
pub mod attacks;
mod bitboard;
mod board;
mod castling;
mod chess960;
mod explain;
mod fen;
mod generate;
mod illegal;
mod move_list;
mod move_set;
mod moves;
mod perft;
mod piece;
mod position;
mod setup;
mod square;
mod zobrist;

pub use bitboard::{Bitboard, Squares};
pub use board::Board;
pub use castling::{Variant, Wing};
pub use fen::FenFault;
pub use illegal::Illegal;
pub use move_list::{MoveList, Moves};
pub use move_set::MoveSet;
pub use moves::{Attempt, Move, UnreadableUci};
pub use perft::perft;
pub use piece::{Piece, Placed, Role, Side};
pub use position::Position;
pub use setup::{Setup, SetupFault};
pub use square::{File, Rank, Square, UnreadableSquare};
