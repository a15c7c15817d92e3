//! The routes by which two players in the room come to a game.

use axum::Json;
use touchmove_app::common::secret;
use touchmove_app::game::Seated;
use touchmove_app::people::{Holder, NewChallenge, Outcome, Pairing};
use touchmove_app::platform;
use touchmove_app::table::{NewGame, Settings};
use touchmove_rules::Side;

use super::people::{Shown, shown};
use super::seats::seated;
use crate::server::Failure;
use crate::server::extract::{Body, Segment, Visit};
use crate::server::limits::Asking;

pub async fn post(Visit(room, visitor): Visit, Body(NewChallenge { to, game }): Body<NewChallenge>) -> Shown {
    // The players are the two who meet, under their own names.
    let game = NewGame { white: None, black: None, computer: None, ..game.unwrap_or_default() };
    let settings = Settings::new(&game, None, 0)?;
    let names_a_position = game.fen.as_ref().is_some_and(|fen| !fen.trim().is_empty());
    // Everybody in the room is sent this, so it carries the FEN as it was read, not as it was typed.
    let game = NewGame { fen: settings.rematch().fen.filter(|_| names_a_position), ..game };
    room.limits.allow(&visitor, Asking::Creation)?;
    room.gather(|lobby| lobby.challenge(&visitor.device, secret::new(), to, game))?;
    shown(&room, &visitor)
}

pub async fn cancel(Visit(room, visitor): Visit, Segment(id): Segment) -> Shown {
    room.gather(|lobby| lobby.cancel(&visitor.device, &id, platform::now()))?;
    shown(&room, &visitor)
}

pub async fn accept(Visit(room, visitor): Visit, Segment(id): Segment) -> Result<Json<Seated>, Failure> {
    let lot = Side::ALL[secret::seed() as usize % 2];
    let Pairing { challenge, challenger, game, players } =
        room.gather(|lobby| lobby.accept(&visitor.device, &id, lot))?;
    // In a task of its own, so that the challenger learns the outcome even if the visitor hangs up.
    let start = async move {
        let settings = Settings::new(&game, None, secret::seed())?;
        let started = room.start(settings, |side| Holder::Player(players[side].clone()), None).await;
        let outcome = Outcome { challenge, game: started.as_ref().ok().map(|sitting| sitting.id.clone()) };
        room.gather(|lobby| lobby.conclude(challenger.clone(), outcome, platform::now()));
        Ok(seated(&*started?, |seat| players[seat.side] != challenger))
    };
    tokio::spawn(start).await?
}
