//! Which games are played by link, and how much of each the other home has.

use rusqlite::{Connection, params};
use touchmove_rules::Side;

use super::format::LinkId;
use crate::game::{GameKey, Seat, StoredGame, games_where};
use crate::platform;
use crate::table::Table;

/// A game by link as it is on disk.
pub struct Linked {
    pub game: StoredGame,
    pub table: Table,
    /// The one seat that is played here.
    pub seat: Seat,
    pub link_id: LinkId,
    pub shared_version: u32,
    pub shared_plies: u32,
    pub address: Option<String>,
}

pub fn insert(connection: &Connection, key: GameKey, link_id: LinkId) -> rusqlite::Result<()> {
    connection.execute("INSERT INTO link_games (game, link_id) VALUES (?1, ?2)", params![key.0, link_id]).map(drop)
}

pub fn note_shared(connection: &Connection, key: GameKey, version: u32, plies: u32) -> rusqlite::Result<()> {
    let sql = "UPDATE link_games SET shared_version = ?2, shared_plies = ?3 WHERE game = ?1";
    connection.execute(sql, params![key.0, version, plies]).map(drop)
}

pub fn note_address(connection: &Connection, key: GameKey, address: &str) -> rusqlite::Result<()> {
    connection.execute("UPDATE link_games SET address = ?2 WHERE game = ?1", params![key.0, address]).map(drop)
}

pub fn with_id(connection: &Connection, id: &str) -> rusqlite::Result<Option<Linked>> {
    Ok(linked_where(connection, "id = ?1 AND key IN (SELECT game FROM link_games)", params![id])?.pop())
}

/// The oldest first.
pub fn with_link_id(connection: &Connection, link_id: LinkId) -> rusqlite::Result<Vec<Linked>> {
    linked_where(connection, "key IN (SELECT game FROM link_games WHERE link_id = ?1) ORDER BY key", params![link_id])
}

/// Those that are being played, or whose ending has not been shared.
pub fn unsettled(connection: &Connection, device: &str, player: Option<&str>) -> rusqlite::Result<Vec<Linked>> {
    let condition =
        "key IN (SELECT game FROM seats WHERE device = ?1 UNION ALL SELECT game FROM seats WHERE player = ?2)
         AND EXISTS (SELECT 1 FROM link_games WHERE game = key AND (NOT is_over OR shared_version < version))
         ORDER BY played_at DESC, key DESC";
    linked_where(connection, condition, params![device, player])
}

fn linked_where(
    connection: &Connection,
    condition: &str,
    values: &[&dyn rusqlite::ToSql],
) -> rusqlite::Result<Vec<Linked>> {
    let sql = "SELECT link_id, shared_version, shared_plies, address FROM link_games WHERE game = ?1";
    let mut select = connection.prepare_cached(sql)?;
    let mut found = Vec::new();
    for game in games_where(connection, condition, values)? {
        let (link_id, shared_version, shared_plies, address) = select.query_row([game.key.0], |row| row.try_into())?;
        // One damaged game must not hide the others.
        let Ok(table) = game.table(platform::now()) else { continue };
        let far = table.settings().by_link.map(Side::from);
        let Some(seat) = game.seats.iter().find(|seat| Some(seat.side) != far).cloned() else { continue };
        found.push(Linked { game, table, seat, link_id, shared_version, shared_plies, address });
    }
    Ok(found)
}
