//! A search on a thread of its own, so that keys and clocks go on meanwhile.

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Receiver;
use std::thread::{self, JoinHandle};

use touchmove_app::game;

use super::bell::Bell;

/// Dropping it stops the search.
pub struct Job<T> {
    stop: Arc<AtomicBool>,
    outcome: Receiver<thread::Result<T>>,
    thread: Option<JoinHandle<bool>>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(bell: &Bell, work: impl FnOnce(&AtomicBool) -> T + Send + 'static) -> io::Result<Self> {
        let (stop, (post, outcome)) = (Arc::<AtomicBool>::default(), bell.mailbox());
        let flag = stop.clone();
        let run = move || post.send(panic::catch_unwind(AssertUnwindSafe(|| work(&flag))));
        Ok(Self { stop, outcome, thread: Some(thread::Builder::new().stack_size(game::STACK_BYTES).spawn(run)?) })
    }

    /// Gives the result once. A panic of the search becomes the caller's.
    pub fn finished(&self) -> Option<T> {
        Some(self.outcome.try_recv().ok()?.unwrap_or_else(|panic| panic::resume_unwind(panic)))
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
        drop(self.thread.take().map(JoinHandle::join));
    }
}
