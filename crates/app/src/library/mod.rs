//! The library: imported games and those played here, searched, opened and exported as one.
//!
//! Everything here blocks. It reads through a connection of its own and writes in short commits through the writer, so
//! that the moves of running games pass in between.

pub(crate) mod api;
mod card;
mod date;
mod deletion;
mod import;
mod search;
mod store;
mod summary;
#[cfg(test)]
mod tests;

use jiff::Timestamp;
use touchmove_notation::pgn;

pub use self::api::{GameCount, ImportNote, ImportReport, LibraryGame, LibraryPage, LibrarySearch, OpenedGame};
pub use self::deletion::UNDO_DAYS;
pub use self::search::{Search, checked_search};
use self::store::Shelved;
pub use self::store::{CardKey, Owner};
pub(crate) use self::{store::count_imports, summary::labels};
use crate::common::secret;
use crate::db::{Store, StoreFault, Writer};
use crate::table::Unreplayable;
use crate::words::{Language, Message};
use crate::{board, game, platform};

/// The most moves, with all variations, that the viewer is sent.
const VIEWED_PLIES: usize = 50_000;

/// Games played here that get their cards in one commit.
const CARDS_A_COMMIT: u32 = 20;

/// The library as one owner sees it.
pub struct Library {
    store: Store,
    writer: Writer,
    owner: Owner,
    language: Language,
}

#[derive(Debug, PartialEq)]
pub enum LibraryFault {
    /// Or it is somebody else's.
    NoSuchGame(String),
    /// The game is there, but this cannot be done with it.
    Unfit(Message),
    Damaged(Message),
    Store(StoreFault),
}

impl Library {
    pub fn open(writer: Writer, owner: Owner, language: Language) -> Result<Self, StoreFault> {
        Ok(Self { store: writer.reader()?, writer, owner, language })
    }

    pub fn find(&self, search: &Search) -> Result<Vec<CardKey>, StoreFault> {
        match self.catch_up() {
            // On a full disk people must still be able to look at their games, and to export them.
            Ok(()) | Err(StoreFault::Full { .. }) => self.store.cards(&self.owner, search),
            Err(fault) => Err(fault),
        }
    }

    pub fn page(&self, search: &Search, offset: usize, limit: usize) -> Result<LibraryPage, StoreFault> {
        let (cards, mut games) = (self.find(search)?, Vec::new());
        for &card in cards.iter().skip(offset).take(limit) {
            let shelved = self.store.shelved(card)?;
            // One damaged game must not hide the others.
            games.extend(shelved.and_then(|shelved| self.summary(&shelved, &self.read(&shelved).ok()?).ok()));
        }
        Ok(LibraryPage { games, total: cards.len(), undoable: self.store.last_deleted(&self.owner)?.len() })
    }

    /// An imported game is for its owner and the host. For one that was played here its id is enough, as for watching it.
    pub fn fetch(&self, id: &str) -> Result<Shelved, LibraryFault> {
        let shelved = match id.parse().map(CardKey) {
            Ok(card) if !secret::is_well_formed(id) && self.store.is_import_for(&self.owner, card)? => {
                self.store.shelved(card)?
            }
            _ => self.store.game(id)?.map(Shelved::Played),
        };
        shelved.ok_or_else(|| LibraryFault::NoSuchGame(id.to_owned()))
    }

    pub fn pgn(&self, shelved: &Shelved) -> Result<String, LibraryFault> {
        Ok(match shelved {
            Shelved::Imported { pgn, .. } => pgn.clone(),
            Shelved::Played(game) => game::pgn(&game.table(platform::now())?, game.started_at, self.language),
        })
    }

    /// The text of a card's game. One that has been deleted since the search has none.
    pub fn pgn_of_card(&self, card: CardKey) -> Result<String, LibraryFault> {
        self.store.shelved(card)?.map_or(Ok(String::new()), |shelved| self.pgn(&shelved))
    }

    pub fn read(&self, shelved: &Shelved) -> Result<pgn::Game, LibraryFault> {
        let entry = pgn::read(self.pgn(shelved)?.as_bytes()).next().unwrap_or_default();
        let damaged = |fault: pgn::Fault| LibraryFault::Damaged(Message::new("library-damaged").text("detail", fault));
        entry.into_result().map_err(damaged)
    }

    pub fn view(&self, id: &str) -> Result<OpenedGame, LibraryFault> {
        let shelved = self.fetch(id)?;
        let game = self.read(&shelved)?;
        if size(&game.line) > VIEWED_PLIES {
            return Err(LibraryFault::Unfit(Message::new("library-too-long-to-view").number("limit", VIEWED_PLIES)));
        }
        Ok(OpenedGame {
            game: self.summary(&shelved, &game)?,
            tags: summary::telling_tags(&game),
            chess960: game.start.variant() == touchmove_rules::Variant::Chess960,
            nodes: board::tree(&game, self.language),
        })
    }

    /// Gives cards to the games that have ended, and shreds those that were deleted long ago.
    fn catch_up(&self) -> Result<(), StoreFault> {
        while self.store.has_backlog()? {
            self.writer.write_blocking(|store| store.work_off_backlog(CARDS_A_COMMIT, card::of_played))?;
        }
        self.shred_old(Timestamp::now())
    }
}

fn size(line: &pgn::Line) -> usize {
    line.plies.iter().map(|ply| 1 + ply.variations.iter().map(size).sum::<usize>()).sum()
}

impl LibraryFault {
    pub fn message(self) -> Message {
        match self {
            Self::NoSuchGame(id) => Message::new("library-no-such-game").quote("id", &id),
            Self::Unfit(message) | Self::Damaged(message) => message,
            Self::Store(fault) => fault.message(),
        }
    }
}

impl From<StoreFault> for LibraryFault {
    fn from(fault: StoreFault) -> Self {
        Self::Store(fault)
    }
}

impl From<Unreplayable> for LibraryFault {
    fn from(fault: Unreplayable) -> Self {
        Self::Damaged(fault.message())
    }
}
