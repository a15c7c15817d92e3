//! The routes of tournaments. Anybody may look, and only the host changes one.

mod files;
mod host;

use std::{collections::HashSet, sync::Arc, time::Duration};

use axum::extract::rejection::QueryRejection;
use axum::extract::{DefaultBodyLimit, Query};
use axum::response::Response;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use tokio::time::sleep;
use touchmove_app::tournaments::{self, Cast, Onlooker, Tournament, TournamentList, TournamentView, Whys};

use crate::server::extract::{Segment, Visit};
use crate::server::limits::LIST_BYTES;
use crate::server::line::{Call, Dead, Line};
use crate::server::visitor::Visitor;
use crate::server::{Failure, Room};

/// Results that come in together are sent as one view.
const BREATH: Duration = Duration::from_millis(100);

pub fn routes() -> Router<Arc<Room>> {
    let long = DefaultBodyLimit::max(LIST_BYTES);
    Router::new()
        .route("/api/tournaments", get(list).post(host::create))
        .route("/api/tournaments/trf", post(files::import).layer(long))
        .route("/api/tournaments/{id}", get(one).delete(host::delete))
        .route("/api/tournaments/{id}/live", get(watch))
        .route("/api/tournaments/{id}/why", get(why))
        .route("/api/tournaments/{id}/players", post(host::enter).layer(long))
        .route("/api/tournaments/{id}/commands", post(host::command))
        .route("/api/tournaments/{id}/trf", get(files::trf))
        .route("/api/tournaments/{id}/pgn", get(files::pgn))
        .route("/api/tournaments/{id}/csv", get(files::csv))
        .route("/api/class-list", post(files::class_list).layer(long))
}

type Shown = Result<Json<TournamentView>, Failure>;

fn cast(room: &Room, visitor: &Visitor, tournament: &Tournament) -> Cast {
    let lobby = room.lobby.borrow();
    Cast::of(tournament, visitor.language, |player| lobby.person(player).ok().cloned())
}

fn audience(room: &Room, visitor: &Visitor) -> Onlooker {
    let lobby = room.lobby.borrow();
    Onlooker {
        me: lobby.current(&visitor.device).map(|me| me.id.clone()),
        is_host: visitor.is_host,
        here: if visitor.is_host { lobby.ids_here() } else { HashSet::new() },
    }
}

async fn shown(room: &Room, visitor: &Visitor, id: &str) -> Shown {
    let stored = room.club.get(id)?;
    let (cast, audience) = (cast(room, visitor, &stored.tournament), audience(room, visitor));
    room.club.pool.run(move || Json(tournaments::view(&stored, &cast, &audience))).await
}

async fn list(Visit(room, visitor): Visit) -> Json<TournamentList> {
    let tournaments =
        room.club.all().iter().rev().map(|stored| tournaments::summary(stored, visitor.language)).collect();
    Json(TournamentList { tournaments })
}

async fn one(Visit(room, visitor): Visit, Segment(id): Segment) -> Shown {
    room.club.pool.has_room()?;
    shown(&room, &visitor, &id).await
}

async fn watch(Visit(room, visitor): Visit, Segment(id): Segment, call: Call) -> Result<Response, Failure> {
    room.club.get(&id)?;
    Ok(call.answer(move |line| send_views(line, room, visitor, id)))
}

async fn send_views(mut line: Line, room: Arc<Room>, visitor: Visitor, id: String) -> Result<(), Dead> {
    let (mut changes, mut sent) = (room.lobby.subscribe(), None);
    loop {
        let roster = changes.borrow_and_update().roster_version();
        let latest = Some((room.club.get(&id).map_err(|_| Dead)?.version, roster, audience(&room, &visitor)));
        if latest != sent {
            let Json(view) = line.until(shown(&room, &visitor, &id)).await?.map_err(|_| Dead)?;
            line.send(serde_json::to_string(&view).map_err(|_| Dead)?).await?;
            sent = latest;
        }
        line.until(sleep(BREATH)).await?;
        line.until(changes.changed()).await?.map_err(|_| Dead)?;
    }
}

/// With a round, about a player's board in it; without, about their place.
#[derive(Deserialize)]
struct Asked {
    player: String,
    round: Option<usize>,
}

async fn why(
    Visit(room, visitor): Visit,
    Segment(id): Segment,
    asked: Result<Query<Asked>, QueryRejection>,
) -> Result<Json<Whys>, Failure> {
    let (Query(Asked { player, round }), stored) = (asked.map_err(Failure::bad_request)?, room.club.get(&id)?);
    room.club.pool.has_room()?;
    let cast = cast(&room, &visitor, &stored.tournament);
    let answer = move || {
        let (tournament, player) = (&stored.tournament, stored.tournament.index_of(&player)?);
        match round {
            None => Some(tournaments::why_place(tournament, &cast, player)),
            Some(round) => (1..=tournament.rounds().len())
                .contains(&round)
                .then(|| tournaments::why_board(tournament, &cast, round - 1, player)),
        }
    };
    Ok(Json(Whys { whys: room.club.pool.run(answer).await?.ok_or_else(Failure::no_such_route)? }))
}
