//! Tournaments. Anybody may look, and only the host changes one, except that a player comes and goes in a drop-in one.

pub(crate) mod api;
mod boards;
mod decide;
mod drop_in;
mod export;
mod files;
mod games;
mod keeping;
mod ledger;
mod plan;
mod plan_lines;
mod round;
mod roundless;
#[cfg(test)]
mod roundless_tests;
mod routes;
mod scores;
mod seating;
mod standings;
mod store;
mod teams;
#[cfg(test)]
mod tests;
mod tournament;
mod view;
mod watching;
mod why;

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, atomic::AtomicBool};

use serde::Deserialize;

use self::api::{Participation, TournamentCommand, TournamentList, TournamentPlan, TournamentView, Whys};
use self::decide::Circumstances;
use self::keeping::Kept;
use self::plan::checked_plan;
pub(crate) use self::routes::routes;
use self::standings::why_place;
use self::tournament::Tournament;
use self::view::{Cast, Onlooker};
use self::why::{why_board, why_without_rounds};
use crate::db::Db;
use crate::game::Games;
use crate::jobs::{Priority, Scheduler};
use crate::people::{Denial, Entries, People};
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
    /// Whether free players may be given boards yet.
    is_seating: AtomicBool,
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
        Arc::new(Self {
            db,
            jobs,
            people,
            games,
            ratings,
            in_memory: Mutex::default(),
            is_seating: AtomicBool::default(),
        })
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
            if !tournament.has_rounds() {
                return Some(why_without_rounds(tournament, &cast));
            }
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
        command: TournamentCommand,
    ) -> Result<TournamentView, Failure> {
        let stored = self.get(id)?;
        let begun = match &command {
            TournamentCommand::Withdraw { player, .. } => self.begun_games(&stored.tournament, player).await,
            _ => HashSet::new(),
        };
        let ratings = match &command {
            TournamentCommand::Pair { round: 1 } | TournamentCommand::PairByHand { round: 1 } => {
                self.ratings.all().await?
            }
            TournamentCommand::Plan { plan } => checked_plan(plan.clone()).map(|_| Arc::default())?,
            _ => Arc::default(),
        };
        let around = Circumstances { begun, ratings, ..self.circumstances(&stored) };
        self.change(id, move |tournament| tournament.take(command, &around)).await?;
        self.view(host, id).await
    }

    async fn enter(self: &Arc<Self>, host: &Host, id: &str, entries: Entries) -> Result<TournamentView, Failure> {
        let people = self.people.recognise(entries.players)?;
        self.clone().add_entrants(host.as_host()?, id.to_owned(), people).await?;
        self.view(host, id).await
    }

    async fn take_part(
        self: &Arc<Self>,
        visitor: &Visitor,
        id: &str,
        Participation { playing }: Participation,
    ) -> Result<TournamentView, Failure> {
        let player = self.people.player(visitor).ok_or(Denial::NoName)?;
        self.jobs.has_room(Priority::Person)?;
        let now = platform::timestamp().as_millisecond();
        self.change(id, move |tournament| tournament.take_part(&player, playing, now)).await?;
        self.view(visitor, id).await
    }

    /// A player's running games on screens in which both have moved.
    async fn begun_games(&self, tournament: &Tournament, player: &str) -> HashSet<String> {
        let mut begun = HashSet::new();
        for id in tournament.open_games_of(player) {
            if self.games.game(&id).await.is_ok_and(|game| game.table().have_both_moved()) {
                begun.insert(id);
            }
        }
        begun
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
