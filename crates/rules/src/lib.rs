#![doc = include_str!("../README.md")]
//!
//! | to | use |
//! | --- | --- |
//! | get a position | [`Position::start`], [`Position::from_fen`], or [`Position::new`] on a [`Setup`] |
//! | list or count moves | [`Position::legal_moves`], or [`Position::generate`] with no list at all |
//! | play what a person tried | [`Position::play`], which says why not with an [`Illegal`] |
//! | play a generated move | [`Position::play_unchecked`] |
//! | look at all positions one move on | [`Position::visit`] |

#![no_std]

mod arrival;
pub mod attacks;
mod bitboard;
mod board;
mod castling;
mod chess960;
mod explain;
mod fen;
mod generator;
mod illegal;
mod move_list;
mod move_set;
mod moves;
mod perft;
mod piece;
mod position;
mod processor;
#[cfg(feature = "serde")]
mod serde;
mod setup;
mod square;
mod tables;
mod zobrist;

pub use bitboard::{Bitboard, Squares};
pub use board::Board;
pub use castling::{Variant, Wing};
pub use fen::FenFault;
pub use generator::{Generator, Mode, Visitor};
pub use illegal::Illegal;
pub use move_list::{MoveList, Moves};
pub use move_set::MoveSet;
pub use moves::{Attempt, Move, UnreadableUci};
pub use perft::perft;
pub use piece::{Piece, Placed, Role, Side};
pub use position::{Notated, Position, Replay};
pub use processor::{forgo_bmi2, uses_bmi2};
pub use setup::{Setup, SetupFault};
pub use square::{File, Rank, Square, UnreadableSquare};
