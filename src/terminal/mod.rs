//! The same tables as in the browser, full-screen or line by line.
//!
//! A [`seat::Seat`] is a game here or on a server, and shows it as a [`sight::Sight`]. A [`session::Session`] does
//! what the player types. `plain` and `screen` only differ in how they listen and what they draw.

mod bell;
mod job;
mod plain;
mod review;
mod screen;
mod seat;
mod session;
mod sight;
mod signals;
mod text;
mod word;

use std::io::{IsTerminal, stdin, stdout};
use std::rc::Rc;
use std::sync::Arc;

use touchmove_app::{db::Store, game::Guest, words::Language};

use self::bell::Bell;
use crate::stop::Stop;

pub use screen::{Colours, Look};
pub use seat::{Link, Opening};
pub use text::{diagram, tame, verdict_text};

pub enum Manner {
    Plain { has_diagrams: bool },
    FullScreen(Look),
}

/// What every game of one `touchmove play` shares.
#[derive(Clone)]
struct Venue {
    store: Rc<Store>,
    guest: Option<Arc<Guest>>,
    language: Language,
    bell: Bell,
    /// Through a pipe nothing is asked, and the computer does not dawdle.
    has_person: bool,
}

pub fn play(
    store: Store,
    opening: Opening,
    guest: Option<Guest>,
    manner: Manner,
    language: Language,
) -> Result<(), Stop> {
    let (bell, ear) = Bell::new();
    signals::listen(bell.clone())?;
    let venue = Venue { store: store.into(), guest: guest.map(Arc::new), language, bell, has_person: has_person() };
    match manner {
        Manner::Plain { has_diagrams } => plain::play(&venue, &ear, opening, has_diagrams),
        Manner::FullScreen(look) => screen::play(&venue, &ear, opening, look),
    }
}

pub fn has_person() -> bool {
    stdin().is_terminal() && stdout().is_terminal()
}
