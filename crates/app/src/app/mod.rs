//! All features, each handed what it needs.

#[cfg(test)]
mod typescript;

use std::{path::Path, sync::Arc};

use axum::Router;
use tokio::sync::mpsc;

use crate::access::Access;
use crate::analysis::{self, Analyses};
use crate::assignments::{self, Assignments};
use crate::challenges::{self, Challenges};
use crate::coach::{self, Coaching};
use crate::db::Db;
use crate::demonstration::{self, Demonstration};
use crate::game::{self, Games, Sequels, Terms};
use crate::host::{self, Hosting};
use crate::jobs::{Scheduler, run_as};
use crate::lessons::{self, Lessons};
use crate::library::{self, Library};
use crate::links::{self, Links};
use crate::people::{self, People};
use crate::practice::{self, Puzzles};
use crate::ratings::{self, ClubRatings};
use crate::request::Failure;
use crate::review::{self, Reviews};
use crate::scoresheet::{self, Scoresheets};
use crate::small_games::{self, SmallGames};
use crate::tournaments::{self, Tournaments};
use crate::{class_list, diagram, platform, questions, referee, rulebook};

/// What a way in needs to call use cases itself, and the routes for one that only carries requests.
pub struct App {
    pub access: Arc<Access>,
    pub people: Arc<People>,
    pub games: Arc<Games>,
    pub library: Arc<Library>,
    pub reviews: Arc<Reviews>,
    pub puzzles: Arc<Puzzles>,
    /// Each request needs a [`Visitor`] among its extensions, and each response [`Failure::put_in_words`].
    pub routes: Router,
    db: Db,
    lessons: Arc<Lessons>,
    demonstration: Arc<Demonstration>,
    pub(crate) hosting: Arc<Hosting>,
}

impl App {
    pub async fn open(folder: &Path, terms: Terms) -> Result<Self, Failure> {
        let db = Db::open(folder)?;
        let jobs = Scheduler::start(platform::cores())?;
        let people = People::open(db.clone()).await?;
        let access = Access::new(db.clone(), people.clone());
        let (ended, endings) = mpsc::unbounded_channel();
        let sequels = Sequels { rate: ratings::rate, tournaments: ended };
        let games = Games::new(db.clone(), jobs.clone(), people.clone(), terms, sequels);
        games.follow_takeovers();
        let ratings = ClubRatings::new(db.clone(), jobs.clone(), people.clone());
        let library = Library::new(db.clone(), jobs.clone(), people.clone());
        let reviews = Reviews::new(db.clone(), jobs.clone(), people.clone(), games.clone(), library.clone());
        let puzzles = Puzzles::new(db.clone(), jobs.clone(), people.clone(), library.clone());
        let tournaments = Tournaments::new(db.clone(), jobs.clone(), people.clone(), games.clone(), ratings.clone());
        drop(platform::spawn(enter_results(tournaments.clone(), endings)));
        let hosting =
            Hosting { db: db.clone(), people: people.clone(), games: games.clone(), tournaments: tournaments.clone() };
        let hosting = Arc::new(hosting);
        let lessons = Lessons::new(db.clone(), jobs.clone(), people.clone(), folder);
        let demonstration = Arc::new(Demonstration {
            db: db.clone(),
            jobs: jobs.clone(),
            people: people.clone(),
            library: library.clone(),
            puzzles: puzzles.clone(),
            lessons: lessons.clone(),
            classroom: Default::default(),
            commanding: Default::default(),
        });
        let assignments =
            Assignments { db: db.clone(), people: people.clone(), lessons: lessons.clone(), puzzles: puzzles.clone() };
        let analyses = Analyses {
            db: db.clone(),
            jobs: jobs.clone(),
            people: people.clone(),
            library: library.clone(),
            reviews: reviews.clone(),
        };
        let routes = Router::new()
            .merge(people::routes(people.clone()))
            .merge(diagram::routes(jobs.clone()))
            .merge(referee::routes(jobs.clone()))
            .merge(rulebook::routes(jobs.clone()))
            .merge(game::routes(games.clone()))
            .merge(links::routes(Links::new(db.clone(), people.clone(), games.clone())))
            .merge(questions::routes(games.clone()))
            .merge(ratings::routes(ratings))
            .merge(library::routes(library.clone()))
            .merge(scoresheet::routes(
                Scoresheets { jobs: jobs.clone(), people: people.clone(), library: library.clone() }.into(),
            ))
            .merge(review::routes(reviews.clone()))
            .merge(analysis::routes(analyses.into()))
            .merge(coach::routes(Coaching { jobs: jobs.clone(), people: people.clone(), games: games.clone() }.into()))
            .merge(practice::routes(puzzles.clone()))
            .merge(small_games::routes(
                SmallGames { db: db.clone(), jobs: jobs.clone(), people: people.clone() }.into(),
            ))
            .merge(lessons::routes(lessons.clone()))
            .merge(demonstration::routes(demonstration.clone()))
            .merge(assignments::routes(assignments.into()))
            .merge(class_list::routes(jobs, people.clone()))
            .merge(tournaments::routes(tournaments))
            .merge(challenges::routes(Challenges { people: people.clone(), games: games.clone() }.into()))
            .merge(host::routes(hosting.clone()));
        Ok(Self { access, people, games, library, reviews, puzzles, routes, db, lessons, demonstration, hosting })
    }

    /// Goes on with what was under way when the routes were last served: clocks, tournaments and erasures.
    pub async fn resume(&self) -> Result<(), Failure> {
        self.hosting.tournaments.resume().await?;
        self.hosting.resume().await?;
        self.lessons.clone().resume();
        self.demonstration.resume().await?;
        self.games.resume().await?;
        self.hosting.tournaments.resume_seating().await;
        Ok(())
    }

    /// Returns once all that was written is in the one file.
    pub async fn close(&self) {
        self.db.close().await;
    }
}

/// Runs a search that another worker has sent as JSON, and answers in JSON.
pub fn run_search(name: &str, json: &str) -> Option<String> {
    let kinds = [
        run_as::<game::Thinking>,
        run_as::<game::Judging>,
        run_as::<review::Looking>,
        run_as::<analysis::Inquiry>,
        run_as::<scoresheet::Mending>,
        run_as::<practice::MistakeSearch>,
        run_as::<referee::Consulting>,
        run_as::<rulebook::Trying>,
    ];
    kinds.iter().find_map(|run| run(name, json))
}

/// A result follows its game in a commit of its own, so that no last move waits for a pairing.
async fn enter_results(tournaments: Arc<Tournaments>, mut endings: mpsc::UnboundedReceiver<String>) {
    while let Some(id) = endings.recv().await {
        drop(platform::spawn(tournaments.clone().catch_up(id)));
    }
}
