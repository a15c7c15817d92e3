//! Deleting imported games so that it can be undone. Each function does a part that is short enough for one commit.

use rusqlite::{OptionalExtension, Params, params};

use super::{CardKey, OWN, Patron};
use crate::store::{Store, StoreFault};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DeletionKey(i64);

impl Store {
    /// `None` for a player who has just been erased.
    pub fn begin_deletion(&self, patron: &Patron, at: i64) -> Result<Option<DeletionKey>, StoreFault> {
        self.commit(|connection| {
            let mut insert = connection.prepare_cached("INSERT INTO library_deletions (owner, at) VALUES (?1, ?2)")?;
            patron.owner(connection)?.map(|owner| insert.insert([owner, at]).map(DeletionKey)).transpose()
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

    /// The cards of the latest deletion by `patron` that has not been undone.
    pub fn last_deleted(&self, patron: &Patron) -> Result<Vec<CardKey>, StoreFault> {
        let (device, player, _) = patron.identity();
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
