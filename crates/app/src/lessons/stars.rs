//! The stars that learners have earned in lessons.

use std::collections::HashMap;

use rusqlite::{Connection, params};

use crate::people::Holder;

/// One learner's best stars, by stage and exercise number.
#[derive(Clone, Debug, Default)]
pub struct Stars(HashMap<String, HashMap<u32, u8>>);

impl Stars {
    /// For each exercise of a stage; 0 where it is not solved.
    pub fn in_stage(&self, stage: &str, exercises: usize) -> Vec<u8> {
        let earned = |number| self.0.get(stage).and_then(|stage| stage.get(&number)).copied().unwrap_or(0);
        (1..=exercises as u32).map(earned).collect()
    }
}

pub fn read_stars(connection: &Connection, learner: &Holder) -> rusqlite::Result<Stars> {
    let [device, player, _] = learner.columns();
    let sql = "SELECT '', stage, exercise, stars FROM lesson_stars WHERE coalesce(player, device) = ?1
               AND player IS ?2";
    let mut all = by_learner(connection, sql, params![player.or(device), player])?;
    Ok(all.remove("").unwrap_or_default())
}

/// By the player's id.
pub fn stars_of_players(connection: &Connection) -> rusqlite::Result<HashMap<String, Stars>> {
    let sql = "SELECT player, stage, exercise, stars FROM lesson_stars WHERE player IS NOT NULL";
    by_learner(connection, sql, params![])
}

/// Fewer stars than before change nothing.
pub fn earn_stars(
    connection: &Connection,
    learner: &Holder,
    stage: &str,
    exercise: u32,
    stars: u8,
) -> rusqlite::Result<()> {
    let [device, player, _] = learner.columns();
    let sql = "INSERT INTO lesson_stars (player, device, stage, exercise, stars) VALUES (?1, ?2, ?3, ?4, ?5)
               ON CONFLICT DO UPDATE SET stars = max(stars, excluded.stars)";
    connection.execute(sql, params![player, device, stage, exercise, stars]).map(drop)
}

fn by_learner(
    connection: &Connection,
    sql: &str,
    values: &[&dyn rusqlite::ToSql],
) -> rusqlite::Result<HashMap<String, Stars>> {
    let mut all = HashMap::<String, Stars>::new();
    for row in connection.prepare_cached(sql)?.query_map(values, |row| row.try_into())? {
        let (learner, stage, exercise, stars) = row?;
        all.entry(learner).or_default().0.entry(stage).or_default().insert(exercise, stars);
    }
    Ok(all)
}
