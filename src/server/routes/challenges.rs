//! The routes by which two players in the room come to a game.

use axum::Json;
use touchmove_rules::Side;

use super::{
    people::{Shown, shown},
    seats::seated,
};
use crate::{
    api::{NewChallenge, NewGame, Outcome, Seated},
    gathering::Pairing,
    secret,
    server::{
        Failure,
        extract::{Body, Segment, Visit},
        limits::Asking,
    },
    store::Holder,
    table::Settings,
    uptime,
};

pub async fn post(Visit(room, visitor): Visit, Body(NewChallenge { to, game }): Body<NewChallenge>) -> Shown {
    // The players are the two who meet, under their own names.
    let game = NewGame { white: None, black: None, computer: None, ..game.unwrap_or_default() };
    let settings = Settings::new(&game, None, 0)?;
    let names_a_position = game.fen.as_ref().is_some_and(|fen| !fen.trim().is_empty());
    // Everybody in the room is sent this, so it carries the FEN as it was read, not as it was typed.
    let game = NewGame { fen: settings.rematch().fen.filter(|_| names_a_position), ..game };
    room.limits.allow(&visitor, Asking::Creation)?;
    room.gather(|gathering| gathering.challenge(&visitor.device, secret::new(), to, game))?;
    shown(&room, &visitor)
}

pub async fn cancel(Visit(room, visitor): Visit, Segment(id): Segment) -> Shown {
    room.gather(|gathering| gathering.cancel(&visitor.device, &id, uptime::now()))?;
    shown(&room, &visitor)
}

pub async fn accept(Visit(room, visitor): Visit, Segment(id): Segment) -> Result<Json<Seated>, Failure> {
    let lot = Side::ALL[secret::seed() as usize % 2];
    let Pairing { challenge, challenger, game, players } =
        room.gather(|gathering| gathering.accept(&visitor.device, &id, lot))?;
    // In a task of its own, so that the challenger learns the outcome even if the visitor hangs up.
    let start = async move {
        let settings = Settings::new(&game, None, secret::seed())?;
        let started = room.start(settings, |side| Holder::Player(players[side].clone()), None).await;
        let outcome = Outcome { challenge, game: started.as_ref().ok().map(|sitting| sitting.id.clone()) };
        room.gather(|gathering| gathering.conclude(challenger.clone(), outcome, uptime::now()));
        Ok(seated(&*started?, |seat| players[seat.side] != challenger))
    };
    tokio::spawn(start).await?
}
