//! The routes of the lessons.

use std::sync::Arc;

use axum::extract::Path;
use axum::extract::rejection::PathRejection;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;

use super::api::{ExamAnswer, LessonExercise, LessonHint, LessonReaction, LessonTry};
use super::{Lessons, Place, no_such_lesson};
use crate::request::{Asked, Body, Feature, Segment, Sent, SentToKnown, Visitor, remembering};

type Course = Feature<Lessons>;
type At = Result<Path<Place>, PathRejection>;

#[derive(Deserialize)]
struct Dealing {
    #[serde(default)]
    deal: u32,
}

pub fn routes(lessons: Arc<Lessons>) -> Router {
    let stage = async |lessons: Course, visitor, Segment(id)| lessons.stage(&visitor, &id).await.map(Json);
    let solutions = async |lessons: Course, visitor, Segment(id)| lessons.solutions(visitor, &id).await.map(Json);
    let exam = async |lessons: Course, visitor, Segment(id)| lessons.exam(&visitor, &id).await.map(Json);
    let begin = async |lessons: Course, visitor, Segment(id)| lessons.begin_exam(&visitor, &id).await.map(remembering);
    Router::new()
        .route("/api/lessons", get(async |lessons: Course, visitor| lessons.path(&visitor).await.map(Json)))
        .route("/api/next-lesson", get(async |lessons: Course, visitor| lessons.next(&visitor).await.map(Json)))
        .route("/api/lessons/{stage}", get(stage))
        .route("/api/lessons/{stage}/solutions", get(solutions))
        .route("/api/lessons/{stage}/{number}", get(deal).post(take_step))
        .route("/api/lessons/{stage}/{number}/hint", post(give_hint))
        .route("/api/diplomas/{id}", get(exam).post(begin))
        .route("/api/diplomas/{id}/{number}", post(answer))
        .merge(super::authoring_routes::routes())
        .with_state(lessons)
}

async fn deal(lessons: Course, visitor: Visitor, at: At, asked: Asked<Dealing>) -> Sent<LessonExercise> {
    lessons.deal(&visitor, at.map_err(|_| no_such_lesson())?.0, asked.0.deal).await.map(Json)
}

async fn take_step(lessons: Course, visitor: Visitor, at: At, tried: Body<LessonTry>) -> SentToKnown<LessonReaction> {
    lessons.take_step(&visitor, at.map_err(|_| no_such_lesson())?.0, tried.0).await.map(remembering)
}

async fn give_hint(lessons: Course, visitor: Visitor, at: At, tried: Body<LessonTry>) -> SentToKnown<LessonHint> {
    lessons.hint(&visitor, at.map_err(|_| no_such_lesson())?.0, tried.0).await.map(remembering)
}

async fn answer(lessons: Course, visitor: Visitor, at: At, tried: Body<LessonTry>) -> SentToKnown<ExamAnswer> {
    lessons.answer(&visitor, at.map_err(|_| no_such_lesson())?.0, tried.0).await.map(remembering)
}
