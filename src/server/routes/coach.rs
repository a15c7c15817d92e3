//! The routes of the coach at a table. Each answers only the player who is to move, and only if the coach is there.

use std::sync::{Arc, PoisonError};

use axum::{Json, Router, http::StatusCode, routing::post};
use touchmove_app::coach::{self, Advice, CoachCheck, CoachQuestion, Hints};
use touchmove_app::table::Rejection;
use touchmove_app::words::{Language, Message};
use touchmove_arbiter::Game;
use touchmove_notation::read_move;

use super::games;
use crate::server::extract::{Body, Segment, Visit};
use crate::server::limits::Asking;
use crate::server::sitting::Sitting;
use crate::server::{Failure, Room};

pub fn routes() -> Router<Arc<Room>> {
    Router::new()
        .route("/api/games/{id}/coach/advice", post(advice))
        .route("/api/games/{id}/coach/hints", post(hints))
        .route("/api/games/{id}/coach/check", post(check))
}

/// Lets the coach think about a game as the visitor has seen it, if they may ask.
async fn coached<T: Send + 'static>(
    Visit(room, visitor): Visit,
    id: String,
    ply: usize,
    think: impl FnOnce(&Sitting, &Game, Language) -> T + Send + 'static,
) -> Result<Json<T>, Failure> {
    room.allow_help(&visitor)?;
    let sitting = room.sitting(id).await?;
    let side = games::seat(&sitting, &visitor)?.side;
    let table = sitting.table();
    if !table.is_coached() {
        return Err(Failure::new(StatusCode::FORBIDDEN, Message::new("coach-not-here")));
    } else if ply != table.ply() {
        return Err(Failure::rejected(Rejection::Stale, table.position()));
    } else if side != table.position().turn() {
        return Err(Failure::new(StatusCode::FORBIDDEN, Message::new("not-your-turn")));
    }
    room.limits.allow(&visitor, Asking::Ruling).and_then(|()| room.coaching.has_room())?;
    room.coaching.run(move || think(&sitting, table.game(), visitor.language)).await.map(Json)
}

async fn advice(visit: Visit, Segment(id): Segment, Body(asked): Body<CoachQuestion>) -> Result<Json<Advice>, Failure> {
    let advise = |sitting: &Sitting, game: &Game, language| {
        coach::advice(&mut sitting.coach.lock().unwrap_or_else(PoisonError::into_inner), game, language)
    };
    coached(visit, id, asked.ply, advise).await
}

async fn hints(visit: Visit, Segment(id): Segment, Body(asked): Body<CoachQuestion>) -> Result<Json<Hints>, Failure> {
    coached(visit, id, asked.ply, |_, game, language| Hints { hints: coach::hints(game, language) }).await
}

/// A move that is not legal gets no warning: the referee answers it when it is played.
async fn check(
    visit: Visit,
    Segment(id): Segment,
    Body(CoachQuestion { ply, attempt }): Body<CoachQuestion>,
) -> Result<Json<CoachCheck>, Failure> {
    let attempt = attempt.ok_or_else(|| Failure::bad_request("missing field `attempt`"))?;
    let check = move |_: &Sitting, game: &Game, language: Language| {
        let intended = read_move(game.position(), &attempt, language.letters()).ok();
        CoachCheck { warning: intended.and_then(|intended| coach::warning(game, intended, language)) }
    };
    coached(visit, id, ply, check).await
}
