//! The stored players, the devices that remember them, and what the host has set.

use std::collections::HashMap;

use axum::http::StatusCode;
use rusqlite::{Connection, Row, params};

use super::api::Person;
use super::takeover::take_over;
use crate::{common::secret, request::Failure, words::Message};

/// Every player and every device that remembers one.
#[derive(Clone, Debug, Default)]
pub struct Players {
    pub by_id: HashMap<String, Person>,
    pub by_device: HashMap<String, Remembered>,
}

#[derive(Clone, Debug, Default)]
pub struct Remembered {
    pub players: Vec<String>,
    /// The one who is using the device now.
    pub current: Option<String>,
}

/// Another player has this name, in capitals or not.
#[derive(Debug, PartialEq)]
pub struct NameTaken;

pub fn players(connection: &Connection) -> rusqlite::Result<Players> {
    let mut players = Players::default();
    let mut people = connection
        .prepare_cached("SELECT id, name, class, picture FROM players WHERE 'erasing:' || id NOT IN club_switches")?;
    let read = |row: &Row| Ok(Person { id: row.get(0)?, name: row.get(1)?, class: row.get(2)?, picture: row.get(3)? });
    for person in people.query_map([], read)? {
        let person = person?;
        players.by_id.insert(person.id.clone(), person);
    }
    let mut links = connection.prepare_cached("SELECT device, player, is_current FROM devices")?;
    for link in links.query_map([], |row| row.try_into())? {
        let (device, player, is_current): (String, String, bool) = link?;
        let remembered = players.by_device.entry(device).or_default();
        if is_current {
            remembered.current = Some(player.clone());
        }
        remembered.players.push(player);
    }
    Ok(players)
}

/// Adds a player, who is then using `device`.
pub fn add_player(connection: &Connection, name: &str, device: &str) -> rusqlite::Result<Result<(), NameTaken>> {
    let id = secret::new();
    let sql = "INSERT OR IGNORE INTO players (id, name, folded_name) VALUES (?1, ?2, ?3)";
    if connection.execute(sql, [&id, name, &name.to_lowercase()])? == 0 {
        return Ok(Err(NameTaken));
    }
    take_over(connection, device, &id)?;
    choose(connection, device, Some(&id)).map(Ok)
}

/// Says who is using each device now. The device then remembers that player.
pub fn choose_players(connection: &Connection, choices: &[(String, Option<String>)]) -> rusqlite::Result<()> {
    for (device, player) in choices {
        let is_first_name = !connection.prepare_cached("SELECT 1 FROM devices WHERE device = ?1")?.exists([device])?;
        choose(connection, device, player.as_deref())?;
        // The player may have been erased a moment ago.
        let is_known = connection.prepare_cached("SELECT 1 FROM players WHERE id = ?1")?.exists([player])?;
        if let Some(player) = player.as_ref().filter(|_| is_first_name && is_known) {
            take_over(connection, device, player)?;
        }
    }
    Ok(())
}

pub fn forget_player(connection: &Connection, device: &str, player: &str) -> rusqlite::Result<()> {
    connection.execute("DELETE FROM devices WHERE device = ?1 AND player = ?2", [device, player]).map(drop)
}

pub fn update_player(
    connection: &Connection,
    Person { id, name, class, .. }: &Person,
) -> rusqlite::Result<Result<(), NameTaken>> {
    let sql = "UPDATE OR IGNORE players SET name = ?2, folded_name = ?3, class = ?4 WHERE id = ?1";
    let updated = connection.execute(sql, params![id, name, name.to_lowercase(), class])?;
    Ok(if updated == 0 { Err(NameTaken) } else { Ok(()) })
}

pub fn is_in_class(connection: &Connection, Person { id, class, .. }: &Person) -> rusqlite::Result<bool> {
    connection.prepare_cached("SELECT 1 FROM players WHERE id = ?1 AND class IS ?2")?.exists(params![id, class])
}

