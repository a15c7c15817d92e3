//! The routes by which a device says who is using it, and sees who else is there.

use std::{sync::Arc, time::Duration};

use axum::{Json, http::StatusCode, response::Response};
use tokio::time::sleep;
use touchmove_app::common::{FieldFault, checked_name, secret};
use touchmove_app::people::{Denial, Holder, NewPlayer, Pass, RoomView, Roster, Sign, WhichPlayer};
use touchmove_app::platform;
use touchmove_app::words::Message;

use crate::server::extract::{Body, Segment, Visit};
use crate::server::limits::Asking;
use crate::server::line::{Call, Dead, Line};
use crate::server::visitor::{SetCookie, Visitor};
use crate::server::{Failure, Room};

/// A class that comes in at once is sent as a few views, not one for each child.
const BREATH: Duration = Duration::from_millis(150);

pub type Shown = Result<(SetCookie, Json<RoomView>), Failure>;

fn view(room: &Room, visitor: &Visitor) -> RoomView {
    room.lobby.borrow().view(&visitor.device, visitor.is_host, platform::now())
}

pub fn shown(room: &Room, visitor: &Visitor) -> Shown {
    Ok((visitor.remember(), Json(view(room, visitor))))
}

pub fn required_name(typed: &str) -> Result<String, FieldFault> {
    let name = checked_name(Some(typed)).and_then(|name| name.ok_or(Message::new("name-empty")));
    name.map_err(|message| FieldFault { field: "name", message })
}

pub async fn room(Visit(room, visitor): Visit) -> Shown {
    shown(&room, &visitor)
}

pub async fn watch(Visit(room, visitor): Visit, call: Call) -> Response {
    call.answer(move |line| send_views(line, room, visitor))
}

async fn send_views(mut line: Line, room: Arc<Room>, visitor: Visitor) -> Result<(), Dead> {
    let _here = room.show(Sign::Page { device: visitor.device.clone() });
    let (mut changes, mut sent) = (room.lobby.subscribe(), None);
    loop {
        changes.mark_unchanged();
        let view = view(&room, &visitor);
        if sent.as_ref() != Some(&view) {
            line.send(serde_json::to_string(&view).map_err(|_| Dead)?).await?;
            sent = Some(view);
        }
        line.until(sleep(BREATH)).await?;
        line.until(changes.changed()).await?.map_err(|_| Dead)?;
    }
}

pub async fn roster(Visit(room, _): Visit) -> Json<Roster> {
    Json(Roster { players: room.lobby.borrow().roster() })
}

pub async fn add(Visit(room, visitor): Visit, Body(NewPlayer { name }): Body<NewPlayer>) -> Shown {
    let (name, device) = (required_name(&name)?, visitor.device.clone());
    room.limits.allow(&visitor, Asking::Creation)?;
    room.lobby.borrow().has_room_for_a_player(&device)?;
    room.change_players(move |store| store.add_player(&name, &device)).await??;
    shown(&room, &visitor)
}

pub async fn choose(Visit(room, visitor): Visit, Body(WhichPlayer { player }): Body<WhichPlayer>) -> Shown {
    if player.clone().is_some_and(|player| !room.lobby.borrow().speaks_for(&visitor.device, &Holder::Player(player))) {
        return Err(Denial::NotOnDevice.into());
    }
    become_player(&room, &visitor, player).await
}

async fn become_player(room: &Room, visitor: &Visitor, player: Option<String>) -> Shown {
    let choice = [(visitor.device.clone(), player)];
    room.change_players(move |store| store.choose_players(&choice)).await?;
    shown(room, visitor)
}

pub async fn forget(Visit(room, visitor): Visit, Segment(player): Segment) -> Shown {
    // Or forgetting the name would be a way to get help.
    if room.lobby.borrow().is_in_a_round(&player) {
        return Err(Failure::new(StatusCode::CONFLICT, Message::new("forget-in-round")));
    }
    let device = visitor.device.clone();
    room.change_players(move |store| store.forget_player(&device, &player)).await?;
    shown(&room, &visitor)
}

pub async fn pass(Visit(room, visitor): Visit) -> Result<Json<Pass>, Failure> {
    let pass = secret::new();
    room.gather(|lobby| lobby.issue_pass(&visitor.device, pass.clone(), platform::now()))?;
    Ok(Json(Pass { pass }))
}

pub async fn arrive(Visit(room, visitor): Visit, Body(Pass { pass }): Body<Pass>) -> Shown {
    let player = room.gather(|lobby| lobby.redeem_pass(&pass, platform::now()))?;
    become_player(&room, &visitor, Some(player)).await
}

pub async fn knock(Visit(room, visitor): Visit, Body(WhichPlayer { player }): Body<WhichPlayer>) -> Shown {
    room.gather(|lobby| lobby.knock(&visitor.device, secret::new(), player, platform::now()))?;
    shown(&room, &visitor)
}
