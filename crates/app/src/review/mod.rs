//! The review of a finished game. Everybody who asks for the same game shares one search.

mod annotate;
pub(crate) mod api;
mod audience;
mod looking;
mod practice;
mod store;
mod view;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use futures_util::{StreamExt, stream};
use serde::Deserialize;
use tokio::sync::watch;
use touchmove_coach::review::{Finding, Judgement, Look, Record, Review, Survey};
use touchmove_notation::pgn;

pub use self::annotate::{annotated, sign};
pub use self::api::{ReviewView, ReviewedMove};
pub use self::audience::{Audience, check_length, faults, record, tally, threads};
pub(crate) use self::looking::Looking;
pub(crate) use self::store::{Reviewed, is_reviewed, read_review};
pub use self::view::{accuracy, chances, moves};
pub(crate) use self::view::{marks_of_combination, marks_of_moves, view};
use self::{api::ReviewProgress, store::keep_review};
use crate::board::Speaker;
use crate::common::{lock, secret};
use crate::db::Db;
use crate::game::Games;
use crate::jobs::{Priority, Scheduler, Turns};
use crate::library::Library;
use crate::people::People;
use crate::platform;
use crate::request::{Asking, Failure, Feature, PGN_TYPE, Segment, Visitor, download};
use crate::table::MoveList;
use crate::words::Message;

/// How long an answer waits for the search, before it only says how far that is.
const PATIENCE: Duration = Duration::from_millis(300);

pub struct Reviews {
    db: Db,
    jobs: Arc<Scheduler>,
    people: Arc<People>,
    games: Arc<Games>,
    library: Arc<Library>,
    /// One game at a time on all cores, so that the first in line is done soonest.
    turns: Turns,
    /// Likewise for the first moments, which do not wait until the games before are done.
    first_turns: Turns,
    running: Mutex<HashMap<Reviewed, watch::Receiver<Searched>>>,
}

/// Judged moves with their plies.
type Moments = Arc<[(usize, Judgement)]>;

#[derive(Clone)]
enum Searched {
    /// With the first moments, which each reader is told in their own words.
    SoFar(ReviewProgress, Moments),
    Done(Result<Arc<Review>, Failure>),
}

/// A review that is stored or under way.
pub struct Following {
    game: pgn::Game,
    pub audience: Audience,
    searched: watch::Receiver<Searched>,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Reviewing {
    Done(Box<ReviewView>),
    SoFar(ReviewProgress),
}

impl Reviews {
    pub fn new(
        db: Db,
        jobs: Arc<Scheduler>,
        people: Arc<People>,
        games: Arc<Games>,
        library: Arc<Library>,
    ) -> Arc<Self> {
        Arc::new(Self {
            db,
            jobs,
            people,
            games,
            library,
            turns: Turns::new(1),
            first_turns: Turns::new(1),
            running: Mutex::default(),
        })
    }

    /// `id` is that of a game played here, or the number of an imported one.
    pub async fn follow(self: &Arc<Self>, visitor: &Visitor, id: &str) -> Result<Following, Failure> {
        self.people.allow_help(visitor)?;
        let language = visitor.language;
        if let Some(number) = id.parse().ok().filter(|_| !secret::is_well_formed(id)) {
            let shelved = self.library.fetch(visitor, id).await?;
            let game = self.jobs.try_run(Priority::Person, move || shelved.read(language)).await??;
            let searched = self.search_once(visitor, Reviewed::Import(number), audience::record(&game)).await?;
            let name = self.people.lobby().current(&visitor.device).map(|person| person.name.clone());
            return Ok(Following { audience: Audience::of_file(&game, name.as_deref(), language), game, searched });
        }
        let played = self.games.latest(id).await?;
        let table = played.table();
        if !table.is_over() {
            return Err(Failure::conflict(Message::new("review-still-playing")));
        }
        let own = played.seats().into_iter().filter(|seat| self.people.speaks_for(visitor, &seat.holder));
        let game = pgn::read(played.pgn(language)).next().unwrap_or_default().game;
        Ok(Following {
            audience: Audience {
                speaker: Speaker::at_table(&table, language),
                readers: own.map(|seat| seat.side).collect(),
                peers: Some(audience::peers(&game)),
            },
            game,
            searched: self.search_once(visitor, Reviewed::Game(played.key), table.to_record()).await?,
        })
    }

    /// The review if it is ready in a moment, and else how far it is.
    pub async fn show(&self, mut following: Following) -> Result<Reviewing, Failure> {
        platform::timeout(PATIENCE, following.outcome()).await;
        let review = match following.searched.borrow().clone() {
            Searched::SoFar(progress, moments) => {
                let moments =
                    moments.iter().map(|(ply, judged)| view::first_moment(*ply, judged, &following.audience)).collect();
                return Ok(Reviewing::SoFar(ReviewProgress { moments, ..progress }));
            }
            Searched::Done(review) => review?,
        };
        let shown = move || Reviewing::Done(view::view(&review, &following.game, &following.audience).into());
        self.jobs.run(Priority::Person, shown).await
    }

    pub(crate) async fn annotated(&self, mut following: Following) -> Result<String, Failure> {
        let review = following.outcome().await?;
        let write = move || annotate::annotated(following.game, &review, &following.audience).to_string();
        self.jobs.run(Priority::Person, write).await
    }

