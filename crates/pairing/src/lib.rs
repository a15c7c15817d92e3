#![doc = include_str!("../README.md")]

mod berger;
mod encounter;
mod points;
mod round;
mod sides;
mod standings;
mod swiss;
mod tournament;
pub mod trf;
mod why;

pub use points::Points;
pub use round::{Board, Bye, Entry, Outcome, Round, Side};
pub use sides::{SideRule, Strength, Wish};
pub use standings::{Standing, TieBreak};
pub use tournament::{MAX_PLAYERS, MAX_ROUNDS, NoPairing, Player, RoundFault, System, Tournament};
pub use why::{ByeReason, FloatCause, OpponentReason, SideReason};
