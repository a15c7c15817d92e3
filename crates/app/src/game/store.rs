//! Games on disk: their events, and who holds their seats.

use std::time::Duration;

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::Deserialize;
use touchmove_arbiter::GameResult;
use touchmove_rules::Side;

use crate::common::{BySide, secret};
use crate::people::Holder;
use crate::platform;
use crate::table::{Event, Occupant, SeatState, Settings, Table, Unreplayable, milliseconds};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameKey(pub i64);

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
    pub rated: Option<GameResult>,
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
    /// All but those that belong to other players than this one.
    NobodyElses(Option<String>),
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
    /// Somebody has done something in it, or waits at another device.
    Begun,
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
    /// `is_served` says that a server keeps this game's clock, and is to bring it back after a restart.
    pub fn of(table: &mut Table, now: Duration, is_served: bool) -> Self {
        Self { events: table.take_unsaved(), ..Self::of_clock(table, now, is_served) }
    }

    /// Just where the clock stands, so that a crash gives little time back.
    pub fn of_clock(table: &Table, now: Duration, is_served: bool) -> Self {
        let clock_spent_ms = table.spent(now).map(milliseconds);
        let rated = table.rated_result();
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

/// Returns the game's key and id. If the game that it follows has its rematch already, they are that one's.
pub fn insert_game(connection: &Connection, fresh: &Fresh, first: &Change) -> rusqlite::Result<(GameKey, String)> {
    let follows = fresh.follows.map(|key| key.0);
    let mut earlier = connection.prepare_cached("SELECT key, id FROM games WHERE follows = ?1")?;
    if let Some(earlier) = earlier.query_row([follows], |row| Ok((GameKey(row.get(0)?), row.get(1)?))).optional()? {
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
        platform::timestamp().as_millisecond()
    ])?);
    insert_seats(connection, key, &fresh.seats)?;
    save_change(connection, key, first)?;
    Ok((key, fresh.id.clone()))
}

/// Whether there was such a game. With `only_if_invited`, one whose invitation has been taken stays.
pub fn delete_game(connection: &Connection, id: &str, only_if_invited: bool) -> rusqlite::Result<bool> {
    let sql = "DELETE FROM games WHERE id = ?1
               AND (NOT ?2 OR EXISTS (SELECT 1 FROM seats WHERE game = key AND invitation IS NOT NULL))";
    Ok(connection.execute(sql, params![id, only_if_invited])? > 0)
}

pub fn read_game(connection: &Connection, id: &str) -> rusqlite::Result<Option<StoredGame>> {
    Ok(games_where(connection, "id = ?1", params![id])?.pop())
}

pub fn version(connection: &Connection, key: GameKey) -> rusqlite::Result<Option<u32>> {
    let sql = "SELECT version FROM games WHERE key = ?1";
    connection.prepare_cached(sql)?.query_row([key.0], |row| row.get(0)).optional()
}

pub fn list_games(connection: &Connection, listed: &Listed) -> rusqlite::Result<Vec<StoredGame>> {
    // With `+`, SQLite starts from somebody's few seats instead of walking through everybody's games.
    let (whose, is_over, device, player) = match &listed.whose {
        Whose::Everyones => ("?1 IS NULL AND ?2 IS NULL", "is_over", &None, &None),
        Whose::NobodyElses(player) => (
            "?1 IS NULL AND coalesce((SELECT max(player IS ?2) FROM seats WHERE game = key AND player IS NOT NULL), 1)",
            "is_over",
            &None,
            player,
        ),
        Whose::Own { device, player } => (
            "key IN (SELECT game FROM seats WHERE device = ?1 UNION ALL SELECT game FROM seats WHERE player = ?2)",
            "+is_over",
            device,
            player,
        ),
    };
    let stage =
        listed.stage.map(|stage| format!("AND {is_over} = {}", u8::from(stage == GameStage::Over))).unwrap_or_default();
    let kind = match listed.kind {
        GameKind::Any => "",
        GameKind::AtOneScreen => "AND NOT is_across_devices AND key NOT IN (SELECT game FROM link_games)",
        GameKind::AgainstComputer => "AND (SELECT count(*) FROM seats WHERE game = key) = 1",
        // The first event starts the game, and a computer with White adds the second by itself.
        GameKind::Begun => {
            "AND (is_across_devices OR version > 2 - (SELECT count(*) FROM seats WHERE game = key AND side = 'white'))"
        }
    };
    let condition = format!("{whose} {stage} {kind} ORDER BY played_at DESC, key DESC LIMIT ?3 OFFSET ?4");
    games_where(connection, &condition, params![device, player, listed.limit, listed.offset])
}

/// The games whose clock a server was keeping when it stopped.
pub fn served_clocks(connection: &Connection) -> rusqlite::Result<Vec<StoredGame>> {
    games_where(connection, "clock_spent_ms IS NOT NULL AND is_served", [])
}

