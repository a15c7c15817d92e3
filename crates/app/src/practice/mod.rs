//! Puzzles at the learner's level, exercises from their own mistakes, and what their games say about them. Progress
//! is that of the player at the device, or else the device's own.

pub(crate) mod api;
mod choice;
mod exercise;
mod imported;
mod learners;
mod mistakes;
mod my_chess;
mod overview;
mod own_games;
mod progress;
mod routes;
mod schedule;
mod search;
mod searching;
mod sheet;
mod shown;
#[cfg(test)]
mod tests;
mod view;

use std::sync::Arc;

use jiff::ZonedDateTime;
use tokio::sync::OnceCell;
use touchmove_coach::puzzle::{Collection, Try, Turn};
use touchmove_notation::read_move;
use touchmove_rules::Move;

use self::api::{NextPuzzle, Practice, PuzzleAnswer, PuzzleTry, PuzzleWish};
use self::choice::{Topic, Wish};
use self::exercise::{Exercise, PuzzleId, Rated};
pub use self::imported::Intake;
pub(crate) use self::learners::{GamesRecord, PuzzleKind, PuzzleRecord, wrong_tries_at};
use self::mistakes::StoredMistake;
use self::progress::Progress;
pub use self::routes::routes;
pub(crate) use self::search::MistakeSearch;
use crate::db::Db;
use crate::jobs::{Priority, Scheduler, Turns};
use crate::library::Library;
use crate::people::{Holder, People};
use crate::platform;
use crate::request::{Asking, Failure, Visitor};
use crate::table::{Refusal, Rejection};
use crate::words::Message;
use crate::wrong_tries::{self, Subject};

const MOST_SKIPPED: usize = 100;
/// Practice looks through no older games than these: their mistakes are those of another player than today's.
const LATEST_GAMES: usize = 10;

pub struct Puzzles {
    db: Db,
    jobs: Arc<Scheduler>,
    people: Arc<People>,
    library: Arc<Library>,
    /// Read when it is first needed, since the offline app has to fetch it.
    shipped: OnceCell<Collection>,
    /// A search for mistakes takes a second or two, and a class's would keep a review waiting for minutes.
    searches: Turns,
}

impl Puzzles {
    pub fn new(db: Db, jobs: Arc<Scheduler>, people: Arc<People>, library: Arc<Library>) -> Arc<Self> {
        Arc::new(Self { db, jobs, people, library, shipped: OnceCell::new(), searches: Turns::new(1) })
    }

    async fn overview(&self, visitor: &Visitor) -> Result<Practice, Failure> {
        let holder = self.people.holder(visitor);
        let read = move |sql: &_| {
            let unsearched = own_games::unsearched(sql, &holder, LATEST_GAMES)?.len();
            Ok((progress::read(sql, &holder)?, unsearched, own_games::latest_gave_nothing(sql, &holder)?))
        };
        let (progress, unsearched, latest_gave_nothing) = self.db.read(read).await?;
        let now = platform::local_time();
        Ok(Practice {
            mistakes: overview::own_mistakes(&progress, unsearched, latest_gave_nothing, &now),
            sets: overview::sets(&progress, self.shipped().await?, visitor.language),
            stars: progress.solved.len(),
            rating: self.shown_rating(visitor, &progress),
            daily: overview::daily(&progress, &now),
            streak: progress.streak.length,
            best_streak: progress.streak.best,
        })
    }

    async fn search(&self, visitor: &Visitor) -> Result<Practice, Failure> {
        self.search_one(visitor, self.people.holder(visitor), LATEST_GAMES).await?;
        self.overview(visitor).await
    }

    async fn next(&self, visitor: &Visitor, asked: PuzzleWish) -> Result<NextPuzzle, Failure> {
        self.people.allow_help(visitor)?;
        let unknown = Message::new("no-such-theme").quote("theme", asked.theme.as_deref().unwrap_or_default());
        let topic = Topic::read(asked.theme.as_deref()).ok_or(Failure::missing(unknown))?;
        if asked.skip.split(',').count() > MOST_SKIPPED {
            return Err(Failure::bad_request(format_args!("skip: more than {MOST_SKIPPED} ids")));
        }
        let skipped = asked.skip.split(',').filter_map(PuzzleId::read).collect();
        let wish = Wish { topic, difficulty: asked.difficulty.map(Into::into), skipped };
        let holder = self.people.holder(visitor);
        let progress = self.db.read(move |sql| progress::read(sql, &holder)).await?;
        let (shipped, now) = (self.shipped().await?, platform::local_time());
        let next = match (wish.mistake(&progress, &now), wish.aim(&progress, shipped, &now)) {
            (Some(mistake), _) => Some(Exercise::Own(mistake.clone())),
            (None, Some(aim)) => {
                let sought = aim.clone();
                let imported = self.db.read(move |sql| imported::fitting(sql, &sought)).await?;
                wish.pick(&aim, imported, &progress, shipped).map(Exercise::Rated)
            }
            (None, None) => None,
        };
        let shown = |next: Exercise| {
            let tally = overview::tally(&next, &wish, &progress, shipped, &now);
            view::puzzle(&next, topic, tally, visitor.language)
        };
        Ok(NextPuzzle { puzzle: next.and_then(shown) })
    }

