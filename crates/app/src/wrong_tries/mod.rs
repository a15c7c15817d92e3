//! The wrong tries at what a learner has not solved yet. Lessons and puzzles note them, and the host sees who is stuck.

pub(crate) mod api;

use std::time::Duration;

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, Row, params};

pub(crate) use self::api::StuckPosition;
use crate::people::Holder;

/// So many wrong tries mean that a child is stuck.
const STUCK_AFTER: u32 = 3;
/// Long enough for homework to be seen on the next afternoon.
const STUCK_FOR: Duration = Duration::from_secs(8 * 24 * 3_600);
const TRIES_KEPT: usize = 5;
const LONGEST_TRY: usize = 24;

/// What was tried: an exercise as its stars know it, or the puzzles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subject {
    pub stage: String,
    pub exercise: String,
}

impl Subject {
    /// All of them together, since a child who fails at one skips to the next.
    pub const PUZZLES: Self = Self { stage: String::new(), exercise: String::new() };
}

#[derive(Clone, Debug)]
pub struct WrongTries {
    pub subject: Subject,
    pub count: u32,
    count_when_helped: u32,
    /// Of the latest.
    pub at: Timestamp,
    /// Where the latest was, as the feature that noted it writes that.
    pub position: String,
    /// The latest in that position, the oldest first.
    pub tried: Vec<String>,
}

impl WrongTries {
    pub fn is_stuck(&self, now: Timestamp) -> bool {
        let is_recent = now.as_second() - self.at.as_second() < STUCK_FOR.as_secs() as i64;
        is_recent && self.count >= self.count_when_helped + STUCK_AFTER
    }
}

/// The latest first.
pub fn read(connection: &Connection, learner: &Holder) -> rusqlite::Result<Vec<WrongTries>> {
    let [device, player, _] = learner.columns();
    let sql = "SELECT * FROM wrong_tries WHERE device = ?1 OR player = ?2 ORDER BY at DESC, rowid DESC";
    let read = |row: &Row| {
        Ok(WrongTries {
            subject: Subject { stage: row.get("stage")?, exercise: row.get("exercise")? },
            count: row.get("count")?,
            count_when_helped: row.get("count_when_helped")?,
            at: Timestamp::from_millisecond(row.get("at")?).unwrap_or_default(),
            position: row.get("position")?,
            tried: row.get::<_, String>("tried")?.lines().map(str::to_owned).collect(),
        })
    };
    connection.prepare_cached(sql)?.query_map([device, player], read)?.collect()
}

pub fn note(
    connection: &Connection,
    learner: &Holder,
    Subject { stage, exercise }: &Subject,
    position: &str,
    typed: &str,
    now: Timestamp,
) -> rusqlite::Result<()> {
    let [device, player, _] = learner.columns();
    let select = "SELECT tried FROM wrong_tries
                  WHERE (device = ?1 OR player = ?2) AND stage = ?3 AND exercise = ?4 AND position = ?5";
    let place = params![device, player, stage, exercise, position];
    let earlier: Option<String> = connection.query_row(select, place, |row| row.get(0)).optional()?;
    let tried = with_try(&earlier.unwrap_or_default(), typed);
    // The player may have been erased a moment ago.
    let upsert = "INSERT INTO wrong_tries (device, player, stage, exercise, position, tried, at, count)
                  SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, 1 WHERE ?2 IS NULL OR ?2 IN (SELECT id FROM players)
                  ON CONFLICT DO UPDATE SET position = ?5, tried = ?6, at = ?7, count = count + 1";
    let values = params![device, player, stage, exercise, position, tried, now.as_millisecond()];
    connection.execute(upsert, values).map(drop)
}

fn with_try(earlier: &str, typed: &str) -> String {
    let latest: String = typed.trim().chars().filter(|letter| !letter.is_control()).take(LONGEST_TRY).collect();
    let all: Vec<_> = earlier.lines().chain([latest.as_str()]).collect();
    all[all.len().saturating_sub(TRIES_KEPT)..].join("\n")
}

pub fn note_solved(connection: &Connection, learner: &Holder, subject: &Subject) -> rusqlite::Result<()> {
    let [device, player, _] = learner.columns();
    let sql = "DELETE FROM wrong_tries WHERE (device = ?1 OR player = ?2) AND stage = ?3 AND exercise = ?4";
    connection.execute(sql, params![device, player, subject.stage, subject.exercise]).map(drop)
}

/// The tries stay, but only new ones make the player stuck again.
pub fn note_helped(connection: &Connection, player: &str) -> rusqlite::Result<()> {
    connection.execute("UPDATE wrong_tries SET count_when_helped = count WHERE player = ?1", [player]).map(drop)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_child_is_stuck_until_the_next_afternoon_and_no_longer() {
        let day = |day: i64| Timestamp::from_second(day * 24 * 3_600).unwrap();
        let tries = WrongTries {
            subject: Subject::PUZZLES,
            count: 3,
            count_when_helped: 0,
            at: day(1),
            position: String::new(),
            tried: Vec::new(),
        };
        assert_eq!([1, 8, 9].map(|now| tries.is_stuck(day(now))), [true, true, false]);
    }

    #[test]
    fn only_the_latest_tries_are_kept_and_each_is_one_short_line() {
        assert_eq!(with_try("1\n2\n3\n4\n5", " e2\ne4 "), "2\n3\n4\n5\ne2e4");
        assert_eq!(with_try("", &"ä".repeat(99)), "ä".repeat(24));
    }
}