pub fn games_where(
    connection: &Connection,
    condition: &str,
    values: impl rusqlite::Params,
) -> rusqlite::Result<Vec<StoredGame>> {
    let sql = format!("SELECT key, id, started_at, played_at, clock_spent_ms FROM games WHERE {condition}");
    connection.prepare_cached(&sql)?.query_map(values, |row| read(connection, row))?.collect()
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
        seats: read_seats(connection, key)?,
        clock_spent_ms: row.get("clock_spent_ms")?,
        events: events.query_map([key.0], |row| row.get(0))?.collect::<Result<_, _>>()?,
    })
}

pub fn save_change(connection: &Connection, key: GameKey, change: &Change) -> rusqlite::Result<Written> {
    let now = platform::timestamp().as_millisecond();
    let before = change.version - change.events.len() as u32;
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
    Ok(Written::Saved)
}

#[derive(Clone, Debug, PartialEq)]
pub struct Seat {
    pub side: Side,
    pub token: String,
    pub holder: Holder,
    /// The holder's name, if that is a player.
    pub name: Option<String>,
}

impl Seat {
    /// The seats of a new game. The computer's side has none.
    pub fn for_new_game(settings: &Settings, holder: impl Fn(Side) -> Holder) -> Vec<Self> {
        let sides = Side::ALL.into_iter().filter(|&side| settings.computer_on(side).is_none());
        sides.map(|side| Self { side, token: secret::new(), holder: holder(side), name: None }).collect()
    }

    /// Who sits at a table with these seats. `presence` tells of a seat that is taken in a game across devices.
    pub fn seating(seats: &[Self], settings: &Settings, presence: impl Fn(Side) -> SeatState) -> BySide<Occupant> {
        // At one screen both seats are held by whoever started the game, who is only one of the two.
        let is_one_each = settings.is_played_apart() || settings.computer.is_some();
        BySide::each(|side| {
            let seat = seats.iter().find(|seat| seat.side == side);
            let is_open = seat.is_some_and(|seat| matches!(seat.holder, Holder::Invited(_)));
            Occupant {
                name: seat.and_then(|seat| seat.name.clone()).filter(|_| is_one_each),
                presence: settings.across_devices.then(|| if is_open { SeatState::Invited } else { presence(side) }),
            }
        })
    }
}

/// Gives the invited seat to `holder`, if nobody has it yet.
pub fn take_invitation(
    connection: &Connection,
    key: GameKey,
    invitation: &str,
    holder: &Holder,
) -> rusqlite::Result<Option<Side>> {
    let sql = "UPDATE seats SET device = ?3, player = ?4, invitation = NULL WHERE game = ?1 AND invitation = ?2 RETURNING side";
    let [device, player, _] = holder.columns();
    connection.query_row(sql, params![key.0, invitation, device, player], side).optional()
}

fn side(row: &rusqlite::Row) -> rusqlite::Result<Side> {
    Ok(if row.get::<_, String>("side")? == Side::White.name() { Side::White } else { Side::Black })
}

fn insert_seats(connection: &Connection, key: GameKey, seats: &[Seat]) -> rusqlite::Result<()> {
    // A player may have been erased a moment ago; the seat is then nobody's.
    let mut insert = connection.prepare_cached(
        "INSERT INTO seats (game, side, token, device, player, invitation)
         VALUES (?1, ?2, ?3, ?4, (SELECT id FROM players WHERE id = ?5), ?6)",
    )?;
    for seat in seats {
        let [device, player, invitation] = seat.holder.columns();
        insert.execute(params![key.0, seat.side.name(), seat.token, device, player, invitation])?;
    }
    Ok(())
}

pub fn count_finished_games(connection: &Connection, player: &str) -> rusqlite::Result<u32> {
    let sql = "SELECT count(*) FROM games WHERE +is_over AND key IN (SELECT game FROM seats WHERE player = ?1)";
    connection.prepare_cached(sql)?.query_row([player], |row| row.get(0))
}

pub fn read_seats(connection: &Connection, key: GameKey) -> rusqlite::Result<Vec<Seat>> {
    let mut select = connection.prepare_cached(
        "SELECT side, token, device, player, invitation, name FROM seats LEFT JOIN players ON id = player WHERE game = ?1",
    )?;
    let seats = select.query_map([key.0], |row| {
        let holder = match (row.get("device")?, row.get("player")?, row.get("invitation")?) {
            (Some(device), ..) => Holder::Device(device),
            (_, Some(player), _) => Holder::Player(player),
            (.., Some(invitation)) => Holder::Invited(invitation),
            _ => Holder::Nobody,
        };
        Ok(Seat { side: side(row)?, token: row.get("token")?, holder, name: row.get("name")? })
    })?;
    seats.collect()
}
