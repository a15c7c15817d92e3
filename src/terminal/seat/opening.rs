//! Which game to play, and sitting down to it.

use touchmove_app::{table::Settings, words::Message};

use super::{Link, Seat, local::Local, remote::Remote};
use crate::{stop::Stop, terminal::venue::Venue};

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
    pub(in crate::terminal) fn sit(self, venue: &Venue) -> Result<Box<dyn Seat>, Stop> {
        Ok(match self {
            Self::New(settings) | Self::Unsaid(settings) => Box::new(Local::start(venue, settings)?),
            Self::Game(id) => Box::new(Local::open(venue, &id)?),
            Self::Latest => {
                let latest = venue.latest_game()?.ok_or(Stop::Fault(Message::new("terminal-nothing-to-continue")))?;
                Box::new(Local::open(venue, &latest.id)?)
            }
            Self::Link { link, name } => Box::new(Remote::join(venue, link, name.as_deref())?),
        })
    }
}
