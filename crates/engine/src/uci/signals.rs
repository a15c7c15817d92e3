//! What the reading thread tells one search while it runs.

use std::{
    sync::{
        Condvar, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering::SeqCst},
    },
    time::Duration,
};

use super::go::Go;

pub(super) struct Signals {
    pub stop: AtomicBool,
    /// Set just before the move is named.
    pub answered: AtomicBool,
    infinite: bool,
    pondering: Mutex<Pondering>,
    changed: Condvar,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pondering {
    Never,
    Now,
    Until(Duration),
}

impl Signals {
    pub fn new(go: &Go) -> Self {
        Self {
            stop: AtomicBool::new(false),
            answered: AtomicBool::new(false),
            infinite: go.infinite,
            pondering: Mutex::new(if go.ponder { Pondering::Now } else { Pondering::Never }),
            changed: Condvar::new(),
        }
    }

    fn pondering(&self) -> MutexGuard<'_, Pondering> {
        self.pondering.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn send_stop(&self) {
        // Under the lock, so that it cannot fall between a waiting thread's look and its sleep.
        let _lock = self.pondering();
        self.stop.store(true, SeqCst);
        self.changed.notify_all();
    }

    pub fn send_ponder_hit(&self, now: Duration) {
        let mut pondering = self.pondering();
        if *pondering == Pondering::Now {
            *pondering = Pondering::Until(now);
            self.changed.notify_all();
        }
    }

    /// Whether only another command can end this search.
    pub fn is_open_ended(&self) -> bool {
        self.infinite || *self.pondering() == Pondering::Now
    }

    /// The time that has gone off the engine's own clock.
    pub fn time_spent(&self, start: Duration, now: Duration) -> Duration {
        match *self.pondering() {
            Pondering::Never => now.saturating_sub(start),
            Pondering::Now => Duration::ZERO,
            Pondering::Until(hit) => now.saturating_sub(hit),
        }
    }

    /// Blocks until the protocol allows the move to be named.
    pub fn wait_for_leave_to_answer(&self) {
        let must_wait = |pondering: &mut _| (self.infinite || *pondering == Pondering::Now) && !self.stop.load(SeqCst);
        drop(self.changed.wait_while(self.pondering(), must_wait));
    }
}
