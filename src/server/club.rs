//! The tournaments in memory, and how they keep in step with the disk and with their games.

use std::collections::HashMap;
use std::sync::{self, Arc, PoisonError};

use axum::http::StatusCode;
use tokio::{sync::Mutex, task::JoinHandle};
use touchmove_app::common::secret;
use touchmove_app::db::{Store, StoreFault};
use touchmove_app::game::{Cause, Change, Fresh, Seat, Written};
use touchmove_app::people::{Entered, Holder};
use touchmove_app::platform;
use touchmove_app::ratings::Ratings;
use touchmove_app::table::Table;
use touchmove_app::tournaments::{Deal, StoredTournament, Tournament, TournamentGames, TournamentStage};
use touchmove_app::words::Message;

use super::{Failure, Room, pool::Pool, sitting::Sitting, visitor::Visitor};

pub struct Club {
    /// Held from deciding a change until it is on disk and shown.
    writing: Mutex<()>,
    tournaments: sync::Mutex<HashMap<String, Arc<StoredTournament>>>,
    /// For pairings, which take seconds for hundreds of players, and beside one of them, for views and ratings.
    pub pool: Pool,
}

impl Club {
    pub fn new() -> Self {
        Self { writing: Mutex::default(), tournaments: sync::Mutex::default(), pool: Pool::in_background(2) }
    }

    fn tournaments(&self) -> sync::MutexGuard<'_, HashMap<String, Arc<StoredTournament>>> {
        self.tournaments.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn get(&self, id: &str) -> Result<Arc<StoredTournament>, Failure> {
        let missing = || Failure::new(StatusCode::NOT_FOUND, Message::new("no-such-tournament"));
        self.tournaments().get(id).cloned().ok_or_else(missing)
    }

    /// The oldest first.
    pub fn all(&self) -> Vec<Arc<StoredTournament>> {
        let mut all: Vec<_> = self.tournaments().values().cloned().collect();
        all.sort_by_cached_key(|stored| (stored.tournament.created_at, stored.id.clone()));
        all
    }
}

fn open_field(StoredTournament { id, tournament, .. }: &StoredTournament) -> Option<Entered> {
    let present = tournament.entrants().iter().filter(|entrant| !entrant.is_withdrawn);
    let players = present.map(|entrant| entrant.player.clone()).collect();
    let field = Entered { tournament: id.clone(), name: tournament.plan.name.clone(), players };
    (tournament.stage() != TournamentStage::Over && !field.players.is_empty()).then_some(field)
}

impl Room {
    /// The check of every route that gives an engine's move or opinion.
    pub(super) fn allow_help(&self, visitor: &Visitor) -> Result<(), Failure> {
        self.lobby.borrow().playing_in_a_round(&visitor.device).map_or(Ok(()), |person| {
            Err(Failure::new(StatusCode::FORBIDDEN, Message::new("no-help-in-round").text("player", &person.name)))
        })
    }

    pub(super) async fn open_club(self: &Arc<Self>) -> Result<(), StoreFault> {
        for stored in self.reader.run(Store::tournaments).await? {
            match stored {
                Ok(stored) => drop(self.club.tournaments().insert(stored.id.clone(), Arc::new(stored))),
                Err(detail) => Failure::internal(detail).log(),
            }
        }
        let hides_ratings = self.reader.run(Store::hides_ratings).await?;
        self.gather(|lobby| lobby.club.hides_ratings = hides_ratings);
        self.call_players();
        self.catch_up_all().await;
        Ok(())
    }

    /// Also wakes everybody who watches a tournament.
    fn call_players(&self) {
        let all = self.club.all();
        let calls = all.iter().flat_map(|stored| stored.tournament.calls(&stored.id)).collect();
        let fields = all.iter().filter_map(|stored| open_field(stored)).collect();
        self.gather(|lobby| {
            lobby.club.fields = fields;
            lobby.set_calls(calls);
        });
    }

    pub(super) async fn ratings(&self) -> Result<Ratings, Failure> {
        let (mut games, tournaments) = (self.reader.run(Store::rated_games).await?, self.club.all());
        let rate = move || {
            games.extend(tournaments.iter().flat_map(|stored| stored.tournament.rated_games()));
            Ratings::of(games)
        };
        self.club.pool.run(rate).await
    }

    pub(super) async fn add_tournament(self: &Arc<Self>, tournament: Tournament) -> Result<String, Failure> {
        let (room, id) = (self.clone(), secret::new());
        let stored = StoredTournament { id: id.clone(), version: 1, tournament };
        let add = async move {
            let _writing = room.club.writing.lock().await;
            room.save_tournament(stored, TournamentGames::default()).await
        };
        tokio::spawn(add).await?.map(|()| id)
    }

    pub(super) async fn delete_tournament(self: &Arc<Self>, id: String) -> Result<(), Failure> {
        let room = self.clone();
        let delete = async move {
            let _writing = room.club.writing.lock().await;
            let stored = room.club.get(&id)?;
            room.writer.run(move |store| store.delete_tournament(&stored.id)).await?;
            room.club.tournaments().remove(&id);
            room.call_players();
            Ok(())
        };
        tokio::spawn(delete).await?
    }

