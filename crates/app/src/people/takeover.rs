//! What a child has done without a name becomes the player's once the child gives one.

use futures_util::future::BoxFuture;
use rusqlite::Connection;

/// Is given the devices that have come to remember another player, and so may have had a takeover.
pub type AfterTakeover = Box<dyn Fn(Vec<String>) -> BoxFuture<'static, ()> + Send + Sync>;

/// Every table whose rows belong to a `player`, or else to a `device`. A new one has to be listed here.
const TABLES: &[&str] = &[
    "lesson_stars",
    "wrong_tries",
    "exams",
    "solved_puzzles",
    "puzzle_outcomes",
    "puzzle_streaks",
    "mistakes",
    "small_games",
    "own_games",
];

/// Where the player has a row of their own already, that one counts.
pub fn take_over(connection: &Connection, device: &str, player: &str) -> rusqlite::Result<()> {
    keep_the_better_stars(connection, device, player)?;
    take_analyses(connection, device, player)?;
    take_seats(connection, device, player)?;
    for table in TABLES {
        let sql = format!("UPDATE OR IGNORE {table} SET player = ?2, device = NULL WHERE device = ?1");
        connection.execute(&sql, [device, player])?;
    }
    Ok(())
}

/// A game against another device keeps its players.
fn take_seats(connection: &Connection, device: &str, player: &str) -> rusqlite::Result<()> {
    let sql = "UPDATE seats SET player = ?2, device = NULL
               WHERE device = ?1 AND EXISTS (SELECT 1 FROM games WHERE key = game AND NOT is_across_devices)";
    connection.execute(sql, [device, player]).map(drop)
}

/// These name their owner as the library does. The games in it stay the device's, for all who use that.
fn take_analyses(connection: &Connection, device: &str, player: &str) -> rusqlite::Result<()> {
    let own = "owner = (SELECT key FROM library_owners WHERE device = ?1)";
    let owner = format!("INSERT OR IGNORE INTO library_owners (player) SELECT ?2 FROM analyses WHERE {own} LIMIT 1");
    connection.execute(&owner, [device, player])?;
    let take = format!("UPDATE analyses SET owner = (SELECT key FROM library_owners WHERE player = ?2) WHERE {own}");
    connection.execute(&take, [device, player]).map(drop)
}

fn keep_the_better_stars(connection: &Connection, device: &str, player: &str) -> rusqlite::Result<()> {
    let sql = "UPDATE lesson_stars AS own SET stars = nameless.stars FROM lesson_stars AS nameless
               WHERE own.player = ?2 AND nameless.device = ?1 AND nameless.stars > own.stars
               AND (nameless.stage, nameless.exercise) = (own.stage, own.exercise)";
    connection.execute(sql, [device, player]).map(drop)
}
