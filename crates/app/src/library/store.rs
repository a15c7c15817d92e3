//! The library: a card for each game that was imported or played to its end, and the text of the imported ones.

use rusqlite::{Connection, OptionalExtension, params};

use crate::game::{StoredGame, games_where};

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

/// A game whose card could not be written goes by the negative of its own key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CardKey(pub i64);

/// What a game is found by.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub date: Option<u32>,
    pub result: String,
    pub white: String,
    pub black: String,
    pub event: String,
    pub opening: Option<String>,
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
    pub(crate) fn identity(&self) -> (&str, Option<&str>, bool) {
        match self {
            Self::Host => (HOST_DEVICE, None, true),
            Self::Guest { device, player } => (device, player.as_deref(), false),
        }
    }

    /// `None` for a player who has just been erased.
    pub(crate) fn key(&self, connection: &Connection) -> rusqlite::Result<Option<i64>> {
        let (device, player, _) = self.identity();
        let values = params![player.is_none().then_some(device), player];
        let insert = "INSERT OR IGNORE INTO library_owners (device, player)
                      SELECT ?1, ?2 WHERE ?2 IS NULL OR ?2 IN (SELECT id FROM players)";
        connection.prepare_cached(insert)?.execute(values)?;
        connection.prepare_cached(&format!("SELECT * FROM {OWN}"))?.query_row(values, |row| row.get(0)).optional()
    }
}

/// Adds the games that `owner` does not have yet, and counts them. One that was deleted comes back.
pub fn shelve(
    connection: &Connection,
    owner: &Owner,
    games: &[(Card, String)],
    added_at: i64,
) -> rusqlite::Result<usize> {
    let (device, player, is_host) = owner.identity();
    let Some(owner) = owner.key(connection)? else { return Ok(0) };
    let mut find = connection.prepare_cached(&format!(
        "SELECT key, deletion IS NOT NULL FROM library INDEXED BY library_by_fingerprint WHERE fingerprint = ?4
             AND (owner IN {OWN}
                  OR EXISTS (SELECT 1 FROM seats WHERE game = library.game AND (?3 OR device = ?1 OR player = ?2)))
             ORDER BY 2"
    ))?;
    let mut revive = connection.prepare_cached("UPDATE library SET deletion = NULL, added_at = ?2 WHERE key = ?1")?;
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
}

pub fn has_backlog(connection: &Connection) -> rusqlite::Result<bool> {
    connection.query_row("SELECT EXISTS (SELECT 1 FROM library_backlog)", [], |row| row.get(0))
}

/// Writes the cards of up to `count` games that have ended, or whose players have changed. Reading them in the
/// same commit means that no card can get a name that was erased in between.
pub fn work_off_backlog(
    connection: &Connection,
    count: u32,
    card_of: fn(&StoredGame) -> Option<Card>,
) -> rusqlite::Result<()> {
    let games = games_where(connection, "key IN (SELECT game FROM library_backlog LIMIT ?1)", [count])?;
    for game in &games {
        connection.prepare_cached("DELETE FROM library_backlog WHERE game = ?1")?.execute([game.key.0])?;
        if let Some(card) = card_of(game) {
            insert(connection, &card, None, Some(game.key.0), game.played_at.as_millisecond())?;
        }
    }
    Ok(())
}

/// What a search finds if the whole backlog has cards. The keys hold even if those cards are never committed.
pub fn search_with_backlog(
    connection: &Connection,
    card_of: fn(&StoredGame) -> Option<Card>,
    search: impl FnOnce(&Connection) -> rusqlite::Result<Vec<CardKey>>,
) -> rusqlite::Result<Vec<CardKey>> {
    while has_backlog(connection)? {
        work_off_backlog(connection, super::CARDS_A_COMMIT, card_of)?;
    }
    let mut lasting = connection.prepare("SELECT coalesce(-game, key) FROM library WHERE key = ?1")?;
    search(connection)?.iter().map(|card| lasting.query_row([card.0], |row| row.get(0).map(CardKey))).collect()
}

const STALE_CARDS: &str = "SELECT key FROM library INDEXED BY library_by_fingerprint
                           WHERE fingerprint = 0 AND deletion IS NULL LIMIT ?1";

