//! Pairs the rounds of a tournament and ranks its players. It knows no rule of chess.
//!
//! It has the Dutch Swiss system as FIDE describes it from February 2026, round robins by the Berger tables, tie-breaks
//! with the treatment of unplayed rounds of March 2026, and the TRF file format. FIDE has not endorsed it.
//!
//! ```
//! use touchmove_pairing::{Outcome, Player, System, Tournament};
//!
//! let players = (1..=5).map(|number| Player::new(number, format!("Player {number}"))).collect();
//! let mut tournament = Tournament::new(System::Swiss, players);
//!
//! let mut round = tournament.pair()?;
//! let pairs: Vec<_> = round.boards.iter().map(|board| (board.white, board.black)).collect();
//! assert_eq!((pairs, round.allocated_bye()), (vec![(0, 2), (3, 1)], Some(4)));
//!
//! round.boards[0].result = Some(Outcome::BlackWins);
//! round.boards[1].result = Some(Outcome::Draw);
//! tournament.push_round(round)?;
//! let leader = &tournament.standings(System::Swiss.tie_breaks())[0];
//! assert_eq!((leader.player, leader.points.to_string()), (2, "1".to_owned()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A player is named by their index in [`Tournament::players`], and a round by its index too: both count from 0.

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
