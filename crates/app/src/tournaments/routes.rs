//! The routes of tournaments.

use std::sync::Arc;

use axum::http::StatusCode;
use axum::response::IntoResponse;
use axum::routing::{get, post, put};
use axum::{Json, Router};
use serde::Deserialize;

use super::Tournaments;
use super::api::{TournamentPlan, TournamentView};
use super::files::FileKind;
use crate::common::json;
use crate::common::spreadsheet::CSV_TYPE;
use crate::jobs::Priority;
use crate::request::{Asked, Body, Failure, Feature, Host, List, PGN_TYPE, Segment, Sent, Visitor, download};

type Club = Feature<Tournaments>;

#[derive(Deserialize)]
struct FileName {
    file: Option<String>,
}

pub fn routes(tournaments: Arc<Tournaments>) -> Router {
    let why = async |club: Club, visitor, Segment(id), Asked(asked)| club.why(&visitor, &id, asked).await.map(Json);
    let command = async |club: Club, host, Segment(id), Body(asked)| club.command(&host, &id, asked).await.map(Json);
    let take_part =
        async |club: Club, visitor, Segment(id), Body(asked)| club.take_part(&visitor, &id, asked).await.map(Json);
    let watch = async |club: Club, visitor, Segment(id), Asked(recipient)| club.0.watch(visitor, id, recipient);
    let file = |kind, ending, content_type| {
        get(async move |club: Club, host, Segment(id)| {
            let (name, content) = club.export(&host, &id, kind).await?;
            Ok::<_, Failure>(download(&format!("{name}.{ending}"), content_type, content))
        })
    };
    Router::new()
        .route("/api/tournaments", get(async |club: Club, visitor| Json(club.list(&visitor))).post(create))
        .route("/api/tournaments/live", get(async |club: Club, visitor| club.0.watch_list(visitor)))
        .route("/api/tournaments/trf", post(upload))
        .route("/api/tournaments/{id}", get(one).delete(delete_one))
        .route("/api/tournaments/{id}/live", get(watch))
        .route("/api/tournaments/{id}/why", get(why))
        .route("/api/tournaments/{id}/players", post(enter))
        .route("/api/tournaments/{id}/me", put(take_part))
        .route("/api/tournaments/{id}/commands", post(command))
        .route("/api/tournaments/{id}/trf", file(FileKind::Trf, "trf", "text/plain; charset=utf-8"))
        .route("/api/tournaments/{id}/csv", file(FileKind::Csv, "csv", CSV_TYPE))
        .route("/api/tournaments/{id}/pgn", file(FileKind::Pgn, "pgn", PGN_TYPE))
        .with_state(tournaments)
}

async fn one(club: Club, visitor: Visitor, Segment(id): Segment) -> Sent<TournamentView> {
    club.jobs.has_room(Priority::Person)?;
    club.view(&visitor, &id).await.map(Json)
}

async fn create(club: Club, host: Host, Body(plan): Body<TournamentPlan>) -> Result<impl IntoResponse, Failure> {
    Ok((StatusCode::CREATED, Json(club.create(&host, plan).await?)))
}

async fn upload(club: Club, host: Host, name: Asked<FileName>, list: List) -> Result<impl IntoResponse, Failure> {
    Ok((StatusCode::CREATED, Json(club.import(&host, name.0.file.as_deref().unwrap_or("TRF"), list.0).await?)))
}

async fn delete_one(club: Club, host: Host, Segment(id): Segment) -> Result<StatusCode, Failure> {
    club.0.delete(host, id).await.map(|()| StatusCode::NO_CONTENT)
}

async fn enter(club: Club, host: Host, Segment(id): Segment, List(bytes): List) -> Sent<TournamentView> {
    club.enter(&host, &id, json::read(&bytes).map_err(Failure::bad_request)?).await.map(Json)
}
