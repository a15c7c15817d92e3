//! The application as the terminal uses it.

use std::{path::Path, rc::Rc, sync::mpsc::Receiver};

use touchmove_app::game::{GameKind, GameStage, Listed, Options, StoredGame, Terms, Whose};
use touchmove_app::request::{Failure, Visitor};
use touchmove_app::words::Language;

use super::bell::Bell;
use crate::{running::Running, stop::Stop};

/// The device that holds the seats of games begun in the terminal. No browser can have this name.
pub const DEVICE: &str = "terminal";

/// What every game of one `touchmove play` shares.
#[derive(Clone)]
pub struct Venue {
    pub app: Rc<Running>,
    /// What has failed in a game's task.
    pub failures: Rc<Receiver<Failure>>,
    pub language: Language,
    pub bell: Bell,
    /// Through a pipe nothing is asked, and the computer does not dawdle.
    pub has_person: bool,
}

impl Venue {
    pub fn open(folder: &Path, terms: Terms, language: Language, bell: Bell, has_person: bool) -> Result<Self, Stop> {
        let (post, failures) = bell.mailbox();
        let terms =
            Terms { is_unhurried: has_person, report: Box::new(move |failure| _ = post.send(failure)), ..terms };
        Ok(Self { app: Running::open(folder, terms)?.into(), failures: failures.into(), language, bell, has_person })
    }

    pub fn visitor(&self) -> Visitor {
        Visitor { language: self.language, device: DEVICE.to_owned(), ..Visitor::default() }
    }

    pub fn options(&self) -> Result<Options, Failure> {
        self.app.wait(self.app.games.options(&self.visitor()))
    }

    /// Everybody's, the most recently played first.
    pub fn games(&self, stage: Option<GameStage>, kind: GameKind, limit: u32) -> Result<Vec<StoredGame>, Failure> {
        self.app.wait(self.app.games.stored(Listed { whose: Whose::Everyones, stage, kind, offset: 0, limit }))
    }

    /// The unfinished game at one screen that was played last, here or in the browser.
    pub fn latest_game(&self) -> Result<Option<StoredGame>, Failure> {
        Ok(self.games(Some(GameStage::Playing), GameKind::AtOneScreen, 1)?.pop())
    }
}
