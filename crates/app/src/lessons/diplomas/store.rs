//! Each learner's latest go at an exam, and when they first passed it.

use std::collections::HashMap;

use jiff::Timestamp;
use rusqlite::{Connection, params};

use crate::people::Holder;

#[derive(Clone, Debug)]
pub struct Sitting {
    pub seed: u32,
    /// How often the exam has been begun.
    pub number: u32,
    /// Whether each question so far was answered rightly.
    pub answers: Vec<bool>,
    /// It may have been an earlier sitting that passed.
    pub passed_at: Option<Timestamp>,
}

/// By the diploma's id.
pub type Sittings = HashMap<String, Sitting>;

pub fn sittings(connection: &Connection, learner: &Holder) -> rusqlite::Result<Sittings> {
    let [device, player, _] = learner.columns();
    let mut select = connection.prepare_cached("SELECT * FROM exams WHERE device = ?1 OR player = ?2")?;
    let rows = select.query_map([device, player], |row| {
        let answers = row.get::<_, String>("answers")?.chars().map(|mark| mark == '1').collect();
        let passed_at = row.get::<_, Option<i64>>("passed_at")?.and_then(|at| Timestamp::from_millisecond(at).ok());
        Ok((row.get("diploma")?, Sitting { seed: row.get("seed")?, number: row.get("sitting")?, answers, passed_at }))
    })?;
    rows.collect()
}

/// Each player's id with that of a diploma that they hold.
pub fn diplomas_of_players(connection: &Connection) -> rusqlite::Result<Vec<(String, String)>> {
    let sql = "SELECT player, diploma FROM exams WHERE player IS NOT NULL AND passed_at IS NOT NULL";
    connection.prepare_cached(sql)?.query_map([], |row| row.try_into())?.collect()
}

/// `seed` counts only the first time.
pub fn begin(connection: &Connection, learner: &Holder, diploma: &str, seed: u32) -> rusqlite::Result<()> {
    let [device, player, _] = learner.columns();
    let sql = "INSERT INTO exams (device, player, diploma, seed, sitting, answers) VALUES (?1, ?2, ?3, ?4, 1, '')
               ON CONFLICT DO UPDATE SET sitting = sitting + 1, answers = ''";
    connection.execute(sql, params![device, player, diploma, seed]).map(drop)
}

/// Stores a sitting that has one more answer. False if that question has been answered meanwhile.
pub fn note_answer(
    connection: &Connection,
    learner: &Holder,
    diploma: &str,
    sitting: &Sitting,
) -> rusqlite::Result<bool> {
    let [device, player, _] = learner.columns();
    let answers: String = sitting.answers.iter().map(|&is_right| if is_right { '1' } else { '0' }).collect();
    let passed_at = sitting.passed_at.map(Timestamp::as_millisecond);
    let sql = "UPDATE exams SET answers = ?5, passed_at = ?6 WHERE (device = ?1 OR player = ?2) AND diploma = ?3
               AND sitting = ?4 AND length(answers) + 1 = length(?5)";
    Ok(connection.execute(sql, params![device, player, diploma, sitting.number, answers, passed_at])? > 0)
}
