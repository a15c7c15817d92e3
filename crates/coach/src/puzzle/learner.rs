//! How good somebody is at puzzles, worked out from how they did at the latest ones.

use super::{RATINGS, Theme, Themes};

/// A puzzle that is rated this much lower than the learner is solved three times in four.
const COMFORT: u16 = 190;
/// The ratings that are weighed against each other.
const CANDIDATES: std::ops::Range<u16> = 200..3_200;
const CANDIDATE_STEP: usize = 10;
/// Somebody who is new is most likely a beginner, and a rating that is this much further off is e times less likely.
const BEGINNER: f64 = 500.0;
const PRIOR_SPREAD: f64 = 350.0;
/// People improve, so each outcome counts this much less with each later one.
const FADING: f64 = 0.985;
/// Anybody slips, or guesses right, this often.
const LUCK: f64 = 0.02;
/// A theme is taken to be as well known as any other until this many outcomes say otherwise.
const THEME_DOUBT: f64 = 4.0;
/// A theme that is solved half as often as it should be comes about six times as often.
const WEAKNESS_WEIGHT: f64 = 5.0;

/// The first go at a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The puzzle's.
    pub rating: u16,
    /// The puzzle's.
    pub themes: Themes,
    /// Without a wrong move or a hint.
    pub is_solved: bool,
}

/// Somebody who solves puzzles.
///
/// ```
/// use touchmove_coach::puzzle::{Learner, Outcome, Themes};
///
/// let solved = Outcome { rating: 1_200, themes: Themes::default(), is_solved: true };
/// assert!(Learner::new(vec![solved]).rating() > Learner::new(Vec::new()).rating());
/// ```
#[derive(Clone, Debug)]
pub struct Learner {
    outcomes: Vec<Outcome>,
    rating: u16,
}

impl Learner {
    /// Earlier outcomes than so many have faded.
    pub const MEMORY: usize = 200;

    /// From outcomes with the latest first.
    pub fn new(outcomes: Vec<Outcome>) -> Self {
        let candidates = CANDIDATES.step_by(CANDIDATE_STEP);
        let weights: Vec<_> = candidates.clone().map(|rating| likelihood(rating, &outcomes)).collect();
        let half = weights.iter().sum::<f64>() / 2.0;
        let mut below = 0.0;
        let median = candidates.zip(weights).find(|(_, weight)| {
            below += weight;
            below >= half
        });
        Self { rating: median.map_or(CANDIDATES.start, |(rating, _)| rating), outcomes }
    }

    /// The rating of the puzzles that they solve half of the time.
    pub fn rating(&self) -> u16 {
        self.rating
    }

    /// The rating of the puzzles that they solve three times in four.
    pub fn level(&self) -> u16 {
        self.rating.saturating_sub(COMFORT).clamp(*RATINGS.start(), *RATINGS.end())
    }

    /// How many times as often as another a theme should come. It is more than one for a theme in which they do worse
    /// than their rating says.
    pub fn need(&self, theme: Theme) -> f64 {
        let (mut shortfall, mut count) = (0.0, THEME_DOUBT);
        for (outcome, weight) in faded(&self.outcomes).filter(|(outcome, _)| outcome.themes.contains(theme)) {
            shortfall += weight * (Self::chance(self.rating, outcome.rating) - f64::from(u8::from(outcome.is_solved)));
            count += weight;
        }
        (WEAKNESS_WEIGHT * shortfall / count).exp()
    }

    /// How likely a learner of one rating is to solve a puzzle of another, on Elo's scale.
    pub fn chance(learner: u16, puzzle: u16) -> f64 {
        1.0 / (1.0 + 10_f64.powf((f64::from(puzzle) - f64::from(learner)) / 400.0))
    }
}

fn faded(outcomes: &[Outcome]) -> impl Iterator<Item = (&Outcome, f64)> {
    outcomes.iter().take(Learner::MEMORY).zip((0..).map(|age| FADING.powi(age)))
}

/// How well a rating explains the outcomes.
fn likelihood(rating: u16, outcomes: &[Outcome]) -> f64 {
    let evidence = faded(outcomes).map(|(outcome, weight)| {
        let chance = LUCK / 2.0 + (1.0 - LUCK) * Learner::chance(rating, outcome.rating);
        weight * if outcome.is_solved { chance } else { 1.0 - chance }.ln()
    });
    (evidence.sum::<f64>() - (f64::from(rating) - BEGINNER).abs() / PRIOR_SPREAD).exp()
}
