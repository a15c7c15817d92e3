//! Players, and the devices that remember them.

use std::collections::HashMap;

use rusqlite::{Connection, params};

use super::api::Person;
use crate::common::secret;
use crate::db::{Store, StoreFault};
use crate::lessons::stars;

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

impl Store {
    pub fn players(&self) -> Result<Players, StoreFault> {
        self.sql(|connection| {
            let mut players = Players::default();
            let mut people = connection.prepare_cached("SELECT id, name, class FROM players")?;
            for person in
                people.query_map([], |row| Ok(Person { id: row.get(0)?, name: row.get(1)?, class: row.get(2)? }))?
            {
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
        })
    }

    /// Adds a player, who is then using `device`.
    pub fn add_player(&self, name: &str, device: &str) -> Result<Result<(), NameTaken>, StoreFault> {
        self.commit(|connection| {
            let (id, sql) =
                (secret::new(), "INSERT OR IGNORE INTO players (id, name, folded_name) VALUES (?1, ?2, ?3)");
            if connection.execute(sql, [&id, name, &name.to_lowercase()])? == 0 {
                return Ok(Err(NameTaken));
            }
            stars::hand_over(connection, device, &id)?;
            choose(connection, device, Some(&id)).map(Ok)
        })
    }

    /// Says who is using each device now. The device then remembers that player.
    pub fn choose_players(&self, choices: &[(String, Option<String>)]) -> Result<(), StoreFault> {
        self.commit(|connection| {
            choices.iter().try_for_each(|(device, player)| choose(connection, device, player.as_deref()))
        })
    }

    pub fn forget_player(&self, device: &str, player: &str) -> Result<(), StoreFault> {
        self.commit(|connection| {
            connection.execute("DELETE FROM devices WHERE device = ?1 AND player = ?2", [device, player]).map(drop)
        })
    }

    pub fn update_player(&self, Person { id, name, class }: &Person) -> Result<Result<(), NameTaken>, StoreFault> {
        let sql = "UPDATE OR IGNORE players SET name = ?2, folded_name = ?3, class = ?4 WHERE id = ?1";
        let updated =
            self.commit(|connection| connection.execute(sql, params![id, name, name.to_lowercase(), class]))?;
        Ok(if updated == 0 { Err(NameTaken) } else { Ok(()) })
    }

    /// Erases a player, and the games that nobody else has a seat in. An opponent keeps a game, without the name.
    pub fn erase_player(&self, player: &str) -> Result<(), StoreFault> {
        self.commit(|connection| {
            connection.execute(
                "DELETE FROM games WHERE key IN (SELECT game FROM seats WHERE player = ?1)
                 AND NOT EXISTS (SELECT 1 FROM seats WHERE game = key AND (device IS NOT NULL OR player <> ?1))",
                [player],
            )?;
            connection.execute(
                "UPDATE events SET event = json_set(event, '$.names.' || seats.side, NULL) FROM seats
                 WHERE seats.player = ?1 AND events.game = seats.game AND sequence = 1",
                [player],
            )?;
            connection
                .execute("UPDATE seats SET player = NULL, token = hex(randomblob(16)) WHERE player = ?1", [player])?;
            connection.execute("DELETE FROM players WHERE id = ?1", [player]).map(drop)
        })?;
        self.scrub()
    }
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
    /// A player, on every device that remembers them.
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
