//! How the tournaments in memory keep in step with the disk, with their games, and with the room.

use std::sync::Arc;

use rusqlite::Connection;
use tokio::sync::{Mutex, OwnedMutexGuard};
use touchmove_rules::Side;

use super::Tournaments;
use super::api::TournamentStage;
use super::games::Deal;
use super::store::{self, StoredTournament, TournamentGames, delete_tournament, games_over, save_tournament};
use super::tournament::Tournament;
use super::watching::SharedViews;
use crate::common::{lock, secret};
use crate::game::{Change, Fresh, Seat, Written, read_game};
use crate::jobs::Priority;
use crate::people::{Entered, Holder, Person};
use crate::platform;
use crate::request::{Failure, Host};
use crate::table::{Settings, Table};
use crate::words::Message;

/// A tournament in memory.
#[derive(Clone)]
pub struct Kept {
    pub(super) stored: Arc<StoredTournament>,
    pub(super) shared: Arc<Mutex<SharedViews>>,
    /// Held from deciding a change until it is on disk and shown. Each has its own, since a pairing can take seconds.
    writing: Arc<Mutex<()>>,
}

impl Tournaments {
    /// Reads them all, and enters what has happened to their games since.
    pub async fn resume(self: &Arc<Self>) -> Result<(), Failure> {
        for stored in self.db.read(store::read_tournaments).await? {
            stored.map_or_else(|detail| Failure::internal(detail).log(), |stored| self.keep(stored.into()));
        }
        self.catch_up_all().await;
        Ok(())
    }

    pub(super) fn get(&self, id: &str) -> Result<Arc<StoredTournament>, Failure> {
        self.kept(id).map(|kept| kept.stored)
    }

    /// The oldest first.
    pub(super) fn all(&self) -> Vec<Arc<StoredTournament>> {
        let mut all: Vec<_> = lock(&self.in_memory).values().map(|kept| kept.stored.clone()).collect();
        all.sort_by_cached_key(|stored| (stored.tournament.created_at, stored.id.clone()));
        all
    }

    pub(super) async fn add(self: &Arc<Self>, tournament: Tournament) -> Result<String, Failure> {
        let id = secret::new();
        let stored = StoredTournament { id: id.clone(), version: 1, tournament };
        let tournaments = self.clone();
        platform::spawn(async move { tournaments.save(stored, TournamentGames::default()).await }).await?.map(|()| id)
    }

    /// Its games stay.
    pub(super) async fn delete(self: Arc<Self>, _: Host, id: String) -> Result<(), Failure> {
        let delete = async move {
            let (_writing, stored) = self.lock_one(&id).await?;
            let created_at = stored.tournament.created_at;
            self.db.write(move |sql| delete_tournament(sql, &stored.id)).await?;
            lock(&self.in_memory).remove(&id);
            self.ratings.set_tournament(created_at, id, Vec::new());
            self.call_players();
            Ok(())
        };
        platform::spawn(delete).await?
    }

    /// Lets `change` work on a copy of a tournament, and returns once the outcome is on disk.
    pub(super) async fn change(
        self: &Arc<Self>,
        id: &str,
        change: impl FnOnce(&mut Tournament) -> Result<(), Message> + Send + 'static,
    ) -> Result<(), Failure> {
        let tournaments = self.clone();
        let id = id.to_owned();
        // In a task of its own, so that a host who hangs up cannot stop it between the disk and the screens.
        let change = async move {
            let (_writing, before) = tournaments.lock_one(&id).await?;
            let mut after = tournaments.up_to_date(&before).await?;
            let after = tournaments.jobs.run(Priority::Person, move || change(&mut after).map(|()| after)).await?;
            tournaments.replace(&before, after.map_err(Failure::conflict)?).await
        };
        platform::spawn(change).await?
    }

