//! Games that are played here: starting one, its seats and steps, and the computer's side.

pub(crate) mod api;
mod cause;
mod computer;
mod guest;
mod history;
mod options;
mod seats;
mod store;
mod suggestion;
#[cfg(test)]
mod tests;
mod view;

pub use self::api::{ClockView, GameList, Invited, Options, Player, Seated, Seats, StepRequest, View, Wall};
pub use self::cause::Cause;
pub use self::computer::{Reply, STACK_BYTES, Turn};
pub use self::guest::Guest;
pub use self::history::{History, recent_plies};
pub use self::options::options;
pub use self::seats::Seat;
pub use self::store::{Change, Fresh, GameKey, GameKind, GameStage, Listed, StoredGame, Whose, Written};
pub use self::suggestion::{games_to_judge_by, suggested_level};
pub use self::view::{pgn, summary, view, wall_board};