pub fn has_stale_cards(connection: &Connection) -> rusqlite::Result<bool> {
    connection.prepare_cached(STALE_CARDS)?.exists([1])
}

/// Gives up to `count` cards the fingerprint that they lack. A damaged game gets one that fits none.
pub fn renew_cards(
    connection: &Connection,
    count: u32,
    card_of: fn(&Shelved) -> Option<(Card, String)>,
) -> rusqlite::Result<()> {
    let mut stale = connection.prepare_cached(STALE_CARDS)?;
    let keys: Vec<i64> = stale.query_map([count], |row| row.get(0))?.collect::<Result<_, _>>()?;
    for key in keys {
        let Some((card, text)) = shelved(connection, CardKey(key))?.as_ref().and_then(card_of) else {
            connection.execute("UPDATE library SET fingerprint = 1 WHERE key = ?1", [key])?;
            continue;
        };
        // Where the board overrules the written result, the export must say what the list says.
        let mend =
            "UPDATE library_texts SET pgn = ?3 WHERE key = ?1 AND ?2 <> (SELECT result FROM library WHERE key = ?1)";
        connection.prepare_cached(mend)?.execute(params![key, card.result, text])?;
        let renew = "UPDATE library SET fingerprint = ?2, result = ?3, event = ?4, opening = ?5 WHERE key = ?1";
        let values = params![key, card.fingerprint, card.result, card.event, card.opening];
        connection.prepare_cached(renew)?.execute(values)?;
    }
    Ok(())
}

/// The game of a card that a search has found, unless it has been deleted since.
pub fn shelved(connection: &Connection, key: CardKey) -> rusqlite::Result<Option<Shelved>> {
    if key.0 < 0 {
        return Ok(games_where(connection, "key = -?1", [key.0])?.pop().map(Shelved::Played));
    }
    let sql = "SELECT game, pgn, name FROM library LEFT JOIN library_texts USING (key)
               LEFT JOIN library_owners ON library_owners.key = owner LEFT JOIN players ON id = player
               WHERE library.key = ?1 AND deletion IS NULL";
    let row: Option<(Option<i64>, Option<String>, Option<String>)> =
        connection.prepare_cached(sql)?.query_row([key.0], |row| row.try_into()).optional()?;
    Ok(match row {
        Some((_, Some(pgn), by)) => Some(Shelved::Imported { key, pgn, by }),
        Some((game, ..)) => games_where(connection, "key = ?1", [game])?.pop().map(Shelved::Played),
        None => None,
    })
}

/// Whether this is the card of an imported game that `owner` may see.
pub fn is_import_for(connection: &Connection, owner: &Owner, key: CardKey) -> rusqlite::Result<bool> {
    let (device, player, is_host) = owner.identity();
    let sql = format!(
        "SELECT 1 FROM library WHERE key = ?4 AND deletion IS NULL AND owner IS NOT NULL AND (?3 OR owner IN {OWN})"
    );
    connection.prepare_cached(&sql)?.exists(params![device, player, is_host, key.0])
}

fn insert(
    connection: &Connection,
    card: &Card,
    owner: Option<i64>,
    game: Option<i64>,
    at: i64,
) -> rusqlite::Result<i64> {
    let Card { date, result, white, black, event, opening, fingerprint } = card;
    let sql = "INSERT INTO library (owner, game, added_at, date, result, white, black, event, opening, fingerprint)
               VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)";
    let values = params![owner, game, at, date, result, white, black, event, opening, fingerprint];
    connection.prepare_cached(sql)?.insert(values)
}

/// Deletes up to `count` of the games that a player has imported or deleted, and says how many.
pub fn erase_imports(connection: &Connection, player: &str, count: u32) -> rusqlite::Result<usize> {
    let sql = "WITH theirs AS (SELECT key FROM library_owners WHERE player = ?1) DELETE FROM library WHERE key IN (
        SELECT key FROM library WHERE owner IN theirs UNION ALL
        SELECT key FROM library WHERE deletion IN (SELECT key FROM library_deletions WHERE owner IN theirs) LIMIT ?2)";
    connection.execute(sql, params![player, count])
}
