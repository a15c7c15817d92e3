//! The one scheduler of all that takes more than microseconds. Ordinary moves never come here.
//!
//! A search cannot be suspended. So threads are kept free for what is more urgent, searches think less under load, and
//! long work comes in pieces.

mod search;

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::{Semaphore, oneshot};

pub use self::search::{Pace, Search, run_as};
use crate::common::lock;
use crate::platform::{self, Workers};
use crate::request::Failure;
use crate::words::Message;

/// Of one priority. Past that, what may be refused is refused.
const MOST_WAITING: usize = 64;
/// So many moves a second take as much from a search as another search does.
const MOVES_LIKE_A_SEARCH: f32 = 100.0;

/// The most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    /// A game waits: for a ruling, or for a move of the computer that takes milliseconds.
    Move,
    /// Somebody waits, for hundredths of a second.
    Person,
    /// A move at full strength, which takes seconds.
    Search,
    /// A question that may take seconds and 150 MB, such as who could still mate.
    Question,
    /// A piece of a review, of an import or of a search for mistakes.
    Background,
}

pub struct Scheduler {
    workers: Workers,
    cores: usize,
    queues: Mutex<[Queue; 5]>,
    /// Moves a second of late, and when that was worked out.
    move_rate: Mutex<(f32, Duration)>,
}

#[derive(Default)]
struct Queue {
    waiting: VecDeque<Box<dyn FnOnce(Running) + Send>>,
    running: usize,
}

/// A job counts as running until this is dropped.
struct Running(Arc<Scheduler>, Priority);

/// Lets only a few do something at once, so that they cannot crowd out the rest.
pub struct Turns {
    turns: Semaphore,
    places: Semaphore,
}

/// Ends a search whose answer nobody waits for any more.
#[derive(Default)]
pub struct StopWhenDropped(pub Arc<AtomicBool>);

impl Scheduler {
    /// It has a thread for each core, one more for people, and one more for games.
    pub fn start(cores: usize) -> Result<Arc<Self>, Failure> {
        let cores = cores.max(2);
        let workers = Workers::start(cores + 2).map_err(Failure::internal)?;
        Ok(Arc::new(Self { workers, cores, queues: Mutex::default(), move_rate: Mutex::default() }))
    }

    /// A job is skipped if whoever asked for it has gone before its turn comes. It may use the engine.
    pub async fn run<T: Send + 'static>(
        self: &Arc<Self>,
        priority: Priority,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Failure> {
        wait_for_engine().await?;
        self.run_without_engine(priority, job).await
    }

    /// For what the first screen and a game between people need, so that they do not wait for the engine's weights.
    pub async fn run_without_engine<T: Send + 'static>(
        self: &Arc<Self>,
        priority: Priority,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Failure> {
        let (reply, answer) = oneshot::channel();
        let work = move || {
            if !reply.is_closed() {
                drop(reply.send(job()));
            }
        };
        self.enqueue(priority, move |running| {
            running.0.clone().workers.run(move || {
                drop(catch_unwind(AssertUnwindSafe(work)));
                drop(running);
            });
        });
        answer.await.map_err(|_| Failure::internal("a job has panicked"))
    }

    /// Runs a job that may take long. It is told to stop once nobody waits for it.
    pub async fn search<Kind: Search>(
        self: &Arc<Self>,
        priority: Priority,
        search: Kind,
    ) -> Result<Kind::Found, Failure> {
        if Kind::USES_ENGINE {
            wait_for_engine().await?;
        }
        // The browser has one thread, and it must stay free for moves.
        #[cfg(target_family = "wasm")]
        if priority != Priority::Person {
            let (start, turn) = oneshot::channel();
            self.enqueue(priority, move |running| drop(start.send(running)));
            let _running = turn.await;
            let json = serde_json::to_string(&search).map_err(Failure::internal)?;
            return serde_json::from_str(&platform::search_apart(Kind::NAME, json).await?).map_err(Failure::internal);
        }
        let stop = StopWhenDropped::default();
        let flag = stop.0.clone();
        let scheduler = self.clone();
        let job = move || search.run(Pace { stop: &flag, load: &|| scheduler.load() });
        let found = self.run_without_engine(priority, job).await?;
        found.ok_or_else(|| Failure::internal(format_args!("{} has come to nothing", Kind::NAME)))
    }

    /// The same for work that may be refused, unlike a ruling that a game is waiting for.
    pub async fn try_run<T: Send + 'static>(
        self: &Arc<Self>,
        priority: Priority,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Failure> {
        self.has_room(priority)?;
        self.run(priority, job).await
    }

