//! The routes that start a game or hand over a seat.

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use touchmove_app::common::{FieldFault, secret};
use touchmove_app::game::{Guest, Invited, Seat, Seated, Seats};
use touchmove_app::people::Holder;
use touchmove_app::platform;
use touchmove_app::table::{NewGame, Settings};
use touchmove_app::words::Message;
use touchmove_engine::Level;
use touchmove_rules::Side;

use super::games;
use crate::server::Failure;
use crate::server::extract::{Body, Segment, Visit};
use crate::server::limits::Asking;
use crate::server::sitting::Sitting;

/// The seats that are somebody's, and if they have one, the invitation to the other.
pub fn seated(sitting: &Sitting, is_theirs: impl Fn(&Seat) -> bool) -> Json<Seated> {
    let seats = sitting.attendance().seats.clone();
    let token = |side| seats.iter().find(|seat| seat.side == side && is_theirs(seat)).map(|seat| seat.token.clone());
    let invitation = seats.iter().find_map(|seat| match &seat.holder {
        Holder::Invited(invitation) if token(!seat.side).is_some() => Some(invitation.clone()),
        _ => None,
    });
    Json(Seated {
        id: sitting.id.clone(),
        seats: Seats { white: token(Side::White), black: token(Side::Black) },
        invitation,
    })
}

pub async fn create(Visit(room, visitor): Visit, Body(request): Body<NewGame>) -> Result<impl IntoResponse, Failure> {
    let settings = Settings::new(&request, room.guest_name(), secret::seed())?;
    let settings = Guest::admit(room.terms.guest.as_deref(), settings)?;
    if settings.rated {
        return Err(FieldFault { field: "rated", message: Message::new("rated-needs-challenge") }.into());
    } else if settings.computer.is_some() {
        room.allow_help(&visitor)?;
    }
    room.limits.allow(&visitor, Asking::Creation)?;
    room.setups.has_room()?;
    if request.computer.is_some_and(|wish| wish.guest_engine == Some(true) || wish.level == Some(Level::FULL.number()))
    {
        room.searches.has_room()?;
    }
    let me = room.lobby.borrow().holder(&visitor.device);
    let is_mine = |side: Side| request.seat.is_none_or(|asked| asked == side.into());
    let sitting = room
        .start(settings, |side| if is_mine(side) { me.clone() } else { Holder::Invited(secret::new()) }, None)
        .await?;
    let location = [(header::LOCATION, format!("/api/games/{}", sitting.id))];
    Ok((StatusCode::CREATED, visitor.remember(), location, seated(&sitting, |seat| is_mine(seat.side))))
}

/// The host may also sit down at any game that is played at one screen, such as one begun in the terminal.
pub async fn own(Visit(room, visitor): Visit, Segment(id): Segment) -> Result<Json<Seated>, Failure> {
    let sitting = room.sitting(id).await?;
    let is_open_to_host = visitor.is_host && !sitting.table().settings().across_devices;
    Ok(seated(&sitting, |seat| is_open_to_host || room.lobby.borrow().speaks_for(&visitor.device, &seat.holder)))
}

pub async fn take_invitation(
    Visit(room, visitor): Visit,
    Segment(id): Segment,
    Body(Invited { invitation }): Body<Invited>,
) -> Result<impl IntoResponse, Failure> {
    let sitting = room.sitting(id).await?;
    let (taken, me) = (sitting.clone(), room.lobby.borrow().holder(&visitor.device));
    // In a task of its own, which runs to its end even if the visitor hangs up.
    let side = tokio::spawn(async move {
        let key = taken.key;
        let side = room.writer.write(move |store| store.take_invitation(key, &invitation, &me)).await?;
        if let Some(side) = side {
            taken.attendance().see(side, platform::now());
            taken.reseat(&room).await?;
        }
        Ok::<_, Failure>(side)
    });
    let side = side.await??.ok_or(Failure::new(StatusCode::FORBIDDEN, Message::new("invitation-used")))?;
    Ok((visitor.remember(), seated(&sitting, |seat| seat.side == side)))
}

/// Leads to the rematch that both have agreed to, and starts it if nobody has asked for it yet.
pub async fn rematch(Visit(room, visitor): Visit, Segment(id): Segment) -> Result<Json<Seated>, Failure> {
    let first = room.sitting(id).await?;
    let side = visitor.bearer.is_some().then(|| games::seat(&first, &visitor)).transpose()?.map(|seat| !seat.side);
    let (table, seats) = (first.table(), first.attendance().seats.clone());
    if !table.is_rematch_agreed() {
        return Err(Failure::new(StatusCode::CONFLICT, Message::new("no-rematch")));
    }
    let settings = Settings::new(&NewGame { seat: Some(Side::White.into()), ..table.settings().rematch() }, None, 0)?;
    let holder =
        |side: Side| seats.iter().find(|seat| seat.side != side).map_or(Holder::Nobody, |seat| seat.holder.clone());
    let second = room.start(settings, holder, Some(first.key)).await?;
    Ok(seated(&second, |seat| Some(seat.side) == side))
}
