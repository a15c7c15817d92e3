//! Games that are ended, or whose result is corrected, in the commit of something else.

use rusqlite::Connection;

use super::Games;
use super::store::{Change, read_game, save_change};
use crate::request::Failure;
use crate::table::Decision;
use crate::{common::lock, platform};

/// A game that is gone or damaged stays so. One in memory has to be told, by [`Games::refresh`].
pub fn decide_game(connection: &Connection, id: &str, decision: Decision) -> rusqlite::Result<()> {
    let now = platform::now();
    let Some(stored) = read_game(connection, id)? else { return Ok(()) };
    let Ok(mut table) = stored.table(now) else { return Ok(()) };
    table.overrule(decision, now);
    save_change(connection, stored.key, &Change::of(&mut table, now, true)).map(drop)
}

impl Games {
    /// Shows what has been written to a game from outside.
    pub async fn refresh(&self, id: &str) -> Result<(), Failure> {
        let Some(game) = lock(&self.in_memory).get(id).cloned() else { return Ok(()) };
        let _writing = game.writing.lock().await;
        self.read_again(&game).await.map(drop)
    }
}