    pub fn has_room(&self, priority: Priority) -> Result<(), Failure> {
        (lock(&self.queues)[priority as usize].waiting.len() < MOST_WAITING).then_some(()).ok_or_else(too_many)
    }

    pub fn note_move(&self) {
        self.count_moves(1.0);
    }

    /// How many times faster than real time a search must spend its budget just now.
    pub fn load(&self) -> f32 {
        let waiting = lock(&self.queues)[Priority::Search as usize].waiting.len();
        (1.0 + waiting as f32 / (self.cores - 1) as f32) * (1.0 + self.count_moves(0.0) / MOVES_LIKE_A_SEARCH)
    }

    /// Each move counts for less as it ages, which makes the sum a rate.
    fn count_moves(&self, moves: f32) -> f32 {
        let now = platform::now();
        let (rate, at) = &mut *lock(&self.move_rate);
        *rate = moves + *rate * (-now.saturating_sub(*at).as_secs_f32()).exp();
        *at = now;
        *rate
    }

    fn enqueue(self: &Arc<Self>, priority: Priority, start: impl FnOnce(Running) + Send + 'static) {
        lock(&self.queues)[priority as usize].waiting.push_back(Box::new(start));
        self.dispatch();
    }

    fn dispatch(self: &Arc<Self>) {
        use Priority::{Background, Move, Person, Question, Search};
        let mut starts = Vec::new();
        let mut queues = lock(&self.queues);
        for priority in [Move, Person, Search, Question, Background] {
            while self.may_start(priority, &*queues)
                && let Some(start) = queues[priority as usize].waiting.pop_front()
            {
                queues[priority as usize].running += 1;
                starts.push((start, priority));
            }
        }
        // A job that ends at once takes the lock itself.
        drop(queues);
        for (start, priority) in starts {
            start(Running(self.clone(), priority));
        }
    }

    fn may_start(&self, priority: Priority, queues: &[Queue]) -> bool {
        let running_from = |first: Priority| queues[first as usize..].iter().map(|queue| queue.running).sum::<usize>();
        let own = queues[priority as usize].running;
        let leaves_one_for_games = running_from(Priority::Person) <= self.cores;
        let leaves_one_for_people = running_from(Priority::Search) < self.cores;
        running_from(Priority::Move) < self.cores + 2
            && match priority {
                Priority::Move => true,
                Priority::Person => leaves_one_for_games,
                // A core stays free for the moves of people.
                Priority::Search => leaves_one_for_games && own < self.cores - 1,
                Priority::Question => leaves_one_for_games && leaves_one_for_people && own == 0,
                Priority::Background => leaves_one_for_games && leaves_one_for_people,
            }
    }
}

impl Turns {
    pub fn new(at_once: usize) -> Self {
        Self { turns: Semaphore::new(at_once), places: Semaphore::new(at_once + MOST_WAITING) }
    }

    /// The turn lasts until what is returned is dropped. It is refused if too many are waiting.
    pub async fn wait(&self) -> Result<impl Send, Failure> {
        Ok((self.places.try_acquire().map_err(|_| too_many())?, self.turns.acquire().await))
    }
}

async fn wait_for_engine() -> Result<(), Failure> {
    platform::load_engine().await.then_some(()).ok_or_else(|| Failure::busy(Message::new("weights-not-loaded")))
}

fn too_many() -> Failure {
    Failure::busy(Message::new("too-many-searches"))
}

impl Drop for Running {
    fn drop(&mut self) {
        lock(&self.0.queues)[self.1 as usize].running -= 1;
        self.0.dispatch();
    }
}

impl Drop for StopWhenDropped {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn people_and_moves_pass_whatever_waits_behind_them_and_a_panic_costs_no_thread() {
        let jobs = Scheduler::start(2).unwrap();
        assert!(jobs.run(Priority::Background, || panic!("on purpose")).await.is_err());
        let mut stuck = Vec::new();
        let mut fill = |priority| {
            for _ in 0..5 {
                let (release, released) = mpsc::channel::<()>();
                let mut job = Box::pin(jobs.run(priority, move || released.recv()));
                assert!((&mut job).now_or_never().is_none());
                stuck.push((release, job));
            }
        };
        [Priority::Search, Priority::Question, Priority::Background].into_iter().for_each(&mut fill);
        assert_eq!((jobs.run(Priority::Person, || 1).await, jobs.load()), (Ok(1), 5.0));
        fill(Priority::Person);
        assert_eq!(jobs.run(Priority::Move, || 2).await, Ok(2));
    }
}
