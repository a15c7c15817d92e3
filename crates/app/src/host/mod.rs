//! What the host does that reaches into several features: changing and erasing a player, and deleting a game.

mod wall;

use std::sync::Arc;

use axum::Router;
use axum::http::StatusCode;
use axum::routing::{delete, get, patch};
use rusqlite::Connection;

use crate::common::{checked_class, required_name};
use crate::db::Db;
use crate::game::{Games, LiveGame, erase_from_games};
use crate::library::erase_imports;
use crate::people::{
    self, Holder, People, PlayerChange, RoomView, begin_erasure, delete_player, end_erasure, update_player,
};
use crate::platform;
use crate::request::{Asked, Body, Failure, Feature, Host, Segment, Visitor, remembering};
use crate::tournaments::Tournaments;

/// Of an erasure. A move may have to wait for one such commit, which takes some milliseconds.
const GAMES_A_COMMIT: u32 = 20;
const IMPORTS_A_COMMIT: u32 = 200;

pub struct Hosting {
    pub db: Db,
    pub people: Arc<People>,
    pub games: Arc<Games>,
    pub tournaments: Arc<Tournaments>,
}

impl Hosting {
    /// Finishes the erasures that a crash has cut short.
    pub async fn resume(&self) -> Result<(), Failure> {
        for player in self.db.read(people::being_erased).await? {
            // On a full disk it can wait for the next start.
            self.finish_erasure(player).await.unwrap_or_else(|failure| failure.log());
        }
        Ok(())
    }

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

    /// The first commit decides it. The rest may be large, so it follows in small ones, if need be after a restart.
    async fn erase_player(self: Arc<Self>, host: Host, id: String) -> Result<RoomView, Failure> {
        let player = self.people.lobby().person(&id)?.id.clone();
        let erase = async move {
            self.people.write(move |sql| begin_erasure(sql, &id)).await?;
            self.finish_erasure(player).await.map(|()| self.people.view(&host))
        };
        platform::spawn(erase).await?
    }

    async fn finish_erasure(&self, player: String) -> Result<(), Failure> {
        let write = |work: fn(&Connection, &str) -> rusqlite::Result<bool>| {
            let player = player.clone();
            self.db.write(move |sql| work(sql, &player))
        };
        while write(|sql, player| Ok(erase_from_games(sql, player, GAMES_A_COMMIT)? > 0)).await? {}
        // Their tokens and their name must leave memory too. Opponents reconnect to the game as it is stored now.
        self.games.evict(seats_player(&player));
        while write(erase_some_more).await? {}
        self.games.evict(seats_player(&player));
        self.tournaments.catch_up_all().await;
        self.db.scrub().await?;
        Ok(self.db.write(move |sql| end_erasure(sql, &player)).await?)
    }

    async fn delete_game(&self, visitor: &Visitor, id: &str) -> Result<(), Failure> {
        self.games.delete(visitor, id).await?;
        if visitor.is_host {
            self.tournaments.catch_up_all().await;
        }
        Ok(())
    }
}

/// Whether there may be more. A game or an import that was under way can still arrive, so the commit that finds
/// nothing left is the one that deletes the player.
fn erase_some_more(sql: &Connection, player: &str) -> rusqlite::Result<bool> {
    if erase_from_games(sql, player, GAMES_A_COMMIT)? + erase_imports(sql, player, IMPORTS_A_COMMIT)? > 0 {
        return Ok(true);
    }
    delete_player(sql, player).map(|()| false)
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
    let discard =
        async |desk: Desk, visitor, Segment(id)| desk.delete_game(&visitor, &id).await.map(|()| StatusCode::NO_CONTENT);
    Router::new()
        .route("/api/players/{id}", patch(change).delete(erase))
        .route("/api/games/{id}", delete(discard))
        .route(
            "/api/wall/live",
            get(async |desk: Desk, host, Asked(choice)| wall::watch(desk.games.clone(), &host, choice)),
        )
        .with_state(hosting)
}
