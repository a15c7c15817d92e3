//! The same tables as in the browser, full-screen or line by line.
//!
//! A [`seat::Seat`] is a game here or on a server, and shows it as a [`sight::Sight`]. A [`session::Session`] does
//! what the player types. `plain` and `screen` only differ in how they listen and what they draw.

mod bell;
mod plain;
mod review;
mod screen;
mod seat;
mod session;
mod sight;
mod signals;
mod text;
mod venue;
mod word;

use std::io::{IsTerminal, stdin, stdout};
use std::path::Path;

use touchmove_app::{game::Terms, words::Language};

use self::{bell::Bell, venue::Venue};
use crate::stop::Stop;

pub use screen::{Colours, Look};
pub use seat::{Link, Opening};
pub use text::{diagram, tame, verdict_text};

pub enum Manner {
    Plain { has_diagrams: bool },
    FullScreen(Look),
}

pub fn play(folder: &Path, opening: Opening, terms: Terms, manner: Manner, language: Language) -> Result<(), Stop> {
    let (bell, ear) = Bell::new();
    signals::listen(bell.clone())?;
    let venue = Venue::open(folder, terms, language, bell, has_person())?;
    match manner {
        Manner::Plain { has_diagrams } => plain::play(&venue, &ear, opening, has_diagrams),
        Manner::FullScreen(look) => screen::play(&venue, &ear, opening, look),
    }
}

pub fn has_person() -> bool {
    stdin().is_terminal() && stdout().is_terminal()
}
