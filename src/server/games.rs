//! The routes of one game.

use std::sync::Arc;

use axum::{
    Extension, Json,
    extract::State,
    http::{StatusCode, header},
    response::IntoResponse,
};
use touchmove_rules::Side;

use super::{
    Failure, Room,
    visitor::{Body, Segment, Visitor},
};
use crate::{
    api::{Invited, NewGame, Seated, Seats, StepRequest, View},
    cause::Cause,
    secret,
    store::{Change, Seat},
    table::{Command, Settings, Step, Table},
    uptime, view,
    words::Message,
};

pub async fn create(
    State(room): State<Arc<Room>>,
    Extension(visitor): Extension<Visitor>,
    Body(request): Body<NewGame>,
) -> Result<impl IntoResponse, Failure> {
    let settings = Settings::new(&request, room.guest_name(), secret::seed())?;
    let seats = Seat::for_new_game(&settings, &visitor.device, request.seat.map(Into::into));
    let (id, now) = (secret::new(), uptime::now());
    let seated = Seated {
        invitation: seats.iter().find_map(|seat| seat.invitation.clone()),
        ..seated(id.clone(), &seats, |seat| seat.device.is_some())
    };
    let first = room.steps.run(move || Change::of(&mut Table::open(settings, now), now, true)).await?;
    room.keeper.run(move |store| store.create(&id, &seats, &first)).await?;
    // The computer may have the first move.
    room.sitting(seated.id.clone()).await?;
    let location = [(header::LOCATION, format!("/api/games/{}", seated.id))];
    Ok((StatusCode::CREATED, visitor.remember(), location, Json(seated)))
}

pub async fn view(
    State(room): State<Arc<Room>>,
    Extension(visitor): Extension<Visitor>,
    Segment(id): Segment,
) -> Result<Json<View>, Failure> {
    let sitting = room.sitting(id).await?;
    let table = sitting.latest(&room).await?;
    Ok(Json(view::view(&sitting.id, &table, uptime::now(), visitor.language)))
}

pub async fn step(
    State(room): State<Arc<Room>>,
    Extension(visitor): Extension<Visitor>,
    Segment(id): Segment,
    body: Result<Body<StepRequest>, Failure>,
) -> Result<Json<View>, Failure> {
    let sitting = room.sitting(id).await?;
    let token = visitor.bearer.ok_or(Failure::new(StatusCode::UNAUTHORIZED, Message::new("no-token")))?;
    let side = sitting.side_of(&token).ok_or(Failure::new(StatusCode::FORBIDDEN, Message::new("wrong-token")))?;
    let Body(StepRequest { ply, step, version }) = body?;
    let command = Command { side, ply, version, step: Step::read(&step, side), letters: visitor.language.letters() };
    let table = sitting.change(&room, Cause::Player(command)).await?;
    Ok(Json(view::view(&sitting.id, &table, uptime::now(), visitor.language)))
}

pub async fn pgn(
    State(room): State<Arc<Room>>,
    Extension(visitor): Extension<Visitor>,
    Segment(id): Segment,
) -> Result<impl IntoResponse, Failure> {
    let sitting = room.sitting(id).await?;
    let table = sitting.latest(&room).await?;
    let file_name = format!("touchmove-{}-{:.6}.pgn", sitting.started_at.strftime("%F"), sitting.id);
    let headers = [
        (header::CONTENT_TYPE, "application/x-chess-pgn; charset=utf-8".to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{file_name}\"")),
    ];
    Ok((headers, view::pgn(&table, sitting.started_at, visitor.language)))
}

/// The host may also sit down at any game that is played at one screen, such as one begun in the terminal.
pub async fn own_seats(
    State(room): State<Arc<Room>>,
    Extension(visitor): Extension<Visitor>,
    Segment(id): Segment,
) -> Result<Json<Seated>, Failure> {
    let key = room.sitting(id.clone()).await?.key;
    let seats = room.keeper.run(move |store| store.seats(key)).await?;
    let open_to_host = visitor.is_host && seats.iter().all(|seat| seat.invitation.is_none());
    Ok(Json(seated(id, &seats, |seat| open_to_host || seat.device.as_ref() == Some(&visitor.device))))
}

pub async fn take_invitation(
    State(room): State<Arc<Room>>,
    Extension(visitor): Extension<Visitor>,
    Segment(id): Segment,
    Body(Invited { invitation }): Body<Invited>,
) -> Result<impl IntoResponse, Failure> {
    let (key, device) = (room.sitting(id.clone()).await?.key, visitor.device.clone());
    let (side, seats) = room
        .keeper
        .run(move |store| Ok((store.take_invitation(key, &invitation, &device)?, store.seats(key)?)))
        .await?;
    let side = side.ok_or(Failure::new(StatusCode::FORBIDDEN, Message::new("invitation-used")))?;
    Ok((visitor.remember(), Json(seated(id, &seats, |seat| seat.side == side))))
}

fn seated(id: String, seats: &[Seat], is_theirs: impl Fn(&Seat) -> bool) -> Seated {
    let token = |side| seats.iter().find(|seat| seat.side == side && is_theirs(seat)).map(|seat| seat.token.clone());
    Seated { id, seats: Seats { white: token(Side::White), black: token(Side::Black) }, invitation: None }
}
