//! How long the computer takes over a move that it has at once. An instant answer hurries a child, and is easy to miss.
//!
//! ```
//! use std::time::Duration;
//! use touchmove_engine::{GameSoFar, pace::{Budget, Situation}};
//! use touchmove_rules::Position;
//!
//! let start = Position::start();
//! let budget = Budget { left: Duration::from_secs(60), increment: Duration::ZERO };
//! let situation = Situation::new(&GameSoFar::from(start), start.judge("e2e4".parse()?)?, 1200, budget);
//! assert!(situation.time(7) < Duration::from_secs(5));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::time::Duration;

use touchmove_rules::{Move, Position};

use super::{GameSoFar, dice::Dice};
use crate::people::likelihoods;

/// How many [`features`](Situation::features) a situation has.
pub const FEATURES: usize = 6;
/// Of the logarithm of the seconds that people take on average. `examples/pace.rs` fits them, and the spread.
const WEIGHTS: [f32; FEATURES] = [-1.848, 0.598, -2.066, -0.331, 0.276, 0.11];
/// The standard deviation of the logarithm of the time, in like situations.
const SPREAD: f32 = 0.95;
/// People count on the increments of about so many moves.
const MOVES_AHEAD: u32 = 20;
/// With every so many moves, what is known by heart counts e times less.
const OPENING_MOVES: f32 = 5.0;
/// People think for minutes at times, but nobody likes to wait so long for a computer.
const LONGEST: Duration = Duration::from_secs(20);
/// A move that comes sooner is easy to miss.
const SHORTEST: Duration = Duration::from_millis(450);
/// So much always stays on the clock.
const RESERVE: Duration = Duration::from_secs(2);
/// No move takes more than one of so many parts of the rest.
const FEWEST_PARTS: u32 = 8;

/// The mover's clock at the start of the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    /// Until the flag falls.
    pub left: Duration,
    /// What each move adds.
    pub increment: Duration,
}

/// What decides how long people think about a move when a clock runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Situation {
    budget: Budget,
    key: u64,
    /// 1 at the first move, and nearly 0 after the opening.
    opening: f32,
    is_recapture: bool,
    /// The entropy of people's choices here.
    doubt: f32,
    /// The negative logarithm of the share of people who choose this move.
    surprise: f32,
}

/// The time for a move without a clock: from half a second to a little over one.
pub fn moment(position: &Position, seed: u64) -> Duration {
    let is_obvious = position.count_legal_moves() == 1 || position.fullmove_number() <= 3;
    let whim = Dice::new(seed).with(position.key()).below(600);
    Duration::from_millis(if is_obvious { 450 + whim / 3 } else { 600 + whim })
}

impl Situation {
    /// Somebody of this rating is about to play `chosen`.
    pub fn new(game: &GameSoFar, chosen: Move, rating: u16, budget: Budget) -> Self {
        let position = game.position();
        let shares = likelihoods(game, rating);
        let information = |share: f32| -share.max(0.001).ln();
        let share = shares.iter().find(|(legal, _)| *legal == chosen).map_or(0.0, |&(_, share)| share);
        let was_own = |before: &Position| before.board().side(position.turn()).contains(chosen.to());
        Self {
            budget,
            key: position.key(),
            opening: ((1.0 - position.fullmove_number() as f32) / OPENING_MOVES).exp(),
            is_recapture: position.captured_by(chosen).is_some() && game.earlier().last().is_some_and(was_own),
            doubt: shares.iter().map(|&(_, share)| share * information(share)).sum(),
            surprise: information(share),
        }
    }

    /// What the time is fitted to: 1, the logarithm of the budget, and the other fields in their order.
    pub fn features(&self) -> [f32; FEATURES] {
        let budget = self.budget.left.saturating_add(self.budget.increment.saturating_mul(MOVES_AHEAD));
        [1.0, budget.as_secs_f32().ln_1p(), self.opening, f32::from(self.is_recapture), self.doubt, self.surprise]
    }

    /// The time to take, drawn by the seed. Whoever takes no more than this never runs out of time.
    pub fn time(&self, seed: u64) -> Duration {
        let mean: f32 = self.features().iter().zip(WEIGHTS).map(|(feature, weight)| feature * weight).sum();
        let drawn = (mean + SPREAD * bell(Dice::new(seed).with(self.key)) - SPREAD * SPREAD / 2.0).exp();
        let wanted = Duration::try_from_secs_f32(drawn).unwrap_or(LONGEST).clamp(SHORTEST, LONGEST);
        wanted.min(self.budget.left.saturating_sub(RESERVE) / FEWEST_PARTS)
    }
}

/// Nearly a standard normal number: the sum of three even ones from -1 to 1.
fn bell(dice: Dice) -> f32 {
    (0..3).map(|throw| dice.with(throw).below(2001) as f32 / 1000.0 - 1.0).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn budget(seconds: u64) -> Budget {
        Budget { left: Duration::from_secs(seconds), increment: Duration::ZERO }
    }

    fn middlegame(seconds: u64) -> Situation {
        Situation { budget: budget(seconds), key: 1, opening: 0.0, is_recapture: false, doubt: 1.5, surprise: 1.5 }
    }

    fn average(situation: Situation) -> Duration {
        (0..200).map(|seed| situation.time(seed)).sum::<Duration>() / 200
    }

    #[test]
    fn it_is_quick_in_the_opening_on_recaptures_and_on_obvious_moves() {
        let usual = middlegame(300);
        assert!(average(Situation { opening: 1.0, ..usual }) * 2 < average(usual));
        assert!(average(Situation { is_recapture: true, ..usual }) < average(usual));
        assert!(average(Situation { doubt: 0.0, surprise: 0.0, ..usual }) < average(usual));
        assert!(average(middlegame(60)) * 2 < average(usual));
    }

    #[test]
    fn no_game_is_long_enough_to_use_up_the_clock() {
        for seconds in [1, 3, 15, 60, 86_400] {
            let mut hard = Situation { doubt: 4.0, surprise: 7.0, ..middlegame(seconds) };
            for seed in 0..6_000 {
                let time = hard.time(seed);
                assert!(time <= LONGEST);
                hard.budget.left -= time;
            }
            assert!(hard.budget.left >= RESERVE.min(budget(seconds).left), "{seconds}");
        }
    }

    #[test]
    fn only_taking_the_piece_that_has_just_captured_is_a_recapture() {
        let is_recapture = |moves: &str| {
            let mut game = GameSoFar::from(Position::start());
            let mut last = None;
            for uci in moves.split(' ') {
                let played = game.position().judge(uci.parse().unwrap()).unwrap();
                last = Some(Situation::new(&game, played, 1200, budget(60)));
                game.play(played).unwrap();
            }
            last.unwrap().is_recapture
        };
        assert_eq!(["e2e4 d7d5 e4d5", "e2e4 d7d5 e4d5 d8d5"].map(is_recapture), [false, true]);
    }

    #[test]
    fn without_a_clock_a_move_takes_a_moment() {
        let later: Position = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 30".parse().unwrap();
        assert!((0..100).all(|seed| (450..650).contains(&moment(&Position::start(), seed).as_millis())));
        assert!((0..100).all(|seed| (600..1200).contains(&moment(&later, seed).as_millis())));
    }
}
