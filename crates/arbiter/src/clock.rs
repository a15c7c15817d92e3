//! A chess clock that is told the time.

use std::time::Duration;

use touchmove_rules::Side;

const MINUTE: Duration = Duration::from_secs(60);

/// The time that one side gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct TimeControl {
    /// For the whole game.
    pub time: Duration,
    /// Added after each move.
    pub increment: Duration,
    /// Passes at the start of each turn before the time counts down.
    pub delay: Duration,
}

impl TimeControl {
    /// So much time for the whole game, and no more.
    pub const fn new(time: Duration) -> Self {
        Self { time, increment: Duration::ZERO, delay: Duration::ZERO }
    }

    /// The same with an increment.
    #[must_use]
    pub const fn with_increment(self, increment: Duration) -> Self {
        Self { increment, ..self }
    }

    /// The same with a delay.
    #[must_use]
    pub const fn with_delay(self, delay: Duration) -> Self {
        Self { delay, ..self }
    }
}

/// Two clocks of which at most one runs. Each `now` is the time since any fixed moment of the caller's choice.
///
/// ```
/// use std::time::Duration;
/// use touchmove_arbiter::{Clock, TimeControl};
/// use touchmove_rules::Side;
///
/// let seconds = Duration::from_secs;
/// let mut clock = Clock::new([TimeControl::new(seconds(60)).with_increment(seconds(2)); 2]);
/// clock.start(Side::White, seconds(0));
/// clock.press(seconds(10));
/// assert_eq!(clock.left(Side::White, seconds(30)), seconds(52));
/// assert_eq!(clock.flagged(seconds(70)), Some(Side::Black));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    controls: [TimeControl; 2],
    /// For the side that runs: what it had when its turn began.
    banked: [Duration; 2],
    run: Option<Run>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Run {
    side: Side,
    since: Duration,
    /// What the turn had already taken at `since`.
    earlier: Duration,
}

impl Clock {
    /// White's and Black's clocks, both full and stopped.
    pub fn new(controls: [TimeControl; 2]) -> Self {
        Self { controls, banked: controls.map(|control| control.time), run: None }
    }

    /// The time that a side gets.
    pub fn control(&self, side: Side) -> TimeControl {
        self.controls[side.index()]
    }

    /// The side whose clock runs.
    pub fn running(&self) -> Option<Side> {
        self.run.map(|run| run.side)
    }

    /// How long the running turn has taken, its delay included.
    pub fn spent(&self, now: Duration) -> Duration {
        self.run.map_or(Duration::ZERO, |run| run.earlier.saturating_add(now.saturating_sub(run.since)))
    }

    /// What a side's clock shows.
    pub fn left(&self, side: Side, now: Duration) -> Duration {
        let spent = if self.running() == Some(side) { self.spent(now) } else { Duration::ZERO };
        self.banked[side.index()].saturating_sub(spent.saturating_sub(self.control(side).delay))
    }

    /// What is left of the running turn's delay.
    pub fn delay_left(&self, now: Duration) -> Duration {
        self.running().map_or(Duration::ZERO, |side| self.control(side).delay.saturating_sub(self.spent(now)))
    }

    /// How long until the running side's flag falls.
    pub fn until_flag(&self, now: Duration) -> Option<Duration> {
        self.running().map(|side| self.left(side, now).saturating_add(self.delay_left(now)))
    }

    /// The running side, if its time is up.
    pub fn flagged(&self, now: Duration) -> Option<Side> {
        self.running().filter(|_| self.until_flag(now) == Some(Duration::ZERO))
    }

    /// Begins a side's turn, and stops any other.
    pub fn start(&mut self, side: Side, now: Duration) {
        self.stop(now);
        self.run = Some(Run { side, since: now, earlier: Duration::ZERO });
    }

    /// Says that the running turn has taken just `spent` by `now`, so that time in which nobody could play is free.
    pub fn set_spent(&mut self, spent: Duration, now: Duration) {
        self.run = self.run.map(|run| Run { since: now, earlier: spent, ..run });
    }

    /// Stops the clocks, with no increment.
    pub fn stop(&mut self, now: Duration) {
        self.banked = Side::ALL.map(|side| self.left(side, now));
        self.run = None;
    }

    /// The running side has moved: it gets its increment, and the other side's turn begins. A fallen flag stays down.
    pub fn press(&mut self, now: Duration) {
        if let Some(side) = self.running().filter(|_| self.flagged(now).is_none()) {
            self.start(!side, now);
            self.add(side, self.control(side).increment);
        }
    }

    /// Stops the clocks and sets what White and Black have left.
    pub fn set(&mut self, left: [Duration; 2]) {
        self.banked = left;
        self.run = None;
    }

    /// Gives a side more time.
    pub fn add(&mut self, side: Side, extra: Duration) {
        self.banked[side.index()] = self.banked[side.index()].saturating_add(extra);
    }

    /// What a wrong claim gives the opponent: two minutes (Laws, Article 9.5.3), or one in rapid and blitz, where sixty
    /// moves leave a player less than an hour (Appendices A.1, A.3 and B.3).
    pub fn wrong_claim_penalty(&self) -> Duration {
        let is_rapid =
            |control: &TimeControl| control.time.saturating_add(control.increment.saturating_mul(60)) < 60 * MINUTE;
        if self.controls.iter().any(is_rapid) { MINUTE } else { 2 * MINUTE }
    }
}
