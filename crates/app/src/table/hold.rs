//! A clock stands while its player could not play. That is no event: it goes on by itself once they can.

use std::time::Duration;

use touchmove_arbiter::Clock;

use super::{Table, event::Offer};
use crate::common::BySide;

impl Table {
    /// The clocks as they are shown, which is stopped while they are held.
    pub fn clock(&self) -> Option<Clock> {
        let mut clock = self.clock?;
        if let Some(held_at) = self.held_at {
            clock.stop(held_at);
        }
        Some(clock)
    }

    /// The clock, while it runs.
    pub fn running_clock(&self) -> Option<&Clock> {
        self.started_clock().filter(|_| !self.is_held())
    }

    /// The clock, while it runs or is only held.
    pub(super) fn started_clock(&self) -> Option<&Clock> {
        self.clock.as_ref().filter(|clock| clock.running().is_some())
    }

    pub fn is_held(&self) -> bool {
        self.held_at.is_some()
    }

    /// The sides whose clock stands until their player is back.
    pub fn awaited(&self) -> BySide<bool> {
        self.awaited
    }

    pub fn set_awaited(&mut self, awaited: BySide<bool>, now: Duration) {
        self.release(now);
        self.awaited = awaited;
        self.hold_if_due(now);
    }

    /// How long the turn has taken, if it is timed.
    pub fn spent(&self, now: Duration) -> Option<Duration> {
        self.started_clock().map(|clock| clock.spent(self.clock_time(now)))
    }

    /// Says that the turn has taken just `spent` by `now`.
    pub fn set_spent(&mut self, spent: Duration, now: Duration) {
        let now = self.clock_time(now);
        if let Some(clock) = &mut self.clock {
            clock.set_spent(spent, now);
        }
    }

    /// The moment at which the clock is read.
    pub(super) fn clock_time(&self, now: Duration) -> Duration {
        self.held_at.unwrap_or(now)
    }

    pub(super) fn release(&mut self, now: Duration) {
        if let (Some(held_at), Some(clock)) = (self.held_at.take(), &mut self.clock) {
            clock.set_spent(clock.spent(held_at), now);
        }
    }

    pub(super) fn hold_if_due(&mut self, now: Duration) {
        // At one screen such a question takes the place of the game. Across devices it would be free thinking time.
        let is_asking = self.question.is_some_and(|open| matches!(open.offer, Offer::Pause | Offer::Takeback));
        let is_due = self.awaited[self.position().turn()] || (is_asking && !self.settings.across_devices);
        self.held_at = (is_due && self.started_clock().is_some()).then_some(now);
    }
}
