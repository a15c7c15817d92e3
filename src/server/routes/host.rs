//! What only the host may do with the players.

use std::sync::Arc;

use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect};
use touchmove_app::common::{FieldFault, checked_name, secret};
use touchmove_app::db::Store;
use touchmove_app::people::{Admission, Holder, PlayerChange};
use touchmove_app::platform;
use touchmove_app::words::Message;

use super::people::{Shown, required_name, shown};
use crate::server::extract::{Body, Segment, Visit};
use crate::server::sitting::Sitting;
use crate::server::visitor::HOST_COOKIE;
use crate::server::{Failure, Room};

pub async fn enter(Visit(room, visitor): Visit, Segment(offered): Segment) -> Result<impl IntoResponse, Failure> {
    if !secret::matches(&room.terms.host_secret, &offered) {
        return Err(Failure::new(StatusCode::FORBIDDEN, Message::new("wrong-host-link")));
    }
    Ok((visitor.set_cookie(HOST_COOKIE, &offered), Redirect::to("/")))
}

pub async fn answer_knocks(Visit(room, visitor): Visit, body: Result<Body<Admission>, Failure>) -> Shown {
    visitor.must_be_host()?;
    let Body(Admission { knocks, admit }) = body?;
    if admit {
        let choices = room.lobby.borrow().knockers(&knocks, platform::now());
        room.change_players(move |store| store.choose_players(&choices)).await?;
        room.gather(|lobby| lobby.dismiss_knocks(&knocks));
    } else {
        room.gather(|lobby| lobby.refuse_knocks(&knocks, platform::now()));
    }
    shown(&room, &visitor)
}

pub async fn change_player(
    Visit(room, visitor): Visit,
    Segment(id): Segment,
    body: Result<Body<PlayerChange>, Failure>,
) -> Shown {
    visitor.must_be_host()?;
    let (Body(PlayerChange { name, class }), mut person) = (body?, room.lobby.borrow().person(&id)?.clone());
    if let Some(name) = name {
        person.name = required_name(&name)?;
    }
    if let Some(class) = class {
        person.class = checked_name(Some(&class)).map_err(|message| FieldFault { field: "class", message })?;
    }
    room.change_players(move |store| store.update_player(&person)).await??;
    for sitting in games_of(&room, id) {
        sitting.reseat(&room).await?;
    }
    shown(&room, &visitor)
}

pub async fn erase_player(Visit(room, visitor): Visit, Segment(id): Segment) -> Shown {
    visitor.must_be_host()?;
    let (erased, inside) = (room.lobby.borrow().person(&id)?.id.clone(), room.clone());
    let erase = move |store: &Store| {
        let erased = store.erase_player(&erased);
        // Their tokens and their name must leave memory too. Opponents reconnect to the game as it is stored now.
        games_of(&inside, id).iter().for_each(|sitting| inside.evict(sitting));
        erased
    };
    room.change_players(erase).await?;
    room.catch_up_all().await;
    shown(&room, &visitor)
}

fn games_of(room: &Room, player: String) -> Vec<Arc<Sitting>> {
    let holder = Holder::Player(player);
    room.outdated(|sitting| sitting.attendance().seats.iter().any(|seat| seat.holder == holder))
}
