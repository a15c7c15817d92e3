//! The routes by which the host makes own lessons.

use std::sync::Arc;

use axum::extract::Path;
use axum::extract::rejection::PathRejection;
use axum::http::StatusCode;
use axum::routing::{delete, get, post};
use axum::{Json, Router};

use super::api::OwnLesson;
use super::{Lessons, Place, no_such_lesson};
use crate::request::{Body, Feature, Host, List, Segment, Sent, download};

type Course = Feature<Lessons>;

pub fn routes() -> Router<Arc<Lessons>> {
    let list = async |lessons: Course, host| lessons.own_files(&host).await.map(Json);
    let import = async |lessons: Course, host, List(file)| lessons.take_file(&host, None, &file).await.map(Json);
    let replace = async |lessons: Course, host, Segment(id), List(file)| {
        lessons.take_file(&host, Some(&id), &file).await.map(Json)
    };
    let file = async |lessons: Course, host, Segment(id)| {
        let name = format!("{}.toml", id.replace(|mark: char| !mark.is_alphanumeric(), "-"));
        lessons.file_text(&host, &id).await.map(|text| download(&name, "text/plain; charset=utf-8", text))
    };
    let remove = async |lessons: Course, host, Segment(id)| {
        lessons.delete_file(&host, &id).await.map(|()| StatusCode::NO_CONTENT)
    };
    let check = async |lessons: Course, host, Body(draft)| lessons.check_draft(&host, draft).await.map(Json);
    let add = async |lessons: Course, host, Body(new)| lessons.add_exercise(&host, new).await.map(Json);
    Router::new()
        .route("/api/own-lessons", get(list).post(import))
        .route("/api/own-lessons/{id}", get(file).put(replace).delete(remove))
        .route("/api/own-lessons/{id}/{number}", delete(remove_exercise))
        .route("/api/own-exercises", post(add))
        .route("/api/own-exercises/check", post(check))
}

async fn remove_exercise(lessons: Course, host: Host, at: Result<Path<Place>, PathRejection>) -> Sent<OwnLesson> {
    let (id, number) = at.map_err(|_| no_such_lesson())?.0;
    lessons.remove_exercise(&host, &id, number).await.map(Json)
}
