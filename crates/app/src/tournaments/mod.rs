//! Tournaments. Anybody may look, and only the host changes one.

pub(crate) mod api;
mod boards;
mod decide;
mod export;
mod files;
mod games;
mod keeping;
mod ledger;
mod plan;
mod plan_lines;
mod round;
mod routes;
mod standings;
mod store;
#[cfg(test)]
mod tests;
mod tournament;
mod view;
mod watching;
mod why;

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};

use serde::Deserialize;

use self::api::{TournamentCommand, TournamentList, TournamentPlan, TournamentView, Whys};
use self::decide::Circumstances;
use self::keeping::Kept;
use self::plan::checked_plan;
pub(crate) use self::routes::routes;
use self::standings::why_place;
use self::tournament::Tournament;
use self::view::{Cast, Onlooker};
use self::why::why_board;
use crate::db::Db;
use crate::game::Games;
use crate::jobs::{Priority, Scheduler};
use crate::people::{Entries, People};
use crate::platform;
use crate::ratings::ClubRatings;
use crate::request::{Failure, Host, Visitor};

pub struct Tournaments {
    db: Db,
    jobs: Arc<Scheduler>,
    people: Arc<People>,
    games: Arc<Games>,
    ratings: Arc<ClubRatings>,
    in_memory: Mutex<HashMap<String, Kept>>,
}

/// With a round, about a player's board in it; without, about their place.
#[derive(Deserialize)]
pub struct WhyAsked {
    player: String,
    round: Option<usize>,
}

impl Tournaments {
    pub fn new(
        db: Db,
        jobs: Arc<Scheduler>,
        people: Arc<People>,
        games: Arc<Games>,
        ratings: Arc<ClubRatings>,
    ) -> Arc<Self> {
        Arc::new(Self { db, jobs, people, games, ratings, in_memory: Mutex::default() })
    }

    fn list(&self, visitor: &Visitor) -> TournamentList {
        TournamentList {
            tournaments: self.all().iter().rev().map(|one| view::summary(one, visitor.language)).collect(),
        }
    }

    async fn view(&self, visitor: &Visitor, id: &str) -> Result<TournamentView, Failure> {
        let stored = self.get(id)?;
        let cast = self.cast(visitor, &stored.tournament);
        let me = self.me(visitor, &stored.tournament);
        let onlooker = self.onlooker(visitor, me);
        self.jobs.run(Priority::Person, move || view::view(&stored, &cast, &onlooker, me)).await
    }

    async fn why(&self, visitor: &Visitor, id: &str, asked: WhyAsked) -> Result<Whys, Failure> {
        let stored = self.get(id)?;
        let cast = self.cast(visitor, &stored.tournament);
        let answer = move || {
            let tournament = &stored.tournament;
            let player = tournament.index_of(&asked.player)?;
            let Some(round) = asked.round else { return Some(why_place(tournament, &cast, player)) };
            (1..=tournament.rounds().len()).contains(&round).then(|| why_board(tournament, &cast, round - 1, player))
        };
        Ok(Whys { whys: self.jobs.try_run(Priority::Person, answer).await?.ok_or_else(Failure::no_such_route)? })
    }

    async fn create(self: &Arc<Self>, host: &Host, plan: TournamentPlan) -> Result<TournamentView, Failure> {
        let id = self.add(Tournament::new(checked_plan(plan)?, platform::timestamp().as_millisecond())).await?;
        self.view(host, &id).await
    }

    async fn command(
        self: &Arc<Self>,
        host: &Host,
        id: &str,
        mut command: TournamentCommand,
    ) -> Result<TournamentView, Failure> {
        if let TournamentCommand::Withdraw { player, has_begun } = &mut command
            && self.has_begun(id, player).await?
        {
            *has_begun = Some(true);
        }
        let ratings = match &command {
            TournamentCommand::Pair { round: 1 } | TournamentCommand::PairByHand { round: 1 } => {
                self.ratings.all().await?
            }
            TournamentCommand::Plan { plan } => checked_plan(plan.clone()).map(|_| Arc::default())?,
            _ => Arc::default(),
        };
        let here = self.people.lobby().ids_here();
        let around = Circumstances { now: platform::timestamp().as_millisecond(), here, ratings };
        self.change(id, move |tournament| tournament.take(command, &around)).await?;
        self.view(host, id).await
    }

    async fn enter(self: &Arc<Self>, host: &Host, id: &str, entries: Entries) -> Result<TournamentView, Failure> {
        let people = self.people.recognise(entries.players)?;
        self.clone().add_entrants(host.as_host()?, id.to_owned(), people).await?;
        self.view(host, id).await
    }

    /// Whether a player is in a game on screens in which both have moved.
    async fn has_begun(&self, id: &str, player: &str) -> Result<bool, Failure> {
        let Some(game) = self.get(id)?.tournament.open_game_of(player).cloned() else { return Ok(false) };
        Ok(self.games.game(&game).await.is_ok_and(|game| game.table().have_both_moved()))
    }

    fn cast(&self, visitor: &Visitor, tournament: &Tournament) -> Cast {
        let lobby = self.people.lobby();
        Cast::of(tournament, visitor.language, |player| lobby.person(player).ok().cloned())
    }

    fn me(&self, visitor: &Visitor, tournament: &Tournament) -> Option<usize> {
        tournament.index_of(&self.people.player(visitor)?)
    }

    fn onlooker(&self, visitor: &Visitor, me: Option<usize>) -> Onlooker {
        let here = if visitor.is_host { self.people.lobby().ids_here() } else { HashSet::new() };
        Onlooker { sees_games: visitor.is_host || me.is_some(), here }
    }
}
