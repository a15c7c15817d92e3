//! The library: a card for each game that was imported or played to its end, and the text of the imported ones.

use rusqlite::{Connection, OptionalExtension, params};

use crate::db::{Store, StoreFault};
use crate::game::StoredGame;

/// The device that owns the host's imports. No browser can have this name.
const HOST_DEVICE: &str = "host";

/// The owners that the device `?1` and its player `?2` stand for.
pub const OWN: &str = "(SELECT key FROM library_owners WHERE device = ?1 OR player = ?2)";

/// Who is using the library.
#[derive(Clone, Debug, PartialEq)]
pub enum Owner {
    Host,
    /// What they import is their player's, or the device's if nobody has given a name there.
    Guest {
        device: String,
        player: Option<String>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CardKey(pub i64);

/// What a game is found by.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub date: Option<u32>,
    pub result: String,
    pub white: String,
    pub black: String,
    pub fingerprint: i64,
}

/// A game as it lies in the library.
#[derive(Clone, Debug)]
pub enum Shelved {
    Imported {
        key: CardKey,
        pgn: String,
        /// The name of the player who imported it.
        by: Option<String>,
    },
    Played(StoredGame),
}

impl Owner {
    /// The values `?1`, `?2` and `?3` of every statement that asks whose a game is.
    pub(super) fn identity(&self) -> (&str, Option<&str>, bool) {
        match self {
            Self::Host => (HOST_DEVICE, None, true),
            Self::Guest { device, player } => (device, player.as_deref(), false),
        }
    }

    /// `None` for a player who has just been erased.
    pub(super) fn owner(&self, connection: &Connection) -> rusqlite::Result<Option<i64>> {
        let (device, player, _) = self.identity();
        let values = params![player.is_none().then_some(device), player];
        let insert = "INSERT OR IGNORE INTO library_owners (device, player)
                      SELECT ?1, ?2 WHERE ?2 IS NULL OR ?2 IN (SELECT id FROM players)";
        connection.prepare_cached(insert)?.execute(values)?;
        connection.prepare_cached(&format!("SELECT * FROM {OWN}"))?.query_row(values, |row| row.get(0)).optional()
    }
}

impl Store {
    /// Adds the games that `owner` does not have yet, and counts them. One that was deleted comes back.
    pub fn shelve(&self, owner: &Owner, games: &[(Card, String)], added_at: i64) -> Result<usize, StoreFault> {
        let (device, player, is_host) = owner.identity();
        self.commit(|connection| {
            let Some(owner) = owner.owner(connection)? else { return Ok(0) };
            let mut find = connection.prepare_cached(&format!(
                "SELECT key, deletion IS NOT NULL FROM library INDEXED BY library_by_fingerprint WHERE fingerprint = ?4
                 AND (owner IN {OWN}
                      OR EXISTS (SELECT 1 FROM seats WHERE game = library.game AND (?3 OR device = ?1 OR player = ?2)))
                 ORDER BY 2"
            ))?;
            let mut revive =
                connection.prepare_cached("UPDATE library SET deletion = NULL, added_at = ?2 WHERE key = ?1")?;
            let mut keep_text = connection.prepare_cached("INSERT INTO library_texts (key, pgn) VALUES (?1, ?2)")?;
            games.iter().try_fold(0, |added, (card, pgn)| {
                let values = params![device, player, is_host, card.fingerprint];
                let changed = match find.query_row(values, |row| <(i64, bool)>::try_from(row)).optional()? {
                    Some((_, false)) => 0,
                    Some((key, true)) => revive.execute([key, added_at])?,
                    None => keep_text.execute(params![insert(connection, card, Some(owner), None, added_at)?, pgn])?,
                };
                Ok(added + changed)
            })
        })
    }

    pub fn has_backlog(&self) -> Result<bool, StoreFault> {
        self.sql(|connection| {
            connection.query_row("SELECT EXISTS (SELECT 1 FROM library_backlog)", [], |row| row.get(0))
        })
    }

