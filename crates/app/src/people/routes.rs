//! The routes by which a device says who is using it, and sees who else is there.

use std::sync::Arc;

use axum::routing::{delete, get, post, put};
use axum::{Json, Router};

use super::api::{Admission, NewPlayer, Pass, QrRequest, RoomView, Roster, WhichPicture, WhichPlayer};
use super::{People, qr};
use crate::request::{Asked, Body, Feature, Host, Segment, Sent, SentToKnown, Visitor, remembering};

pub fn routes(people: Arc<People>) -> Router {
    Router::new()
        .route("/api/room", get(async |people: Feature<People>, visitor: Visitor| remembering(people.view(&visitor))))
        .route(
            "/api/room/live",
            get(async |people: Feature<People>, visitor: Visitor, Asked(recipient)| people.watch(visitor, recipient)),
        )
        .route("/api/room/me", put(choose))
        .route("/api/room/picture", put(pick))
        .route("/api/room/players/{id}", delete(forget))
        .route("/api/room/pass", post(pass))
        .route("/api/room/arrive", post(arrive))
        .route("/api/room/knock", put(knock))
        .route("/api/room/knocks", post(answer_knocks))
        .route("/api/players", get(roster).post(add))
        .route("/api/qr", post(async |Body(QrRequest { text })| qr::code(&text).map(Json)))
        .with_state(people)
}

async fn roster(people: Feature<People>) -> Json<Roster> {
    Json(Roster { players: people.lobby().roster() })
}

async fn add(people: Feature<People>, visitor: Visitor, Body(player): Body<NewPlayer>) -> SentToKnown<RoomView> {
    people.add(&visitor, &player.name).await.map(remembering)
}

async fn choose(people: Feature<People>, visitor: Visitor, Body(which): Body<WhichPlayer>) -> SentToKnown<RoomView> {
    people.choose(&visitor, which.player).await.map(remembering)
}

async fn pick(people: Feature<People>, visitor: Visitor, Body(which): Body<WhichPicture>) -> SentToKnown<RoomView> {
    people.pick(&visitor, which.picture).await.map(remembering)
}

async fn forget(people: Feature<People>, visitor: Visitor, Segment(player): Segment) -> SentToKnown<RoomView> {
    people.forget(&visitor, player).await.map(remembering)
}

async fn pass(people: Feature<People>, visitor: Visitor) -> Sent<Pass> {
    people.issue_pass(&visitor).map(Json)
}

async fn arrive(people: Feature<People>, visitor: Visitor, Body(Pass { pass }): Body<Pass>) -> SentToKnown<RoomView> {
    people.arrive(&visitor, &pass).await.map(remembering)
}

async fn knock(people: Feature<People>, visitor: Visitor, Body(which): Body<WhichPlayer>) -> SentToKnown<RoomView> {
    people.knock(&visitor, which.player).map(remembering)
}

async fn answer_knocks(people: Feature<People>, host: Host, Body(answer): Body<Admission>) -> SentToKnown<RoomView> {
    people.answer_knocks(&host, answer).await.map(remembering)
}
