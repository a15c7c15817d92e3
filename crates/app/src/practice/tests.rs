use std::collections::HashSet;
use std::sync::LazyLock;

use fastrand::Rng;
use jiff::{ToSpan, ZonedDateTime, civil::date, tz::TimeZone};
use serde_json::json;
use touchmove_coach::puzzle::{Collection, Difficulty, Learner, Outcome, SHIPPED, Theme};
use touchmove_rules::Side;

use super::choice::{Topic, Wish};
use super::exercise::Rated;
use super::progress::{Progress, Solved, Streak};
use super::schedule::{Standing, after_try, days_until};
use super::search::is_played_by_holder;
use crate::game::Seat;
use crate::people::Holder;
use crate::table::{Settings, Table};

static COLLECTION: LazyLock<Collection> = LazyLock::new(|| Collection::read(SHIPPED).unwrap());

fn evening() -> ZonedDateTime {
    date(2027, 3, 1).at(23, 0, 0, 0).to_zoned_datetime(TimeZone::UTC).unwrap()
}

/// Somebody who takes the puzzles as they come.
struct Pupil {
    progress: Progress,
    /// The latest first.
    outcomes: Vec<Outcome>,
}

impl Pupil {
    fn new() -> Self {
        let learner = Learner::new(Vec::new());
        let (solved, tried, streak, mistakes) = Default::default();
        Self { progress: Progress { solved, tried, learner, streak, mistakes }, outcomes: Vec::new() }
    }

    fn next(&self, topic: Topic, difficulty: Option<Difficulty>, now: &ZonedDateTime) -> Option<Rated> {
        let wish = Wish { topic, difficulty, skipped: Vec::new() };
        wish.pick(&wish.aim(&self.progress, &COLLECTION, now)?, Vec::new(), &self.progress, &COLLECTION)
    }

    fn attempt(&mut self, topic: Topic, mut solves: impl FnMut(&Rated) -> bool) -> Rated {
        let rated = self.next(topic, None, &evening()).unwrap();
        self.outcomes.insert(0, Outcome { rating: rated.rating, themes: rated.themes, is_solved: solves(&rated) });
        self.progress.solved.insert(rated.id, Solved { at: evening().timestamp(), imported: None });
        self.progress.tried.insert(rated.id);
        self.progress.learner = Learner::new(self.outcomes.clone());
        rated
    }
}

/// With `--nocapture` it prints the figures.
#[test]
fn a_simulated_learner_settles_near_their_rating_within_30_puzzles() {
    let mut rng = Rng::with_seed(1);
    let (mut errors, mut later) = (Vec::new(), Vec::new());
    for strength in (600..=2_000).step_by(100) {
        let mut pupil = Pupil::new();
        for _ in 0..30 {
            pupil.attempt(Topic::Mix, |rated| rng.f64() < Learner::chance(strength, rated.rating));
        }
        errors.push(pupil.progress.learner.rating().abs_diff(strength));
        later.extend(pupil.outcomes[..15].iter().map(|outcome| outcome.is_solved));
    }
    let mean = errors.iter().sum::<u16>() / errors.len() as u16;
    let percent = 100 * later.iter().filter(|&&is_solved| is_solved).count() / later.len();
    println!("off by {mean} on average, {errors:?}; {percent}% of puzzles 16 to 30 solved");
    assert!(mean <= 100 && errors.iter().all(|&error| error <= 260), "{errors:?}");
    assert!((68..=84).contains(&percent), "{percent}");
}

#[test]
fn a_weak_theme_comes_more_often_and_no_puzzle_twice() {
    let count_forks = |handicap: u16| {
        let (mut pupil, mut rng) = (Pupil::new(), Rng::with_seed(2));
        let mut solves = |rated: &Rated| {
            let strength = 1_200 - if rated.themes.contains(Theme::Fork) { handicap } else { 0 };
            rng.f64() < Learner::chance(strength, rated.rating)
        };
        let taken: Vec<_> = (0..120).map(|_| pupil.attempt(Topic::Mix, &mut solves)).collect();
        assert_eq!(taken.iter().map(|rated| rated.id).collect::<HashSet<_>>().len(), taken.len());
        taken.iter().filter(|rated| rated.themes.contains(Theme::Fork)).count()
    };
    let (usual, weak) = (count_forks(0), count_forks(600));
    assert!(2 * weak > 3 * usual, "{usual} {weak}");
}

#[test]
fn a_beginner_starts_with_the_easiest_and_a_chosen_difficulty_is_kept() {
    let pupil = Pupil::new();
    assert!(pupil.next(Topic::Mix, None, &evening()).unwrap().rating < 700);
    for difficulty in Difficulty::ALL {
        let fork = pupil.next(Topic::Theme(Theme::Fork), Some(difficulty), &evening()).unwrap();
        assert_eq!((Difficulty::of(fork.rating), fork.themes.contains(Theme::Fork)), (difficulty, true));
    }
}

#[test]
fn the_daily_set_ends_after_five_until_the_next_day_and_a_streak_gets_harder() {
    let mut pupil = Pupil::new();
    for _ in 0..5 {
        pupil.attempt(Topic::Daily, |_| true);
    }
    assert!(pupil.next(Topic::Daily, None, &evening()).is_none());
    assert!(pupil.next(Topic::Daily, None, &evening().checked_add(2.hours()).unwrap()).is_some());

    let ratings = [0, 10, 20, 5_000].map(|length| {
        pupil.progress.streak = Streak { length, best: length };
        pupil.next(Topic::Streak, None, &evening()).unwrap().rating
    });
    assert!(ratings.is_sorted() && ratings[2] > ratings[0] + 500, "{ratings:?}");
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