    async fn search_once(
        self: &Arc<Self>,
        visitor: &Visitor,
        reviewed: Reviewed,
        record: Record,
    ) -> Result<watch::Receiver<Searched>, Failure> {
        check_length(&record).map_err(Failure::conflict)?;
        if let Some(searched) = lock(&self.running).get(&reviewed) {
            return Ok(searched.clone());
        }
        let wanted = record.clone();
        if let Some(stored) = self.db.read(move |sql| read_review(sql, reviewed, &wanted)).await? {
            return Ok(watch::channel(Searched::Done(Ok(stored.into()))).1);
        }
        visitor.allow(Asking::Creation)?;
        let reviews = self.clone();
        let start = || {
            let (progress, searched) = watch::channel(Searched::so_far(true, 0.0, Arc::default()));
            // It goes on when whoever asked has left, so that the review is there when they come back.
            drop(platform::spawn(async move {
                progress.send_replace(Searched::Done(reviews.search(reviewed, &record, &progress).await));
                lock(&reviews.running).remove(&reviewed);
            }));
            searched
        };
        Ok(lock(&self.running).entry(reviewed).or_insert_with(start).clone())
    }

    /// Each position is a job of its own, so that whatever is more urgent passes in between.
    async fn search(
        &self,
        reviewed: Reviewed,
        record: &Record,
        progress: &watch::Sender<Searched>,
    ) -> Result<Arc<Review>, Failure> {
        let mut survey = Survey::new(record);
        let game = MoveList::of(record);
        let first_turn = self.first_turns.wait().await?;
        while !survey.has_first_moments() {
            self.round(&mut survey, &game, progress, &Arc::default()).await?;
        }
        drop(first_turn);
        let judge = move || (Moments::from(survey.first_moments()), survey);
        let (moments, mut survey) = self.jobs.run(Priority::Person, judge).await?;
        progress.send_replace(Searched::so_far(true, survey.progress(), moments.clone()));
        let _turn = self.turns.wait().await?;
        while self.round(&mut survey, &game, progress, &moments).await? {}
        let review = self.jobs.run(Priority::Person, move || survey.review()).await?;
        let review = Arc::new(review.ok_or_else(|| Failure::internal("a review lacks a position"))?);
        let kept = review.clone();
        // A full disk is no reason to keep it from those who wait.
        self.db
            .write(move |sql| keep_review(sql, reviewed, &kept))
            .await
            .unwrap_or_else(|fault| Failure::from(fault).log());
        Ok(review)
    }

    /// Whether there was a round left to do.
    async fn round(
        &self,
        survey: &mut Survey,
        game: &MoveList,
        progress: &watch::Sender<Searched>,
        moments: &Moments,
    ) -> Result<bool, Failure> {
        let Some(looks) = survey.next_round() else { return Ok(false) };
        let run = |look| self.look(look, game);
        let mut findings = stream::iter(looks).map(run).buffer_unordered(audience::threads());
        while let Some(found) = findings.next().await {
            survey.note(found?);
            progress.send_replace(Searched::so_far(false, survey.progress(), moments.clone()));
        }
        Ok(true)
    }

    async fn look(&self, look: Look, game: &MoveList) -> Result<(usize, Finding), Failure> {
        let text = self.jobs.search(Priority::Background, Looking::of(&look, game)).await?;
        let finding = Finding::from_text(*look.position(), &text).ok_or_else(|| Failure::internal(&text))?;
        Ok((look.index(), finding))
    }
}

impl Searched {
    fn so_far(waiting: bool, progress: f32, moments: Moments) -> Self {
        Self::SoFar(ReviewProgress { waiting, progress, moments: Vec::new() }, moments)
    }
}

impl Following {
    /// The review is to be written into this game, which has the same moves.
    pub(crate) fn about(self, game: pgn::Game) -> Self {
        Self { game, ..self }
    }

    async fn outcome(&mut self) -> Result<Arc<Review>, Failure> {
        loop {
            if let Searched::Done(result) = &*self.searched.borrow_and_update() {
                return result.clone();
            }
            self.searched.changed().await.map_err(Failure::internal)?;
        }
    }
}

pub fn routes(reviews: Arc<Reviews>) -> Router {
    Router::new()
        .route("/api/games/{id}/review", get(shown))
        .route("/api/games/{id}/review/pgn", get(pgn_file))
        .route("/api/library/{id}/review", get(shown))
        .route("/api/library/{id}/review/pgn", get(pgn_file))
        .with_state(reviews)
}

async fn shown(reviews: Feature<Reviews>, visitor: Visitor, Segment(id): Segment) -> Result<Response, Failure> {
    Ok(match reviews.show(reviews.follow(&visitor, &id).await?).await? {
        Reviewing::Done(view) => Json(view).into_response(),
        Reviewing::SoFar(progress) => (StatusCode::ACCEPTED, Json(progress)).into_response(),
    })
}

async fn pgn_file(reviews: Feature<Reviews>, visitor: Visitor, Segment(id): Segment) -> Result<Response, Failure> {
    Ok(download("touchmove-review.pgn", PGN_TYPE, reviews.annotated(reviews.follow(&visitor, &id).await?).await?))
}
