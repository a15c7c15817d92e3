//! A place at a game: one in the data folder, or one on a server.

mod client;
mod link;
mod local;
mod opening;
mod remote;

use touchmove_app::{board::Told, review::Reviewing, table::Step, words::Message};
use touchmove_rules::Side;

use super::sight::Sight;
use crate::stop::Stop;

pub use self::{link::Link, opening::Opening};

/// Gives the review of a game, or after a short wait how far it is.
pub type ReviewSource = Box<dyn Fn() -> Result<Reviewing, Message> + Send>;

pub trait Seat {
    fn sight(&self) -> &Sight;

    /// The sides that this keyboard acts for: two, one, or none for a watcher.
    fn sides(&self) -> &[Side];

    /// Takes a step, or says why not.
    fn take(&mut self, side: Side, step: Step) -> Result<Option<Told>, Stop>;

    /// Catches up with the clock, the computer and other players.
    fn attend(&mut self) -> Result<(), Stop>;

    /// Starts the same game with sides swapped, or asks for that.
    fn play_again(&mut self) -> Result<Option<Told>, Stop>;

    fn pgn(&self) -> Result<String, Message>;

    fn review_source(&self) -> ReviewSource;

    /// Returns how to come back, if there is something to come back to.
    fn leave(&mut self) -> Result<Option<Message>, Stop>;

    /// Whether the game is in the data folder.
    fn is_local(&self) -> bool {
        false
    }

    fn is_computer_due(&self) -> bool {
        false
    }

    fn is_offline(&self) -> bool {
        false
    }
}
