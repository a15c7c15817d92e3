//! The routes of one game.

use axum::{
    body::Bytes,
    http::{StatusCode, header},
    response::IntoResponse,
};

use crate::{
    api::StepRequest,
    cause::Cause,
    server::{
        Failure,
        extract::{Body, Segment, Visit},
        sitting::Sitting,
        snapshot::Snapshot,
        visitor::Visitor,
    },
    store::{Holder, Seat},
    table::{Command, Step},
    uptime, view,
    words::Message,
};

fn shown(sitting: &Sitting, table: &Snapshot, visitor: &Visitor) -> impl IntoResponse + use<> {
    ([(header::CONTENT_TYPE, "application/json")], Bytes::from(sitting.json(table, visitor.wish())))
}

/// The seat whose token the visitor has sent.
pub fn seat(sitting: &Sitting, visitor: &Visitor) -> Result<Seat, Failure> {
    let token =
        visitor.bearer.as_ref().ok_or_else(|| Failure::new(StatusCode::UNAUTHORIZED, Message::new("no-token")))?;
    sitting.seat_of(token).ok_or_else(|| Failure::new(StatusCode::FORBIDDEN, Message::new("wrong-token")))
}

pub async fn view(Visit(room, visitor): Visit, Segment(id): Segment) -> Result<impl IntoResponse, Failure> {
    let sitting = room.sitting(id).await?;
    Ok(shown(&sitting, &*sitting.latest(&room).await?, &visitor))
}

pub async fn step(
    Visit(room, visitor): Visit,
    Segment(id): Segment,
    body: Result<Body<StepRequest>, Failure>,
) -> Result<impl IntoResponse, Failure> {
    let sitting = room.sitting(id).await?;
    let side = seat(&sitting, &visitor)?.side;
    if sitting.table().settings().computer.is_some() {
        room.allow_help(&visitor)?;
    }
    let Body(StepRequest { ply, step, version }) = body?;
    sitting.note(|attendance| attendance.see(side, uptime::now()));
    let command = Command { side, ply, version, step: Step::read(&step, side), letters: visitor.language.letters() };
    Ok(shown(&sitting, &*sitting.change(&room, Cause::Player(command)).await?, &visitor))
}

pub async fn pgn(Visit(room, visitor): Visit, Segment(id): Segment) -> Result<impl IntoResponse, Failure> {
    let sitting = room.sitting(id).await?;
    let table = sitting.latest(&room).await?;
    let file_name = format!("touchmove-{}-{:.6}.pgn", sitting.started_at.strftime("%F"), sitting.id);
    let headers = [
        (header::CONTENT_TYPE, "application/x-chess-pgn; charset=utf-8".to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{file_name}\"")),
    ];
    Ok((headers, view::pgn(&table, sitting.started_at, visitor.language)))
}

/// The host deletes any game. A player can only call off an invitation that nobody has taken.
pub async fn delete(Visit(room, visitor): Visit, Segment(id): Segment) -> Result<StatusCode, Failure> {
    if !visitor.is_host {
        let sitting = room.sitting(id.clone()).await?;
        let seats = sitting.attendance().seats.clone();
        let is_own = |seat: &Seat| room.gathering.borrow().speaks_for(&visitor.device, &seat.holder);
        let is_inviting = seats.iter().any(|seat| matches!(seat.holder, Holder::Invited(_)));
        if !is_inviting || !(seats.iter().any(is_own) || seat(&sitting, &visitor).is_ok()) {
            visitor.must_be_host()?;
        }
    }
    let (deleted, only_if_invited) = (id.clone(), !visitor.is_host);
    if !room.keeper.run(move |store| store.delete(&deleted, only_if_invited)).await? {
        return Err(Failure::no_such_game());
    }
    room.outdated(|sitting| sitting.id == id).iter().for_each(|sitting| room.evict(sitting));
    if visitor.is_host {
        room.catch_up_all().await;
    }
    Ok(StatusCode::NO_CONTENT)
}