    /// Nobody joins the roster unless all can join the tournament.
    pub(super) async fn add_entrants(
        self: Arc<Self>,
        host: Host,
        id: String,
        people: Vec<Person>,
    ) -> Result<(), Failure> {
        let add = async move {
            let (_writing, before) = self.lock_one(&id).await?;
            let mut after = self.up_to_date(&before).await?;
            let mut trial = after.clone();
            people.iter().try_for_each(|person| trial.enter(&person.id)).map_err(Failure::conflict)?;
            let ids = self.people.enrol(&host, people).await?;
            ids.iter().try_for_each(|id| after.enter(id)).map_err(Failure::conflict)?;
            self.replace(&before, after).await
        };
        platform::spawn(add).await?
    }

    /// Whether a tournament keeps the result of this game.
    pub fn has_board_for(&self, game: &str) -> bool {
        self.all().iter().any(|stored| stored.tournament.boards().any(|board| board.game.as_deref() == Some(game)))
    }

    /// Enters the results of the games that have ended, and lets go of the games and players that no longer exist.
    /// A result is on disk with its game first, so one that a crash keeps from its tournament is found at the next start.
    pub async fn catch_up(self: Arc<Self>, id: String) {
        self.change(&id, |_| Ok(())).await.unwrap_or_else(|failure| failure.log());
    }

    pub async fn catch_up_all(self: &Arc<Self>) {
        futures_util::future::join_all(self.all().iter().map(|stored| self.clone().catch_up(stored.id.clone()))).await;
    }

    pub(super) fn kept(&self, id: &str) -> Result<Kept, Failure> {
        lock(&self.in_memory).get(id).cloned().ok_or(Failure::missing(Message::new("no-such-tournament")))
    }

    async fn lock_one(&self, id: &str) -> Result<(OwnedMutexGuard<()>, Arc<StoredTournament>), Failure> {
        let writing = self.kept(id)?.writing.lock_owned().await;
        Ok((writing, self.get(id)?))
    }

    fn keep(&self, stored: Arc<StoredTournament>) {
        let writing = self.kept(&stored.id).map(|kept| kept.writing).unwrap_or_default();
        self.ratings.set_tournament(stored.tournament.created_at, stored.id.clone(), stored.tournament.rated_games());
        lock(&self.in_memory).insert(stored.id.clone(), Kept { stored, shared: Arc::default(), writing });
        self.call_players();
    }

    /// Also wakes everybody who watches a tournament.
    fn call_players(&self) {
        self.people.change_lobby(|lobby| {
            let all = self.all();
            lobby.club.fields = all.iter().filter_map(|stored| open_field(stored)).collect();
            lobby.set_calls(
                all.iter().flat_map(|stored| stored.tournament.calls(&stored.id)).collect(),
                platform::now(),
            );
        });
    }

    async fn replace(&self, before: &StoredTournament, after: Tournament) -> Result<(), Failure> {
        self.commit(before, after).await?;
        // The change itself has succeeded, and the next one in the room tries this again.
        self.seat_free_players(&before.id).await.unwrap_or_else(|failure| failure.log());
        Ok(())
    }

    /// The one way in which a tournament changes, and its games with it.
    pub(super) async fn commit(&self, before: &StoredTournament, mut after: Tournament) -> Result<(), Failure> {
        let mut games = TournamentGames::default();
        for (id, decision) in after.decisions_since(&before.tournament) {
            let Ok(table) = self.games.game(&id).await.map(|game| game.table()) else { continue };
            if !table.is_over() && !table.have_both_moved() {
                after.lose_game(&id);
                games.called_off.push(id);
            } else if !table.is_over() || table.result() != decision.result() {
                games.decided.push((id, decision));
            }
        }
        let deals = after.deal(secret::new);
        after.number_tables();
        after.note_classes(&before.tournament, |player| self.people.lobby().person(player).ok()?.class.clone());
        if after == before.tournament {
            return Ok(());
        }
        let seated = before.tournament.players_at_boards();
        let newly_seated = after.players_at_boards().into_iter().filter(|player| !seated.contains(player));
        let _reserved = self.people.reserve(newly_seated.collect(), &before.id)?;
        let settings = after.game_settings(&before.id)?;
        games.started = deals.into_iter().map(|deal| set_up(deal, &settings)).collect();
        self.save(StoredTournament { id: before.id.clone(), version: before.version + 1, tournament: after }, games)
            .await
    }

