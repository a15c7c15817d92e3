//! The stored assignments.

use jiff::Timestamp;
use rusqlite::{Connection, Row, params};
use touchmove_coach::puzzle::Difficulty;

use super::api::{Recipients, WorkTask};
use crate::people::Person;

/// A school of twenty classes needs about 700 for the plan.
pub const MOST_ASSIGNMENTS: usize = 2_000;

#[derive(Clone, Debug)]
pub struct StoredAssignment {
    pub key: u32,
    pub recipients: Recipients,
    pub set_at: Timestamp,
    pub task: WorkTask,
}

impl Recipients {
    /// `None` is a child without a name.
    pub fn include(&self, child: Option<&Person>) -> bool {
        match self {
            Self::Everybody => true,
            Self::Class(class) => child.is_some_and(|child| child.class.as_ref() == Some(class)),
            Self::Player(player) => child.is_some_and(|child| child.id == *player),
        }
    }
}

/// The latest set first, and those that were set together in their order.
pub fn all(connection: &Connection) -> rusqlite::Result<Vec<StoredAssignment>> {
    connection.prepare_cached("SELECT * FROM assignments ORDER BY set_at DESC, key")?.query_map([], read)?.collect()
}

fn read(row: &Row) -> rusqlite::Result<StoredAssignment> {
    let difficulty: Option<String> = row.get("difficulty")?;
    let difficulty = Difficulty::ALL.into_iter().find(|known| difficulty.as_deref() == Some(known.name()));
    let task = match row.get("lesson")? {
        Some(lesson) => WorkTask::Lesson { lesson },
        None => WorkTask::Puzzles {
            theme: row.get("theme")?,
            difficulty: difficulty.map(Into::into),
            count: row.get("puzzles")?,
        },
    };
    let recipients = match (row.get("class")?, row.get("player")?) {
        (Some(class), _) => Recipients::Class(class),
        (None, Some(player)) => Recipients::Player(player),
        (None, None) => Recipients::Everybody,
    };
    Ok(StoredAssignment {
        key: row.get("key")?,
        recipients,
        set_at: Timestamp::from_millisecond(row.get("set_at")?).unwrap_or_default(),
        task,
    })
}

/// The same work for the same children takes the place of the earlier. False if there is no room.
pub fn add(
    connection: &Connection,
    recipients: &Recipients,
    tasks: &[WorkTask],
    now: Timestamp,
) -> rusqlite::Result<bool> {
    let stored: u32 = connection.query_row("SELECT count(*) FROM assignments", [], |row| row.get(0))?;
    if stored as usize + tasks.len() > MOST_ASSIGNMENTS {
        return Ok(false);
    }
    let (class, player) = match recipients {
        Recipients::Everybody => (None, None),
        Recipients::Class(class) => (Some(class), None),
        Recipients::Player(player) => (None, Some(player)),
    };
    let delete = "DELETE FROM assignments WHERE (class, player, lesson, theme, difficulty) IS (?1, ?2, ?3, ?4, ?5)";
    let insert = "INSERT INTO assignments (class, player, lesson, theme, difficulty, puzzles, set_at)
                  SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7 WHERE ?2 IS NULL OR ?2 IN (SELECT id FROM players)";
    for task in tasks {
        let (lesson, theme, difficulty, count) = match task {
            WorkTask::Lesson { lesson } => (Some(lesson), None, None, None),
            WorkTask::Puzzles { theme, difficulty, count } => (None, theme.as_ref(), *difficulty, Some(count)),
        };
        let difficulty = difficulty.map(|name| Difficulty::from(name).name());
        connection.execute(delete, params![class, player, lesson, theme, difficulty])?;
        connection.execute(insert, params![class, player, lesson, theme, difficulty, count, now.as_millisecond()])?;
    }
    Ok(true)
}

pub fn delete(connection: &Connection, key: u32) -> rusqlite::Result<()> {
    connection.execute("DELETE FROM assignments WHERE key = ?1", [key]).map(drop)
}

/// Each class's work follows it to its new name, or goes if it has none. One class may take the name of another.
/// Work for everybody ends, or next year's beginners would be met by it.
pub fn carry_into_new_year(connection: &Connection, classes: &[(String, Option<String>)]) -> rusqlite::Result<()> {
    connection.execute("DELETE FROM assignments WHERE class IS NULL AND player IS NULL", [])?;
    for StoredAssignment { key, recipients, .. } in all(connection)? {
        let Recipients::Class(class) = recipients else { continue };
        match classes.iter().find(|(old, _)| *old == class) {
            Some((_, Some(new))) => {
                connection.execute("UPDATE assignments SET class = ?2 WHERE key = ?1", params![key, new])?;
            }
            Some((_, None)) => delete(connection, key)?,
            None => {}
        }
    }
    Ok(())
}
