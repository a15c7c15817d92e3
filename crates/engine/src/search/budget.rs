//! How much of the clock a move may take.

use std::time::Duration;

use crate::{Clock, Limits};

/// The time left is spread as if this many moves were still to come.
const MOVES_PLANNED: u32 = 24;
const INCREMENT_SPENT: f64 = 0.7;
/// A hard move may take this many times its share,
const LONGEST_IN_SHARES: f64 = 4.0;
/// but never more than this part of the clock.
const LONGEST_OF_CLOCK: f64 = 0.6;
/// Longer times are cut to this, so that the arithmetic cannot overflow.
const FOREVER: Duration = Duration::from_secs(1 << 32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Budget {
    /// On a clock: no new depth is begun after about this long.
    pub share: Option<Duration>,
    /// The search is broken off after this long.
    pub deadline: Option<Duration>,
}

impl Budget {
    pub fn new(limits: &Limits) -> Self {
        let (share, longest) = limits.clock.map(share_and_longest).unzip();
        Self { share, deadline: longest.into_iter().chain(limits.move_time).min() }
    }
}

fn share_and_longest(clock: Clock) -> (Duration, Duration) {
    let usable = clock.remaining.min(FOREVER).saturating_sub(clock.overhead);
    let moves = clock.moves_to_go.map_or(MOVES_PLANNED, |moves| moves.clamp(1, MOVES_PLANNED));
    // Every later move loses the overhead too; what the increment does not cover of that is set aside.
    let reserve = (clock.overhead.min(FOREVER).saturating_sub(clock.increment) * moves).min(usable / 2);
    let share = (usable - reserve) / moves + clock.increment.min(FOREVER).mul_f64(INCREMENT_SPENT);
    let longest = share.mul_f64(LONGEST_IN_SHARES).min(usable.mul_f64(LONGEST_OF_CLOCK));
    (share.min(longest), longest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_never_takes_the_whole_clock() {
        let times = [0, 1, 15, 100, 4000, 7_200_000, u64::MAX].map(Duration::from_millis);
        for (remaining, increment) in times.into_iter().flat_map(|one| times.map(|other| (one, other))) {
            for moves_to_go in [None, Some(0), Some(1), Some(40), Some(u32::MAX)] {
                let (share, longest) = share_and_longest(Clock { moves_to_go, ..Clock::new(remaining, increment) });
                assert!(share <= longest && longest <= remaining.saturating_sub(Clock::USUAL_OVERHEAD));
            }
        }
    }

    #[test]
    fn the_shorter_of_move_time_and_clock_is_the_deadline() {
        let mut limits = Limits::clock(Clock::new(Duration::from_secs(600), Duration::ZERO));
        limits.move_time = Some(Duration::from_secs(1));
        assert_eq!(Budget::new(&limits).deadline, Some(Duration::from_secs(1)));
    }
}
