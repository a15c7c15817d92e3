//! The library: imported games and those played here, searched, opened and exported as one.

pub(crate) mod api;
mod card;
mod deletion;
mod import;
mod positions;
mod routes;
mod search;
mod store;
mod summary;
mod tagging;
#[cfg(test)]
mod tests;
mod verdicts;

use std::sync::Arc;

use futures_util::{Stream, stream};
use rusqlite::Connection;
use touchmove_notation::pgn;

use self::api::OpenedGame;
pub use self::api::{GameCount, ImportNote, ImportReport, LibraryGame, LibraryPage, LibrarySearch};
pub use self::deletion::UNDO_DAYS;
use self::deletion::last_deleted;
pub(crate) use self::routes::routes;
pub use self::search::{Search, checked_search};
use self::store::{CardKey, is_import_for, shelved, work_off_backlog};
pub(crate) use self::store::{OWN, Owner, Shelved, erase_imports};
pub(crate) use self::summary::{labels, summary, telling_tags};
pub(crate) use self::tagging::with_tags;
use crate::common::secret;
use crate::db::{Db, StoreFault};
use crate::game::{self, read_game};
use crate::jobs::{Priority, Scheduler, Turns};
use crate::people::People;
use crate::request::{Failure, Visitor};
use crate::words::{Language, Message};
use crate::{board, platform};

/// The most moves, with all variations, that a screen is sent.
const VIEWED_PLIES: usize = 50_000;
/// Games played here that get their cards in one commit.
const CARDS_A_COMMIT: u32 = 20;
/// Of a list or an export. Between two parts nothing is held, so a slow reader keeps nobody waiting.
const PART_BYTES: usize = 512 << 10;

pub struct Library {
    db: Db,
    jobs: Arc<Scheduler>,
    people: Arc<People>,
    /// Fewer than the store has readers, so that no game waits to be read.
    scans: Turns,
    imports: Turns,
}

impl Library {
    pub fn new(db: Db, jobs: Arc<Scheduler>, people: Arc<People>) -> Arc<Self> {
        Arc::new(Self { db, jobs, people, scans: Turns::new(2), imports: Turns::new(4) })
    }

    pub async fn page(
        &self,
        visitor: &Visitor,
        search: Search,
        offset: usize,
        limit: usize,
    ) -> Result<LibraryPage, Failure> {
        let cards = self.find(visitor, search).await?;
        let total = cards.len();
        let owner = self.owner(visitor);
        let undoable = self.scan(move |sql| last_deleted(sql, &owner)).await?.len();
        let mut unread = cards.into_iter().skip(offset).take(limit);
        let mut games = Vec::new();
        while unread.len() > 0 {
            let (part, rest) = self.scan(move |sql| Ok((next_part(sql, &mut unread)?, unread))).await?;
            unread = rest;
            let visitor = visitor.clone();
            // One damaged game must not hide the others.
            let listed =
                move |game: &Shelved| summary::summary(game, &game.main_line(visitor.language).ok()?, &visitor).ok();
            let list = move || part.iter().filter_map(listed).collect::<Vec<_>>();
            games.extend(self.jobs.run(Priority::Person, list).await?);
        }
        Ok(LibraryPage { games, total, undoable })
    }

    /// An imported game is for its owner and the host. For one that was played here its id is enough, as for watching it.
    pub async fn fetch(&self, visitor: &Visitor, id: &str) -> Result<Shelved, Failure> {
        let owner = self.owner(visitor);
        let wanted = id.to_owned();
        let read = move |sql: &Connection| match wanted.parse().map(CardKey) {
            Ok(card) if !secret::is_well_formed(&wanted) && is_import_for(sql, &owner, card)? => shelved(sql, card),
            _ => Ok(read_game(sql, &wanted)?.map(Shelved::Played)),
        };
        self.db.read(read).await?.ok_or_else(|| Failure::missing(Message::new("library-no-such-game").quote("id", id)))
    }

    /// The texts of the games that match, a few at a time. One that is deleted meanwhile is left out.
    pub async fn export(
        self: &Arc<Self>,
        visitor: &Visitor,
        search: Search,
    ) -> Result<impl Stream<Item = Result<Vec<String>, Failure>> + use<>, Failure> {
        let language = visitor.language;
        let start = (self.clone(), self.find(visitor, search).await?.into_iter());
        Ok(stream::try_unfold(start, move |(library, mut cards)| async move {
            let read = move |sql: &Connection| Ok((next_part(sql, &mut cards)?, cards));
            let (games, rest) = library.db.read(read).await?;
            let write = move || games.iter().map(|game| game.pgn(language)).collect::<Result<Vec<_>, _>>();
            let texts = library.jobs.run(Priority::Person, write).await??;
            Ok((!texts.is_empty()).then_some((texts, (library, rest))))
        }))
    }

