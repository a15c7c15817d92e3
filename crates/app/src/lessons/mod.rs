//! The path of lessons, and the stars earned on it. A try brings its own past, so only the stars are kept.

pub(crate) mod api;
mod folder;
mod path;
mod reaction;
mod routes;
mod solution;
mod stars;
#[cfg(test)]
mod tests;
mod view;

use std::{path::Path, sync::Arc};

use axum::http::StatusCode;
use touchmove_coach::lesson::{Run, Step, TooHard};

use self::api::{
    ClassProgress, Learner, LessonHint, LessonPath, LessonReaction, LessonSolution, LessonStage, LessonTry,
};
pub use self::folder::{Folder, Solved, check_file};
use self::path::Lesson;
pub use self::solution::solution;
use self::stars::{Stars, earn_stars, read_stars};
pub(crate) use self::{path::built_in, routes::routes};
use crate::db::Db;
use crate::jobs::{Priority, Scheduler, Turns};
use crate::people::{People, Person};
use crate::request::{Asking, Failure, Host, Visitor};
use crate::words::lessons::FileFault;
use crate::words::{Language, Message};

pub struct Lessons {
    db: Db,
    jobs: Arc<Scheduler>,
    people: Arc<People>,
    folder: Arc<Folder>,
    /// A new file is solved when the folder is read, and that is to take one thread and not all.
    reading: Turns,
}

/// A stage's id, and an exercise's number from 1.
pub type Place = (String, u32);

impl Lessons {
    pub fn new(db: Db, jobs: Arc<Scheduler>, people: Arc<People>, data: &Path) -> Arc<Self> {
        Arc::new(Self { db, jobs, people, folder: Folder::in_data_folder(data).into(), reading: Turns::new(1) })
    }

    async fn path(&self, visitor: &Visitor) -> Result<LessonPath, Failure> {
        let (own, faults) = self.own_lessons().await?;
        Ok(LessonPath {
            chapters: view::chapters(&own, &self.stars(visitor).await?, visitor.language),
            folder: visitor.is_host.then(|| self.folder.path().display().to_string()),
            faults: faults.iter().filter(|_| visitor.is_host).map(|fault| fault.say(visitor.language)).collect(),
        })
    }

    async fn stage(&self, visitor: &Visitor, id: &str) -> Result<LessonStage, Failure> {
        let stars = self.stars(visitor).await?;
        let (own, _) = self.own_lessons().await?;
        let mut from_here = built_in().cloned().chain(own).skip_while(|lesson| lesson.id != id);
        let lesson = from_here.next().ok_or_else(no_such_lesson)?;
        Ok(view::stage(&lesson, from_here.next().as_ref(), &stars, visitor.language))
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

    async fn take_step(&self, visitor: &Visitor, place: Place, tried: LessonTry) -> Result<LessonReaction, Failure> {
        let learner = self.people.holder(visitor);
        let reaction = self.with_run(visitor, &place, tried, reaction::react).await?;
        if let Some(stars) = reaction.stars {
            self.db.write(move |sql| earn_stars(sql, &learner, &place.0, place.1, stars)).await?;
        }
        Ok(reaction)
    }

    async fn hint(&self, visitor: &Visitor, place: Place, tried: LessonTry) -> Result<LessonHint, Failure> {
        self.with_run(visitor, &place, tried, |run, tried, language| solution::hint(&run, tried.hint, language)).await
    }

    async fn progress(&self, host: &Host) -> Result<ClassProgress, Failure> {
        let path = self.path(host).await?;
        let mut stars = self.db.read(stars::stars_of_players).await?;
        let learner = |person: Person| {
            let stars = stars.remove(&person.id).unwrap_or_default();
            let cards = path.chapters.iter().flat_map(|chapter| &chapter.stages);
            Learner { person, earned: cards.map(|card| stars.in_stage(&card.id, card.earned.len())).collect() }
        };
        let learners = self.people.lobby().roster().into_iter().map(learner).collect();
        Ok(ClassProgress { path, learners })
    }

    /// Does something with the exercise as it stands after a try's earlier steps.
    async fn with_run<T: Send + 'static>(
        &self,
        visitor: &Visitor,
        (id, number): &Place,
        tried: LessonTry,
        work: fn(Run, &LessonTry, Language) -> Result<T, TooHard>,
    ) -> Result<T, Failure> {
        self.people.allow_help(visitor)?;
        let Lesson { stage, .. } = self.lesson(id).await?;
        let index = (*number as usize).wrapping_sub(1);
        let language = visitor.language;
        let job = move || {
            let exercise = stage.exercises.get(index).ok_or_else(no_such_lesson)?;
            let steps: Option<Vec<_>> = tried.steps.iter().map(|text| Step::from_text(text)).collect();
            let run = steps.and_then(|steps| Run::resume(exercise, steps));
            work(run.ok_or(Failure::conflict(Message::new("lesson-stale")))?, &tried, language).map_err(|_| too_hard())
        };
        self.jobs.try_run(Priority::Person, job).await?
    }

    async fn own_lessons(&self) -> Result<(Vec<Lesson>, Vec<FileFault>), Failure> {
        let _turn = self.reading.wait().await?;
        let folder = self.folder.clone();
        self.jobs.run(Priority::Person, move || folder.read()).await
    }

    async fn lesson(&self, id: &str) -> Result<Lesson, Failure> {
        match built_in().find(|lesson| lesson.id == id) {
            Some(lesson) => Ok(lesson.clone()),
            None => self.own_lessons().await?.0.into_iter().find(|lesson| lesson.id == id).ok_or_else(no_such_lesson),
        }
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
