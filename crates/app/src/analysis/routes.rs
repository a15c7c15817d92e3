//! The routes of the analysis board.

use std::sync::Arc;

use axum::routing::{get, post};
use axum::{Json, Router};

use super::{Analyses, Topic};
use crate::request::{Body, Feature, PGN_TYPE, Segment, download, remembering};

type Board = Feature<Analyses>;

pub fn routes(analyses: Arc<Analyses>) -> Router {
    let keep = async |board: Board, visitor, Body(new)| board.keep_position(&visitor, new).await.map(remembering);
    let open = async |board: Board, visitor, Segment(id)| board.open(visitor, &id).await.map(Json);
    let edit =
        async |board: Board, visitor, Segment(id), Body(edit)| board.edit(visitor, &id, edit).await.map(remembering);
    let undo = async |board: Board, visitor, Segment(id)| board.undo(visitor, &id).await.map(Json);
    let ask = |topic: Topic| {
        post(move |board: Board, visitor, Segment(id), Body(question)| async move {
            board.ask(visitor, &id, topic, question).await.map(Json)
        })
    };
    let pgn_file = |with_review: bool| {
        get(move |board: Board, visitor, Segment(id)| async move {
            board.pgn(visitor, &id, with_review).await.map(|text| download("touchmove-analysis.pgn", PGN_TYPE, text))
        })
    };
    Router::new()
        .route("/api/analysis", post(keep))
        .route("/api/analysis/{id}", get(open))
        .route("/api/analysis/{id}/edits", post(edit))
        .route("/api/analysis/{id}/undo", post(undo))
        .route("/api/analysis/{id}/pgn", pgn_file(false))
        .route("/api/analysis/{id}/review/pgn", pgn_file(true))
        .route("/api/analysis/{id}/move", ask(Topic::LastMove))
        .route("/api/analysis/{id}/best", ask(Topic::BestMoves))
        .route("/api/analysis/{id}/threat", ask(Topic::Threat))
        .with_state(analyses)
}
