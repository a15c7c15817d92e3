//! The club rating.

pub(crate) mod api;
mod glicko;
mod store;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::{Json, Router, routing::get};

use self::api::{RatedPlayer, RatingChange, RatingHistory, RatingList, RatingVisibility};
use self::glicko::RatingPoint;
pub(crate) use self::glicko::{FIRST_RATING, RatedGame, Ratings};
pub(crate) use self::store::{keep_results, rate};
use crate::common::lock;
use crate::db::Db;
use crate::jobs::{Priority, Scheduler};
use crate::people::{People, Person, RoomView, hide_ratings};
use crate::request::{Body, Failure, Feature, Host, Live, Segment, Visitor, remembering};
use crate::words::{Language, Message};

const LOOK_EVERY: Duration = Duration::from_millis(500);

/// Of the stored results, and of those of tournaments.
type Stamp = ((i64, i64), u64);

pub struct ClubRatings {
    db: Db,
    jobs: Arc<Scheduler>,
    people: Arc<People>,
    /// By when each tournament was made, and its id.
    of_tournaments: Mutex<BTreeMap<(i64, String), Vec<RatedGame>>>,
    /// Rises whenever those change.
    revision: AtomicU64,
    /// Worked out once for all who ask.
    latest: tokio::sync::Mutex<Option<(Stamp, Arc<Ratings>)>>,
}

impl ClubRatings {
    pub fn new(db: Db, jobs: Arc<Scheduler>, people: Arc<People>) -> Arc<Self> {
        Arc::new(Self {
            db,
            jobs,
            people,
            of_tournaments: Mutex::default(),
            revision: AtomicU64::default(),
            latest: Default::default(),
        })
    }

    /// Replaces what a tournament has said before.
    pub fn set_tournament(&self, created_at: i64, id: String, games: Vec<RatedGame>) {
        if lock(&self.of_tournaments).insert((created_at, id), games.clone()).unwrap_or_default() != games {
            self.revision.fetch_add(1, SeqCst);
        }
    }

    pub async fn all(self: &Arc<Self>) -> Result<Arc<Ratings>, Failure> {
        let mut latest = self.latest.lock().await;
        let stamp = (self.db.read(store::stamp).await?, self.revision.load(SeqCst));
        if let Some((_, ratings)) = latest.as_ref().filter(|(known, _)| *known == stamp) {
            return Ok(ratings.clone());
        }
        let mut games = self.db.read(store::rated_games).await?;
        let club = self.clone();
        let rate = move || {
            games.extend(lock(&club.of_tournaments).values().flatten().cloned());
            Arc::new(Ratings::of(games))
        };
        let ratings = self.jobs.run(Priority::Person, rate).await?;
        *latest = Some((stamp, ratings.clone()));
        Ok(ratings)
    }

    fn is_hidden_from(&self, visitor: &Visitor) -> bool {
        self.people.lobby().club.hides_ratings && !visitor.is_host
    }

    async fn visible(self: &Arc<Self>, visitor: &Visitor) -> Result<Arc<Ratings>, Failure> {
        if self.is_hidden_from(visitor) {
            return Err(Failure::forbidden(Message::new("ratings-hidden")));
        }
        self.jobs.has_room(Priority::Person)?;
        self.all().await
    }

    async fn list(self: &Arc<Self>, visitor: &Visitor) -> Result<RatingList, Failure> {
        Ok(list_view(&*self.visible(visitor).await?, self.people.lobby().roster()))
    }

    /// The list is empty while it is hidden.
    fn watch(self: Arc<Self>, visitor: Visitor) -> Live {
        let sent = Arc::new(Mutex::new(None));
        Live::of_looks(LOOK_EVERY, None::<tokio::sync::watch::Receiver<()>>, move || {
            let (club, visitor, sent) = (self.clone(), visitor.clone(), sent.clone());
            async move {
                let ratings = club.all().await?;
                let roster = if club.is_hidden_from(&visitor) { Vec::new() } else { club.people.lobby().roster() };
                let list = list_view(&ratings, roster);
                Ok((lock(&sent).replace(list.clone()).as_ref() != Some(&list)).then_some(list))
            }
        })
    }

    async fn history(self: &Arc<Self>, visitor: &Visitor, player: &str) -> Result<RatingHistory, Failure> {
        let ratings = self.visible(visitor).await?;
        let lobby = self.people.lobby();
        let name = |player: &str| lobby.person(player).ok().map(|person| person.name.clone());
        Ok(history_view(&ratings, &lobby.person(player)?.id, name, visitor.language))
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
    let router = router.route("/api/ratings/live", get(async |club: Club, visitor| club.0.watch(visitor)));
    router.route("/api/ratings/{player}", get(history)).with_state(ratings)
}

fn list_view(ratings: &Ratings, roster: Vec<Person>) -> RatingList {
    let rated = |person: Person| {
        let latest = ratings.latest(&person.id)?;
        let games = ratings.0[&person.id].len();
        Some(RatedPlayer { person, rating: latest.rating(), is_provisional: latest.is_provisional(), games })
    };
    let mut players: Vec<_> = roster.into_iter().filter_map(rated).collect();
    players.sort_by_key(|player| Reverse(player.rating));
    RatingList { players }
}

fn history_view(
    ratings: &Ratings,
    player: &str,
    name: impl Fn(&str) -> Option<String>,
    language: Language,
) -> RatingHistory {
    let mut before = FIRST_RATING;
    let change = |mark: &RatingPoint| {
        let message = match mark.game.winner {
            Some(winner) if winner == mark.side => Message::new("rated-win"),
            Some(_) => Message::new("rated-loss"),
            None => Message::new("rated-draw"),
        };
        let opponent = name(&mark.game.players[!mark.side]).unwrap_or_else(|| language.phrase("former-player"));
        RatingChange {
            at: mark.game.at as f64,
            text: language.say(&message.with("opponent", opponent)),
            tournament: mark.game.tournament.clone(),
            rating: mark.rating(),
            change: i32::from(mark.rating()) - i32::from(std::mem::replace(&mut before, mark.rating())),
        }
    };
    RatingHistory { start: FIRST_RATING, games: ratings.0.get(player).into_iter().flatten().map(change).collect() }
}
