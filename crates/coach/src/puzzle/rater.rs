//! Estimates how hard a puzzle is: a network with one hidden layer, which the example `puzzles` fits to rated ones.

use std::ops::RangeInclusive;

use touchmove_engine::Engine;

use super::{Puzzle, TRAITS};
use crate::motif::lead;

/// A mate in one by a side that leads by this many pawns is the easier,
const FAR_AHEAD: i32 = 4;
/// the fewer pieces there are below this number.
const FULL_BOARD: f32 = 20.0;
const FREE_PIECE: f32 = 0.4;

/// The ratings that a puzzle can have. Lichess's lie between these too.
pub const RATINGS: RangeInclusive<u16> = 400..=2_950;

/// The weights of the network.
#[derive(Clone, Debug, PartialEq)]
pub struct RatingModel {
    /// A row for each trait, then the biases, and last the output's weights.
    pub rows: Vec<[f32; Self::HIDDEN]>,
}

impl RatingModel {
    /// The width of the hidden layer.
    pub const HIDDEN: usize = 64;
    /// An output of zero is this rating,
    pub const MIDDLE: f32 = 1_400.0;
    /// and each unit is this many points.
    pub const UNIT: f32 = 500.0;

    /// The hidden layer.
    pub fn activations(&self, traits: &[f32; TRAITS]) -> [f32; Self::HIDDEN] {
        let mut sums = self.rows[TRAITS];
        for (value, row) in traits.iter().zip(&self.rows).filter(|(value, _)| **value != 0.0) {
            sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += value * weight);
        }
        sums.map(|sum| sum.max(0.0))
    }

    /// The rating that these activations stand for.
    pub fn output(&self, activations: &[f32; Self::HIDDEN]) -> f32 {
        let units: f32 = activations.iter().zip(&self.rows[TRAITS + 1]).map(|(active, weight)| active * weight).sum();
        Self::MIDDLE + Self::UNIT * units
    }
}

/// Estimates ratings on Lichess's scale. Each takes about a millisecond.
#[derive(Debug)]
pub struct Rater {
    model: RatingModel,
    engine: Engine,
}

impl Default for Rater {
    fn default() -> Self {
        let weights = include_bytes!("rating.bin").as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes));
        let rows = weights.collect::<Vec<_>>().as_chunks().0.to_vec();
        Self { model: RatingModel { rows }, engine: Engine::new(0) }
    }
}

impl Rater {
    /// One of [`RATINGS`].
    pub fn rate(&mut self, puzzle: &Puzzle) -> u16 {
        let rating = self.model.output(&self.model.activations(&puzzle.traits(&mut self.engine)));
        let lowest = f32::from(*RATINGS.start());
        let eased = lowest + (rating - lowest) * ease(puzzle);
        (eased.round() as u16).clamp(*RATINGS.start(), *RATINGS.end())
    }
}

/// Lichess hardly has the two simplest kinds of puzzle, so the network takes them for odd and hard. Of what it puts
/// above the lowest rating, they keep only a part. That part is chosen, not fitted.
fn ease(puzzle: &Puzzle) -> f32 {
    let start = puzzle.start();
    let board = start.board();
    let &[only] = puzzle.solution() else { return 1.0 };
    let after = start.play_unchecked(only);
    let is_far_ahead = lead(&start, start.turn()) >= FAR_AHEAD;
    let is_free =
        start.captured_by(only).is_some() && after.legal_moves().iter().all(|answer| answer.to() != only.to());
    match after.is_checkmate() {
        true if is_far_ahead => ((board.occupied().len() - 1) as f32 / FULL_BOARD).min(1.0),
        false if is_free => FREE_PIECE,
        _ => 1.0,
    }
}
