//! Every route, as `docs/reference/http.md` lists them.

mod challenges;
mod coach;
mod diagram;
mod games;
mod host;
mod lessons;
mod library;
mod live;
mod lobby;
mod page;
mod people;
mod practice;
mod questions;
mod ratings;
mod referee;
mod review;
mod rulebook;
mod seats;
mod tournaments;
mod wall;

use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::http::StatusCode;
use axum::routing::{delete, get, patch, post, put};
use axum::{Router, middleware};
use touchmove_app::words::Message;

use super::{Failure, Room, guard, limits::BODY_BYTES};

/// The address of the host link, without its secret.
pub const HOST_PATH: &str = "/host/";

const SCREENS: &[&str] = &[
    "/",
    "/games/{id}",
    "/referee",
    "/rules",
    "/rules/{rule}",
    "/learn",
    "/learn/{stage}",
    "/learn/{stage}/sheet",
    "/progress",
    "/clock",
    "/practice",
    "/practice/{theme}",
    "/room",
    "/arrive",
    "/host",
    "/wall",
    "/library",
    "/library/{id}",
    "/tournaments",
    "/tournaments/{*rest}",
    "/ratings",
    "/review/game/{id}",
    "/review/library/{id}",
];

pub fn router(room: Arc<Room>) -> Router {
    SCREENS
        .iter()
        .fold(Router::new(), |router, screen| router.route(screen, get(page::index)))
        .route("/assets/{*file}", get(page::asset))
        .route("/api/words", get(page::words))
        .route("/api/words/{section}", get(page::section_words))
        .route("/api/games", post(seats::create).get(lobby::list))
        .route("/api/games/{id}", get(games::view).delete(games::delete))
        .route("/api/games/{id}/steps", post(games::step))
        .route("/api/games/{id}/pgn", get(games::pgn))
        .route("/api/games/{id}/live", get(live::watch))
        .route("/api/games/{id}/seats", get(seats::own).post(seats::take_invitation))
        .route("/api/games/{id}/rematch", post(seats::rematch))
        .merge(diagram::routes())
        .merge(rulebook::routes())
        .merge(library::routes())
        .merge(lessons::routes())
        .merge(coach::routes())
        .merge(practice::routes())
        .merge(review::routes())
        .route("/api/options", get(lobby::options))
        .route("/api/chess960/{number}", get(lobby::chess960))
        .route("/api/qr", post(lobby::qr))
        .route("/api/questions", post(questions::ask))
        .route("/api/referee", post(referee::ask))
        .route("/api/fen", post(referee::mend))
        .route("/api/room", get(people::room))
        .route("/api/room/live", get(people::watch))
        .route("/api/room/me", put(people::choose))
        .route("/api/room/players/{id}", delete(people::forget))
        .route("/api/room/pass", post(people::pass))
        .route("/api/room/arrive", post(people::arrive))
        .route("/api/room/knock", put(people::knock))
        .route("/api/room/knocks", post(host::answer_knocks))
        .route("/api/players", get(people::roster).post(people::add))
        .route("/api/players/{id}", patch(host::change_player).delete(host::erase_player))
        .route("/api/challenges", post(challenges::post))
        .route("/api/challenges/{id}", delete(challenges::cancel))
        .route("/api/challenges/{id}/accept", post(challenges::accept))
        .merge(tournaments::routes())
        .merge(ratings::routes())
        .route("/api/wall/live", get(wall::watch))
        .route(&format!("{HOST_PATH}{{secret}}"), get(host::enter))
        .fallback(async || Failure::no_such_route())
        .method_not_allowed_fallback(async || {
            Failure::new(StatusCode::METHOD_NOT_ALLOWED, Message::new("no-such-method"))
        })
        .layer(DefaultBodyLimit::max(BODY_BYTES))
        .layer(middleware::from_fn_with_state(room.clone(), guard::guard))
        .with_state(room)
}
