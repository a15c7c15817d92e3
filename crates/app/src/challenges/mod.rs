//! How two players in the room come to a game.

use std::sync::Arc;

use axum::routing::{delete, post};
use axum::{Json, Router};
use touchmove_rules::Side;

use crate::common::secret;
use crate::game::{Games, Seated};
use crate::people::{Holder, NewChallenge, Outcome, Pairing, People, RoomView};
use crate::platform;
use crate::request::{Asking, Body, Failure, Feature, Segment, Visitor, remembering};
use crate::table::{NewGame, Settings};

pub struct Challenges {
    pub people: Arc<People>,
    pub games: Arc<Games>,
}

impl Challenges {
    fn post(&self, visitor: &Visitor, NewChallenge { to, game }: NewChallenge) -> Result<RoomView, Failure> {
        // The players are the two who meet, under their own names.
        let game = NewGame { white: None, black: None, computer: None, ..game.unwrap_or_default() };
        let settings = Settings::new(&game, None, 0)?;
        let names_a_position = game.fen.as_ref().is_some_and(|fen| !fen.trim().is_empty());
        // Everybody in the room is sent this, so it carries the FEN as it was read, not as it was typed.
        let game = NewGame { fen: settings.rematch().fen.filter(|_| names_a_position), ..game };
        visitor.allow(Asking::Creation)?;
        let players: Vec<_> = self.people.player(visitor).into_iter().chain(to.clone()).collect();
        self.people.change_lobby(|lobby| {
            lobby.must_be_free(&players, None)?;
            Ok::<_, Failure>(lobby.challenge(&visitor.device, secret::new(), to, game)?)
        })?;
        Ok(self.people.view(visitor))
    }

    fn cancel(&self, visitor: &Visitor, id: &str) -> Result<RoomView, Failure> {
        self.people.change_lobby(|lobby| lobby.cancel(&visitor.device, id, platform::now()))?;
        Ok(self.people.view(visitor))
    }

    async fn accept(self: Arc<Self>, visitor: &Visitor, id: &str) -> Result<Seated, Failure> {
        let lot = Side::ALL[secret::seed() as usize % 2];
        // Or an open game would be gone for the others.
        let me = self.people.player(visitor);
        self.people.lobby().must_be_free(me.as_slice(), None)?;
        let Pairing { challenge, challenger, game, players } =
            self.people.change_lobby(|lobby| lobby.accept(&visitor.device, id, lot))?;
        // In a task of its own, so that the challenger learns the outcome even if the visitor hangs up.
        let start = async move {
            let settings = self.games.terms().settings(&game)?;
            let started = self.games.start(settings, |side| Holder::Player(players[side].clone()), None).await;
            let outcome = Outcome { challenge, game: started.as_ref().ok().map(|game| game.id.clone()) };
            self.people.change_lobby(|lobby| lobby.conclude(challenger.clone(), outcome, platform::now()));
            Ok(started?.seated(|seat| players[seat.side] != challenger))
        };
        platform::spawn(start).await?
    }
}

pub fn routes(challenges: Arc<Challenges>) -> Router {
    type Room = Feature<Challenges>;
    let cancel = async |room: Room, visitor, Segment(id)| room.cancel(&visitor, &id).map(remembering);
    let accept = async |room: Room, visitor, Segment(id)| room.0.accept(&visitor, &id).await.map(Json);
    Router::new()
        .route(
            "/api/challenges",
            post(async |room: Room, visitor, Body(new)| room.post(&visitor, new).map(remembering)),
        )
        .route("/api/challenges/{id}", delete(cancel))
        .route("/api/challenges/{id}/accept", post(accept))
        .with_state(challenges)
}
