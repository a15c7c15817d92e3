//! Keeps thinking off the threads that serve requests.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread;

use axum::http::StatusCode;
use tokio::sync::oneshot;
use touchmove_app::{game::STACK_BYTES, words::Message};

use super::{Failure, limits::WAITING_SEARCHES};

type Job = Box<dyn FnOnce() + Send>;

/// A fixed number of threads that take jobs in order of arrival.
pub struct Pool {
    jobs: mpsc::Sender<Job>,
    waiting: Arc<AtomicUsize>,
}

impl Pool {
    pub fn of(threads: usize) -> Self {
        Self::start(threads, 0)
    }

    /// Its threads give way to moves.
    pub fn in_background(threads: usize) -> Self {
        Self::start(threads, 5)
    }

    /// Its threads get a core only when nothing else needs one.
    pub fn in_idle_time(threads: usize) -> Self {
        Self::start(threads, 19)
    }

    fn start(threads: usize, niceness: i32) -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        let queue = Arc::new(Mutex::new(queue));
        for queue in vec![queue; threads] {
            let next = move || queue.lock().unwrap_or_else(PoisonError::into_inner).recv().ok();
            // If no thread at all can be started, each job fails with a message.
            drop(thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
                give_way(niceness);
                std::iter::from_fn(next).for_each(|job| drop(catch_unwind(AssertUnwindSafe(job))));
            }));
        }
        Self { jobs, waiting: Arc::default() }
    }

    /// For work that may be refused, unlike a ruling that a game is waiting for.
    pub fn has_room(&self) -> Result<(), Failure> {
        let busy = || Failure::new(StatusCode::SERVICE_UNAVAILABLE, Message::new("too-many-searches"));
        (self.waiting.load(Relaxed) < WAITING_SEARCHES).then_some(()).ok_or_else(busy)
    }

    /// A job is skipped if whoever asked for it has gone before its turn comes.
    pub async fn run<T: Send + 'static>(&self, job: impl FnOnce() -> T + Send + 'static) -> Result<T, Failure> {
        let ((reply, answer), waiting) = (oneshot::channel(), self.waiting.clone());
        waiting.fetch_add(1, Relaxed);
        drop(self.jobs.send(Box::new(move || {
            waiting.fetch_sub(1, Relaxed);
            if !reply.is_closed() {
                drop(reply.send(job()));
            }
        })));
        answer.await.map_err(Failure::internal)
    }
}

/// On Linux a priority belongs to one thread, and to the threads and programs that it starts.
#[cfg(target_os = "linux")]
fn give_way(niceness: i32) {
    let (Ok(_) | Err(_)) = rustix::process::nice(niceness);
}

#[cfg(not(target_os = "linux"))]
fn give_way(_niceness: i32) {}
