//! The stars that learners have earned in lessons, and the help that they have had with what they are still solving.

use std::collections::HashMap;

use rusqlite::{Connection, OptionalExtension, Row, params};

use super::identity::ExerciseKey;
use crate::people::Holder;

/// One learner's best stars.
#[derive(Clone, Debug, Default)]
pub struct Stars(HashMap<ExerciseKey, u8>);

impl Stars {
    /// For each of these exercises; 0 where it is not solved.
    pub fn of(&self, exercises: &[ExerciseKey]) -> Vec<u8> {
        exercises.iter().map(|key| self.0.get(key).copied().unwrap_or(0)).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// What will cost stars when an exercise is next solved, however often the learner leaves it until then.
#[derive(Clone, Copy, Debug, Default)]
pub struct Help {
    pub has_missed: bool,
    pub furthest_hint: u32,
}

pub fn read_stars(connection: &Connection, learner: &Holder) -> rusqlite::Result<Stars> {
    let [device, player, _] = learner.columns();
    let sql = "SELECT stage, exercise, stars FROM lesson_stars WHERE (device = ?1 OR player = ?2) AND stars > 0";
    let read = |row: &Row| Ok((ExerciseKey { stage: row.get(0)?, fingerprint: row.get(1)? }, row.get(2)?));
    connection.prepare_cached(sql)?.query_map([device, player], read)?.collect::<Result<_, _>>().map(Stars)
}

/// Fewer stars than before change nothing. The next go starts without help.
pub fn earn_stars(connection: &Connection, learner: &Holder, key: &ExerciseKey, stars: u8) -> rusqlite::Result<()> {
    let [device, player, _] = learner.columns();
    let sql = "INSERT INTO lesson_stars (player, device, stage, exercise, stars) VALUES (?1, ?2, ?3, ?4, ?5)
               ON CONFLICT DO UPDATE SET stars = max(stars, excluded.stars), has_missed = 0, furthest_hint = 0";
    connection.execute(sql, params![player, device, key.stage, key.fingerprint, stars]).map(drop)
}

pub fn read_help(connection: &Connection, learner: &Holder, key: &ExerciseKey) -> rusqlite::Result<Help> {
    let [device, player, _] = learner.columns();
    let sql = "SELECT has_missed, furthest_hint FROM lesson_stars
               WHERE (player = ?1 OR device = ?2) AND stage = ?3 AND exercise = ?4";
    let help = connection.query_row(sql, params![player, device, key.stage, key.fingerprint], |row| {
        Ok(Help { has_missed: row.get(0)?, furthest_hint: row.get(1)? })
    });
    Ok(help.optional()?.unwrap_or_default())
}

/// Adds to what is noted already.
pub fn note_help(connection: &Connection, learner: &Holder, key: &ExerciseKey, help: Help) -> rusqlite::Result<()> {
    let [device, player, _] = learner.columns();
    let sql = "INSERT INTO lesson_stars (player, device, stage, exercise, stars, has_missed, furthest_hint)
               VALUES (?1, ?2, ?3, ?4, 0, ?5, ?6)
               ON CONFLICT DO UPDATE SET has_missed = max(has_missed, ?5), furthest_hint = max(furthest_hint, ?6)";
    let values = params![player, device, key.stage, key.fingerprint, help.has_missed, help.furthest_hint];
    connection.execute(sql, values).map(drop)
}

/// The names of a teacher's files whose stars are still stored by an exercise's number, as up to format 7.
pub fn numbered_stages(connection: &Connection) -> rusqlite::Result<Vec<String>> {
    let mut select = connection.prepare_cached("SELECT DISTINCT stage FROM lesson_stars WHERE exercise GLOB '#*'")?;
    select.query_map([], |row| row.get(0))?.collect()
}

/// Ties such stars to the exercises that have those numbers now.
pub fn tie_numbered_stars(connection: &Connection, file: &str, exercises: &[ExerciseKey]) -> rusqlite::Result<()> {
    let copy = "INSERT INTO lesson_stars (player, device, stage, exercise, stars)
                SELECT player, device, ?3, ?4, stars FROM lesson_stars
                WHERE exercise GLOB '#*' AND stage = ?1 AND exercise = ?2
                ON CONFLICT DO UPDATE SET stars = max(stars, excluded.stars)";
    for (number, key) in (1..).zip(exercises) {
        connection.execute(copy, params![file, format!("#{number}"), key.stage, key.fingerprint])?;
    }
    connection.execute("DELETE FROM lesson_stars WHERE exercise GLOB '#*' AND stage = ?1", [file]).map(drop)
}
