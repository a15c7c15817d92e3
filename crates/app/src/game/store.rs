//! Writing and reading games.

use std::time::Duration;

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::Deserialize;
use touchmove_arbiter::GameResult;

use super::seats::{self, Seat};
use crate::db::{Store, StoreFault};
use crate::table::{Event, SeatState, Table, Unreplayable, milliseconds};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameKey(pub(crate) i64);

/// A game that is not stored yet.
pub struct Fresh {
    pub id: String,
    pub seats: Vec<Seat>,
    pub is_across_devices: bool,
    /// The game whose rematch it is.
    pub follows: Option<GameKey>,
}

/// What a table has to save: its new events, if any, and where its clock stands.
#[derive(Clone, Debug)]
pub struct Change {
    events: Vec<Event>,
    /// After the events.
    version: u32,
    is_over: bool,
    clock_spent_ms: Option<u32>,
    is_served: bool,
    /// Of a game that is over and counts for the club rating.
    rated: Option<GameResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    Saved,
    /// Another writer has moved the game on. Nothing was written.
    Overtaken,
}

#[derive(Clone, Debug)]
pub struct StoredGame {
    pub key: GameKey,
    pub id: String,
    pub started_at: Timestamp,
    pub played_at: Timestamp,
    pub seats: Vec<Seat>,
    clock_spent_ms: Option<u32>,
    events: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GameStage {
    Playing,
    Over,
}

#[derive(Clone, Debug)]
pub enum Whose {
    Everyones,
    /// Those with a seat that this device or this player holds.
    Own {
        device: Option<String>,
        player: Option<String>,
    },
}

#[derive(Clone, Copy, Debug)]
pub enum GameKind {
    Any,
    AtOneScreen,
    AgainstComputer,
}

/// Which games to list, the most recently played first.
#[derive(Clone, Debug)]
pub struct Listed {
    pub whose: Whose,
    pub stage: Option<GameStage>,
    pub kind: GameKind,
    pub offset: u32,
    pub limit: u32,
}

impl Change {
    /// `is_served` says that a server keeps this game's clock, and is to go on with it after a restart.
    pub fn of(table: &mut Table, now: Duration, is_served: bool) -> Self {
        Self { events: table.take_unsaved(), ..Self::of_clock(table, now, is_served) }
    }

    /// Just where the clock stands, so that a crash gives little time back.
    pub fn of_clock(table: &Table, now: Duration, is_served: bool) -> Self {
        let clock_spent_ms = table.running_clock().map(|clock| milliseconds(clock.spent(now)));
        let rated = (table.settings().rated && table.is_over()).then(|| table.game().result());
        Self {
            events: Vec::new(),
            version: table.version(),
            is_over: table.is_over(),
            clock_spent_ms,
            is_served,
            rated,
        }
    }

    pub fn has_events(&self) -> bool {
        !self.events.is_empty()
    }
}

impl StoredGame {
    pub fn table(&self, now: Duration) -> Result<Table, Unreplayable> {
        let read = |(sequence, json): (u32, &String)| {
            serde_json::from_str(json).map_err(|error| Unreplayable { sequence, detail: error.to_string() })
        };
        let events = (1..).zip(&self.events).map(read).collect::<Result<_, _>>()?;
        let mut table = Table::replay(events, Duration::from_millis(self.clock_spent_ms.unwrap_or(0).into()), now)?;
        table.set_seating(Seat::seating(&self.seats, table.settings(), |_| SeatState::Away));
        Ok(table)
    }
}

impl Store {
    /// Returns the game's key and id. If the game that it follows has its rematch already, they are that one's.
    pub fn create(&self, fresh: &Fresh, first: &Change) -> Result<(GameKey, String), StoreFault> {
        self.commit(|connection| {
            let follows = fresh.follows.map(|key| key.0);
            let mut earlier = connection.prepare_cached("SELECT key, id FROM games WHERE follows = ?1")?;
            if let Some(earlier) =
                earlier.query_row([follows], |row| Ok((GameKey(row.get(0)?), row.get(1)?))).optional()?
            {
                return Ok(earlier);
            }
            let mut insert = connection.prepare_cached(
                "INSERT INTO games (id, follows, is_across_devices, started_at, played_at, version, is_over, is_served)
                 VALUES (?1, ?2, ?3, ?4, ?4, 0, 0, 0)",
            )?;
            let key = GameKey(insert.insert(params![
                fresh.id,
                follows,
                fresh.is_across_devices,
                Timestamp::now().as_millisecond()
            ])?);
            seats::insert(connection, key, &fresh.seats)?;
            write(connection, key, first)?;
            Ok((key, fresh.id.clone()))
        })
    }