    /// Writes the cards of up to `count` games that have ended, or whose players have changed. Reading them in the
    /// same commit means that no card can get a name that was erased in between.
    pub fn work_off_backlog(&self, count: u32, card_of: fn(&StoredGame) -> Option<Card>) -> Result<(), StoreFault> {
        let games = self.games_where("key IN (SELECT game FROM library_backlog LIMIT ?1)", [count])?;
        self.commit(|connection| {
            for game in &games {
                connection.prepare_cached("DELETE FROM library_backlog WHERE game = ?1")?.execute([game.key.0])?;
                if let Some(card) = card_of(game) {
                    insert(connection, &card, None, Some(game.key.0), game.played_at.as_millisecond())?;
                }
            }
            Ok(())
        })
    }

    /// The game of a card that a search has found, unless it has been deleted since.
    pub fn shelved(&self, key: CardKey) -> Result<Option<Shelved>, StoreFault> {
        let sql = "SELECT game, pgn, name FROM library LEFT JOIN library_texts USING (key)
                   LEFT JOIN library_owners ON library_owners.key = owner LEFT JOIN players ON id = player
                   WHERE library.key = ?1 AND deletion IS NULL";
        let row: Option<(Option<i64>, Option<String>, Option<String>)> =
            self.sql(|connection| connection.prepare_cached(sql)?.query_row([key.0], |row| row.try_into()).optional())?;
        Ok(match row {
            Some((_, Some(pgn), by)) => Some(Shelved::Imported { key, pgn, by }),
            Some((game, ..)) => self.games_where("key = ?1", [game])?.pop().map(Shelved::Played),
            None => None,
        })
    }

    /// Whether this is the card of an imported game that `owner` may see.
    pub fn is_import_for(&self, owner: &Owner, key: CardKey) -> Result<bool, StoreFault> {
        let (device, player, is_host) = owner.identity();
        let sql = format!(
            "SELECT 1 FROM library WHERE key = ?4 AND deletion IS NULL AND owner IS NOT NULL AND (?3 OR owner IN {OWN})"
        );
        self.sql(|connection| connection.prepare_cached(&sql)?.exists(params![device, player, is_host, key.0]))
    }
}

fn insert(
    connection: &Connection,
    card: &Card,
    owner: Option<i64>,
    game: Option<i64>,
    at: i64,
) -> rusqlite::Result<i64> {
    let Card { date, result, white, black, fingerprint } = card;
    let sql = "INSERT INTO library (owner, game, added_at, date, result, white, black, fingerprint)
               VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)";
    connection.prepare_cached(sql)?.insert(params![owner, game, at, date, result, white, black, fingerprint])
}

/// The imported games in a file of any format version.
pub fn count_imports(connection: &Connection) -> rusqlite::Result<u32> {
    if !connection.table_exists(None, "library")? {
        return Ok(0);
    }
    connection.query_row("SELECT count(owner) FROM library WHERE deletion IS NULL", [], |row| row.get(0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::db::{FILE_NAME, schema};
    use crate::library::search::Search;

    #[test]
    fn the_finished_games_of_a_file_from_before_the_library_come_into_it() {
        let folder = tempfile::tempdir().unwrap();
        let old = schema::open(&folder.path().join(FILE_NAME), &schema::MIGRATIONS[..1]).unwrap();
        let games = "INSERT INTO games VALUES (1, 'over', NULL, 0, 0, 0, 1, 1, NULL, 0), (2, 'on', NULL, 0, 0, 0, 1, 0, NULL, 0)";
        old.execute(games, []).unwrap();
        assert_eq!(count_imports(&old), Ok(0));
        let store = Store::open(Some(folder.path())).unwrap();
        let card_of = |game: &StoredGame| {
            Some(Card {
                date: None,
                result: "1-0".to_owned(),
                white: game.id.clone(),
                black: String::new(),
                fingerprint: 0,
            })
        };
        store.work_off_backlog(10, card_of).unwrap();
        let cards = store.cards(&Owner::Host, &Search::default()).unwrap();
        assert_eq!((cards.len(), store.has_backlog()), (1, Ok(false)));
        assert!(matches!(store.shelved(cards[0]), Ok(Some(Shelved::Played(game))) if game.id == "over"));
    }
}
