//! The routes of games.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};

use super::api::{GameList, Invited, Seated, StepRequest};
use super::live_game::LiveGame;
use super::snapshot::{Snapshot, Wish};
use super::{Games, Page};
use crate::board::Start;
use crate::request::{
    Asked, Body, Failure, Feature, PGN_TYPE, Segment, Sent, SentToKnown, Visitor, download, remembering,
};
use crate::table::{Command, NewGame, Step, numbered_start};

pub fn routes(games: Arc<Games>) -> Router {
    Router::new()
        .route("/api/games", post(create).get(list))
        .route("/api/games/{id}", get(one))
        .route("/api/games/{id}/steps", post(step))
        .route("/api/games/{id}/pgn", get(pgn_file))
        .route(
            "/api/games/{id}/live",
            get(async |games: Feature<Games>, Segment(id), wish| games.watch(&id, wish).await),
        )
        .route("/api/games/{id}/seats", get(own_seats).post(take_seat))
        .route("/api/games/{id}/rematch", post(rematch))
        .route(
            "/api/options",
            get(async |games: Feature<Games>, visitor: Visitor| games.options(&visitor).await.map(Json)),
        )
        .route("/api/chess960/{number}", get(chess960))
        .with_state(games)
}

impl<S: Sync> FromRequestParts<S> for Wish {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Failure> {
        let only_recent = parts.uri.query().is_some_and(|query| query.split('&').any(|pair| pair == "history=recent"));
        Ok(Self { language: Visitor::from_request_parts(parts, state).await?.language, only_recent })
    }
}

fn shown(game: &LiveGame, table: &Snapshot, wish: Wish) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], game.json(table, wish)).into_response()
}

async fn create(games: Feature<Games>, visitor: Visitor, Body(request): Body<NewGame>) -> Result<Response, Failure> {
    let seated = games.create(&visitor, request).await?;
    let location = [(header::LOCATION, format!("/api/games/{}", seated.id))];
    Ok((StatusCode::CREATED, location, remembering(seated)).into_response())
}

async fn list(games: Feature<Games>, visitor: Visitor, Asked(page): Asked<Page>) -> Sent<GameList> {
    games.list(&visitor, page).await.map(Json)
}

async fn one(games: Feature<Games>, Segment(id): Segment, wish: Wish) -> Result<Response, Failure> {
    games.latest(&id).await.map(|game| shown(&game, &game.table(), wish))
}

async fn step(
    games: Feature<Games>,
    visitor: Visitor,
    Segment(id): Segment,
    wish: Wish,
    body: Result<Body<StepRequest>, Failure>,
) -> Result<Response, Failure> {
    let (game, side) = games.seat(&visitor, &id).await?;
    let Body(StepRequest { ply, step, version }) = body?;
    let command = Command { side, ply, version, step: Step::read(&step, side), letters: visitor.language.letters() };
    games.step(&visitor, &game, command).await.map(|table| shown(&game, &table, wish))
}

async fn pgn_file(games: Feature<Games>, visitor: Visitor, Segment(id): Segment) -> Result<Response, Failure> {
    let game = games.latest(&id).await?;
    let name = format!("touchmove-{}-{:.6}.pgn", game.started_at.strftime("%F"), game.id);
    Ok(download(&name, PGN_TYPE, game.pgn(visitor.language)))
}

async fn own_seats(games: Feature<Games>, visitor: Visitor, Segment(id): Segment) -> Sent<Seated> {
    games.own_seats(&visitor, &id).await.map(Json)
}

async fn take_seat(games: Feature<Games>, visitor: Visitor, id: Segment, body: Body<Invited>) -> SentToKnown<Seated> {
    games.take_invitation(&visitor, &id.0, body.0.invitation).await.map(remembering)
}

async fn rematch(games: Feature<Games>, visitor: Visitor, Segment(id): Segment) -> Sent<Seated> {
    games.rematch(&visitor, &id).await.map(Json)
}

async fn chess960(Segment(number): Segment) -> Sent<Start> {
    let start = numbered_start(number.parse().unwrap_or(u16::MAX)).map_err(Failure::missing)?;
    Ok(Json(Start { fen: start.to_string(), checked: None }))
}
