//! Reviews, so that a game is searched only once.

use rusqlite::{Connection, OptionalExtension, params};
use touchmove_coach::review::{Record, Review};

use crate::game::GameKey;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reviewed {
    Game(GameKey),
    /// By its number in the library.
    Import(i64),
}

impl Reviewed {
    pub fn columns(self) -> (Option<i64>, Option<i64>) {
        match self {
            Self::Game(key) => (Some(key.0), None),
            Self::Import(number) => (None, Some(number)),
        }
    }
}

/// `None` also if what is stored does not fit the record.
pub fn read_review(connection: &Connection, reviewed: Reviewed, record: &Record) -> rusqlite::Result<Option<Review>> {
    let sql = "SELECT findings FROM reviews WHERE (game = ?1 OR import = ?2) AND moves = ?3";
    let (game, import) = reviewed.columns();
    let text: Option<String> =
        connection.query_row(sql, params![game, import, moves(record)], |row| row.get(0)).optional()?;
    Ok(text.and_then(|text| Review::from_text(record, &text)))
}

/// Whether a review is stored, even one that no longer fits the game's moves.
pub fn is_reviewed(connection: &Connection, reviewed: Reviewed) -> rusqlite::Result<bool> {
    connection.prepare_cached("SELECT 1 FROM reviews WHERE game = ?1 OR import = ?2")?.exists(reviewed.columns())
}

/// Keeps nothing if the game has been deleted in the meantime.
pub fn keep_review(connection: &Connection, reviewed: Reviewed, review: &Review) -> rusqlite::Result<()> {
    let sql = "INSERT OR REPLACE INTO reviews (game, import, moves, findings) SELECT ?1, ?2, ?3, ?4
               WHERE EXISTS (SELECT 1 FROM games WHERE key = ?1) OR EXISTS (SELECT 1 FROM library WHERE key = ?2)";
    let (game, import) = reviewed.columns();
    let values = params![game, import, moves(&review.record), review.to_text()];
    connection.execute(sql, values).map(drop)
}

fn moves(record: &Record) -> String {
    record.moves.iter().map(|played| played.uci(record.start.variant()).to_string()).collect::<Vec<_>>().join(" ")
}
