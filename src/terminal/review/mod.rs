//! The review of a finished game. It is the one that the page shows: whoever asks first has it searched and stored.

mod reading;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use serde::Deserialize;
use touchmove_app::game::GameKey;
use touchmove_app::review::{self, Audience, Reviewed};
use touchmove_app::words::Message;
use touchmove_coach::review::{Record, Review, Watch};

use super::Venue;
use super::job::Job;
use super::seat::{Client, Seat};
use crate::stop::Stop;

pub use reading::{Note, Reading};

/// Between two questions to a server that is still searching.
const BREATH: Duration = Duration::from_millis(200);

/// Who keeps a game's review.
pub enum Source {
    Store(GameKey, Record),
    Server { client: Client, route: String },
}

enum Found {
    Searched(GameKey, Review),
    Fetched(Reading),
}

/// `None` if it was stopped.
type Search = Job<Option<Result<Found, Message>>>;

pub struct Reviewer {
    venue: Venue,
    /// The game that all below is about.
    id: String,
    /// With its progress in per cent.
    search: Option<(Search, Arc<AtomicUsize>)>,
    reading: Option<Reading>,
    news: Option<Result<(), Message>>,
}

impl Reviewer {
    pub fn new(venue: Venue) -> Self {
        Self { venue, id: String::new(), search: None, reading: None, news: None }
    }

    pub fn begin(&mut self, seat: &dyn Seat) -> Result<(), Stop> {
        self.id.clone_from(&seat.sight().id);
        if self.reading.is_some() {
            self.news = Some(Ok(()));
        } else if self.search.is_none() {
            match seat.review_source() {
                Source::Store(key, record) => self.look_up(key, record, seat)?,
                Source::Server { client, route } => {
                    self.start(move |stop, progress| fetch(&client, &route, stop, progress).transpose())?;
                }
            }
        }
        Ok(())
    }

    fn look_up(&mut self, key: GameKey, record: Record, seat: &dyn Seat) -> Result<(), Stop> {
        match review::check_length(&record).map(|()| self.venue.store.review(Reviewed::Game(key), &record)) {
            Err(message) => self.receive(Err(message)),
            Ok(Ok(Some(stored))) => self.receive(self.read(&stored, seat)),
            Ok(_) => self.start(move |stop, progress| {
                let review = Review::search(&record, &Watch { threads: review::threads(), stop, progress })?;
                Some(Ok(Found::Searched(key, review)))
            })?,
        }
        Ok(())
    }

    fn start(
        &mut self,
        work: impl FnOnce(&AtomicBool, &(dyn Fn(f32) + Sync)) -> Option<Result<Found, Message>> + Send + 'static,
    ) -> Result<(), Stop> {
        let percent = Arc::<AtomicUsize>::default();
        let (noted, bell) = (percent.clone(), self.venue.bell.clone());
        let progress = move |share: f32| {
            noted.fetch_max((share * 100.0) as usize, Ordering::Relaxed);
            bell.ring();
        };
        self.search = Some((Job::start(&self.venue.bell, move |stop| work(stop, &progress))?, percent));
        Ok(())
    }

    pub fn attend(&mut self, seat: &dyn Seat) {
        if self.id != seat.sight().id {
            (self.search, self.reading, self.news) = (None, None, None);
        } else if let Some(found) = self.search.as_ref().and_then(|(job, _)| job.finished()).flatten() {
            self.receive(found.and_then(|found| match found {
                Found::Fetched(reading) => Ok(reading),
                Found::Searched(key, review) => {
                    // A full disk is no reason to keep it from the player.
                    drop(self.venue.store.keep_review(Reviewed::Game(key), &review));
                    self.read(&review, seat)
                }
            }));
        }
    }

    fn read(&self, review: &Review, seat: &dyn Seat) -> Result<Reading, Message> {
        let speaker = seat.sight().speaker(self.venue.language);
        Reading::of(review, &Audience { speaker, readers: seat.sides().to_vec() })
    }

    fn receive(&mut self, outcome: Result<Reading, Message>) {
        self.search = None;
        self.news = Some(outcome.map(|reading| self.reading = Some(reading)));
    }

    /// In per cent, while the search runs.
    pub fn progress(&self) -> Option<usize> {
        self.search.as_ref().map(|(_, percent)| percent.load(Ordering::Relaxed))
    }

    /// Whether a review that was asked for has come since the last call, or why it will not.
    pub fn take_news(&mut self) -> Option<Result<(), Message>> {
        self.news.take()
    }

    pub fn reading(&self) -> Option<&Reading> {
        self.reading.as_ref()
    }
}

#[derive(Deserialize)]
struct Unfinished {
    progress: f32,
}

/// Asks until the server has the review. `None` if it was stopped.
fn fetch(client: &Client, route: &str, stop: &AtomicBool, tell: &dyn Fn(f32)) -> Result<Option<Found>, Message> {
    while !stop.load(Ordering::Relaxed) {
        let answer = client.ask(route, None, None)?;
        match serde_json::from_str(&answer) {
            Ok(Unfinished { progress }) => tell(progress),
            Err(_) => return Ok(Some(Found::Fetched(Reading::read(&answer)?))),
        }
        thread::sleep(BREATH);
    }
    Ok(None)
}
