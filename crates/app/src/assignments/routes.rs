//! The routes of set work. All but `/api/work` are the host's.

use std::sync::Arc;

use axum::http::StatusCode;
use axum::response::Response;
use axum::routing::{delete, get, post};
use axum::{Json, Router};

use super::api::WhichClass;
use super::{Assignments, term};
use crate::common::spreadsheet::CSV_TYPE;
use crate::request::{Asked, Body, Failure, Feature, Host, Segment, download};

type Work = Feature<Assignments>;

pub fn routes(assignments: Arc<Assignments>) -> Router {
    let done = |()| StatusCode::NO_CONTENT;
    let set = async move |work: Work, host, Body(new)| work.set(&host, new).await.map(done);
    let take_back = async move |work: Work, host, Segment(id)| work.take_back(&host, &id).await.map(done);
    let at_work = async |work: Work, host, Asked(which)| work.at_work(&host, &which).await.map(Json);
    let stuck = async |work: Work, host, Segment(id)| work.stuck_position(&host, &id).await.map(Json);
    let helped = async move |work: Work, host, Segment(id)| work.note_helped(&host, &id).await.map(done);
    let progress = async |work: Work, host, Asked(which)| work.progress(&host, &which).await.map(Json);
    Router::new()
        .route("/api/work", get(async |work: Work, visitor| work.mine(&visitor).await.map(Json)))
        .route("/api/assignments", post(set))
        .route("/api/assignments/{id}", delete(take_back))
        .route("/api/class", get(at_work))
        .route("/api/class/live", get(async |work: Work, host, Asked(which)| work.0.watch(&host, which)))
        .route("/api/players/{id}/stuck", get(stuck).delete(helped))
        .route("/api/progress", get(progress))
        .route("/api/progress/csv", get(export))
        .with_state(assignments)
}

async fn export(work: Work, host: Host, Asked(which): Asked<WhichClass>) -> Result<Response, Failure> {
    let table = term::csv(&work.progress(&host, &which).await?, host.language).map_err(Failure::internal)?;
    Ok(download("progress.csv", CSV_TYPE, table))
}
