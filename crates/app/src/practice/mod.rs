//! Puzzles, also from one's own mistakes. Progress is that of the player at the device, or else the device's own.

pub(crate) mod api;
mod exercise;
mod store;
#[cfg(test)]
mod tests;
mod view;

use std::sync::Arc;

use axum::routing::{get, post};
use axum::{Json, Router};
use jiff::ZonedDateTime;
use touchmove_coach::puzzle::Try;
use touchmove_notation::read_move;

use self::api::{NextPuzzle, Practice, PuzzleAnswer, PuzzleTry, PuzzleWish};
pub(crate) use self::exercise::MistakeSearch;
use self::exercise::{Exercise, Topic, after_try};
use self::store::{Progress, Standing, keep_mistakes, note_solved, set_standing};
use crate::db::Db;
use crate::game::read_game;
use crate::jobs::{Priority, Scheduler, Turns};
use crate::people::{Holder, People};
use crate::platform;
use crate::request::{Asked, Asking, Body, Failure, Feature, Segment, Visitor, remembering};
use crate::review::{Reviewed, read_review};
use crate::table::{Refusal, Rejection};
use crate::words::Message;

const MOST_SKIPPED: usize = 100;

pub struct Puzzles {
    db: Db,
    jobs: Arc<Scheduler>,
    people: Arc<People>,
    /// A search for mistakes takes a second or two, and a class's would keep a review waiting for minutes.
    searches: Turns,
}

impl Puzzles {
    pub fn new(db: Db, jobs: Arc<Scheduler>, people: Arc<People>) -> Arc<Self> {
        Arc::new(Self { db, jobs, people, searches: Turns::new(1) })
    }

    async fn overview(&self, visitor: &Visitor) -> Result<Practice, Failure> {
        Ok(view::overview(&self.progress(visitor).await?, &platform::local_time(), visitor.language))
    }

    /// One game at a time, so that a class takes turns and each child sees the first puzzles soon.
    async fn search(&self, visitor: &Visitor) -> Result<Practice, Failure> {
        self.people.allow_help(visitor)?;
        if let Some(id) = self.progress(visitor).await?.unsearched.into_iter().next() {
            visitor.allow(Asking::Ruling)?;
            let _turn = self.searches.wait().await?;
            self.search_game(id).await?;
        }
        self.overview(visitor).await
    }

    async fn search_game(&self, id: String) -> Result<(), Failure> {
        let Some(game) = self.db.read(move |sql| read_game(sql, &id)).await? else { return Ok(()) };
        let key = game.key;
        let mut found = Vec::new();
        // One damaged or endless game must not hold up the others.
        if let Ok(table) = game.table(platform::now()).map_err(|fault| Failure::from(fault).log())
            && crate::review::check_length(&table.to_record()).is_ok()
        {
            let record = table.to_record();
            let review = self.db.read(move |sql| read_review(sql, Reviewed::Game(key), &record)).await?;
            let search = MistakeSearch::of(&table, &game.seats, review.as_ref());
            found = self.jobs.search(Priority::Background, search).await?;
        }
        Ok(self.db.write(move |sql| keep_mistakes(sql, key, &found, platform::timestamp())).await?)
    }

    async fn next(&self, visitor: &Visitor, wish: PuzzleWish) -> Result<NextPuzzle, Failure> {
        self.people.allow_help(visitor)?;
        let unknown = Message::new("no-such-theme").quote("theme", wish.theme.as_deref().unwrap_or_default());
        let topic = Topic::read(wish.theme.as_deref()).ok_or(Failure::missing(unknown))?;
        let skipped: Vec<_> = wish.skip.split(',').collect();
        if skipped.len() > MOST_SKIPPED {
            return Err(Failure::bad_request(format_args!("skip: more than {MOST_SKIPPED} ids")));
        }
        let progress = self.progress(visitor).await?;
        let now = platform::local_time();
        let next = exercise::next(&progress, topic, wish.difficulty.into(), &skipped, &now);
        Ok(NextPuzzle { puzzle: next.and_then(|next| view::puzzle(&next, topic, &progress, &now, visitor.language)) })
    }