pub fn move_to_class(connection: &Connection, player: &str, class: Option<&str>) -> rusqlite::Result<()> {
    connection.execute("UPDATE players SET class = ?2 WHERE id = ?1", params![player, class]).map(drop)
}

fn choose(connection: &Connection, device: &str, player: Option<&str>) -> rusqlite::Result<()> {
    connection.execute("UPDATE devices SET is_current = 0 WHERE device = ?1", [device])?;
    let sql = "INSERT OR REPLACE INTO devices (device, player, is_current) SELECT ?1, id, 1 FROM players WHERE id = ?2";
    connection.execute(sql, params![device, player]).map(drop)
}

#[derive(Clone, Debug, PartialEq)]
pub enum Holder {
    /// A browser or the terminal, where nobody has given a name.
    Device(String),
    /// A player, on every device that they are using.
    Player(String),
    /// Whoever first brings this invitation.
    Invited(String),
    /// A player who was erased.
    Nobody,
}

impl Holder {
    /// The columns `device`, `player` and `invitation`.
    pub(crate) fn columns(&self) -> [Option<&String>; 3] {
        match self {
            Self::Device(device) => [Some(device), None, None],
            Self::Player(player) => [None, Some(player), None],
            Self::Invited(invitation) => [None, None, Some(invitation)],
            Self::Nobody => [None; 3],
        }
    }
}

/// Gives the id of the player with each name, and adds those whom the roster lacks. One who has no class gets
/// the one that is named.
pub fn enrol(connection: &Connection, people: &[Person]) -> rusqlite::Result<Vec<String>> {
    let sql = "INSERT INTO players (id, name, folded_name, class) VALUES (?1, ?2, ?3, ?4)
               ON CONFLICT DO UPDATE SET class = coalesce(class, ?4) RETURNING id";
    let enrol = |Person { id, name, class, .. }: &Person| {
        connection.prepare_cached(sql)?.query_row(params![id, name, name.to_lowercase(), class], |row| row.get(0))
    };
    people.iter().map(enrol).collect()
}

pub fn hides_ratings(connection: &Connection) -> rusqlite::Result<bool> {
    connection.prepare("SELECT 1 FROM club_switches WHERE name = 'hide-ratings'")?.exists([])
}

pub fn hide_ratings(connection: &Connection, hidden: bool) -> rusqlite::Result<()> {
    let sql = match hidden {
        true => "INSERT OR IGNORE INTO club_switches VALUES ('hide-ratings')",
        false => "DELETE FROM club_switches WHERE name = 'hide-ratings'",
    };
    connection.execute(sql, []).map(drop)
}

/// Takes a player off the roster and off every device, and notes that the rest has to follow.
pub fn begin_erasure(connection: &Connection, player: &str) -> rusqlite::Result<()> {
    connection.execute("INSERT OR IGNORE INTO club_switches VALUES ('erasing:' || ?1)", [player])?;
    connection.execute("UPDATE players SET folded_name = id WHERE id = ?1", [player])?;
    connection.execute("DELETE FROM devices WHERE player = ?1", [player]).map(drop)
}

/// The players whose erasure has begun and not ended.
pub fn being_erased(connection: &Connection) -> rusqlite::Result<Vec<String>> {
    let sql = "SELECT replace(name, 'erasing:', '') FROM club_switches WHERE name LIKE 'erasing:%'";
    connection.prepare(sql)?.query_map([], |row| row.get(0))?.collect()
}

/// Their stars and their puzzles go with them.
pub fn delete_player(connection: &Connection, player: &str) -> rusqlite::Result<()> {
    connection.execute("DELETE FROM players WHERE id = ?1", [player]).map(drop)
}

pub fn end_erasure(connection: &Connection, player: &str) -> rusqlite::Result<()> {
    connection.execute("DELETE FROM club_switches WHERE name = 'erasing:' || ?1", [player]).map(drop)
}

impl From<NameTaken> for Failure {
    fn from(NameTaken: NameTaken) -> Self {
        Self::Plain { status: StatusCode::CONFLICT, message: Message::new("name-taken"), field: Some("name") }
    }
}
