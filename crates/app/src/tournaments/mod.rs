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
mod round;
mod routes;
mod standings;
mod store;
#[cfg(test)]
mod tests;
mod tournament;
mod view;
mod why;

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde::Deserialize;
use tokio::sync::Semaphore;

use self::api::{Entries, NamedPlayer, TournamentCommand, TournamentList, TournamentPlan, TournamentView, Whys};
use self::decide::Circumstances;
use self::keeping::Kept;
use self::plan::checked_plan;
pub(crate) use self::routes::routes;
use self::standings::why_place;
use self::tournament::Tournament;
use self::view::{Cast, Onlooker};
use self::why::why_board;
use crate::common::{FieldFault, checked_class, required_name, secret};
use crate::db::Db;
use crate::game::Games;
use crate::jobs::{Priority, Scheduler};
use crate::people::{self, People, Person};
use crate::platform;
use crate::ratings::{ClubRatings, Ratings};
use crate::request::{Failure, Host, Live, Visitor};

/// Results that come in together are sent as one view.
const REST: Duration = Duration::from_millis(100);

pub struct Tournaments {
    db: Db,
    jobs: Arc<Scheduler>,
    people: Arc<People>,
    games: Arc<Games>,
    ratings: Arc<ClubRatings>,
    in_memory: Mutex<HashMap<String, Kept>>,
    /// One result makes a view for every watcher, and those must not fill the queue for everybody else.
    telling: Semaphore,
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
        Arc::new(Self { db, jobs, people, games, ratings, in_memory: Mutex::default(), telling: Semaphore::new(2) })
    }

    fn list(&self, visitor: &Visitor) -> TournamentList {
        TournamentList {
            tournaments: self.all().iter().rev().map(|one| view::summary(one, visitor.language)).collect(),
        }
    }

    async fn view(&self, visitor: &Visitor, id: &str) -> Result<TournamentView, Failure> {
        let stored = self.get(id)?;
        let cast = self.cast(visitor, &stored.tournament);
        let onlooker = self.onlooker(visitor);
        self.jobs.run(Priority::Person, move || view::view(&stored, &cast, &onlooker)).await
    }

    fn watch(self: Arc<Self>, visitor: Visitor, id: String) -> Result<Live, Failure> {
        self.get(&id)?;
        let mut sent = None;
        Ok(Live::of_looks(REST, Some(self.people.changes()), move || {
            let roster = self.people.lobby().roster_version();
            let latest = Some((self.get(&id).map(|stored| stored.version), roster, self.onlooker(&visitor)));
            let is_new = sent != latest;
            sent = latest;
            self.clone().view_if(is_new, visitor.clone(), id.clone())
        }))
    }

    async fn view_if(
        self: Arc<Self>,
        is_new: bool,
        visitor: Visitor,
        id: String,
    ) -> Result<Option<TournamentView>, Failure> {
        if !is_new {
            return Ok(None);
        }
        let _turn = self.telling.acquire().await;
        self.view(&visitor, &id).await.map(Some)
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
        command: TournamentCommand,
    ) -> Result<TournamentView, Failure> {
        let ratings = match &command {
            TournamentCommand::Pair { round: 1 } | TournamentCommand::PairByHand { round: 1 } => {
                self.ratings.all().await?
            }
            TournamentCommand::Plan { plan } => checked_plan(plan.clone()).map(|_| Ratings::default())?,
            _ => Ratings::default(),
        };
        let here = self.people.lobby().ids_here();
        let around = Circumstances { now: platform::timestamp().as_millisecond(), here, ratings };
        self.change(id, move |tournament| tournament.take(command, &around)).await?;
        self.view(host, id).await
    }

    async fn enter(self: &Arc<Self>, host: &Host, id: &str, entries: Entries) -> Result<TournamentView, Failure> {
        let people = self.recognise(entries.players)?;
        // A trial first, so that a refusal leaves nobody on the roster.
        let mut trial = self.get(id)?.tournament.clone();
        people.iter().try_for_each(|person| trial.enter(&person.id)).map_err(Failure::conflict)?;
        let ids = self.people.write(move |sql| people::enrol(sql, &people)).await?;
        self.change(id, move |tournament| ids.iter().try_for_each(|id| tournament.enter(id))).await?;
        self.view(host, id).await
    }

    /// With their id on the roster, or with a new one.
    fn recognise(&self, named: Vec<NamedPlayer>) -> Result<Vec<Person>, Failure> {
        let person = |NamedPlayer { name, class }| {
            Ok(Person { id: secret::new(), class: checked_class(class.as_deref())?, name: required_name(&name)? })
        };
        let mut people = named.into_iter().map(person).collect::<Result<Vec<_>, FieldFault>>()?;
        self.people.lobby().recognise(&mut people)?;
        Ok(people)
    }

    fn cast(&self, visitor: &Visitor, tournament: &Tournament) -> Cast {
        let lobby = self.people.lobby();
        Cast::of(tournament, visitor.language, |player| lobby.person(player).ok().cloned())
    }

    fn onlooker(&self, visitor: &Visitor) -> Onlooker {
        let here = if visitor.is_host { self.people.lobby().ids_here() } else { HashSet::new() };
        Onlooker { me: self.people.player(visitor), is_host: visitor.is_host, here }
    }
}
