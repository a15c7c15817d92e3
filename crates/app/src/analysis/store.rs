//! Each person's analysis of a game, with the versions before it.

use rusqlite::{Connection, OptionalExtension, params};

use crate::library::{OWN, Owner};
use crate::review::Reviewed;

/// So many changes can be undone,
const VERSIONS: usize = 50;
/// or fewer, where that many would take more than this.
const HISTORY_BYTES: usize = 4 << 20;

/// Whose analysis of which game.
#[derive(Clone, Debug)]
pub struct Subject {
    pub owner: Owner,
    pub game: Reviewed,
}

#[derive(Clone, Debug)]
pub struct Version {
    pub key: i64,
    pub pgn: String,
    /// The path to where the change was made.
    pub changed_at: String,
    pub can_undo: bool,
}

/// The subject's rows, with the values `?1` to `?4`.
fn rows() -> String {
    format!("analyses WHERE (game = ?3 OR import = ?4) AND +owner IN {OWN}")
}

impl Subject {
    fn values(&self) -> (&str, Option<&str>, Option<i64>, Option<i64>) {
        let (device, player, _) = self.owner.identity();
        let (game, import) = self.game.columns();
        (device, player, game, import)
    }

    pub fn latest(&self, connection: &Connection) -> rusqlite::Result<Option<Version>> {
        let rows = rows();
        let sql = format!(
            "SELECT key, pgn, changed_at, is_first OR (SELECT count(*) FROM {rows}) > 1 FROM {rows}
             ORDER BY key DESC LIMIT 1"
        );
        let row = connection.prepare_cached(&sql)?.query_row(self.values(), |row| row.try_into()).optional()?;
        Ok(row.map(|(key, pgn, changed_at, can_undo)| Version { key, pgn, changed_at, can_undo }))
    }

    /// `false` if `seen` is no longer the latest version, or the game or its owner has gone.
    pub fn add(&self, connection: &Connection, seen: Option<i64>, pgn: &str, at: &str) -> rusqlite::Result<bool> {
        if self.latest(connection)?.map(|latest| latest.key) != seen {
            return Ok(false);
        }
        let Some(owner) = self.owner.key(connection)? else { return Ok(false) };
        let (device, player, game, import) = self.values();
        let insert = "INSERT INTO analyses (owner, game, import, pgn, changed_at, is_first) SELECT ?1, ?2, ?3, ?4, ?5, ?6
                      WHERE EXISTS (SELECT 1 FROM games WHERE key = ?2) OR EXISTS (SELECT 1 FROM library WHERE key = ?3)";
        let added = connection.execute(insert, params![owner, game, import, pgn, at, seen.is_none()])?;
        let undoable = (HISTORY_BYTES / pgn.len()).clamp(1, VERSIONS);
        let prune = format!(
            "DELETE FROM analyses WHERE key IN (SELECT key FROM {} ORDER BY key DESC LIMIT -1 OFFSET ?5)",
            rows()
        );
        connection.execute(&prune, params![device, player, game, import, undoable as i64 + 1])?;
        Ok(added > 0)
    }

    /// Returns the version that it has taken away.
    pub fn undo(&self, connection: &Connection) -> rusqlite::Result<Option<Version>> {
        let Some(latest) = self.latest(connection)?.filter(|latest| latest.can_undo) else { return Ok(None) };
        connection.execute("DELETE FROM analyses WHERE key = ?1", [latest.key])?;
        Ok(Some(latest))
    }
}
