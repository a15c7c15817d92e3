//! The routes behind the first screen.

use std::sync::Arc;

use axum::{
    Extension, Json,
    extract::{Query, State, rejection::QueryRejection},
    http::StatusCode,
    response::{IntoResponse, Redirect},
};
use serde::Deserialize;

use super::{
    Failure, Room,
    visitor::{HOST_COOKIE, Segment, Visitor, set_cookie},
};
use crate::{
    api::{GameList, Options},
    computer, secret,
    store::{Listed, Stage, StoredGame, Whose},
    uptime, view,
    words::Message,
};

const USUAL_PAGE: u32 = 20;
const LONGEST_PAGE: u32 = 100;

#[derive(Deserialize)]
pub struct Page {
    stage: Option<Stage>,
    offset: Option<u32>,
    limit: Option<u32>,
}

pub async fn list(
    State(room): State<Arc<Room>>,
    Extension(visitor): Extension<Visitor>,
    page: Result<Query<Page>, QueryRejection>,
) -> Result<impl IntoResponse, Failure> {
    let Query(Page { stage, offset, limit }) = page.map_err(Failure::bad_request)?;
    let limit = limit.unwrap_or(USUAL_PAGE).min(LONGEST_PAGE);
    let whose = if visitor.is_host { Whose::Everyones } else { Whose::Device(visitor.device.clone()) };
    let listed = Listed { whose, stage, only_against_computer: false, offset: offset.unwrap_or(0), limit: limit + 1 };
    let mut stored = room.keeper.run(move |store| store.list(&listed)).await?;
    let more = stored.len() > limit as usize;
    stored.truncate(limit as usize);
    // One damaged game must not hide the others.
    let summary = move |game: StoredGame| match game.table(uptime::now()) {
        Ok(table) => Some(view::summary(game.id, &table, game.played_at, visitor.language)),
        Err(fault) => {
            Failure::from(fault).log();
            None
        }
    };
    let games = room.steps.run(move || stored.into_iter().filter_map(summary).collect()).await?;
    Ok(Json(GameList { games, more }))
}

pub async fn options(
    State(room): State<Arc<Room>>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Json<Options>, Failure> {
    let games = room.keeper.run(move |store| store.list(&computer::games_to_judge_by(&visitor.device))).await?;
    Ok(Json(view::options(computer::suggested_level(&games), room.guest_name(), visitor.language)))
}

pub async fn become_host(
    State(room): State<Arc<Room>>,
    Segment(offered): Segment,
) -> Result<impl IntoResponse, Failure> {
    if !secret::matches(&room.host_secret, &offered) {
        return Err(Failure::new(StatusCode::FORBIDDEN, Message::new("wrong-host-link")));
    }
    Ok((set_cookie(HOST_COOKIE, &offered), Redirect::to("/")))
}