    async fn try_move(&self, visitor: &Visitor, id: &str, asked: PuzzleTry) -> Result<PuzzleAnswer, Failure> {
        self.people.allow_help(visitor)?;
        let language = visitor.language;
        let solver = self.people.holder(visitor);
        let exercise = self.exercise(solver.clone(), id).await?;
        let puzzle = exercise.puzzle().clone();
        let turn = puzzle.turn(asked.found).ok_or(Failure::unusable(Message::new("puzzle-too-far")))?;
        let tried = read_move(&turn.position, &asked.attempt, language.letters()).map_err(|fault| {
            Failure::rejected(Rejection::Refused(Refusal::Move { fault, typed: asked.attempt }), &turn.position)
        })?;
        visitor.allow(Asking::Ruling)?;
        let now = platform::local_time();
        match (turn.judge(tried), puzzle.turn(asked.found + 1)) {
            (Try::Right, Some(next)) => Ok(view::right(&turn, tried, &next, asked.found + 1, language)),
            (Try::Right | Try::Solved, _) => {
                if let Exercise::Shipped(shipped) = exercise {
                    self.db.write(move |sql| note_solved(sql, &solver, shipped.id, platform::timestamp())).await?;
                }
                let standing = self.reschedule(&exercise, !asked.helped, &now).await?;
                Ok(view::solved(&puzzle, &turn, tried, standing.map(|standing| (standing, &now)), language))
            }
            (Try::Wrong, _) => {
                self.jobs.has_room(Priority::Person)?;
                self.reschedule(&exercise, false, &now).await?;
                self.jobs.run(Priority::Person, move || view::wrong(&puzzle, &turn, tried, language)).await
            }
        }
    }

    async fn progress(&self, visitor: &Visitor) -> Result<Progress, Failure> {
        let solver = self.people.holder(visitor);
        Ok(self.db.read(move |sql| store::progress(sql, &solver)).await?)
    }

    async fn exercise(&self, solver: Holder, id: &str) -> Result<Exercise, Failure> {
        let found = match Exercise::key_of_own(id) {
            Some(key) => {
                self.db.read(move |sql| store::mistake(sql, &solver, key)).await?.map(Box::new).map(Exercise::Own)
            }
            None => Exercise::shipped(id),
        };
        found.ok_or(Failure::missing(Message::new("no-such-puzzle")))
    }

    /// `None` for a shipped puzzle, which has no schedule.
    async fn reschedule(
        &self,
        exercise: &Exercise,
        is_unaided_solution: bool,
        now: &ZonedDateTime,
    ) -> Result<Option<Standing>, Failure> {
        let Exercise::Own(mistake) = exercise else { return Ok(None) };
        let key = mistake.key;
        let standing = after_try(mistake.standing, is_unaided_solution, now);
        self.db.write(move |sql| set_standing(sql, key, standing)).await?;
        Ok(Some(standing))
    }
}

pub fn routes(puzzles: Arc<Puzzles>) -> Router {
    type Set = Feature<Puzzles>;
    let try_move =
        async |set: Set, visitor, Segment(id), Body(asked)| set.try_move(&visitor, &id, asked).await.map(remembering);
    Router::new()
        .route("/api/practice", get(async |set: Set, visitor| set.overview(&visitor).await.map(Json)))
        .route("/api/practice/search", post(async |set: Set, visitor| set.search(&visitor).await.map(Json)))
        .route(
            "/api/practice/next",
            get(async |set: Set, visitor, Asked(wish)| set.next(&visitor, wish).await.map(Json)),
        )
        .route("/api/puzzles/{id}/tries", post(try_move))
        .with_state(puzzles)
}
