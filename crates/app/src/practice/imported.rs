//! Puzzles that the host has added, of which there may be millions.

use rusqlite::{Connection, OptionalExtension, Row, params};
use touchmove_coach::puzzle::{Collection, Puzzle, Themes};

use super::Puzzles;
use super::choice::Aim;
use super::exercise::{PuzzleId, Rated};
use crate::request::{Failure, Host};
use crate::words::Message;

/// So many rows share a commit, which a move in a running game may have to wait for.
const BATCH: u32 = 5_000;
/// Of so many that fit, one is almost surely new to the learner.
const CANDIDATES: u32 = 40;

/// The puzzles of a file on their way in. They wait in a temporary database on disk, which takes little memory and
/// hands them out by key, so that the store is written from one end to the other.
pub struct Intake(Connection);

struct Packed {
    key: i64,
    rating: u16,
    themes: u32,
    bytes: Vec<u8>,
}

impl Intake {
    pub fn new() -> Result<Self, Failure> {
        let connection = Connection::open("").map_err(trouble)?;
        let sql = "PRAGMA journal_mode = OFF; CREATE TABLE waiting (key, rating, themes, packed); BEGIN";
        connection.execute_batch(sql).map_err(trouble)?;
        Ok(Self(connection))
    }

    /// False if the puzzle is too long to be kept.
    pub fn add(&mut self, puzzle: &Puzzle, rating: u16, themes: Themes) -> Result<bool, Failure> {
        let Some(packed) = puzzle.pack() else { return Ok(false) };
        let key = (puzzle.start().key() >> 1).cast_signed();
        let mut insert = self.0.prepare_cached("INSERT INTO waiting VALUES (?1, ?2, ?3, ?4)").map_err(trouble)?;
        insert.execute(params![key, Collection::rounded(rating), themes.0, packed]).map_err(trouble)?;
        Ok(true)
    }
}

fn trouble(error: rusqlite::Error) -> Failure {
    Failure::broken(Message::new("puzzles-no-room").text("detail", error))
}

impl Puzzles {
    /// Returns how many were new. One that is known gets the file's solution, rating and themes.
    pub async fn import(&self, _: &Host, Intake(waiting): Intake) -> Result<usize, Failure> {
        let mut sorted = waiting.prepare("SELECT * FROM waiting ORDER BY key, rowid").map_err(trouble)?;
        let read =
            |row: &Row| Ok(Packed { key: row.get(0)?, rating: row.get(1)?, themes: row.get(2)?, bytes: row.get(3)? });
        let mut rows = sorted.query_map([], read).map_err(trouble)?.peekable();
        let mut added = 0;
        while rows.peek().is_some() {
            let batch: Vec<_> = rows.by_ref().take(BATCH as usize).collect::<Result<_, _>>().map_err(trouble)?;
            added += self.db.write(move |sql| keep(sql, &batch)).await?;
        }
        Ok(added)
    }

    /// Removes all imported puzzles, and returns how many there were. Stars and ratings stay.
    pub async fn clear_imported(&self, _: &Host) -> Result<usize, Failure> {
        let sql = "DELETE FROM imported_puzzles WHERE key IN (SELECT key FROM imported_puzzles ORDER BY key LIMIT ?1)";
        let mut removed = 0;
        loop {
            match self.db.write(move |connection| connection.execute(sql, [BATCH])).await? {
                0 => return Ok(removed),
                count => removed += count,
            }
        }
    }
}

fn keep(connection: &Connection, batch: &[Packed]) -> rusqlite::Result<usize> {
    let mut insert = connection.prepare_cached("INSERT OR IGNORE INTO imported_puzzles VALUES (?1, ?2, ?3, ?4)")?;
    let mut update = connection.prepare_cached(
        "UPDATE imported_puzzles SET (rating, themes, packed) = (?2, ?3, ?4)
         WHERE key = ?1 AND (rating, themes, packed) <> (?2, ?3, ?4)",
    )?;
    let mut added = 0;
    for Packed { key, rating, themes, bytes } in batch {
        match insert.execute(params![key, rating, themes, bytes])? {
            0 => drop(update.execute(params![key, rating, themes, bytes])?),
            _ => added += 1,
        }
    }
    Ok(added)
}

pub fn get(connection: &Connection, key: i64) -> rusqlite::Result<Option<Rated>> {
    Ok(connection.query_row("SELECT * FROM imported_puzzles WHERE key = ?1", [key], read).optional()?.flatten())
}

/// Some that fit: from a random place at the very rating upward, and then from the window's lower end.
pub fn fitting(connection: &Connection, aim: &Aim) -> rusqlite::Result<Vec<Rated>> {
    let mut select = connection.prepare_cached(
        "SELECT * FROM imported_puzzles WHERE (rating, key) >= (?1, ?2) AND rating <= ?3 AND themes & ?4 = ?4
         ORDER BY rating, key LIMIT ?5",
    )?;
    let mut found = Vec::new();
    for (rating, key) in [(aim.rating, (aim.seed >> 1).cast_signed()), (*aim.window.start(), 0)] {
        for row in select.query_map(params![rating, key, aim.window.end(), aim.themes.0, CANDIDATES], read)? {
            found.extend(row?);
        }
    }
    Ok(found)
}

/// `None` for a row that is damaged.
fn read(row: &Row) -> rusqlite::Result<Option<Rated>> {
    let (id, rating, themes) = (PuzzleId::Imported(row.get("key")?), row.get("rating")?, Themes(row.get("themes")?));
    let packed: Vec<u8> = row.get("packed")?;
    Ok(Puzzle::unpack(&mut &packed[..]).map(|puzzle| Rated { id, rating, themes, puzzle }))
}
