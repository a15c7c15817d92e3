//! Which puzzles somebody has solved, and their own mistakes.

use std::collections::HashMap;

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::{Deserialize, Serialize};
use touchmove_coach::puzzle::{Mistake, Puzzle};
use touchmove_rules::{Move, Side, Variant};

use crate::{common::SideName, game::GameKey, people::Holder};

/// Older games than these are not looked through: their mistakes are those of another player than today's.
const LATEST_GAMES: u32 = 10;

/// A mistake that a search has found, as its row will hold it.
#[derive(Serialize, Deserialize)]
pub struct NewMistake {
    side: SideName,
    ply: usize,
    puzzle: String,
    is_chess960: bool,
    played: String,
}

impl From<Mistake> for NewMistake {
    fn from(Mistake { ply, played, puzzle, .. }: Mistake) -> Self {
        let variant = puzzle.start().variant();
        Self {
            side: puzzle.start().turn().into(),
            ply,
            puzzle: puzzle.to_string(),
            is_chess960: variant == Variant::Chess960,
            played: played.uci(variant).to_string(),
        }
    }
}

/// All that practice knows about a player or a device.
#[derive(Clone, Debug, Default)]
pub struct Progress {
    /// When each shipped puzzle was last solved, by id.
    pub solved: HashMap<String, Timestamp>,
    /// The longest overdue first.
    pub mistakes: Vec<StoredMistake>,
    /// The ids of finished games that have not been looked through, the latest first.
    pub unsearched: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct StoredMistake {
    pub key: i64,
    pub puzzle: Puzzle,
    pub played: Move,
    pub standing: Standing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// How many times in a row the mistake was put right without help.
    pub streak: u8,
    /// `None` once it is learnt.
    pub due_at: Option<Timestamp>,
}

pub fn progress(connection: &Connection, holder: &Holder) -> rusqlite::Result<Progress> {
    let [device, player, _] = holder.columns();
    let mut solved =
        connection.prepare_cached("SELECT puzzle, solved_at FROM solved_puzzles WHERE device = ?1 OR player = ?2")?;
    let mut mistakes =
        connection.prepare_cached("SELECT * FROM mistakes WHERE device = ?1 OR player = ?2 ORDER BY due_at, key")?;
    let mut unsearched = connection.prepare_cached(
        "SELECT id FROM (
                SELECT key, id, played_at FROM games WHERE +is_over AND key IN
                (SELECT game FROM seats WHERE device = ?1 UNION ALL SELECT game FROM seats WHERE player = ?2)
                ORDER BY played_at DESC, key DESC LIMIT ?3
             ) WHERE key NOT IN searched_games ORDER BY played_at DESC, key DESC",
    )?;
    let solved = solved.query_map([device, player], |row| Ok((row.get(0)?, time(row.get(1)?))))?;
    let mistakes = mistakes.query_map([device, player], read_mistake)?.filter_map(Result::transpose);
    let unsearched = unsearched.query_map(params![device, player, LATEST_GAMES], |row| row.get(0))?;
    Ok(Progress {
        solved: solved.collect::<Result<_, _>>()?,
        mistakes: mistakes.collect::<Result<_, _>>()?,
        unsearched: unsearched.collect::<Result<_, _>>()?,
    })
}

/// `None` also if it is somebody else's.
pub fn mistake(connection: &Connection, holder: &Holder, key: i64) -> rusqlite::Result<Option<StoredMistake>> {
    let [device, player, _] = holder.columns();
    let sql = "SELECT * FROM mistakes WHERE key = ?3 AND (device = ?1 OR player = ?2)";
    let found = connection.query_row(sql, params![device, player, key], read_mistake).optional()?;
    Ok(found.flatten())
}

pub fn note_solved(connection: &Connection, holder: &Holder, puzzle: &str, now: Timestamp) -> rusqlite::Result<()> {
    let [device, player, _] = holder.columns();
    // A player may have been erased a moment ago.
    let sql = "INSERT OR REPLACE INTO solved_puzzles (device, player, puzzle, solved_at)
               SELECT ?1, ?2, ?3, ?4 WHERE ?2 IS NULL OR ?2 IN (SELECT id FROM players)";
    let values = params![device, player, puzzle, now.as_millisecond()];
    connection.execute(sql, values).map(drop)
}

pub fn set_standing(
    connection: &Connection,
    mistake: i64,
    Standing { streak, due_at }: Standing,
) -> rusqlite::Result<()> {
    let sql = "UPDATE mistakes SET streak = ?2, due_at = ?3 WHERE key = ?1";
    let values = params![mistake, streak, due_at.map(Timestamp::as_millisecond)];
    connection.execute(sql, values).map(drop)
}

/// Keeps what was found in a game, for whoever holds the seat of the side that erred. It is due at once.
pub fn keep_mistakes(
    connection: &Connection,
    game: GameKey,
    mistakes: &[NewMistake],
    now: Timestamp,
) -> rusqlite::Result<()> {
    connection.execute("INSERT OR IGNORE INTO searched_games SELECT key FROM games WHERE key = ?1", [game.0])?;
    let mut insert = connection.prepare_cached(
        "INSERT OR IGNORE INTO mistakes (game, ply, device, player, puzzle, is_chess960, played, streak, due_at)
             SELECT game, ?3, device, player, ?4, ?5, ?6, 0, ?7 FROM seats
             WHERE game = ?1 AND side = ?2 AND coalesce(device, player) IS NOT NULL",
    )?;
    for NewMistake { side, ply, puzzle, is_chess960, played } in mistakes {
        let side = Side::from(*side).name();
        insert.execute(params![game.0, side, *ply as i64, puzzle, is_chess960, played, now.as_millisecond()])?;
    }
    Ok(())
}

fn time(milliseconds: i64) -> Timestamp {
    Timestamp::from_millisecond(milliseconds).unwrap_or_default()
}

/// `None` for a row whose moves cannot be read. One damaged puzzle must not hide the others.
fn read_mistake(row: &Row) -> rusqlite::Result<Option<StoredMistake>> {
    let variant = if row.get("is_chess960")? { Variant::Chess960 } else { Variant::Standard };
    let (key, puzzle, played): (_, String, String) = (row.get("key")?, row.get("puzzle")?, row.get("played")?);
    let standing = Standing { streak: row.get("streak")?, due_at: row.get::<_, Option<i64>>("due_at")?.map(time) };
    Ok(Puzzle::read(&puzzle, variant).and_then(|puzzle| {
        let played = puzzle.start().judge(played.parse().ok()?).ok()?;
        Some(StoredMistake { key, puzzle, played, standing })
    }))
}
