//! Work that is set, and how the children get on.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::lessons::api::LessonPath;
use crate::people::Person;
use crate::practice::api::{DifficultyName, RecurringMistake};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum WorkTask {
    /// A stage of the path or a teacher's own, by its id.
    Lesson { lesson: String },
    /// Without a theme they are mixed, and without a difficulty they fit each child.
    Puzzles { theme: Option<String>, difficulty: Option<DifficultyName>, count: u32 },
}

/// The body of `POST /api/assignments`.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct NewWork {
    pub to: Recipients,
    pub tasks: Vec<WorkTask>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Recipients {
    /// Also children who have given no name.
    Everybody,
    /// Also those who join it later.
    Class(String),
    Player(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Assignment {
    pub id: u32,
    pub to: Recipients,
    pub task: WorkTask,
    pub title: String,
    pub picture: Option<String>,
    /// Its lesson's file is gone or has a fault, so no child sees it.
    pub is_missing: bool,
}

/// How far one child is with one assignment.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct WorkProgress {
    pub assignment: u32,
    pub solved: u32,
    pub count: u32,
    /// At what is not solved yet.
    pub wrong_tries: u32,
}

/// The answer to `GET /api/work`: the visitor's own, the latest set first.
#[derive(Clone, Debug, Serialize, TS)]
pub struct MyWork {
    pub work: Vec<WorkCard>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct WorkCard {
    pub assignment: Assignment,
    pub progress: WorkProgress,
}

/// The query of the host's views. Without a class they show everybody, and with an empty one those who have none.
#[derive(Clone, Debug, Deserialize)]
pub struct WhichClass {
    pub class: Option<String>,
}

/// The answer to `GET /api/class`, and what the WebSocket `/api/class/live` sends.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ClassAtWork {
    /// The latest set first.
    pub assignments: Vec<Assignment>,
    /// Those who are stuck come first: who is here, then who has tried most often.
    pub children: Vec<ChildAtWork>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ChildAtWork {
    pub person: Person,
    pub is_here: bool,
    pub work: Vec<WorkProgress>,
    pub stuck: Option<Stuck>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Stuck {
    pub wrong_tries: u32,
    /// Of the latest, in milliseconds since 1970.
    pub at: f64,
}

/// The answer to `GET /api/progress`.
#[derive(Clone, Debug, Serialize, TS)]
pub struct ClassProgress {
    pub path: LessonPath,
    pub learners: Vec<Learner>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Learner {
    pub person: Person,
    /// For each stage of the path, as in its card.
    pub earned: Vec<Vec<u8>>,
    /// For each stage of the path, at the exercises that are not solved yet.
    pub wrong_tries: Vec<u32>,
    /// The ids of those that the player holds.
    pub diplomas: Vec<String>,
    /// How many are solved.
    pub puzzles: usize,
    /// Finished games on a screen.
    pub games: u32,
    /// Games that `POST /api/my-chess/search` has yet to look through for `mistake`.
    pub unsearched: usize,
    pub mistake: Option<RecurringMistake>,
    pub work: Vec<WorkProgress>,
}
