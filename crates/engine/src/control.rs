//! A search's links to the world outside: time, a stop flag and progress.

use std::{fmt, sync::atomic::AtomicBool, time::Duration};

use crate::Analysis;

/// How a running search is timed, stopped and watched.
///
/// ```
/// use std::{sync::atomic::AtomicBool, time::{Duration, Instant}};
/// use touchmove_engine::{Control, Engine, Limits};
/// use touchmove_rules::Position;
///
/// let (start, stop) = (Instant::now(), AtomicBool::new(false));
/// let (elapsed, mut show) = (|| start.elapsed(), |so_far: &_| println!("{so_far:?}"));
/// let control = Control::timed(&elapsed).stopped_by(&stop).reporting_to(&mut show);
/// let found = Engine::default().search(&Position::start(), &[], &Limits::move_time(Duration::from_millis(5)), control);
/// assert!(found.best_move().is_some());
/// ```
pub struct Control<'a> {
    pub(crate) elapsed: &'a (dyn Fn() -> Duration + Sync),
    pub(crate) stop: Option<&'a AtomicBool>,
    pub(crate) progress: Option<&'a mut dyn FnMut(&Analysis)>,
}

impl<'a> Control<'a> {
    /// `elapsed` tells how much time this move has taken so far.
    pub fn timed(elapsed: &'a (dyn Fn() -> Duration + Sync)) -> Self {
        Self { elapsed, stop: None, progress: None }
    }

    /// For searches that are limited by depth or nodes. Time stands still, so a time limit is never reached.
    pub fn untimed() -> Self {
        Self::timed(&|| Duration::ZERO)
    }

    /// The search ends within about a thousand nodes once `flag` is set, and still gives a move.
    #[must_use]
    pub fn stopped_by(self, flag: &'a AtomicBool) -> Self {
        Self { stop: Some(flag), ..self }
    }

    /// `progress` is called after each depth, on the thread that called the search.
    #[must_use]
    pub fn reporting_to(self, progress: &'a mut dyn FnMut(&Analysis)) -> Self {
        Self { progress: Some(progress), ..self }
    }
}

impl fmt::Debug for Control<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Control").field("stop", &self.stop).finish_non_exhaustive()
    }
}