    /// A copy, with what has happened to its games and its players since.
    async fn up_to_date(&self, stored: &StoredTournament) -> Result<Tournament, Failure> {
        let mut tournament = stored.tournament.clone();
        let ids: Vec<_> = tournament.boards().filter_map(|board| board.game.clone()).collect();
        let open: Vec<_> = tournament.boards().filter_map(|board| board.open_game().cloned()).collect();
        let look = move |sql: &Connection| {
            let over = games_over(sql, &ids)?;
            let ended = open.iter().filter(|&id| over.get(id) == Some(&true)).map(|id| read_game(sql, id));
            let ended = ended.collect::<Result<Vec<_>, _>>()?;
            Ok((ids.into_iter().filter(|id| !over.contains_key(id)).collect::<Vec<_>>(), ended))
        };
        let (deleted, ended) = self.db.read(look).await?;
        deleted.iter().for_each(|id| tournament.lose_game(id));
        let here = self.people.lobby().ids_here();
        for game in ended.into_iter().flatten() {
            let black_has_come = self.games.has_come(&game.id, Side::Black).await;
            match game.table(platform::now()) {
                Ok(table) => tournament.note_game(&game.id, &table, black_has_come, &here),
                Err(_) => tournament.lose_game(&game.id),
            }
        }
        for index in (0..tournament.entrants().len()).rev() {
            if self.people.lobby().person(&tournament.entrants()[index].player).is_err() {
                tournament.forget(index);
            }
        }
        tournament.end_afternoon(platform::timestamp().as_millisecond());
        Ok(tournament)
    }

    async fn save(&self, stored: StoredTournament, games: TournamentGames) -> Result<(), Failure> {
        let stored = Arc::new(stored);
        let games = Arc::new(games);
        let saved = (stored.clone(), games.clone());
        if self.db.write(move |sql| save_tournament(sql, &saved.0, &saved.1)).await? == Written::Overtaken {
            return Err(Failure::conflict(Message::new("tournament-other-server")));
        }
        self.keep(stored);
        if !games.called_off.is_empty() {
            self.games.evict(|game| games.called_off.contains(&game.id));
        }
        for (id, _) in &games.decided {
            self.games.refresh(id).await?;
        }
        // In memory their clocks run, whether or not the players come.
        for (fresh, _) in &games.started {
            self.games.game(&fresh.id).await?;
        }
        Ok(())
    }
}

fn set_up(Deal { game, players }: Deal, settings: &Settings) -> (Fresh, Change) {
    let now = platform::now();
    let seats = Seat::for_new_game(settings, |side| Holder::Player(players[side].clone()));
    let first = Change::of(&mut Table::open(settings.clone(), now), now, true);
    (Fresh { id: game, seats, is_across_devices: true, follows: None }, first)
}

fn open_field(StoredTournament { id, tournament, .. }: &StoredTournament) -> Option<Entered> {
    let present = tournament.entrants().iter().filter(|entrant| !entrant.is_withdrawn);
    let players = present.map(|entrant| entrant.player.clone()).collect();
    let field = Entered { tournament: id.clone(), name: tournament.plan.name.clone(), players };
    (tournament.stage() != TournamentStage::Over && !field.players.is_empty()).then_some(field)
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;
    use crate::{app::App, game::Terms, tournaments::api::TournamentPlan};

    #[tokio::test]
    async fn a_tournament_that_is_busy_holds_up_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let tournaments = App::open(folder.path(), Terms::default()).await.unwrap().hosting.tournaments.clone();
        let add = || tournaments.add(Tournament::new(TournamentPlan::default(), 0));
        let busy = add().await.unwrap();
        let _pairing = tournaments.lock_one(&busy).await.unwrap();
        assert_eq!(tournaments.change(&add().await.unwrap(), |other| other.enter("anna")).await, Ok(()));
        assert!(tournaments.lock_one(&busy).now_or_never().is_none());
    }
}
