//! The routes of scoresheets.

use std::sync::Arc;

use axum::routing::post;
use axum::{Json, Router};
use serde::Deserialize;

use super::Scoresheets;
use crate::request::{Asked, Body, Feature, List, remembering};

type Sheets = Feature<Scoresheets>;

#[derive(Deserialize)]
struct Which {
    game: Option<usize>,
    at: Option<usize>,
}

pub fn routes(sheets: Arc<Scoresheets>) -> Router {
    let read = async |sheets: Sheets, visitor, which: Asked<Which>, List(text)| {
        sheets.read(visitor, text.into(), which.0.game.unwrap_or(1)).await.map(Json)
    };
    let show = async |sheets: Sheets, visitor, which: Asked<Which>, Body(written)| {
        sheets.show(visitor, written, which.0.at).await.map(Json)
    };
    let repairs = async |sheets: Sheets, visitor, Body(written)| sheets.repairs(visitor, written).await.map(Json);
    let keep = async |sheets: Sheets, visitor, Body(written)| sheets.keep(visitor, written).await.map(remembering);
    Router::new()
        .route("/api/scoresheet", post(show))
        .route("/api/scoresheet/text", post(read))
        .route("/api/scoresheet/repairs", post(repairs))
        .route("/api/scoresheet/game", post(keep))
        .with_state(sheets)
}
