//! The path of lessons, and the stars earned on it. A try brings its own past, so only stars and help are kept.

pub(crate) mod api;
mod authoring;
mod authoring_routes;
mod diplomas;
mod draft;
mod example;
mod folder;
mod identity;
mod learners;
mod own;
mod path;
mod reaction;
mod routes;
mod signs;
mod solution;
mod stars;
#[cfg(test)]
mod tests;
mod view;

use std::{path::Path, sync::Arc};

use axum::http::StatusCode;
use touchmove_coach::lesson::{Exercise, Run, Step, TooHard};

use self::api::{
    LessonExercise, LessonHint, LessonOutcome, LessonPath, LessonReaction, LessonSolution, LessonStage, LessonTry,
    NextLesson,
};
pub use self::folder::{Folder, Solved, check_file};
use self::identity::{ExerciseKey, exercise_keys};
pub(crate) use self::learners::{Earned, Outline};
use self::own::OwnLessons;
use self::path::Lesson;
pub use self::solution::solution;
use self::stars::{Help, Stars, earn_stars, note_help, read_help, read_stars};
pub(crate) use self::view::exercise as posed;
pub(crate) use self::{path::built_in, routes::routes};
use crate::db::Db;
use crate::jobs::{Priority, Scheduler};
use crate::people::{Holder, People};
use crate::platform;
use crate::request::{Asking, Failure, Visitor};
use crate::words::lessons::FileFault;
use crate::words::{Language, Message};
use crate::wrong_tries::{self, Subject};

pub struct Lessons {
    db: Db,
    jobs: Arc<Scheduler>,
    people: Arc<People>,
    own: OwnLessons,
    /// Held from reading a lesson file until its change is written.
    writing: tokio::sync::Mutex<()>,
}

/// A stage's id, and an exercise's number from 1.
pub type Place = (String, u32);

impl Lessons {
    pub fn new(db: Db, jobs: Arc<Scheduler>, people: Arc<People>, data: &Path) -> Arc<Self> {
        Arc::new(Self { db, own: OwnLessons::new(data, jobs.clone()), writing: Default::default(), jobs, people })
    }

    /// Ties the stars of an earlier format to a teacher's exercises before the teacher can change their order. Nothing
    /// waits for that, since the files have to be solved.
    pub fn resume(self: Arc<Self>) {
        drop(platform::spawn(async move {
            let has_numbered = self.db.read(stars::numbered_stages).await.is_ok_and(|stages| !stages.is_empty());
            if has_numbered && let Err(failure) = self.own_lessons().await {
                failure.log();
            }
        }));
    }

    async fn path(&self, visitor: &Visitor) -> Result<LessonPath, Failure> {
        let (own, faults) = self.own_lessons().await?;
        Ok(LessonPath {
            chapters: view::chapters(&own, &self.stars(visitor).await?, visitor.language),
            diplomas: self.diplomas(visitor).await?,
            folder: visitor.is_host.then(|| self.own.path().display().to_string()),
            faults: faults.iter().filter(|_| visitor.is_host).map(|fault| fault.say(visitor.language)).collect(),
        })
    }

    async fn next(&self, visitor: &Visitor) -> Result<NextLesson, Failure> {
        let (own, _) = self.own_lessons().await?;
        let stars = self.stars(visitor).await?;
        let lessons = built_in().cloned().chain(own);
        let cards: Vec<_> = lessons.map(|lesson| view::card(&lesson, &stars, visitor.language)).collect();
        let (finished, ahead) = cards.split_at(cards.iter().take_while(|card| !card.earned.contains(&0)).count());
        let stage = ahead.first().cloned();
        let has_gone_on = stage.as_ref().is_some_and(|card| card.earned.iter().any(|&stars| stars > 0));
        let diploma = match finished.last().filter(|_| !has_gone_on) {
            Some(last) => self.diploma_after(visitor, &last.id).await?,
            None => None,
        };
        Ok(NextLesson { stage, diploma, is_new: stars.is_empty() })
    }

    async fn stage(&self, visitor: &Visitor, id: &str) -> Result<LessonStage, Failure> {
        let (own, _) = self.own_lessons().await?;
        let stars = self.stars(visitor).await?;
        let mut from_here = built_in().cloned().chain(own).skip_while(|lesson| lesson.id != id);
        let lesson = from_here.next().ok_or_else(no_such_lesson)?;
        let language = visitor.language;
        let diploma = self.diploma_after(visitor, id).await?;
        let shown = view::stage(&lesson, from_here.next().as_ref(), diploma, &stars, language);
        let examples = self.jobs.run(Priority::Person, move || example::examples(&lesson.stage, language)).await?;
        Ok(LessonStage { examples, ..shown })
    }

    async fn solutions(&self, visitor: Visitor, id: &str) -> Result<Vec<LessonSolution>, Failure> {
        self.people.allow_help(&visitor)?;
        visitor.allow(Asking::Ruling)?;
        let Lesson { stage, .. } = self.lesson(id).await?;
        let solve = move || {
            let solved =
                stage.exercises.iter().map(|it| Some(solution::solution(it, &it.solve().ok()?, visitor.language)));
            solved.collect::<Option<_>>()
        };
        self.jobs.try_run(Priority::Person, solve).await?.ok_or_else(too_hard)
    }

