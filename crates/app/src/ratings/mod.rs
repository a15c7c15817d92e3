//! The club rating.

pub(crate) mod api;
mod glicko;
mod store;
mod view;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use axum::{Json, Router, routing::get};

use self::api::{RatingHistory, RatingList, RatingVisibility};
pub(crate) use self::glicko::{FIRST_RATING, RatedGame, Ratings};
pub(crate) use self::store::rate;
use crate::common::lock;
use crate::db::Db;
use crate::jobs::{Priority, Scheduler};
use crate::people::{People, RoomView, hide_ratings};
use crate::request::{Body, Failure, Feature, Host, Segment, Visitor, remembering};
use crate::words::Message;

pub struct ClubRatings {
    db: Db,
    jobs: Arc<Scheduler>,
    people: Arc<People>,
    /// By when each tournament was made, and its id.
    of_tournaments: Mutex<BTreeMap<(i64, String), Vec<RatedGame>>>,
}

impl ClubRatings {
    pub fn new(db: Db, jobs: Arc<Scheduler>, people: Arc<People>) -> Arc<Self> {
        Arc::new(Self { db, jobs, people, of_tournaments: Mutex::default() })
    }

    /// Replaces what a tournament has said before.
    pub fn set_tournament(&self, created_at: i64, id: String, games: Vec<RatedGame>) {
        lock(&self.of_tournaments).insert((created_at, id), games);
    }

    pub async fn all(self: &Arc<Self>) -> Result<Ratings, Failure> {
        let mut games = self.db.read(store::rated_games).await?;
        let club = self.clone();
        let rate = move || {
            games.extend(lock(&club.of_tournaments).values().flatten().cloned());
            Ratings::of(games)
        };
        self.jobs.run(Priority::Person, rate).await
    }

    async fn visible(self: &Arc<Self>, visitor: &Visitor) -> Result<Ratings, Failure> {
        if self.people.lobby().club.hides_ratings && !visitor.is_host {
            return Err(Failure::forbidden(Message::new("ratings-hidden")));
        }
        self.jobs.has_room(Priority::Person)?;
        self.all().await
    }

    async fn list(self: &Arc<Self>, visitor: &Visitor) -> Result<RatingList, Failure> {
        Ok(view::list(&self.visible(visitor).await?, self.people.lobby().roster()))
    }

    async fn history(self: &Arc<Self>, visitor: &Visitor, player: &str) -> Result<RatingHistory, Failure> {
        let ratings = self.visible(visitor).await?;
        let lobby = self.people.lobby();
        let name = |player: &str| lobby.person(player).ok().map(|person| person.name.clone());
        Ok(view::history(&ratings, &lobby.person(player)?.id, name, visitor.language))
    }

    async fn hide(&self, host: &Host, hidden: bool) -> Result<RoomView, Failure> {
        self.people.write(move |sql| hide_ratings(sql, hidden)).await?;
        Ok(self.people.view(host))
    }
}

pub fn routes(ratings: Arc<ClubRatings>) -> Router {
    type Club = Feature<ClubRatings>;
    let list = async |club: Club, visitor: Visitor| club.list(&visitor).await.map(Json);
    let history = async |club: Club, visitor: Visitor, Segment(id)| club.history(&visitor, &id).await.map(Json);
    let hide = async |club: Club, host: Host, Body(RatingVisibility { hidden })| {
        club.hide(&host, hidden).await.map(remembering)
    };
    let router = Router::new().route("/api/ratings", get(list).put(hide));
    router.route("/api/ratings/{player}", get(history)).with_state(ratings)
}
