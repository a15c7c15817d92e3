//! The routes of the club rating.

use std::sync::Arc;

use axum::{Json, Router, http::StatusCode, routing::get};
use touchmove_app::db::Store;
use touchmove_app::ratings::{self, RatingHistory, RatingList, RatingVisibility, Ratings};
use touchmove_app::words::Message;

use super::people::{Shown, shown};
use crate::server::extract::{Body, Segment, Visit};
use crate::server::visitor::Visitor;
use crate::server::{Failure, Room};

pub fn routes() -> Router<Arc<Room>> {
    Router::new().route("/api/ratings", get(list).put(set_visibility)).route("/api/ratings/{player}", get(history))
}

async fn visible_ratings(room: &Room, visitor: &Visitor) -> Result<Ratings, Failure> {
    if room.lobby.borrow().club.hides_ratings && !visitor.is_host {
        return Err(Failure::new(StatusCode::FORBIDDEN, Message::new("ratings-hidden")));
    }
    room.club.pool.has_room()?;
    room.ratings().await
}

async fn list(Visit(room, visitor): Visit) -> Result<Json<RatingList>, Failure> {
    let ratings = visible_ratings(&room, &visitor).await?;
    let roster = room.lobby.borrow().roster();
    Ok(Json(ratings::list(&ratings, roster)))
}

async fn history(Visit(room, visitor): Visit, Segment(player): Segment) -> Result<Json<RatingHistory>, Failure> {
    let ratings = visible_ratings(&room, &visitor).await?;
    let lobby = room.lobby.borrow();
    let name = |player: &str| lobby.person(player).ok().map(|person| person.name.clone());
    Ok(Json(ratings::history(&ratings, &lobby.person(&player)?.id, name, visitor.language)))
}

async fn set_visibility(Visit(room, visitor): Visit, body: Result<Body<RatingVisibility>, Failure>) -> Shown {
    visitor.must_be_host()?;
    let (Body(RatingVisibility { hidden }), lobby) = (body?, room.lobby.clone());
    let set = move |store: &Store| {
        store.hide_ratings(hidden).map(|()| lobby.send_modify(|lobby| lobby.club.hides_ratings = hidden))
    };
    room.writer.run(set).await?;
    shown(&room, &visitor)
}
