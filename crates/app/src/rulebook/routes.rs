//! The routes of the rulebook.

use std::sync::Arc;

use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;

use super::view;
use crate::common::Rules;
use crate::jobs::Scheduler;
use crate::request::{Asked, Body, Feature, Segment, Visitor};

#[derive(Deserialize)]
struct Chosen {
    rules: Option<Rules>,
}

pub fn routes(jobs: Arc<Scheduler>) -> Router {
    let read =
        async |visitor: Visitor, Asked(Chosen { rules })| Json(view::book(rules.unwrap_or_default(), visitor.language));
    let play = async |jobs: Feature<Scheduler>, visitor: Visitor, Segment(rule), Body(steps)| {
        view::play_on_diagram(&jobs, visitor, &rule, steps).await.map(Json)
    };
    Router::new().route("/api/rulebook", get(read)).route("/api/rulebook/{rule}", post(play)).with_state(jobs)
}
