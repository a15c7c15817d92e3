use jiff::{Timestamp, ToSpan, ZonedDateTime, civil::date, tz::TimeZone};
use serde_json::json;
use touchmove_coach::motif::Motif;
use touchmove_coach::puzzle::{self, Difficulty, Shipped, shipped};
use touchmove_rules::Side;

use super::exercise::{Exercise, Topic, after_try, days_until, is_played_by_holder, next};
use super::store::{Progress, Standing};
use crate::game::Seat;
use crate::people::Holder;
use crate::table::{Settings, Table};

fn evening() -> ZonedDateTime {
    date(2027, 3, 1).at(23, 0, 0, 0).to_zoned_datetime(TimeZone::UTC).unwrap()
}

/// Solves so many puzzles, one after the other.
fn solve(count: usize, subject: Topic, from: Difficulty) -> Vec<&'static Shipped> {
    let mut progress = Progress::default();
    let solve_next = |second: usize| {
        let Some(Exercise::Shipped(one)) = next(&progress, subject, from, &[], &evening()) else { panic!("none") };
        progress.solved.insert(one.id.to_owned(), Timestamp::from_second(second as i64).unwrap());
        one
    };
    (0..count).map(solve_next).collect()
}

#[test]
fn a_mistake_stays_away_longer_each_time_and_is_then_learnt() {
    let mut now = evening();
    let mut standing = Standing { streak: 0, due_at: Some(now.timestamp()) };
    let mut gaps = Vec::new();
    while let Standing { due_at: Some(at), streak } = after_try(standing, true, &now) {
        gaps.push(days_until(at, &now));
        standing = Standing { due_at: Some(at), streak };
        now = at.to_zoned_datetime(TimeZone::UTC);
    }
    assert_eq!(gaps, [1, 3, 7, 21]);
}

#[test]
fn help_starts_the_intervals_again_and_a_second_try_changes_nothing() {
    let now = evening();
    let lapsed = after_try(Standing { streak: 3, due_at: Some(now.timestamp()) }, false, &now);
    assert_eq!(lapsed, Standing { streak: 0, due_at: Some(now.timestamp() + 10.minutes()) });
    assert_eq!(after_try(lapsed, true, &now), lapsed);
}

#[test]
fn a_mix_begins_with_the_simplest_themes_and_takes_in_all() {
    let themes: Vec<_> = solve(70, Topic::Mix, Difficulty::Easy).iter().map(|one| one.theme).collect();
    assert!(themes[..6].iter().all(|theme| [Motif::HangingPiece, Motif::Mate].contains(theme)));
    assert!(puzzle::THEMES.iter().all(|theme| themes.contains(theme)));
}

#[test]
fn a_theme_goes_on_with_harder_puzzles_then_easier_ones_and_then_starts_again() {
    let count = shipped().iter().filter(|one| one.theme == Motif::Pin).count();
    let solved = solve(count + 1, Topic::Theme(Motif::Pin), Difficulty::Medium);
    let mut order: Vec<_> = solved[..count].iter().map(|one| one.difficulty).collect();
    order.dedup();
    assert_eq!(order, [Difficulty::Medium, Difficulty::Hard, Difficulty::Easy]);
    assert_eq!(solved[count].id, solved[0].id);
}

#[test]
fn at_one_screen_the_typed_names_tell_whose_mistakes_they_are() {
    let own_sides = |request| {
        let settings = Settings::new(&serde_json::from_value(request).unwrap(), None, 0).unwrap();
        let table = Table::open(settings, Default::default());
        let seat = |side| Seat { side, token: String::new(), holder: Holder::Nobody, name: Some("Anna".to_owned()) };
        Side::ALL.map(|side| is_played_by_holder(&table, &seat(side)))
    };
    assert_eq!(own_sides(json!({})), [true, true]);
    assert_eq!(own_sides(json!({"black": "anna"})), [false, true]);
    assert_eq!(own_sides(json!({"black": "Ben"})), [true, false]);
    assert_eq!(own_sides(json!({"white": "Cem", "black": "Ben"})), [false, false]);
}
