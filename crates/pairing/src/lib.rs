#![doc = include_str!("../README.md")]

mod berger;
#[cfg(feature = "class-list")]
pub mod class_list;
mod encounter;
mod next_round;
mod points;
mod round;
mod sides;
mod standings;
mod swiss;
mod tie_break;
mod tournament;
pub mod trf;
mod why;

pub use next_round::NoPairing;
pub use points::Points;
pub use round::{Board, Bye, Entry, Outcome, Round, Side};
pub use sides::{SideRule, Strength, Wish};
pub use standings::Standing;
pub use tie_break::TieBreak;
pub use tournament::{Details, MAX_PLAYERS, MAX_ROUNDS, Player, RoundFault, System, Tournament};
pub use why::{ByeReason, FloatCause, OpponentReason, SideReason};