    /// Whether there was such a game. With `only_if_invited`, one whose invitation has been taken stays.
    pub fn delete(&self, id: &str, only_if_invited: bool) -> Result<bool, StoreFault> {
        let sql = "DELETE FROM games WHERE id = ?1
                   AND (NOT ?2 OR EXISTS (SELECT 1 FROM seats WHERE game = key AND invitation IS NOT NULL))";
        Ok(self.commit(|connection| connection.execute(sql, params![id, only_if_invited]))? > 0)
    }

    pub fn save(&self, key: GameKey, change: &Change) -> Result<Written, StoreFault> {
        self.commit(|connection| write(connection, key, change))
    }

    pub fn game(&self, id: &str) -> Result<Option<StoredGame>, StoreFault> {
        Ok(self.games_where("id = ?1", params![id])?.pop())
    }

    pub fn version(&self, key: GameKey) -> Result<Option<u32>, StoreFault> {
        let sql = "SELECT version FROM games WHERE key = ?1";
        self.sql(|connection| connection.prepare_cached(sql)?.query_row([key.0], |row| row.get(0)).optional())
    }

    pub fn list(&self, listed: &Listed) -> Result<Vec<StoredGame>, StoreFault> {
        // With `+`, SQLite starts from somebody's few seats instead of walking through everybody's games.
        let (whose, is_over, device, player) = match &listed.whose {
            Whose::Everyones => ("?1 IS NULL AND ?2 IS NULL", "is_over", &None, &None),
            Whose::Own { device, player } => (
                "key IN (SELECT game FROM seats WHERE device = ?1 UNION ALL SELECT game FROM seats WHERE player = ?2)",
                "+is_over",
                device,
                player,
            ),
        };
        let stage = listed
            .stage
            .map(|stage| format!("AND {is_over} = {}", u8::from(stage == GameStage::Over)))
            .unwrap_or_default();
        let kind = match listed.kind {
            GameKind::Any => "",
            GameKind::AtOneScreen => "AND NOT is_across_devices",
            GameKind::AgainstComputer => "AND (SELECT count(*) FROM seats WHERE game = key) = 1",
        };
        let condition = format!("{whose} {stage} {kind} ORDER BY played_at DESC, key DESC LIMIT ?3 OFFSET ?4");
        self.games_where(&condition, params![device, player, listed.limit, listed.offset])
    }

    /// The games whose clock a server was keeping when it stopped.
    pub fn served_clocks(&self) -> Result<Vec<StoredGame>, StoreFault> {
        self.games_where("clock_spent_ms IS NOT NULL AND is_served", [])
    }

    pub(crate) fn games_where(
        &self,
        condition: &str,
        values: impl rusqlite::Params,
    ) -> Result<Vec<StoredGame>, StoreFault> {
        let sql = format!("SELECT key, id, started_at, played_at, clock_spent_ms FROM games WHERE {condition}");
        self.sql(|connection| {
            connection.prepare_cached(&sql)?.query_map(values, |row| read(connection, row))?.collect()
        })
    }
}

fn read(connection: &Connection, row: &Row) -> rusqlite::Result<StoredGame> {
    let key = GameKey(row.get("key")?);
    let time =
        |column| row.get(column).map(|milliseconds| Timestamp::from_millisecond(milliseconds).unwrap_or_default());
    let mut events = connection.prepare_cached("SELECT event FROM events WHERE game = ?1 ORDER BY sequence")?;
    Ok(StoredGame {
        key,
        id: row.get("id")?,
        started_at: time("started_at")?,
        played_at: time("played_at")?,
        seats: seats::of_game(connection, key)?,
        clock_spent_ms: row.get("clock_spent_ms")?,
        events: events.query_map([key.0], |row| row.get(0))?.collect::<Result<_, _>>()?,
    })
}

fn write(connection: &Connection, key: GameKey, change: &Change) -> rusqlite::Result<Written> {
    let (now, before) = (Timestamp::now().as_millisecond(), change.version - change.events.len() as u32);
    let mut update = connection.prepare_cached(
        "UPDATE games SET version = ?3, is_over = ?4, clock_spent_ms = ?5, is_served = ?6, played_at = coalesce(?7, played_at)
         WHERE key = ?1 AND version = ?2",
    )?;
    let played_at = change.has_events().then_some(now);
    let values =
        params![key.0, before, change.version, change.is_over, change.clock_spent_ms, change.is_served, played_at];
    if update.execute(values)? == 0 {
        return Ok(Written::Overtaken);
    }
    let mut insert =
        connection.prepare_cached("INSERT INTO events (game, sequence, at, event) VALUES (?1, ?2, ?3, ?4)")?;
    for (sequence, event) in (before + 1..).zip(&change.events) {
        let json =
            serde_json::to_string(event).map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))?;
        insert.execute(params![key.0, sequence, now, json])?;
    }
    if let Some(result) = change.rated {
        crate::tournaments::rate(connection, key, result, now)?;
    }
    Ok(Written::Saved)
}
