//! The stored secrets, the hashes of the host links, and the devices that have been let in.

use std::collections::HashSet;

use rusqlite::{Connection, OptionalExtension};

use crate::common::secret;

/// A row of the table `secrets`.
#[derive(Clone, Copy)]
pub enum Secret {
    HostLink,
    RoomCode,
    Terminal,
}

impl Secret {
    fn name(self) -> &'static str {
        match self {
            Self::HostLink => "host",
            Self::RoomCode => "room-code",
            Self::Terminal => "terminal",
        }
    }

    pub fn read(self, connection: &Connection) -> rusqlite::Result<Option<String>> {
        connection.query_row("SELECT secret FROM secrets WHERE name = ?1", [self.name()], |row| row.get(0)).optional()
    }

    /// Another Touchmove may have made it in the meantime.
    pub fn read_or_make(self, connection: &Connection) -> rusqlite::Result<String> {
        self.read(connection)?.map_or_else(|| self.make(connection), Ok)
    }

    pub fn make(self, connection: &Connection) -> rusqlite::Result<String> {
        let fresh = if matches!(self, Self::RoomCode) { secret::short_code() } else { secret::new() };
        connection.execute("INSERT OR REPLACE INTO secrets VALUES (?1, ?2)", [self.name(), &fresh])?;
        if matches!(self, Self::HostLink) {
            connection.execute("INSERT INTO host_links VALUES (?1)", [secret::hash(&fresh)])?;
        }
        Ok(fresh)
    }
}

pub fn replace_host_links(connection: &Connection) -> rusqlite::Result<String> {
    connection.execute("DELETE FROM host_links", [])?;
    Secret::HostLink.make(connection)
}

pub fn host_links(connection: &Connection) -> rusqlite::Result<HashSet<String>> {
    connection.prepare("SELECT hash FROM host_links")?.query_map([], |row| row.get(0))?.collect()
}

pub fn admitted_devices(connection: &Connection) -> rusqlite::Result<HashSet<String>> {
    connection.prepare("SELECT device FROM admitted_devices")?.query_map([], |row| row.get(0))?.collect()
}

pub fn admit(connection: &Connection, device: &str) -> rusqlite::Result<()> {
    connection.execute("INSERT OR IGNORE INTO admitted_devices VALUES (?1)", [device]).map(drop)
}

pub fn replace_room_code(connection: &Connection, shuts_all_out: bool) -> rusqlite::Result<String> {
    connection.execute("DELETE FROM admitted_devices WHERE ?1", [shuts_all_out])?;
    Secret::RoomCode.make(connection)
}