    /// Lets `change` work on a copy of a tournament, and returns once the outcome is on disk.
    pub(super) async fn change_tournament(
        self: &Arc<Self>,
        id: &str,
        change: impl FnOnce(&mut Tournament) -> Result<(), Message> + Send + 'static,
    ) -> Result<(), Failure> {
        let (room, id) = (self.clone(), id.to_owned());
        // In a task of its own, so that a host who hangs up cannot stop it between the disk and the screens.
        let change = async move {
            let writing = room.club.writing.lock().await;
            let before = room.club.get(&id)?;
            let mut after = before.tournament.clone();
            let after = room.club.pool.run(move || change(&mut after).map(|()| after)).await?;
            let after = after.map_err(|message| Failure::new(StatusCode::CONFLICT, message))?;
            let overruled = room.replace(&before, after).await?;
            drop(writing);
            for (sitting, decision) in overruled {
                sitting.change(&room, decision).await?;
            }
            Ok(())
        };
        tokio::spawn(change).await?
    }

    /// Enters the results of the games that have ended, and lets go of the games and players that no longer exist.
    /// A result is on disk with its game first, so one that a crash keeps from its tournament is found at the next start.
    pub(super) fn catch_up(self: &Arc<Self>, id: &str) -> JoinHandle<()> {
        let (room, id) = (self.clone(), id.to_owned());
        tokio::spawn(async move {
            let _writing = room.club.writing.lock().await;
            let Ok(before) = room.club.get(&id) else { return };
            if let Err(failure) = room.replace(&before, before.tournament.clone()).await {
                failure.log();
            }
        })
    }

    pub(super) async fn catch_up_all(self: &Arc<Self>) {
        for stored in self.club.all() {
            drop(self.catch_up(&stored.id).await);
        }
    }

    /// Returns the games that the host's results overrule. Ending them takes the lock that the caller holds.
    async fn replace(
        self: &Arc<Self>,
        before: &StoredTournament,
        mut after: Tournament,
    ) -> Result<Vec<(Arc<Sitting>, Cause)>, Failure> {
        self.note_what_happened(&mut after).await?;
        let (mut games, mut overruled) = (TournamentGames::default(), Vec::new());
        for id in before.tournament.boards().filter_map(|board| board.open_game()) {
            let result = after.boards().find(|board| board.game.as_ref() == Some(id)).map(|board| board.result);
            if result == Some(None) {
                continue;
            }
            let Ok(sitting) = self.sitting(id.clone()).await else { continue };
            let table = sitting.table();
            match result.flatten() {
                _ if table.is_over() => {}
                _ if table.ply() < 2 => {
                    after.lose_game(id);
                    games.called_off.push(id.clone());
                }
                Some(result) => overruled.push((sitting, Cause::Decision { winner: result.winner() })),
                // A game that has lost its board goes on as a friendly one.
                None => {}
            }
        }
        let deals = after.deal(secret::new);
        if after == before.tournament {
            return Ok(overruled);
        }
        games.started = self.set_up(&before.id, &after, deals).await?;
        let stored = StoredTournament { id: before.id.clone(), version: before.version + 1, tournament: after };
        self.save_tournament(stored, games).await.map(|()| overruled)
    }

    async fn note_what_happened(&self, tournament: &mut Tournament) -> Result<(), Failure> {
        let ids: Vec<_> = tournament.boards().filter_map(|board| board.game.clone()).collect();
        let open: Vec<_> = tournament.boards().filter_map(|board| board.open_game().cloned()).collect();
        let look = move |store: &Store| {
            let over = store.games_over(&ids)?;
            let ended = open.iter().filter(|&id| over.get(id) == Some(&true)).map(|id| store.game(id));
            let ended = ended.collect::<Result<Vec<_>, _>>()?;
            Ok((ids.into_iter().filter(|id| !over.contains_key(id)).collect::<Vec<_>>(), ended))
        };
        let (deleted, ended) = self.reader.run(look).await?;
        deleted.iter().for_each(|id| tournament.lose_game(id));
        for game in ended.into_iter().flatten() {
            match game.table(platform::now()) {
                Ok(table) => tournament.note_game(&game.id, &table),
                Err(_) => tournament.lose_game(&game.id),
            }
        }
        for index in (0..tournament.entrants().len()).rev() {
            if self.lobby.borrow().person(&tournament.entrants()[index].player).is_err() {
                tournament.forget(index);
            }
        }
        Ok(())
    }

    async fn set_up(
        &self,
        id: &str,
        tournament: &Tournament,
        deals: Vec<Deal>,
    ) -> Result<Vec<(Fresh, Change)>, Failure> {
        let (settings, now) = (tournament.game_settings(id)?, platform::now());
        let set_up = move |Deal { game, players }| {
            let seats = Seat::for_new_game(&settings, |side| Holder::Player(players[side].clone()));
            let first = Change::of(&mut Table::open(settings.clone(), now), now, true);
            (Fresh { id: game, seats, is_across_devices: true, follows: None }, first)
        };
        self.steps.run(move || deals.into_iter().map(set_up).collect()).await
    }

    async fn save_tournament(
        self: &Arc<Self>,
        stored: StoredTournament,
        games: TournamentGames,
    ) -> Result<(), Failure> {
        let (stored, games) = (Arc::new(stored), Arc::new(games));
        let saved = (stored.clone(), games.clone());
        if self.writer.run(move |store| store.save_tournament(&saved.0, &saved.1)).await? == Written::Overtaken {
            return Err(Failure::new(StatusCode::CONFLICT, Message::new("tournament-other-server")));
        }
        self.club.tournaments().insert(stored.id.clone(), stored);
        self.call_players();
        if !games.called_off.is_empty() {
            self.outdated(|sitting| games.called_off.contains(&sitting.id)).iter().for_each(|game| self.evict(game));
        }
        // In memory their clocks run, whether or not the players come.
        for (fresh, _) in &games.started {
            self.sitting(fresh.id.clone()).await?;
        }
        Ok(())
    }
}
