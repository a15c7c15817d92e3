//! Somebody's own mistakes as they are stored.

use jiff::Timestamp;
use rusqlite::{Connection, Row, params};
use touchmove_coach::puzzle::{OpenTask, Puzzle};
use touchmove_rules::{Move, Variant};

use super::progress::time;
use super::schedule::Standing;
use super::search::task_name;
use crate::people::Holder;

#[derive(Clone, Debug)]
pub struct StoredMistake {
    pub key: i64,
    pub puzzle: Puzzle,
    pub played: Move,
    pub open: Option<OpenTask>,
    pub standing: Standing,
}

/// The longest overdue first. Those of a deleted import stay hidden for as long as it can be brought back.
pub fn all(connection: &Connection, holder: &Holder) -> rusqlite::Result<Vec<StoredMistake>> {
    let [device, player, _] = holder.columns();
    let mut select = connection.prepare_cached(
        "SELECT * FROM mistakes WHERE (device = ?1 OR player = ?2) AND NOT EXISTS (
            SELECT 1 FROM own_games JOIN library ON library.key = import
            WHERE own_games.key = own_game AND deletion IS NOT NULL
         ) ORDER BY due_at, key",
    )?;
    select.query_map([device, player], read)?.filter_map(Result::transpose).collect()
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

pub fn variant(row: &Row) -> rusqlite::Result<Variant> {
    Ok(if row.get("is_chess960")? { Variant::Chess960 } else { Variant::Standard })
}

/// `None` for a row whose moves cannot be read. One damaged puzzle must not hide the others.
fn read(row: &Row) -> rusqlite::Result<Option<StoredMistake>> {
    let (key, puzzle, played): (_, String, String) = (row.get("key")?, row.get("puzzle")?, row.get("played")?);
    let standing = Standing { streak: row.get("streak")?, due_at: row.get::<_, Option<i64>>("due_at")?.map(time) };
    let task: Option<String> = row.get("open_task")?;
    let open = [OpenTask::Safe, OpenTask::Strong].into_iter().find(|&open| task.as_deref() == Some(task_name(open)));
    Ok(Puzzle::read(&puzzle, variant(row)?).and_then(|puzzle| {
        let played = puzzle.start().judge(played.parse().ok()?).ok()?;
        Some(StoredMistake { key, puzzle, played, open, standing })
    }))
}
