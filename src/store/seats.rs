//! Who may act: the seats of each game, and the host.

use rusqlite::{Connection, OptionalExtension, params};
use touchmove_rules::Side;

use super::{GameKey, Store, StoreFault};
use crate::{secret, table::Settings};

#[derive(Clone, Debug, PartialEq)]
pub struct Seat {
    pub side: Side,
    pub token: String,
    /// `None` while the seat waits for its invitation.
    pub device: Option<String>,
    /// Kept after it is taken: it marks a game across devices.
    pub invitation: Option<String>,
}

impl Seat {
    /// The seats of a new game. `device` gets all that are not the computer's, or just the one that it asks for.
    pub fn for_new_game(settings: &Settings, device: &str, asked: Option<Side>) -> Vec<Self> {
        let seat = |side| {
            let is_own = asked.is_none_or(|asked| asked == side);
            Self {
                side,
                token: secret::new(),
                device: is_own.then(|| device.to_owned()),
                invitation: (!is_own).then(secret::new),
            }
        };
        Side::ALL.into_iter().filter(|&side| settings.computer_on(side).is_none()).map(seat).collect()
    }
}

impl Store {
    pub fn seats(&self, key: GameKey) -> Result<Vec<Seat>, StoreFault> {
        self.sql(|connection| of_game(connection, key))
    }

    /// Gives the invited seat to `device`, if nobody has it yet.
    pub fn take_invitation(&self, key: GameKey, invitation: &str, device: &str) -> Result<Option<Side>, StoreFault> {
        let sql = "UPDATE seats SET device = ?3 WHERE game = ?1 AND invitation = ?2 AND device IS NULL RETURNING side";
        self.commit(|connection| connection.query_row(sql, params![key.0, invitation, device], side).optional())
    }

    /// The secret of the host link. It is made the first time that it is asked for.
    pub fn host_secret(&self) -> Result<String, StoreFault> {
        let read = |connection: &Connection| {
            connection.query_row("SELECT secret FROM secrets WHERE name = 'host'", [], |row| row.get(0))
        };
        match self.sql(|connection| read(connection).optional())? {
            Some(secret) => Ok(secret),
            None => self.commit(|connection| {
                connection.execute("INSERT OR IGNORE INTO secrets VALUES ('host', ?1)", [secret::new()])?;
                read(connection)
            }),
        }
    }
}

fn side(row: &rusqlite::Row) -> rusqlite::Result<Side> {
    Ok(if row.get::<_, String>("side")? == Side::White.name() { Side::White } else { Side::Black })
}

pub(super) fn insert(connection: &Connection, key: GameKey, seats: &[Seat]) -> rusqlite::Result<()> {
    let mut insert = connection
        .prepare_cached("INSERT INTO seats (game, side, token, device, invitation) VALUES (?1, ?2, ?3, ?4, ?5)")?;
    for seat in seats {
        insert.execute(params![key.0, seat.side.name(), seat.token, seat.device, seat.invitation])?;
    }
    Ok(())
}

pub(super) fn of_game(connection: &Connection, key: GameKey) -> rusqlite::Result<Vec<Seat>> {
    let mut select = connection.prepare_cached("SELECT side, token, device, invitation FROM seats WHERE game = ?1")?;
    let seats = select.query_map([key.0], |row| {
        Ok(Seat {
            side: side(row)?,
            token: row.get("token")?,
            device: row.get("device")?,
            invitation: row.get("invitation")?,
        })
    })?;
    seats.collect()
}
