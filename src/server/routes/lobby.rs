//! The routes behind the first screen.

use axum::{Json, extract::Query, extract::rejection::QueryRejection, http::StatusCode};
use serde::Deserialize;
use touchmove_app::board::Start;
use touchmove_app::game::{self, GameKind, GameList, GameStage, Listed, Options, StoredGame, Whose};
use touchmove_app::people::{Qr, QrRequest, qr};
use touchmove_app::platform;
use touchmove_app::table::numbered_start;

use crate::server::extract::{Body, Segment, Visit};
use crate::server::visitor::Visitor;
use crate::server::{Failure, Room};

const USUAL_PAGE: u32 = 20;
const LONGEST_PAGE: u32 = 100;

#[derive(Deserialize)]
pub struct Page {
    stage: Option<GameStage>,
    offset: Option<u32>,
    limit: Option<u32>,
}

fn player(room: &Room, visitor: &Visitor) -> Option<String> {
    room.lobby.borrow().current(&visitor.device).map(|me| me.id.clone())
}

pub async fn list(
    Visit(room, visitor): Visit,
    page: Result<Query<Page>, QueryRejection>,
) -> Result<Json<GameList>, Failure> {
    let Query(Page { stage, offset, limit }) = page.map_err(Failure::bad_request)?;
    let limit = limit.unwrap_or(USUAL_PAGE).min(LONGEST_PAGE);
    let own = Whose::Own { device: Some(visitor.device.clone()), player: player(&room, &visitor) };
    let whose = if visitor.is_host { Whose::Everyones } else { own };
    let listed = Listed { whose, stage, kind: GameKind::Any, offset: offset.unwrap_or(0), limit: limit + 1 };
    let mut stored = room.reader.run(move |store| store.list(&listed)).await?;
    let more = stored.len() > limit as usize;
    stored.truncate(limit as usize);
    // One damaged game must not hide the others.
    let summary = move |game: StoredGame| match game.table(platform::now()) {
        Ok(table) => Some(game::summary(game.id, &table, game.played_at, visitor.language)),
        Err(fault) => {
            Failure::from(fault).log();
            None
        }
    };
    let games = room.steps.run(move || stored.into_iter().filter_map(summary).collect()).await?;
    Ok(Json(GameList { games, more }))
}

pub async fn options(Visit(room, visitor): Visit) -> Result<Json<Options>, Failure> {
    // On a shared tablet, the games of nameless others say nothing about this player.
    let player = player(&room, &visitor);
    let whose = Whose::Own { device: player.is_none().then_some(visitor.device), player };
    let games = room.reader.run(move |store| store.list(&game::games_to_judge_by(whose))).await?;
    let suggested = game::suggested_level(&games);
    Ok(Json(game::options(suggested, room.guest_name(), room.terms.reach.addresses(), visitor.language)))
}

pub async fn qr(Body(QrRequest { text }): Body<QrRequest>) -> Result<Json<Qr>, Failure> {
    qr::for_page(&text).map(Json).ok_or_else(|| Failure::too_large(qr::TEXT_LIMIT))
}

pub async fn chess960(Segment(number): Segment) -> Result<Json<Start>, Failure> {
    let start = numbered_start(number.parse().unwrap_or(u16::MAX));
    let start = start.map_err(|message| Failure::new(StatusCode::NOT_FOUND, message))?;
    Ok(Json(Start { fen: start.to_string(), checked: None }))
}
