//! The routes of a game's review.

use std::sync::Arc;

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};

use super::{Reviewing, Reviews};
use crate::request::{Failure, Feature, PGN_TYPE, Segment, Visitor, download};

pub fn routes(reviews: Arc<Reviews>) -> Router {
    Router::new()
        .route("/api/games/{id}/review", get(shown))
        .route("/api/games/{id}/review/pgn", get(pgn_file))
        .route("/api/library/{id}/review", get(shown))
        .route("/api/library/{id}/review/pgn", get(pgn_file))
        .with_state(reviews)
}

async fn shown(reviews: Feature<Reviews>, visitor: Visitor, Segment(id): Segment) -> Result<Response, Failure> {
    Ok(match reviews.show(reviews.follow(&visitor, &id).await?).await? {
        Reviewing::Done(view) => Json(view).into_response(),
        Reviewing::SoFar(progress) => (StatusCode::ACCEPTED, Json(progress)).into_response(),
    })
}

async fn pgn_file(reviews: Feature<Reviews>, visitor: Visitor, Segment(id): Segment) -> Result<Response, Failure> {
    Ok(download("touchmove-review.pgn", PGN_TYPE, reviews.annotated(reviews.follow(&visitor, &id).await?).await?))
}
