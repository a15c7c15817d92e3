//! The routes of one game.

use axum::body::Bytes;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use touchmove_app::game::{self, Cause, Seat, StepRequest};
use touchmove_app::people::Holder;
use touchmove_app::platform;
use touchmove_app::table::{Command, Step};
use touchmove_app::words::Message;

use crate::server::Failure;
use crate::server::extract::{Body, Segment, Visit};
use crate::server::sitting::Sitting;
use crate::server::snapshot::Snapshot;
use crate::server::visitor::Visitor;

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
    sitting.note(|attendance| attendance.see(side, platform::now()));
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
    Ok((headers, game::pgn(&table, sitting.started_at, visitor.language)))
}

/// The host deletes any game. A player can only call off an invitation that nobody has taken.
pub async fn delete(Visit(room, visitor): Visit, Segment(id): Segment) -> Result<StatusCode, Failure> {
    if !visitor.is_host {
        let sitting = room.sitting(id.clone()).await?;
        let seats = sitting.attendance().seats.clone();
        let is_own = |seat: &Seat| room.lobby.borrow().speaks_for(&visitor.device, &seat.holder);
        let is_inviting = seats.iter().any(|seat| matches!(seat.holder, Holder::Invited(_)));
        if !is_inviting || !(seats.iter().any(is_own) || seat(&sitting, &visitor).is_ok()) {
            visitor.must_be_host()?;
        }
    }
    let (deleted, only_if_invited) = (id.clone(), !visitor.is_host);
    if !room.writer.run(move |store| store.delete(&deleted, only_if_invited)).await? {
        return Err(Failure::no_such_game());
    }
    room.outdated(|sitting| sitting.id == id).iter().for_each(|sitting| room.evict(sitting));
    if visitor.is_host {
        room.catch_up_all().await;
    }
    Ok(StatusCode::NO_CONTENT)
}
