//! Tells when Touchmove has not run for a while, as in a closed laptop or a frozen tab.

use std::time::Duration;

use jiff::Timestamp;

use crate::platform;

/// A running clock is looked at every second, so a gap this long is no mere delay.
const STALL: Duration = Duration::from_millis(2_500);

/// A moment by both of the machine's clocks. On some systems only the time of day goes on while they sleep.
#[derive(Clone, Copy)]
pub struct Moment {
    pub now: Duration,
    timestamp: Timestamp,
}

impl Moment {
    pub fn now() -> Self {
        Self { now: platform::now(), timestamp: platform::timestamp() }
    }

    pub fn has_stalled_since(self, earlier: Self) -> bool {
        let by_day = Duration::try_from(self.timestamp.duration_since(earlier.timestamp)).unwrap_or_default();
        self.now.saturating_sub(earlier.now).max(by_day) > STALL
    }
}
