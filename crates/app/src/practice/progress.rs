//! How somebody has done at the rated puzzles, and the SQL for it.

use std::collections::{HashMap, HashSet};

use jiff::{Timestamp, ZonedDateTime};
use rusqlite::{Connection, OptionalExtension, Row, params};
use touchmove_coach::puzzle::{Learner, Outcome, Themes};

use super::exercise::{PuzzleId, Rated};
use super::mistakes::{self, StoredMistake};
use crate::people::Holder;

/// A player may have been erased a moment ago.
pub const HOLDER_EXISTS: &str = "(?2 IS NULL OR ?2 IN (SELECT id FROM players))";

/// All that practice knows about a player or a device.
#[derive(Clone, Debug)]
pub struct Progress {
    /// With or without help.
    pub solved: HashMap<PuzzleId, Solved>,
    /// The puzzles that have counted for the rating.
    pub tried: HashSet<PuzzleId>,
    pub learner: Learner,
    pub streak: Streak,
    /// The longest overdue first.
    pub mistakes: Vec<StoredMistake>,
}

#[derive(Clone, Copy, Debug)]
pub struct Solved {
    /// The last time.
    pub at: Timestamp,
    /// The rating and the themes of an imported puzzle.
    pub imported: Option<(u16, Themes)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub length: usize,
    pub best: usize,
}

impl Progress {
    /// How many rated puzzles were solved on this day.
    pub fn solved_on(&self, day: &ZonedDateTime) -> usize {
        let is_then = |solved: &&Solved| solved.at.to_zoned_datetime(day.time_zone().clone()).date() == day.date();
        self.solved.values().filter(is_then).count()
    }
}

pub fn read(connection: &Connection, holder: &Holder) -> rusqlite::Result<Progress> {
    let [device, player, _] = holder.columns();
    let id = |row: &Row| row.get("puzzle").map(|text: String| PuzzleId::read(&text));
    let mut solved = connection.prepare_cached(
        "SELECT puzzle, solved_at, rating, themes FROM solved_puzzles LEFT JOIN imported_puzzles
         ON key = CAST(substr(puzzle, 10) AS INTEGER) AND puzzle GLOB 'imported-*' WHERE device = ?1 OR player = ?2",
    )?;
    let solved = solved.query_map([device, player], |row| {
        let imported = row.get::<_, Option<u16>>("rating")?.zip(row.get::<_, Option<u32>>("themes")?.map(Themes));
        let solved = Solved { at: time(row.get("solved_at")?), imported };
        Ok(id(row)?.map(|id| (id, solved)))
    })?;
    let mut outcomes = connection
        .prepare_cached("SELECT * FROM puzzle_outcomes WHERE device = ?1 OR player = ?2 ORDER BY key DESC")?;
    let outcomes = outcomes.query_map([device, player], |row| {
        let themes = Themes(row.get("themes")?);
        Ok((id(row)?, Outcome { rating: row.get("rating")?, themes, is_solved: row.get("is_solved")? }))
    })?;
    let (tried, outcomes): (Vec<_>, _) = outcomes.collect::<Result<_, _>>()?;
    Ok(Progress {
        solved: solved.filter_map(Result::transpose).collect::<Result<_, _>>()?,
        tried: tried.into_iter().flatten().collect(),
        learner: Learner::new(outcomes),
        streak: streak(connection, holder)?.unwrap_or_default().0,
        mistakes: mistakes::all(connection, holder)?,
    })
}

pub fn note_solved(connection: &Connection, holder: &Holder, id: PuzzleId, now: Timestamp) -> rusqlite::Result<()> {
    let [device, player, _] = holder.columns();
    let sql = format!(
        "INSERT OR REPLACE INTO solved_puzzles (device, player, puzzle, solved_at)
         SELECT ?1, ?2, ?3, ?4 WHERE {HOLDER_EXISTS}"
    );
    connection.execute(&sql, params![device, player, id.to_string(), now.as_millisecond()]).map(drop)
}

/// Only the first go at a puzzle counts.
pub fn note_outcome(connection: &Connection, holder: &Holder, rated: &Rated, is_solved: bool) -> rusqlite::Result<()> {
    let [device, player, _] = holder.columns();
    let sql = format!(
        "INSERT OR IGNORE INTO puzzle_outcomes (device, player, puzzle, rating, themes, is_solved)
         SELECT ?1, ?2, ?3, ?4, ?5, ?6 WHERE {HOLDER_EXISTS}"
    );
    let values = params![device, player, rated.id.to_string(), rated.rating, rated.themes.0, is_solved];
    connection.execute(&sql, values).map(drop)
}

/// Lengthens the streak or ends it, and gives it as it was before. `None` if this puzzle has counted already.
pub fn note_in_streak(
    connection: &Connection,
    holder: &Holder,
    id: PuzzleId,
    is_solved: bool,
) -> rusqlite::Result<Option<Streak>> {
    let [device, player, _] = holder.columns();
    let (before, counted) = streak(connection, holder)?.unwrap_or_default();
    if counted == id.to_string() {
        return Ok(None);
    }
    let length = if is_solved { before.length + 1 } else { 0 };
    let sql = format!("INSERT OR REPLACE INTO puzzle_streaks SELECT ?1, ?2, ?3, ?4, ?5 WHERE {HOLDER_EXISTS}");
    connection.execute(&sql, params![device, player, length as i64, before.best.max(length) as i64, id.to_string()])?;
    Ok(Some(before))
}

/// With the puzzle that counted last.
fn streak(connection: &Connection, holder: &Holder) -> rusqlite::Result<Option<(Streak, String)>> {
    let [device, player, _] = holder.columns();
    let read = |row: &Row| {
        let count = |column| row.get(column).map(|count: u32| count as usize);
        Ok((Streak { length: count("length")?, best: count("best")? }, row.get("puzzle")?))
    };
    connection
        .query_row("SELECT * FROM puzzle_streaks WHERE device = ?1 OR player = ?2", [device, player], read)
        .optional()
}

pub fn time(milliseconds: i64) -> Timestamp {
    Timestamp::from_millisecond(milliseconds).unwrap_or_default()
}