    async fn open(&self, visitor: Visitor, id: &str) -> Result<OpenedGame, Failure> {
        let shelved = self.fetch(&visitor, id).await?;
        let open = move || {
            let game = shelved.read(visitor.language)?;
            Ok(OpenedGame {
                game: summary::summary(&shelved, &game, &visitor)?,
                tags: summary::telling_tags(&game),
                chess960: game.start.variant() == touchmove_rules::Variant::Chess960,
                nodes: board::tree(&game, visitor.language),
            })
        };
        self.jobs.try_run(Priority::Person, open).await?
    }

    pub(crate) fn owner(&self, visitor: &Visitor) -> Owner {
        let guest = Owner::Guest { device: visitor.device.clone(), player: self.people.player(visitor) };
        if visitor.is_host { Owner::Host } else { guest }
    }

    /// For reading that may go through the whole library.
    async fn scan<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Failure> {
        let _turn = self.scans.wait().await?;
        Ok(self.db.read(work).await?)
    }

    async fn find(&self, visitor: &Visitor, search: Search) -> Result<Vec<CardKey>, Failure> {
        let owner = self.owner(visitor);
        let position = search.position;
        let cards = move |sql: &Connection| search::cards(sql, &owner, &search);
        let cards = match self.catch_up().await {
            Ok(()) => self.scan(cards).await?,
            // On a full disk people must still be able to look at all their games, and to export them.
            Err(_) => self.db.dry_run(|sql| store::search_with_backlog(sql, card::of_played, cards)).await?,
        };
        match position {
            Some(position) => self.reaching(position, &cards).await,
            None => Ok(cards),
        }
    }

    /// Gives cards to the games that have ended, renews those of an older format, and shreds those that were deleted long ago.
    async fn catch_up(&self) -> Result<(), StoreFault> {
        while self.db.read(store::has_backlog).await? {
            self.db.write(|sql| work_off_backlog(sql, CARDS_A_COMMIT, card::of_played)).await?;
        }
        while self.db.read(store::has_stale_cards).await? {
            self.db.write(|sql| store::renew_cards(sql, CARDS_A_COMMIT, card::of_shelved)).await?;
        }
        self.shred_old(platform::timestamp()).await
    }
}

impl Shelved {
    pub fn pgn(&self, language: Language) -> Result<String, Failure> {
        Ok(match self {
            Self::Imported { pgn, .. } => pgn.clone(),
            Self::Played(stored) => game::pgn(&stored.table(platform::now())?, stored.started_at, language),
        })
    }

    /// With its comments and variations. A game that is too long to show is refused before it takes up memory.
    pub fn read(&self, language: Language) -> Result<pgn::Game, Failure> {
        let text = self.pgn(language)?;
        check_plies(plies_in(&text))?;
        parse(&text, pgn::Keep::Everything)
    }

    fn main_line(&self, language: Language) -> Result<pgn::Game, Failure> {
        parse(&self.pgn(language)?, pgn::Keep::MainLine)
    }
}

fn parse(text: &str, keep: pgn::Keep) -> Result<pgn::Game, Failure> {
    let entry = pgn::Reader::new(text.as_bytes()).keep(keep).flatten().next().unwrap_or_default();
    entry.into_result().map_err(|fault| Failure::broken(Message::new("library-damaged").text("detail", fault)))
}

fn next_part(sql: &Connection, cards: &mut impl Iterator<Item = CardKey>) -> rusqlite::Result<Vec<Shelved>> {
    let mut games = Vec::new();
    let mut bytes = 0;
    while let Some(card) = (bytes < PART_BYTES).then(|| cards.next()).flatten() {
        let Some(game) = shelved(sql, card)? else { continue };
        // A game that was played here has no text yet, and takes longer.
        bytes += if let Shelved::Imported { pgn, .. } = &game { pgn.len() } else { PART_BYTES / 100 };
        games.push(game);
    }
    Ok(games)
}

pub(crate) fn check_size(game: &pgn::Game) -> Result<(), Failure> {
    check_plies(size(&game.line))
}

fn check_plies(plies: usize) -> Result<(), Failure> {
    let too_long = || Failure::conflict(Message::new("library-too-long-to-view").number("limit", VIEWED_PLIES));
    (plies <= VIEWED_PLIES).then_some(()).ok_or_else(too_long)
}

fn size(line: &pgn::Line) -> usize {
    line.plies.iter().map(|ply| 1 + ply.variations.iter().map(size).sum::<usize>()).sum()
}

/// With those of its variations. In export format, each word outside tags and comments that starts with a letter is one.
fn plies_in(export: &str) -> usize {
    let moves = export.split_once("\n\n").map_or(export, |(_, moves)| moves);
    let outside_comments = moves.split('}').filter_map(|part| part.split('{').next());
    let words = outside_comments.flat_map(str::split_ascii_whitespace);
    words.filter(|word| word.starts_with(|first: char| first.is_ascii_alphabetic())).count()
}