    async fn try_move(&self, visitor: &Visitor, id: &str, asked: PuzzleTry) -> Result<PuzzleAnswer, Failure> {
        self.people.allow_help(visitor)?;
        let language = visitor.language;
        let solver = self.people.holder(visitor);
        let exercise = self.exercise(solver.clone(), id).await?;
        let turn = exercise.puzzle().turn(asked.found).ok_or(Failure::unusable(Message::new("puzzle-too-far")))?;
        let tried = read_move(&turn.position, &asked.attempt, language.letters()).map_err(|fault| {
            let typed = asked.attempt.clone();
            Failure::rejected(Rejection::Refused(Refusal::Move { fault, typed }), &turn.position)
        })?;
        visitor.allow(Asking::Ruling)?;
        let now = platform::local_time();
        let uci = tried.uci(turn.position.variant()).to_string();
        match (self.judge(&exercise, &turn, tried).await?, exercise.puzzle().turn(asked.found + 1)) {
            (Try::Right, Some(next)) => Ok(view::right(&turn, tried, &next, asked.found + 1, language)),
            (Try::Right | Try::Solved, _) => {
                let outlook = self.note(solver, &exercise, None, &asked, &now).await?;
                Ok(view::solved(&exercise, &turn, tried, language).followed_by(outlook, language))
            }
            (Try::Wrong, _) => {
                self.jobs.has_room(Priority::Person)?;
                let outlook = self.note(solver, &exercise, Some(uci), &asked, &now).await?;
                let answer = self.jobs.run(Priority::Person, move || view::wrong(&exercise, &turn, tried, language));
                Ok(answer.await?.followed_by(outlook, language))
            }
        }
    }

    /// Where any good move counts, that takes a search. The move of the game never does.
    async fn judge(&self, exercise: &Exercise, turn: &Turn, tried: Move) -> Result<Try, Failure> {
        let &Exercise::Own(StoredMistake { open: Some(task), played, .. }) = exercise else {
            return Ok(turn.judge(tried));
        };
        let turn = turn.clone();
        let is_good = self.jobs.try_run(Priority::Person, move || tried != played && turn.meets(task, tried)).await?;
        Ok(if is_good { Try::Solved } else { Try::Wrong })
    }

    /// Stores what a solution or a wrong try changes, and returns what there is to say about that.
    async fn note(
        &self,
        solver: Holder,
        exercise: &Exercise,
        wrong_move: Option<String>,
        asked: &PuzzleTry,
        now: &ZonedDateTime,
    ) -> Result<Option<Message>, Failure> {
        let is_solution = wrong_move.is_none();
        let is_unaided = is_solution && !asked.helped;
        let at = now.timestamp();
        let position = learners::position_of(exercise.id(), asked.found);
        let learner = solver.clone();
        let note_try = move |sql: &_| match &wrong_move {
            Some(uci) => wrong_tries::note(sql, &learner, &Subject::PUZZLES, &position, uci, at),
            None => wrong_tries::note_solved(sql, &learner, &Subject::PUZZLES),
        };
        let rated = match exercise {
            Exercise::Rated(rated) => rated.clone(),
            Exercise::Own(mistake) => {
                let (key, standing) = (mistake.key, schedule::after_try(mistake.standing, is_unaided, now));
                self.db
                    .write(move |sql| note_try(sql).and_then(|()| mistakes::set_standing(sql, key, standing)))
                    .await?;
                return Ok(is_solution.then(|| view::outlook(standing, now)));
            }
        };
        let is_in_streak = asked.streak;
        let write = move |sql: &_| {
            note_try(sql)?;
            if is_solution {
                progress::note_solved(sql, &solver, rated.id, at)?;
            }
            // A streak is played for fun, and always ends with a wrong move. So it leaves the rating alone.
            match is_in_streak {
                true => progress::note_in_streak(sql, &solver, rated.id, is_unaided),
                false => progress::note_outcome(sql, &solver, &rated, is_unaided).map(|()| None),
            }
        };
        Ok(self.db.write(write).await?.map(|before| view::streak(before, is_unaided)))
    }

    async fn exercise(&self, solver: Holder, id: &str) -> Result<Exercise, Failure> {
        let found = match PuzzleId::read(id) {
            Some(PuzzleId::Shipped(id)) => self.shipped().await?.get(id).map(Rated::from).map(Exercise::Rated),
            Some(PuzzleId::Imported(key)) => {
                self.db.read(move |sql| imported::get(sql, key)).await?.map(Exercise::Rated)
            }
            Some(PuzzleId::Own(key)) => {
                let own = self.db.read(move |sql| mistakes::all(sql, &solver)).await?;
                own.into_iter().find(|mistake| mistake.key == key).map(Exercise::Own)
            }
            None => None,
        };
        found.ok_or(Failure::missing(Message::new("no-such-puzzle")))
    }

    pub(crate) async fn shipped(&self) -> Result<&Collection, Failure> {
        let read = || async {
            let collection = platform::shipped_puzzles().await.and_then(Collection::read);
            collection.ok_or(Failure::busy(Message::new("puzzles-not-loaded")))
        };
        self.shipped.get_or_try_init(read).await
    }

    /// `None` before the first puzzle, and where the host has hidden the ratings.
    fn shown_rating(&self, visitor: &Visitor, progress: &Progress) -> Option<u16> {
        let is_hidden = self.people.lobby().club.hides_ratings && !visitor.is_host;
        (!is_hidden && !progress.tried.is_empty()).then(|| progress.learner.rating())
    }
}
