//! The one demonstration of the room.

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension};

use super::show::Show;

/// With the second of its last change. One that cannot be read is as good as none.
pub fn read(sql: &Connection) -> rusqlite::Result<Option<(Show, i64)>> {
    let row = sql.query_row("SELECT show, changed_at FROM demonstration", [], |row| row.try_into()).optional()?;
    Ok(row.and_then(|(json, changed_at): (String, i64)| {
        Some((serde_json::from_str(&json).ok().filter(Show::is_whole)?, changed_at))
    }))
}

pub fn write(sql: &Connection, json: &str, now: Timestamp) -> rusqlite::Result<()> {
    sql.execute("REPLACE INTO demonstration (id, show, changed_at) VALUES (1, ?1, ?2)", (json, now.as_second()))
        .map(drop)
}
