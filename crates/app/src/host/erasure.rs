//! Erases a player from every feature, and touches nobody else.

use std::{sync::Arc, time::Duration};

use rusqlite::Connection;

use super::{Hosting, seats_player};
use crate::db::{Db, StoreFault};
use crate::game::{erase_from_game, erase_from_games, games_naming};
use crate::library::erase_imports;
use crate::people::{RoomView, begin_erasure, being_erased, delete_player, end_erasure};
use crate::platform;
use crate::ratings::keep_results;
use crate::request::{Failure, Host};

/// A move may have to wait for one such commit, which takes some milliseconds.
const GAMES_A_COMMIT: u32 = 20;
const IMPORTS_A_COMMIT: u32 = 200;
const SCRUB_AGAIN: Duration = Duration::from_secs(1);

impl Hosting {
    /// Finishes the erasures that a crash has cut short.
    pub async fn resume(&self) -> Result<(), Failure> {
        for player in self.db.read(being_erased).await? {
            // On a full disk it can wait for the next start.
            self.finish_erasure(player).await.unwrap_or_else(|failure| failure.log());
        }
        Ok(())
    }

    /// The first commit decides it. The rest may be large, so it follows in small ones, if need be after a restart.
    pub(super) async fn erase_player(self: Arc<Self>, host: Host, id: String) -> Result<RoomView, Failure> {
        let player = self.people.lobby().person(&id)?.id.clone();
        let erase = async move {
            self.people.write(move |sql| begin_erasure(sql, &id).and_then(|()| keep_results(sql, &id))).await?;
            self.finish_erasure(player).await.map(|()| self.people.view(&host))
        };
        platform::spawn(erase).await?
    }

    pub(super) async fn finish_erasure(&self, player: String) -> Result<(), Failure> {
        let write = |work: fn(&Connection, &str) -> rusqlite::Result<bool>| {
            let player = player.clone();
            self.db.write(move |sql| work(sql, &player))
        };
        // First, so that a game with a board ends as that does.
        self.tournaments.catch_up_all().await;
        while write(|sql, player| Ok(erase_from_games(sql, player, GAMES_A_COMMIT)? > 0)).await? {}
        // Their tokens and their name must leave memory too. Opponents reconnect to the game as it is stored now.
        self.games.evict(seats_player(&player));
        self.erase_typed_name(&player).await?;
        while write(erase_some_more).await? {}
        self.games.evict(seats_player(&player));
        self.tournaments.catch_up_all().await;
        if !scrub(&self.db, &player).await? {
            drop(platform::spawn(scrub_later(self.db.clone(), player)));
        }
        Ok(())
    }

    async fn erase_typed_name(&self, player: &str) -> Result<(), Failure> {
        let named = player.to_owned();
        for games in self.db.read(move |sql| games_naming(sql, &named)).await?.chunks(GAMES_A_COMMIT as usize) {
            let (player, keys) = (player.to_owned(), games.to_vec());
            self.db.write(move |sql| keys.iter().try_for_each(|&key| erase_from_game(sql, &player, key))).await?;
            self.games.evict(|game| games.contains(&game.key));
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

/// An erasure ends only when the database's log is empty. Says whether it has.
async fn scrub(db: &Db, player: &str) -> Result<bool, StoreFault> {
    if !db.scrub().await? {
        return Ok(false);
    }
    let player = player.to_owned();
    db.write(move |sql| end_erasure(sql, &player)).await.map(|()| true)
}

/// After a fault, the next start tries again.
async fn scrub_later(db: Db, player: String) {
    while scrub(&db, &player).await == Ok(false) {
        platform::sleep(SCRUB_AGAIN).await;
    }
}