    async fn deal(&self, visitor: &Visitor, place: Place, deal: u32) -> Result<LessonExercise, Failure> {
        let (exercise, _) = self.exercise(visitor, &place).await?;
        let language = visitor.language;
        let shown =
            self.jobs.try_run(Priority::Person, move || view::exercise(&exercise.dealt(deal), language)).await?;
        Ok(LessonExercise { deal: shown.deal.and(Some(deal)), ..shown })
    }

    async fn take_step(&self, visitor: &Visitor, place: Place, tried: LessonTry) -> Result<LessonReaction, Failure> {
        let learner = self.people.holder(visitor);
        let (exercise, key) = self.exercise(visitor, &place).await?;
        let help = self.help(&learner, &key).await?;
        let wrong_tries = tried.wrong_tries.max(help.has_missed.into());
        let tried = LessonTry { wrong_tries, hint: tried.hint.max(help.furthest_hint), ..tried };
        let input = view::input(&exercise.goal);
        let reaction = self.with_run(exercise, tried.clone(), visitor.language, reaction::react).await?;
        let subject = Subject::from(&key);
        if let Some(stars) = reaction.stars {
            let note = move |sql: &_| {
                wrong_tries::note_solved(sql, &learner, &subject)?;
                earn_stars(sql, &learner, &key, stars)
            };
            self.db.write(note).await?;
        } else if learners::is_wrong_try(reaction.outcome, input) {
            let costs_a_star = reaction.outcome == LessonOutcome::Wrong;
            let now = platform::timestamp();
            let note = move |sql: &_| {
                if costs_a_star {
                    note_help(sql, &learner, &key, Help { has_missed: true, ..help })?;
                }
                wrong_tries::note(sql, &learner, &subject, &learners::position_of(&tried), &tried.step, now)
            };
            self.db.write(note).await?;
        }
        Ok(reaction)
    }

    async fn hint(&self, visitor: &Visitor, place: Place, tried: LessonTry) -> Result<LessonHint, Failure> {
        let learner = self.people.holder(visitor);
        let (exercise, key) = self.exercise(visitor, &place).await?;
        let help = Help { has_missed: false, furthest_hint: tried.hint };
        let give = |run: Run, tried: &LessonTry, language| solution::hint(&run, tried.hint, language);
        let hint = self.with_run(exercise, tried, visitor.language, give).await?;
        self.db.write(move |sql| note_help(sql, &learner, &key, help)).await?;
        Ok(hint)
    }

    /// For a visitor who wants to work on it.
    async fn exercise(&self, visitor: &Visitor, (id, number): &Place) -> Result<(Exercise, ExerciseKey), Failure> {
        self.people.allow_help(visitor)?;
        let lesson = self.lesson(id).await?;
        let mut exercises = lesson.stage.exercises.iter().zip(exercise_keys(&lesson));
        let (exercise, key) = exercises.nth((*number as usize).wrapping_sub(1)).ok_or_else(no_such_lesson)?;
        Ok((exercise.clone(), key))
    }

    /// Does something with the exercise as it stands after a try's earlier steps.
    async fn with_run<T: Send + 'static>(
        &self,
        exercise: Exercise,
        tried: LessonTry,
        language: Language,
        work: fn(Run, &LessonTry, Language) -> Result<T, TooHard>,
    ) -> Result<T, Failure> {
        let job = move || {
            let exercise = exercise.dealt(tried.deal);
            let steps: Option<Vec<_>> = tried.steps.iter().map(|text| Step::from_text(text)).collect();
            let run = steps.and_then(|steps| Run::resume(&exercise, steps));
            work(run.ok_or(Failure::conflict(Message::new("lesson-stale")))?, &tried, language).map_err(|_| too_hard())
        };
        self.jobs.try_run(Priority::Person, job).await?
    }

    async fn own_lessons(&self) -> Result<(Vec<Lesson>, Vec<FileFault>), Failure> {
        let (lessons, faults) = self.own.all().await?;
        self.tie_numbered_stars(&lessons).await?;
        Ok((lessons, faults))
    }

    async fn tie_numbered_stars(&self, lessons: &[Lesson]) -> Result<(), Failure> {
        let numbered = self.db.read(stars::numbered_stages).await?;
        for lesson in lessons.iter().filter(|lesson| numbered.contains(&lesson.id)) {
            let file = lesson.id.clone();
            let keys = exercise_keys(lesson);
            self.db.write(move |sql| stars::tie_numbered_stars(sql, &file, &keys)).await?;
        }
        Ok(())
    }

    pub(crate) async fn lesson(&self, id: &str) -> Result<Lesson, Failure> {
        match built_in().find(|lesson| lesson.id == id) {
            Some(lesson) => Ok(lesson.clone()),
            None => self.own.named(id).await?.ok_or_else(no_such_lesson),
        }
    }

    async fn help(&self, learner: &Holder, key: &ExerciseKey) -> Result<Help, Failure> {
        let learner = learner.clone();
        let key = key.clone();
        Ok(self.db.read(move |sql| read_help(sql, &learner, &key)).await?)
    }

    async fn stars(&self, visitor: &Visitor) -> Result<Stars, Failure> {
        let learner = self.people.holder(visitor);
        Ok(self.db.read(move |sql| read_stars(sql, &learner)).await?)
    }
}

fn no_such_lesson() -> Failure {
    Failure::missing(Message::new("lesson-unknown"))
}

fn too_hard() -> Failure {
    Failure::new(StatusCode::UNPROCESSABLE_ENTITY, Message::new("lesson-start-again"))
}
