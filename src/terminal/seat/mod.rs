//! A place at a game: one in the data folder, or one on a server.

mod client;
mod link;
mod local;
mod remote;
mod saved;

use std::time::Duration;

use local::Local;
use remote::Remote;
use saved::SavedTable;
use touchmove_app::board::Told;
use touchmove_app::game::GameKey;
use touchmove_app::table::{Settings, Step};
use touchmove_app::words::Message;
use touchmove_rules::Side;

use super::{Venue, review::Source, sight::Sight};
use crate::stop::Stop;

pub use client::Client;
pub use link::Link;
pub use saved::{latest_game, suggested_level};

pub trait Seat {
    fn sight(&self) -> &Sight;

    /// The sides that this keyboard acts for: two, one, or none for a watcher.
    fn sides(&self) -> &[Side];

    /// Takes a step, or says why not.
    fn take(&mut self, side: Side, step: Step) -> Result<Option<Told>, Stop>;

    /// Catches up with the clock, the computer and other players.
    fn attend(&mut self) -> Result<(), Stop>;

    /// How soon to attend again, even if the bell does not ring.
    fn patience(&self) -> Option<Duration>;

    /// Starts the same game with sides swapped, or asks for that.
    fn play_again(&mut self) -> Result<Option<Told>, Stop>;

    fn pgn(&self) -> Result<String, Message>;

    fn review_source(&self) -> Source;

    /// Returns how to come back, if there is something to come back to.
    fn leave(&mut self) -> Result<Option<Message>, Stop>;

    /// For a game in the data folder.
    fn key(&self) -> Option<GameKey> {
        None
    }

    fn is_computer_due(&self) -> bool {
        false
    }

    fn is_offline(&self) -> bool {
        false
    }
}

/// Which game to play.
pub enum Opening {
    New(Settings),
    Game(String),
    Latest,
    Link {
        link: Link,
        name: Option<String>,
    },
    /// Ask a person what to play; through a pipe, start this one.
    Unsaid(Settings),
}

impl Opening {
    pub(super) fn sit(self, venue: &Venue) -> Result<Box<dyn Seat>, Stop> {
        let store = venue.store.clone();
        let saved = match self {
            Self::New(settings) | Self::Unsaid(settings) => SavedTable::create(store, settings)?,
            Self::Game(id) => SavedTable::open(store, &id)?,
            Self::Latest => {
                let latest = latest_game(&store)?.ok_or(Stop::Fault(Message::new("terminal-nothing-to-continue")))?;
                SavedTable::open(store, &latest.id)?
            }
            Self::Link { link, name } => return Ok(Box::new(Remote::join(venue, link, name.as_deref())?)),
        };
        Ok(Box::new(Local::new(venue.clone(), saved)?))
    }
}
