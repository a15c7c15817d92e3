//! The lessons as the host follows them: how far a learner is with each, and where they are stuck.

use rusqlite::Connection;
use touchmove_coach::lesson::{Exercise, Run, Step};

use super::api::{LessonInput, LessonOutcome, LessonPath, LessonTry};
use super::identity::{ExerciseKey, exercise_keys};
use super::path::{Lesson, built_in};
use super::stars::{Stars, read_stars};
use super::{Lessons, diplomas, reaction, solution, view};
use crate::board::ground::written;
use crate::board::{Marks, arrow, squares};
use crate::common::SquareName;
use crate::jobs::Priority;
use crate::people::Holder;
use crate::request::{Failure, Host};
use crate::words::{Language, Message, lessons};
use crate::wrong_tries::{StuckPosition, Subject, WrongTries};

/// The hint that gives the step away.
const LAST_HINT: u32 = 3;

/// A lesson, with what its exercises are known by in the store.
pub struct Outline {
    lesson: Lesson,
    keys: Vec<ExerciseKey>,
}

/// All stars of one learner.
pub struct Earned(Stars);

impl Earned {
    pub fn read(connection: &Connection, learner: &Holder) -> rusqlite::Result<Self> {
        read_stars(connection, learner).map(Self)
    }
}

impl Outline {
    pub fn id(&self) -> &str {
        &self.lesson.id
    }

    pub fn title(&self, language: Language) -> String {
        lessons::own(&self.lesson.stage.title, language)
    }

    pub fn picture(&self) -> Option<String> {
        self.lesson.stage.picture.clone()
    }

    /// For each exercise; 0 where it is not solved.
    pub fn stars(&self, earned: &Earned) -> Vec<u8> {
        earned.0.of(&self.keys)
    }

    /// The index of that exercise, if it is one of this lesson's.
    pub fn index_of(&self, subject: &Subject) -> Option<usize> {
        self.keys.iter().position(|key| key.stage == subject.stage && key.fingerprint == subject.exercise)
    }

    pub fn wrong_tries(&self, all: &[WrongTries]) -> u32 {
        all.iter().filter(|tries| self.index_of(&tries.subject).is_some()).map(|tries| tries.count).sum()
    }
}

impl Lessons {
    /// Of all lessons, in the order of the path.
    pub async fn outlines(&self) -> Result<Vec<Outline>, Failure> {
        let (own, _) = self.own_lessons().await?;
        Ok(built_in().cloned().chain(own).map(|lesson| Outline { keys: exercise_keys(&lesson), lesson }).collect())
    }

    /// With each player's id and that of a diploma that they hold.
    pub async fn path_and_diplomas(&self, host: &Host) -> Result<(LessonPath, Vec<(String, String)>), Failure> {
        Ok((self.path(host).await?, self.db.read(diplomas::diplomas_of_players).await?))
    }

    /// `None` if the exercise is no longer there.
    pub async fn stuck_position(&self, host: &Host, tries: WrongTries) -> Result<Option<StuckPosition>, Failure> {
        let language = host.language;
        let outlines = self.outlines().await?;
        let found = outlines.iter().find_map(|outline| Some((outline, outline.index_of(&tries.subject)?)));
        let Some((outline, index)) = found else { return Ok(None) };
        let title = Message::new("stuck-exercise").with("lesson", outline.title(language)).number("number", index + 1);
        let exercise = outline.lesson.stage.exercises[index].clone();
        let show = move || stuck_position(language.say(&title), &exercise, &tries, language);
        self.jobs.run(Priority::Person, show).await
    }
}

impl From<&ExerciseKey> for Subject {
    fn from(key: &ExerciseKey) -> Self {
        Self { stage: key.stage.clone(), exercise: key.fingerprint.clone() }
    }
}

/// A move against the rules is a beginner's usual wrong try. A tap that is refused was only a slip.
pub(super) fn is_wrong_try(outcome: LessonOutcome, input: LessonInput) -> bool {
    let is_a_move = matches!(input, LessonInput::Move | LessonInput::Writing);
    outcome == LessonOutcome::Wrong || (outcome == LessonOutcome::Refused && is_a_move)
}

pub(super) fn position_of(tried: &LessonTry) -> String {
    format!("{} {}", tried.deal, tried.steps.join(" "))
}

/// This searches.
fn stuck_position(title: String, exercise: &Exercise, tries: &WrongTries, language: Language) -> Option<StuckPosition> {
    let mut words = tries.position.split_whitespace();
    let exercise = exercise.dealt(words.next()?.parse().ok()?);
    let run = Run::resume(&exercise, words.filter_map(Step::from_text))?;
    let shown = view::exercise(&exercise, language);
    let mut marks = Marks { rings: squares(run.stars()), ..Marks::default() };
    let mut tried = Vec::new();
    for typed in &tries.tried {
        // A move against the rules cannot be read on its board, but its squares can.
        let step = reaction::read_step(&run, typed, language).ok().or_else(|| typed.parse().ok().map(Step::Move));
        match step {
            Some(Step::Move(attempt)) => marks.arrows.push(arrow(attempt.from, attempt.to)),
            Some(Step::Square(square)) => marks.crosses.push(SquareName(square)),
            Some(Step::Answer(_)) | None => {}
        }
        tried.push(match step {
            Some(Step::Move(attempt)) if shown.input == LessonInput::Move => written(run.now(), attempt, language),
            Some(Step::Answer(index)) => shown.answers.get(index)?.clone(),
            _ => typed.clone(),
        });
    }
    let scene = view::scene(&run, language);
    Some(StuckPosition {
        title,
        task: view::joined([Some(shown.task), scene.prompt]),
        fen: scene.frame.fen,
        near: shown.near,
        tried,
        marks,
        solution: solution::hint(&run, LAST_HINT, language).ok().map(|hint| hint.text),
    })
}
