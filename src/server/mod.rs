//! HTTP and WebSocket around tables.

mod attendant;
mod failure;
mod games;
mod guard;
mod live;
mod lobby;
mod page;
mod pool;
mod referee;
mod room;
mod sitting;
mod visitor;

use std::sync::Arc;

use axum::{
    Router,
    extract::DefaultBodyLimit,
    http::StatusCode,
    middleware,
    routing::{get, post},
};
pub use room::Room;

use self::{failure::Failure, visitor::BODY_LIMIT};
use crate::words::Message;

/// The address of the host link, without its secret.
pub const HOST_PATH: &str = "/host/";

pub fn router(room: Arc<Room>) -> Router {
    Router::new()
        .route("/api/games", post(games::create).get(lobby::list))
        .route("/api/games/{id}", get(games::view))
        .route("/api/games/{id}/steps", post(games::step))
        .route("/api/games/{id}/seats", get(games::own_seats).post(games::take_invitation))
        .route("/api/games/{id}/pgn", get(games::pgn))
        .route("/api/games/{id}/live", get(live::watch))
        .route("/api/options", get(lobby::options))
        .route("/api/referee", post(referee::ask))
        .route("/api/words", get(page::words))
        .route(&format!("{HOST_PATH}{{secret}}"), get(lobby::become_host))
        .route("/", get(page::index))
        .route("/games/{id}", get(page::index))
        .route("/referee", get(page::index))
        .route("/clock", get(page::index))
        .route("/assets/{*file}", get(page::asset))
        .fallback(async || Failure::no_such_route())
        .method_not_allowed_fallback(async || {
            Failure::new(StatusCode::METHOD_NOT_ALLOWED, Message::new("no-such-method"))
        })
        .layer(DefaultBodyLimit::max(BODY_LIMIT))
        .layer(middleware::from_fn_with_state(room.clone(), guard::guard))
        .with_state(room)
}
