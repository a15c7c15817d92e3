//! Lessons: the path, a stage, and what comes of a try.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::board::{Arrow, LegalMove, Marks};
use crate::common::{RoleName, SideName, SquareName};

/// The answer to `GET /api/lessons`.
#[derive(Clone, Debug, Serialize, TS)]
pub struct LessonPath {
    pub chapters: Vec<LessonChapter>,
    pub diplomas: Vec<DiplomaCard>,
    /// For the host: where a teacher's files go.
    pub folder: Option<String>,
    /// For the host: what is wrong with those that are left out, each with its file and line.
    pub faults: Vec<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct LessonChapter {
    pub title: String,
    /// Whether it holds the teacher's lessons.
    pub is_own: bool,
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
    /// One that comes before that stage, unless the visitor has passed it or gone on without it.
    pub diploma: Option<DiplomaCard>,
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
    pub examples: Vec<LessonExample>,
    /// The stage that follows on the path.
    pub next: Option<StageCard>,
    /// One that follows this stage, and is still to be won.
    pub diploma: Option<DiplomaCard>,
    /// Whether the names of the squares have been taught by now.
    pub has_coordinates: bool,
}

/// An exercise that the teacher solves.
#[derive(Clone, Debug, Serialize, TS)]
pub struct LessonExample {
    /// The index of the exercise before which it is shown.
    pub precedes: usize,
    pub exercise: LessonExercise,
    /// The first may be a mistake.
    pub steps: Vec<ExampleStep>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ExampleStep {
    /// A move in UCI, a square, or an answer's number.
    pub step: String,
    pub reaction: LessonReaction,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct LessonExercise {
    pub task: String,
    /// As lesson files name it.
    pub goal: &'static str,
    /// The name of a picture of what is asked.
    pub picture: Option<String>,
    /// How many squares are to be pointed at, or how many points are to be won.
    pub count: Option<usize>,
    /// What a step is.
    pub input: LessonInput,
    /// The side at the bottom.
    pub near: SideName,
    /// To pick from; the step is an answer's number, from 1.
    pub answers: Vec<String>,
    /// For each answer, the name of a picture.
    pub answer_pictures: Vec<Option<String>>,
    /// The fewest moves that solve it.
    pub fewest: Option<u32>,
    /// A drill comes in many deals, each with another position or line. Send this one with each try.
    pub deal: Option<u32>,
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
    pub signs: Vec<LessonSign>,
    /// The part of the task that changes with each step.
    pub prompt: Option<String>,
    /// How many the learner has made.
    pub moves: u32,
}

/// A small picture on a square, which says without words what is asked.
#[derive(Clone, Debug, Serialize, TS)]
pub struct LessonSign {
    pub square: SquareName,
    pub kind: SignKind,
    pub value: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum SignKind {
    /// It is to be captured.
    Prey,
    /// It is to be saved.
    Danger,
    /// It is to be protected.
    Exposed,
    /// It is protected.
    Shield,
    /// The question is about a move to here.
    Question,
    /// What the piece is worth.
    Value,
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
    /// That of the exercise, if it has one.
    pub deal: u32,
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

/// The body of `POST /api/own-exercises/check`.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(default)]
pub struct ExerciseDraft {
    pub fen: String,
    /// As lesson files name it. Without one, a goal that fits is looked for.
    pub goal: Option<String>,
    pub squares: Vec<SquareName>,
    /// The moves that are right, in UCI.
    pub answers: Vec<String>,
    pub task: String,
    pub hint: String,
}

/// It has a solution or a fault.
#[derive(Clone, Debug, Serialize, TS)]
pub struct DraftCheck {
    pub goal: String,
    pub legal: Vec<LegalMove>,
    pub solution: Option<LessonSolution>,
    pub fault: Option<String>,
}

/// The body of `POST /api/own-exercises`.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct NewExercise {
    pub draft: ExerciseDraft,
    /// The id of the own lesson that gets it. Without one, it begins a new lesson with `title`.
    pub lesson: Option<String>,
    #[serde(default)]
    pub title: String,
}

/// A teacher's file, in the answer to `GET /api/own-lessons`.
#[derive(Clone, Debug, Serialize, TS)]
pub struct OwnLesson {
    pub id: String,
    pub title: String,
    pub exercises: Vec<OwnExercise>,
    /// What keeps it off the path. It then lists no exercises.
    pub faults: Vec<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct OwnExercise {
    pub fen: String,
    pub task: String,
    pub stars: Vec<SquareName>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct DiplomaCard {
    /// `pawn`, `rook` or `king`.
    pub id: &'static str,
    pub title: String,
    /// The id of the stage that it follows on the path.
    pub after: String,
    /// Such as `2025-03-01`.
    pub passed_on: Option<String>,
}

/// The answer to `GET` and `POST /api/diplomas/ID`.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Exam {
    pub diploma: DiplomaCard,
    /// What its holder can do, as the certificate says it after the name.
    pub skills: String,
    pub questions: usize,
    /// So many answers have to be right.
    pub needed: usize,
    /// Whether each question of the latest sitting so far was answered rightly.
    pub answers: Vec<bool>,
    /// The one that is open now.
    pub question: Option<LessonExercise>,
}

/// The answer to `POST /api/diplomas/ID/NUMBER`. A `wrong` or `solved` reaction closes the question.
#[derive(Clone, Debug, Serialize, TS)]
pub struct ExamAnswer {
    pub reaction: LessonReaction,
    pub exam: Exam,
}
