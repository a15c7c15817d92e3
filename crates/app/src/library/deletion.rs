//! Deleting imported games, and undoing that, in commits that are short enough for moves to pass in between.

use jiff::{SignedDuration, Timestamp};
use rusqlite::{Connection, OptionalExtension, Params, params};

use super::Library;
use super::api::{GameCount, LibrarySource};
use super::search::Search;
use super::store::{CardKey, OWN, Owner, Shelved};
use crate::db::StoreFault;
use crate::platform;
use crate::request::{Failure, Visitor};
use crate::words::Message;

/// How long deleted games are kept.
pub const UNDO_DAYS: usize = 30;

const MARKED_A_COMMIT: usize = 1_000;
/// Fewer, because their text is overwritten.
const SHREDDED_A_COMMIT: usize = 200;

impl Library {
    /// Deletes all of these games or, if one of them cannot be deleted, none.
    pub async fn delete(&self, visitor: &Visitor, ids: &[String]) -> Result<GameCount, Failure> {
        let mut cards = Vec::new();
        for id in ids {
            match self.fetch(visitor, id).await? {
                Shelved::Imported { key, .. } => cards.push(key),
                Shelved::Played(_) => {
                    return Err(Failure::conflict(Message::new("library-played-here").text("id", id)));
                }
            }
        }
        self.delete_cards(visitor, &cards).await
    }

    /// Deletes the imported games among those that match.
    pub async fn delete_found(&self, visitor: &Visitor, search: Search) -> Result<GameCount, Failure> {
        self.delete_cards(visitor, &self.deletable(visitor, search).await?).await
    }

    /// A search for Anna also finds Hannah, but deleting takes the name at its word.
    pub(super) async fn deletable(&self, visitor: &Visitor, search: Search) -> Result<Vec<CardKey>, Failure> {
        if search.source == Some(LibrarySource::Played) {
            return Ok(Vec::new());
        }
        self.find(visitor, Search { source: Some(LibrarySource::Imported), is_one_name: true, ..search }).await
    }

    /// Brings back the games of the visitor's latest deletion. Once more, and those of the one before come back.
    pub async fn undo(&self, visitor: &Visitor) -> Result<GameCount, Failure> {
        self.shred_old(platform::timestamp()).await?;
        let owner = self.owner(visitor);
        let cards = self.scan(move |sql| last_deleted(sql, &owner)).await?;
        Ok(self.in_commits(&cards, MARKED_A_COMMIT, put_back).await?)
    }

    pub(super) async fn shred_old(&self, now: Timestamp) -> Result<(), StoreFault> {
        let limit = (now - SignedDuration::from_hours(24 * UNDO_DAYS as i64)).as_millisecond();
        let cards = self.db.read(move |sql| deleted_before(sql, limit)).await?;
        if self.in_commits(&cards, SHREDDED_A_COMMIT, shred).await?.games > 0 {
            self.db.write(move |sql| forget_deletions(sql, limit)).await?;
        }
        Ok(())
    }

    async fn delete_cards(&self, visitor: &Visitor, cards: &[CardKey]) -> Result<GameCount, Failure> {
        let owner = self.owner(visitor);
        let begin = move |sql: &Connection| begin_deletion(sql, &owner, platform::timestamp().as_millisecond());
        let deletion = if cards.is_empty() { None } else { self.db.write_to_tidy_up(begin).await? };
        let Some(deletion) = deletion else { return Ok(GameCount { games: 0 }) };
        Ok(self.in_commits(cards, MARKED_A_COMMIT, move |sql, cards| put_aside(sql, cards, deletion)).await?)
    }

    async fn in_commits(
        &self,
        cards: &[CardKey],
        size: usize,
        change: impl Fn(&Connection, &[CardKey]) -> rusqlite::Result<usize> + Copy + Send + 'static,
    ) -> Result<GameCount, StoreFault> {
        let mut games = 0;
        for part in cards.chunks(size).map(<[_]>::to_vec) {
            games += self.db.write_to_tidy_up(move |sql| change(sql, &part)).await?;
        }
        Ok(GameCount { games })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct DeletionKey(i64);

/// `None` for a player who has just been erased.
fn begin_deletion(connection: &Connection, owner: &Owner, at: i64) -> rusqlite::Result<Option<DeletionKey>> {
    let mut insert = connection.prepare_cached("INSERT INTO library_deletions (owner, at) VALUES (?1, ?2)")?;
    owner.key(connection)?.map(|owner| insert.insert([owner, at]).map(DeletionKey)).transpose()
}

fn put_aside(connection: &Connection, cards: &[CardKey], deletion: DeletionKey) -> rusqlite::Result<usize> {
    let sql = format!(
        "UPDATE library SET deletion = {0} WHERE key = ?1 AND deletion IS NULL AND owner IS NOT NULL
         AND EXISTS (SELECT 1 FROM library_deletions WHERE key = {0})",
        deletion.0
    );
    change_each(connection, cards, &sql)
}

fn put_back(connection: &Connection, cards: &[CardKey]) -> rusqlite::Result<usize> {
    change_each(connection, cards, "UPDATE library SET deletion = NULL WHERE key = ?1 AND deletion IS NOT NULL")
}

fn shred(connection: &Connection, cards: &[CardKey]) -> rusqlite::Result<usize> {
    change_each(connection, cards, "DELETE FROM library WHERE key = ?1 AND deletion IS NOT NULL")
}

/// Forgets the deletions that have been undone or shredded.
fn forget_deletions(connection: &Connection, before: i64) -> rusqlite::Result<()> {
    let sql = "DELETE FROM library_deletions WHERE at < ?1
               AND NOT EXISTS (SELECT 1 FROM library WHERE deletion = library_deletions.key)";
    connection.execute(sql, [before]).map(drop)
}

/// The cards of the latest deletion by `owner` that has not been undone.
pub fn last_deleted(connection: &Connection, owner: &Owner) -> rusqlite::Result<Vec<CardKey>> {
    let (device, player, _) = owner.identity();
    let sql = format!(
        "SELECT key FROM library_deletions WHERE owner IN {OWN}
         AND EXISTS (SELECT 1 FROM library WHERE deletion = library_deletions.key) ORDER BY key DESC LIMIT 1"
    );
    let latest: Option<i64> = connection.query_row(&sql, params![device, player], |row| row.get(0)).optional()?;
    cards_where(connection, "deletion = ?1", [latest])
}

fn deleted_before(connection: &Connection, time: i64) -> rusqlite::Result<Vec<CardKey>> {
    cards_where(connection, "deletion IN (SELECT key FROM library_deletions WHERE at < ?1)", [time])
}

fn cards_where(connection: &Connection, condition: &str, values: impl Params) -> rusqlite::Result<Vec<CardKey>> {
    let sql = format!("SELECT key FROM library WHERE {condition}");
    connection.prepare(&sql)?.query_map(values, |row| row.get(0).map(CardKey))?.collect()
}

fn change_each(connection: &Connection, cards: &[CardKey], sql: &str) -> rusqlite::Result<usize> {
    let mut change = connection.prepare(sql)?;
    cards.iter().map(|card| change.execute([card.0])).sum()
}
