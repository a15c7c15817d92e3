//! The clock, with time as an argument.

use std::time::Duration;

use touchmove_arbiter::{Clock, TimeControl};
use touchmove_rules::Side::{Black, White};

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

fn running(control: TimeControl) -> Clock {
    let mut clock = Clock::new([control; 2]);
    clock.start(White, seconds(100));
    clock
}

#[test]
fn a_delay_passes_before_the_time_counts_down_and_is_not_saved() {
    let mut clock = running(TimeControl::new(seconds(60)).with_delay(seconds(5)));
    assert_eq!((clock.left(White, seconds(103)), clock.delay_left(seconds(103))), (seconds(60), seconds(2)));
    clock.press(seconds(103));
    assert_eq!((clock.left(White, seconds(111)), clock.left(Black, seconds(111))), (seconds(60), seconds(57)));
    assert_eq!(clock.until_flag(seconds(103)), Some(seconds(65)));
}

#[test]
fn an_increment_does_not_raise_a_fallen_flag() {
    let mut clock = running(TimeControl::new(seconds(60)).with_increment(seconds(10)));
    assert_eq!(clock.flagged(seconds(159)), None);
    clock.press(seconds(160));
    assert_eq!(clock.flagged(seconds(160)), Some(White));
}

#[test]
fn a_stopped_clock_keeps_its_time() {
    let mut clock = running(TimeControl::new(seconds(60)).with_increment(seconds(10)));
    clock.stop(seconds(120));
    assert_eq!((clock.left(White, seconds(9_000)), clock.flagged(seconds(9_000))), (seconds(40), None));
}

#[test]
fn time_in_which_nobody_could_play_is_free() {
    let mut clock = running(TimeControl::new(seconds(60)));
    clock.set_spent(seconds(15), seconds(9_000));
    assert_eq!(clock.left(White, seconds(9_005)), seconds(40));
}

#[test]
fn a_wrong_claim_costs_two_minutes_from_an_hour_for_sixty_moves_and_one_below() {
    let penalty = |time, increment| {
        running(TimeControl::new(seconds(time)).with_increment(seconds(increment))).wrong_claim_penalty().as_secs()
    };
    assert_eq!([penalty(300, 2), penalty(1_799, 30), penalty(1_800, 30), penalty(3_600, 0)], [60, 60, 120, 120]);
}
