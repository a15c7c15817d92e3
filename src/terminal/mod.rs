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
mod word;

use std::io::{IsTerminal, stdin, stdout};
use std::path::Path;
use std::rc::Rc;
use std::sync::mpsc::Receiver;

use touchmove_app::game::{GameKind, GameStage, Listed, Options, StoredGame, Terms, Whose};
use touchmove_app::request::{Failure, Visitor};
use touchmove_app::words::Language;

use self::bell::Bell;
use crate::{running::Running, stop::Stop};

pub use screen::{Colours, Look};
pub use seat::{Link, Opening};
pub use text::{diagram, tame, verdict_text};

pub enum Manner {
    Plain { has_diagrams: bool },
    FullScreen(Look),
}

/// The device that holds the seats of games begun in the terminal. No browser can have this name.
const DEVICE: &str = "terminal";

/// What every game of one `touchmove play` shares.
#[derive(Clone)]
struct Venue {
    app: Rc<Running>,
    /// What has failed in a game's task.
    failures: Rc<Receiver<Failure>>,
    language: Language,
    bell: Bell,
    /// Through a pipe nothing is asked, and the computer does not dawdle.
    has_person: bool,
}

impl Venue {
    fn open(folder: &Path, terms: Terms, language: Language, bell: Bell, has_person: bool) -> Result<Self, Stop> {
        let (post, failures) = bell.mailbox();
        let terms =
            Terms { is_unhurried: has_person, report: Box::new(move |failure| _ = post.send(failure)), ..terms };
        Ok(Self { app: Running::open(folder, terms)?.into(), failures: failures.into(), language, bell, has_person })
    }

    fn visitor(&self) -> Visitor {
        Visitor { language: self.language, device: DEVICE.to_owned(), ..Visitor::default() }
    }

    fn options(&self) -> Result<Options, Failure> {
        self.app.wait(self.app.games.options(&self.visitor()))
    }

    /// Everybody's, the most recently played first.
    fn games(&self, stage: Option<GameStage>, kind: GameKind, limit: u32) -> Result<Vec<StoredGame>, Failure> {
        self.app.wait(self.app.games.stored(Listed { whose: Whose::Everyones, stage, kind, offset: 0, limit }))
    }

    /// The unfinished game at one screen that was played last, here or in the browser.
    fn latest_game(&self) -> Result<Option<StoredGame>, Failure> {
        Ok(self.games(Some(GameStage::Playing), GameKind::AtOneScreen, 1)?.pop())
    }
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
