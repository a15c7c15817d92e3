//! The routes of the club rating.

use std::sync::Arc;

use axum::{Json, Router, http::StatusCode, routing::get};

use super::people::{Shown, shown};
use crate::{
    api::{RatingHistory, RatingList, RatingVisibility},
    rating::Ratings,
    server::{
        Failure, Room,
        extract::{Body, Segment, Visit},
        visitor::Visitor,
    },
    view,
    words::Message,
};

pub fn routes() -> Router<Arc<Room>> {
    Router::new().route("/api/ratings", get(list).put(set_visibility)).route("/api/ratings/{player}", get(history))
}

async fn visible_ratings(room: &Room, visitor: &Visitor) -> Result<Ratings, Failure> {
    if room.gathering.borrow().club.hides_ratings && !visitor.is_host {
        return Err(Failure::new(StatusCode::FORBIDDEN, Message::new("ratings-hidden")));
    }
    room.club.pool.has_room()?;
    room.ratings().await
}

async fn list(Visit(room, visitor): Visit) -> Result<Json<RatingList>, Failure> {
    let ratings = visible_ratings(&room, &visitor).await?;
    let roster = room.gathering.borrow().roster();
    Ok(Json(view::rating::list(&ratings, roster)))
}

async fn history(Visit(room, visitor): Visit, Segment(player): Segment) -> Result<Json<RatingHistory>, Failure> {
    let ratings = visible_ratings(&room, &visitor).await?;
    let gathering = room.gathering.borrow();
    let name = |player: &str| gathering.person(player).ok().map(|person| person.name.clone());
    Ok(Json(view::rating::history(&ratings, &gathering.person(&player)?.id, name, visitor.language)))
}

async fn set_visibility(Visit(room, visitor): Visit, body: Result<Body<RatingVisibility>, Failure>) -> Shown {
    visitor.must_be_host()?;
    let (Body(RatingVisibility { hidden }), gathering) = (body?, room.gathering.clone());
    let set = move |store: &crate::store::Store| {
        store.hide_ratings(hidden).map(|()| gathering.send_modify(|gathering| gathering.club.hides_ratings = hidden))
    };
    room.keeper.run(set).await?;
    shown(&room, &visitor)
}
