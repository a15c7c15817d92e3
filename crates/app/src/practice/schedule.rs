//! When a mistake comes back. Days are those of the calendar, so that "tomorrow" is true at any hour.

use jiff::{SignedDuration, Span, Timestamp, ZonedDateTime};
use touchmove_coach::puzzle::days_until_return;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// How many times in a row the mistake was put right without help.
    pub streak: u8,
    /// `None` once it is learnt.
    pub due_at: Option<Timestamp>,
}

/// After a wrong try or a hint: long enough to have thought of something else.
const SAME_DAY: SignedDuration = SignedDuration::from_mins(10);

pub fn is_due(standing: Standing, now: &ZonedDateTime) -> bool {
    standing.due_at.is_some_and(|at| at <= now.timestamp())
}

/// A mistake that is not due stays as it is, so a try that is sent twice counts once.
pub fn after_try(standing: Standing, is_unaided_solution: bool, now: &ZonedDateTime) -> Standing {
    if !is_due(standing, now) {
        return standing;
    }
    let streak = if is_unaided_solution { standing.streak.saturating_add(1) } else { 0 };
    let due_at = days_until_return(streak).and_then(|days| match days {
        0 => now.timestamp().checked_add(SAME_DAY).ok(),
        _ => Some(now.checked_add(Span::new().days(days)).ok()?.start_of_day().ok()?.timestamp()),
    });
    Standing { streak, due_at }
}

/// Zero for any time of today, or before.
pub fn days_until(at: Timestamp, now: &ZonedDateTime) -> usize {
    (at.to_zoned_datetime(now.time_zone().clone()).date() - now.date()).get_days().try_into().unwrap_or(0)
}
