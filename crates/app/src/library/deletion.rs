//! Deleting imported games, and undoing that.

use jiff::{SignedDuration, Timestamp};
use rusqlite::{OptionalExtension, Params, params};

use super::api::LibrarySource;
use super::search::Search;
use super::store::{CardKey, OWN, Owner, Shelved};
use super::{Library, LibraryFault};
use crate::db::{Store, StoreFault};
use crate::words::Message;

/// How long deleted games are kept.
pub const UNDO_DAYS: usize = 30;

const MARKED_A_COMMIT: usize = 1_000;
/// Fewer, because their text is overwritten.
const SHREDDED_A_COMMIT: usize = 200;

impl Library {
    /// Deletes all of these games or, if one of them cannot be deleted, none.
    pub fn delete(&self, ids: &[String]) -> Result<usize, LibraryFault> {
        let card = |id: &String| match self.fetch(id)? {
            Shelved::Imported { key, .. } => Ok(key),
            Shelved::Played(_) => Err(LibraryFault::Unfit(Message::new("library-played-here").text("id", id))),
        };
        Ok(self.put_aside(&ids.iter().map(card).collect::<Result<Vec<_>, _>>()?)?)
    }

    /// Deletes the imported games among those that match.
    pub fn delete_found(&self, search: &Search) -> Result<usize, StoreFault> {
        let source = search.source.or(Some(LibrarySource::Imported));
        self.put_aside(&self.find(&Search { source, ..search.clone() })?)
    }

    /// Brings back the games of this owner's latest deletion. Once more, and those of the one before come back.
    pub fn undo(&self) -> Result<usize, StoreFault> {
        self.shred_old(Timestamp::now())?;
        self.in_commits(&self.store.last_deleted(&self.owner)?, MARKED_A_COMMIT, Store::put_back)
    }

    pub(super) fn shred_old(&self, now: Timestamp) -> Result<(), StoreFault> {
        let limit = (now - SignedDuration::from_hours(24 * UNDO_DAYS as i64)).as_millisecond();
        if self.in_commits(&self.store.deleted_before(limit)?, SHREDDED_A_COMMIT, Store::shred)? > 0 {
            self.writer.write_blocking(move |store| store.forget_deletions(limit))?;
        }
        Ok(())
    }

    fn put_aside(&self, cards: &[CardKey]) -> Result<usize, StoreFault> {
        if cards.is_empty() {
            return Ok(0);
        }
        let (owner, now) = (self.owner.clone(), Timestamp::now().as_millisecond());
        let Some(deletion) = self.writer.write_blocking(move |store| store.begin_deletion(&owner, now))? else {
            return Ok(0);
        };
        self.in_commits(cards, MARKED_A_COMMIT, move |store, cards| store.put_aside(cards, deletion))
    }

    fn in_commits(
        &self,
        cards: &[CardKey],
        size: usize,
        change: impl Fn(&Store, &[CardKey]) -> Result<usize, StoreFault> + Copy + Send + 'static,
    ) -> Result<usize, StoreFault> {
        let commit = |part: Vec<CardKey>| self.writer.write_blocking(move |store| change(store, &part));
        cards.chunks(size).map(<[_]>::to_vec).map(commit).sum()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DeletionKey(i64);

impl Store {
    /// `None` for a player who has just been erased.
    pub fn begin_deletion(&self, owner: &Owner, at: i64) -> Result<Option<DeletionKey>, StoreFault> {
        self.commit(|connection| {
            let mut insert = connection.prepare_cached("INSERT INTO library_deletions (owner, at) VALUES (?1, ?2)")?;
            owner.owner(connection)?.map(|owner| insert.insert([owner, at]).map(DeletionKey)).transpose()
        })
    }

    pub fn put_aside(&self, cards: &[CardKey], deletion: DeletionKey) -> Result<usize, StoreFault> {
        let sql = format!(
            "UPDATE library SET deletion = {0} WHERE key = ?1 AND deletion IS NULL AND owner IS NOT NULL
             AND EXISTS (SELECT 1 FROM library_deletions WHERE key = {0})",
            deletion.0
        );
        self.change_each(cards, &sql)
    }

    pub fn put_back(&self, cards: &[CardKey]) -> Result<usize, StoreFault> {
        self.change_each(cards, "UPDATE library SET deletion = NULL WHERE key = ?1 AND deletion IS NOT NULL")
    }

    pub fn shred(&self, cards: &[CardKey]) -> Result<usize, StoreFault> {
        self.change_each(cards, "DELETE FROM library WHERE key = ?1 AND deletion IS NOT NULL")
    }

    /// Forgets the deletions that have been undone or shredded.
    pub fn forget_deletions(&self, before: i64) -> Result<(), StoreFault> {
        let sql = "DELETE FROM library_deletions WHERE at < ?1
                   AND NOT EXISTS (SELECT 1 FROM library WHERE deletion = library_deletions.key)";
        self.commit(|connection| connection.execute(sql, [before]).map(drop))
    }

    /// The cards of the latest deletion by `owner` that has not been undone.
    pub fn last_deleted(&self, owner: &Owner) -> Result<Vec<CardKey>, StoreFault> {
        let (device, player, _) = owner.identity();
        let sql = format!(
            "SELECT key FROM library_deletions WHERE owner IN {OWN}
             AND EXISTS (SELECT 1 FROM library WHERE deletion = library_deletions.key) ORDER BY key DESC LIMIT 1"
        );
        let latest: Option<i64> =
            self.sql(|connection| connection.query_row(&sql, params![device, player], |row| row.get(0)).optional())?;
        self.cards_where("deletion = ?1", [latest])
    }

    pub fn deleted_before(&self, time: i64) -> Result<Vec<CardKey>, StoreFault> {
        self.cards_where("deletion IN (SELECT key FROM library_deletions WHERE at < ?1)", [time])
    }

    fn cards_where(&self, condition: &str, values: impl Params) -> Result<Vec<CardKey>, StoreFault> {
        let sql = format!("SELECT key FROM library WHERE {condition}");
        self.sql(|connection| connection.prepare(&sql)?.query_map(values, |row| row.get(0).map(CardKey))?.collect())
    }

    fn change_each(&self, cards: &[CardKey], sql: &str) -> Result<usize, StoreFault> {
        self.commit(|connection| {
            let mut change = connection.prepare(sql)?;
            cards.iter().map(|card| change.execute([card.0])).sum()
        })
    }
}
