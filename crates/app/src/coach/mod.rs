//! The coach at a table. It answers only the player who is to move, and only if both have let it come.

pub(crate) mod api;
pub(crate) mod ending;
mod view;

use std::sync::Arc;

use axum::{Json, Router, routing::post};
use touchmove_arbiter::Game;
use touchmove_notation::read_move;

use self::api::{Advice, CoachCheck, CoachQuestion, Hints};
pub(crate) use self::view::{hint_steps, way_of};
pub use self::{api::Remark, view::hints};
use crate::common::lock;
use crate::game::{Games, LiveGame};
use crate::jobs::{Priority, Scheduler};
use crate::people::People;
use crate::request::{Asking, Body, Failure, Feature, Segment, Visitor};
use crate::table::Rejection;
use crate::words::{Language, Message};

pub struct Coaching {
    pub jobs: Arc<Scheduler>,
    pub people: Arc<People>,
    pub games: Arc<Games>,
}

impl Coaching {
    async fn advice(&self, visitor: Visitor, id: &str, asked: CoachQuestion) -> Result<Advice, Failure> {
        self.think(visitor, id, asked.ply, |live, game, language| view::advice(&mut lock(&live.coach), game, language))
            .await
    }

    async fn hints(&self, visitor: Visitor, id: &str, asked: CoachQuestion) -> Result<Hints, Failure> {
        let hints = self.think(visitor, id, asked.ply, |_, game, language| view::hints(game, language)).await?;
        let game = self.games.game(id).await?;
        self.games.note_hint(&game).await?;
        Ok(Hints { hints })
    }

    /// A move that is not legal gets no warning: the referee answers it when it is played.
    async fn check(&self, visitor: Visitor, id: &str, asked: CoachQuestion) -> Result<CoachCheck, Failure> {
        let attempt = asked.attempt.ok_or_else(|| Failure::bad_request("missing field `attempt`"))?;
        let check = move |_: &LiveGame, game: &Game, language: Language| {
            let intended = read_move(game.position(), &attempt, language.letters()).ok();
            CoachCheck { warning: intended.and_then(|intended| view::warning(game, intended, language)) }
        };
        self.think(visitor, id, asked.ply, check).await
    }

    /// Lets the coach think about a game as the visitor has seen it, if they may ask.
    async fn think<T: Send + 'static>(
        &self,
        visitor: Visitor,
        id: &str,
        ply: usize,
        think: impl FnOnce(&LiveGame, &Game, Language) -> T + Send + 'static,
    ) -> Result<T, Failure> {
        self.people.allow_help(&visitor)?;
        let (live, side) = self.games.seat(&visitor, id).await?;
        let table = live.table();
        if !table.is_coached() {
            return Err(Failure::forbidden(Message::new("coach-not-here")));
        } else if ply != table.ply() {
            return Err(Failure::rejected(Rejection::Stale, table.position()));
        } else if side != table.position().turn() {
            return Err(Failure::forbidden(Message::new("not-your-turn")));
        }
        visitor.allow(Asking::Ruling)?;
        self.jobs.try_run(Priority::Person, move || think(&live, table.game(), visitor.language)).await
    }
}

pub fn routes(coaching: Arc<Coaching>) -> Router {
    type Coach = Feature<Coaching>;
    let advice =
        async |coach: Coach, visitor, Segment(id), Body(asked)| coach.advice(visitor, &id, asked).await.map(Json);
    let hints =
        async |coach: Coach, visitor, Segment(id), Body(asked)| coach.hints(visitor, &id, asked).await.map(Json);
    let check =
        async |coach: Coach, visitor, Segment(id), Body(asked)| coach.check(visitor, &id, asked).await.map(Json);
    Router::new()
        .route("/api/games/{id}/coach/advice", post(advice))
        .route("/api/games/{id}/coach/hints", post(hints))
        .route("/api/games/{id}/coach/check", post(check))
        .with_state(coaching)
}
