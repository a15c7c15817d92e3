//! The routes of the rulebook.

use std::sync::Arc;

use axum::extract::Query;
use axum::extract::rejection::QueryRejection;
use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use touchmove_app::common::Rules;
use touchmove_app::rulebook::{self, DiagramSteps, MOST_STEPS, PlayedDiagram, Rule, Rulebook};
use touchmove_app::words::Message;

use crate::server::extract::{Body, Segment, Visit};
use crate::server::limits::Asking;
use crate::server::{Failure, Room};

#[derive(Deserialize)]
struct Chosen {
    rules: Option<Rules>,
}

pub fn routes() -> Router<Arc<Room>> {
    Router::new().route("/api/rulebook", get(read)).route("/api/rulebook/{rule}", post(play))
}

async fn read(
    Visit(_, visitor): Visit,
    chosen: Result<Query<Chosen>, QueryRejection>,
) -> Result<Json<Rulebook>, Failure> {
    let Query(Chosen { rules }) = chosen.map_err(Failure::bad_request)?;
    Ok(Json(rulebook::book(rules.unwrap_or_default(), visitor.language)))
}

async fn play(
    Visit(room, visitor): Visit,
    Segment(id): Segment,
    Body(DiagramSteps { rules, steps }): Body<DiagramSteps>,
) -> Result<Json<PlayedDiagram>, Failure> {
    let unknown = || Failure::new(StatusCode::NOT_FOUND, Message::new("no-such-rule").quote("text", &id));
    let (rule, steps) = (Rule::named(&id).ok_or_else(unknown)?, steps.unwrap_or_default());
    if steps.len() > MOST_STEPS {
        return Err(Failure::new(StatusCode::BAD_REQUEST, Message::new("trial-too-long")));
    }
    let pool = if rule.may_search() { &room.questions } else { &room.setups };
    room.limits.allow(&visitor, Asking::Ruling).and_then(|()| pool.has_room())?;
    let played = move || rulebook::played(rule, rules.unwrap_or_default(), &steps, visitor.language);
    Ok(Json(pool.run(played).await?))
}
