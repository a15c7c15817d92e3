//! The routes of the demonstration board.

use std::sync::Arc;

use axum::routing::{get, post};
use axum::{Json, Router};

use super::Demonstration;
use crate::request::{Body, Feature, Visitor, remembering};

type Board = Feature<Demonstration>;

pub fn routes(demonstration: Arc<Demonstration>) -> Router {
    let view = async |board: Board, visitor: Visitor| Json(board.view(&visitor));
    let obey = async |board: Board, host, Body(command)| board.0.obey(host, command).await.map(Json);
    let answer = async |board: Board, visitor, Body(answer)| board.answer(&visitor, &answer).map(remembering);
    Router::new()
        .route("/api/demonstration", get(view).post(obey))
        .route("/api/demonstration/live", get(async |board: Board, visitor| board.0.watch(visitor)))
        .route("/api/demonstration/answer", post(answer))
        .with_state(demonstration)
}
