//! The routes of the lessons. A try brings its own past, so the server keeps only the stars.

use std::sync::Arc;

use axum::extract::Path;
use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Json, Router};
use touchmove_app::db::Store;
use touchmove_app::lessons::{
    self, ClassProgress, Learner, Lesson, LessonHint, LessonPath, LessonReaction, LessonSolution, LessonStage,
    LessonTry, Stars, built_in,
};
use touchmove_app::words::Message;
use touchmove_app::words::lessons::FileFault;
use touchmove_coach::lesson::{Run, Step, TooHard};

use crate::server::extract::{Body, Segment, Visit};
use crate::server::limits::Asking;
use crate::server::visitor::{SetCookie, Visitor};
use crate::server::{Failure, Room};

type Answer<T> = Result<Json<T>, Failure>;
/// A stage's id and an exercise's number.
type Place = Result<Path<(String, u32)>, axum::extract::rejection::PathRejection>;

pub fn routes() -> Router<Arc<Room>> {
    Router::new()
        .route("/api/lessons", get(path))
        .route("/api/lessons/{stage}", get(stage))
        .route("/api/lessons/{stage}/solutions", get(solutions))
        .route("/api/lessons/{stage}/{number}", post(take_step))
        .route("/api/lessons/{stage}/{number}/hint", post(hint))
        .route("/api/progress", get(progress))
}

async fn search<T: Send + 'static>(room: &Room, job: impl FnOnce() -> T + Send + 'static) -> Result<T, Failure> {
    room.lessons.has_room()?;
    room.lessons.run(job).await
}

async fn own_lessons(room: &Room) -> Result<(Vec<Lesson>, Vec<FileFault>), Failure> {
    let folder = room.lesson_folder.clone();
    search(room, move || folder.read()).await
}

async fn lesson(room: &Room, id: &str) -> Result<Lesson, Failure> {
    match built_in().find(|lesson| lesson.id == id) {
        Some(lesson) => Ok(lesson.clone()),
        None => own_lessons(room).await?.0.into_iter().find(|lesson| lesson.id == id).ok_or_else(no_such_lesson),
    }
}

fn no_such_lesson() -> Failure {
    Failure::new(StatusCode::NOT_FOUND, Message::new("lesson-unknown"))
}

fn too_hard() -> Failure {
    Failure::new(StatusCode::UNPROCESSABLE_ENTITY, Message::new("lesson-start-again"))
}

async fn stars(room: &Room, visitor: &Visitor) -> Result<Stars, Failure> {
    let learner = room.lobby.borrow().holder(&visitor.device);
    Ok(room.reader.run(move |store| store.stars(&learner)).await?)
}

async fn path(Visit(room, visitor): Visit) -> Answer<LessonPath> {
    let ((own, faults), stars) = (own_lessons(&room).await?, stars(&room, &visitor).await?);
    Ok(Json(LessonPath {
        chapters: lessons::chapters(&own, &stars, visitor.language),
        folder: visitor.is_host.then(|| room.lesson_folder.path().display().to_string()),
        faults: faults.iter().filter(|_| visitor.is_host).map(|fault| fault.say(visitor.language)).collect(),
    }))
}

async fn stage(Visit(room, visitor): Visit, Segment(id): Segment) -> Answer<LessonStage> {
    let ((own, _), stars) = (own_lessons(&room).await?, stars(&room, &visitor).await?);
    let mut from_here = built_in().cloned().chain(own).skip_while(|lesson| lesson.id != id);
    let lesson = from_here.next().ok_or_else(no_such_lesson)?;
    Ok(Json(lessons::stage(&lesson, from_here.next().as_ref(), &stars, visitor.language)))
}

async fn solutions(Visit(room, visitor): Visit, Segment(id): Segment) -> Answer<Vec<LessonSolution>> {
    room.allow_help(&visitor)?;
    room.limits.allow(&visitor, Asking::Ruling)?;
    let Lesson { stage, .. } = lesson(&room, &id).await?;
    let solve = move || {
        let solved = stage.exercises.iter().map(|it| Some(lessons::solution(it, &it.solve().ok()?, visitor.language)));
        solved.collect::<Option<Vec<_>>>()
    };
    search(&room, solve).await?.map(Json).ok_or_else(too_hard)
}

/// Does something on the pool with the exercise as it stands after a try's earlier steps.
async fn with_run<T: Send + 'static>(
    room: &Room,
    (id, number): &(String, u32),
    tried: LessonTry,
    work: impl FnOnce(Run, &LessonTry) -> Result<T, TooHard> + Send + 'static,
) -> Result<T, Failure> {
    let (Lesson { stage, .. }, index) = (lesson(room, id).await?, (*number as usize).wrapping_sub(1));
    let job = move || {
        let exercise = stage.exercises.get(index).ok_or_else(no_such_lesson)?;
        let steps: Option<Vec<_>> = tried.steps.iter().map(|text| Step::from_text(text)).collect();
        let run = steps.and_then(|steps| Run::resume(exercise, steps));
        let run = run.ok_or_else(|| Failure::new(StatusCode::CONFLICT, Message::new("lesson-stale")))?;
        work(run, &tried).map_err(|_| too_hard())
    };
    search(room, job).await?
}

async fn take_step(
    Visit(room, visitor): Visit,
    place: Place,
    Body(tried): Body<LessonTry>,
) -> Result<(SetCookie, Json<LessonReaction>), Failure> {
    room.allow_help(&visitor)?;
    let (Path(place), language) = (place.map_err(|_| no_such_lesson())?, visitor.language);
    let learner = room.lobby.borrow().holder(&visitor.device);
    let reaction = with_run(&room, &place, tried, move |run, tried| lessons::react(run, tried, language)).await?;
    if let Some(stars) = reaction.stars {
        room.writer.run(move |store| store.earn_stars(&learner, &place.0, place.1, stars)).await?;
    }
    Ok((visitor.remember(), Json(reaction)))
}

async fn hint(Visit(room, visitor): Visit, place: Place, Body(tried): Body<LessonTry>) -> Answer<LessonHint> {
    room.allow_help(&visitor)?;
    let Path(place) = place.map_err(|_| no_such_lesson())?;
    with_run(&room, &place, tried, move |run, tried| lessons::hint(&run, tried.hint, visitor.language)).await.map(Json)
}

async fn progress(Visit(room, visitor): Visit) -> Answer<ClassProgress> {
    visitor.must_be_host()?;
    let Json(path) = path(Visit(room.clone(), visitor)).await?;
    let mut stars = room.reader.run(Store::stars_of_players).await?;
    let roster = room.lobby.borrow().roster();
    let learners = roster.into_iter().map(|person| {
        let (stars, cards) =
            (stars.remove(&person.id).unwrap_or_default(), path.chapters.iter().flat_map(|it| &it.stages));
        Learner { person, earned: cards.map(|card| stars.in_stage(&card.id, card.earned.len())).collect() }
    });
    let learners = learners.collect();
    Ok(Json(ClassProgress { path, learners }))
}
