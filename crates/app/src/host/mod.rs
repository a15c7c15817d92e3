//! What the host does that reaches into several features: changing and erasing a player or a class, and ending or deleting a game.

pub(crate) mod api;
mod erasure;
mod new_year;
mod wall;

use std::sync::Arc;

use axum::Router;
use axum::http::StatusCode;
use axum::routing::{delete, get, patch, post};

use self::api::GameEnding;
use crate::common::{checked_class, required_name};
use crate::db::Db;
use crate::game::{Cause, Games, LiveGame};
use crate::people::{Holder, People, PlayerChange, RoomView, update_player};
use crate::request::{Asked, Body, Failure, Feature, Host, Segment, Visitor, remembering};
use crate::tournaments::Tournaments;
use crate::words::Message;

pub struct Hosting {
    pub db: Db,
    pub people: Arc<People>,
    pub games: Arc<Games>,
    pub tournaments: Arc<Tournaments>,
}

impl Hosting {
    async fn change_player(&self, host: &Host, id: &str, change: PlayerChange) -> Result<RoomView, Failure> {
        let mut person = self.people.lobby().person(id)?.clone();
        if let Some(name) = change.name {
            person.name = required_name(&name)?;
        }
        if let Some(class) = change.class {
            person.class = checked_class(Some(&class))?;
        }
        self.people.write(move |sql| update_player(sql, &person)).await??;
        for game in self.games.outdated(seats_player(id)) {
            self.games.reseat(&game).await?;
        }
        Ok(self.people.view(host))
    }

    /// A game with a board in a tournament gets its result there.
    async fn end_game(&self, host: &Host, id: &str, GameEnding { result }: GameEnding) -> Result<RoomView, Failure> {
        if self.tournaments.has_board_for(id) {
            return Err(Failure::conflict(Message::new("game-has-board")));
        }
        self.games.change(&self.games.game(id).await?, Cause::Decision(result.into())).await?;
        Ok(self.people.view(host))
    }

    async fn delete_game(&self, visitor: &Visitor, id: &str) -> Result<(), Failure> {
        self.games.delete(visitor, id).await?;
        if visitor.is_host {
            self.tournaments.catch_up_all().await;
        }
        Ok(())
    }
}

fn seats_player(player: &str) -> impl Fn(&LiveGame) -> bool {
    let holder = Holder::Player(player.to_owned());
    move |game| game.seats().iter().any(|seat| seat.holder == holder)
}

pub fn routes(hosting: Arc<Hosting>) -> Router {
    type Desk = Feature<Hosting>;
    let change = async |desk: Desk, host, Segment(id), Body(change)| {
        desk.change_player(&host, &id, change).await.map(remembering)
    };
    let erase = async |desk: Desk, host, Segment(id)| desk.0.erase_player(host, id).await.map(remembering);
    let new_year = async |desk: Desk, host, Body(year)| desk.0.begin_year(host, year).await.map(remembering);
    let discard =
        async |desk: Desk, visitor, Segment(id)| desk.delete_game(&visitor, &id).await.map(|()| StatusCode::NO_CONTENT);
    let end =
        async |desk: Desk, host, Segment(id), Body(ending)| desk.end_game(&host, &id, ending).await.map(remembering);
    Router::new()
        .route("/api/players/{id}", patch(change).delete(erase))
        .route("/api/new-year", post(new_year))
        .route("/api/games/{id}", delete(discard))
        .route("/api/games/{id}/end", post(end))
        .route(
            "/api/wall/live",
            get(async |desk: Desk, host, Asked(choice)| wall::watch(desk.games.clone(), &host, choice)),
        )
        .with_state(hosting)
}
