//! The one place where game time is read.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

/// The time since it was first asked for. Setting the computer's date does not change it.
pub fn now() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

/// How often a running clock is noted on disk, and so the most thinking time that a crash gives back.
const HEARTBEAT: Duration = Duration::from_secs(1);

/// Games whose notes fall due within this time share a commit. With one beat for all, moves would wait behind thousands.
const BEAT: Duration = Duration::from_millis(100);

/// The time until the next note, if a clock was noted just now, as it is with every step.
pub fn until_heartbeat(now: Duration) -> Duration {
    HEARTBEAT - Duration::from_nanos((now.as_nanos() % BEAT.as_nanos()) as u64)
}
