//! Lessons: the path, a stage, and what comes of a try.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::board::{Arrow, LegalMove, Marks};
use crate::common::{RoleName, SideName, SquareName};
use crate::people::Person;

/// The answer to `GET /api/lessons`.
#[derive(Clone, Debug, Serialize, TS)]
pub struct LessonPath {
    pub chapters: Vec<LessonChapter>,
    /// For the host: where a teacher's files go.
    pub folder: Option<String>,
    /// For the host: what is wrong with those that are left out, each with its file and line.
    pub faults: Vec<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct LessonChapter {
    pub title: String,
    pub stages: Vec<StageCard>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct StageCard {
    pub id: String,
    pub title: String,
    pub picture: Option<String>,
    /// The visitor's best stars in each exercise; 0 where it is not solved yet.
    pub earned: Vec<u8>,
}

/// The answer to `GET /api/next-lesson`.
#[derive(Clone, Debug, Serialize, TS)]
pub struct NextLesson {
    /// The first stage that is not finished; `null` once all are.
    pub stage: Option<StageCard>,
    /// The visitor has not solved any exercise yet.
    pub is_new: bool,
}

/// The answer to `GET /api/lessons/STAGE`.
#[derive(Clone, Debug, Serialize, TS)]
pub struct LessonStage {
    pub card: StageCard,
    pub intro: Option<String>,
    /// The rule that it practises.
    pub rule: Option<String>,
    pub exercises: Vec<LessonExercise>,
    /// The stage that follows on the path.
    pub next: Option<StageCard>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct LessonExercise {
    pub task: String,
    /// What a step is.
    pub input: LessonInput,
    /// The side at the bottom.
    pub near: SideName,
    /// To pick from; the step is an answer's number, from 1.
    pub answers: Vec<String>,
    /// The fewest moves that solve it.
    pub fewest: Option<u32>,
    /// The board before the move that led to the start.
    pub before: Option<String>,
    /// That move, and where pieces and stars are, in words.
    pub spoken: String,
    pub start: LessonScene,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum LessonInput {
    Move,
    Square,
    Answer,
    /// A move that has to be typed.
    Writing,
}

/// A board to draw.
#[derive(Clone, Debug, Serialize, TS)]
pub struct LessonFrame {
    /// Kings may be missing.
    pub fen: String,
    pub last: Option<Arrow>,
    pub checked: Option<SquareName>,
}

/// An exercise after the steps that were right so far.
#[derive(Clone, Debug, Serialize, TS)]
pub struct LessonScene {
    /// With the other side's replies. Send them with the next try.
    pub steps: Vec<String>,
    pub frame: LessonFrame,
    pub turn: SideName,
    pub legal: Vec<LegalMove>,
    /// Those that are still to be collected.
    pub stars: Vec<SquareName>,
    /// The squares that have been pointed at.
    pub found: Vec<SquareName>,
    /// The piece that is to be set up next.
    pub in_hand: Option<(SideName, RoleName)>,
    /// What the task is about: a piece, or a move.
    pub marks: Marks,
    /// The part of the task that changes with each step.
    pub prompt: Option<String>,
    /// How many the learner has made.
    pub moves: u32,
}

/// The body of `POST /api/lessons/STAGE/NUMBER`, and of `…/hint`. The server keeps no steps, but it counts
/// wrong tries and hints itself too.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(default)]
pub struct LessonTry {
    /// Those of the last scene.
    pub steps: Vec<String>,
    /// A move as a person types it, a square, or an answer.
    pub step: String,
    pub wrong_tries: u32,
    /// With a step, the furthest hint so far; without, the one that is wanted: 1 to 3.
    pub hint: u32,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct LessonReaction {
    pub outcome: LessonOutcome,
    pub headline: Option<String>,
    pub text: String,
    pub marks: Marks,
    /// The rule behind a refusal.
    pub rule: Option<&'static str>,
    /// The step and the moves that answer it, to be shown one after the other.
    pub frames: Vec<LessonFrame>,
    /// What the eye gets from them, in words.
    pub spoken: String,
    /// Where the exercise goes on.
    pub scene: LessonScene,
    /// Once it is solved: 1 to 3.
    pub stars: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum LessonOutcome {
    /// Against the rules, or unreadable.
    Refused,
    Wrong,
    GoesOn,
    Solved,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct LessonHint {
    pub text: String,
    pub marks: Marks,
}

/// One for each exercise, from `GET /api/lessons/STAGE/solutions`.
#[derive(Clone, Debug, Serialize, TS)]
pub struct LessonSolution {
    /// What the learner does.
    pub steps: Vec<String>,
    /// The task, with all that paper has to say at once.
    pub task: String,
    /// The moves that the learner is to read.
    pub to_read: Option<String>,
    pub text: String,
    /// The board that `marks` are drawn on.
    pub fen: String,
    pub marks: Marks,
}

/// The answer to `GET /api/progress`.
#[derive(Clone, Debug, Serialize, TS)]
pub struct ClassProgress {
    pub path: LessonPath,
    /// Everybody on the roster.
    pub learners: Vec<Learner>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Learner {
    pub person: Person,
    /// For each stage of the path, as in its card.
    pub earned: Vec<Vec<u8>>,
}
