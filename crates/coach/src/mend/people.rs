//! Asks the model of people, once for each position and only so often.

use std::collections::BTreeMap;

use touchmove_engine::{GameSoFar, people::likelihoods};
use touchmove_rules::{Move, Position};

use super::costs::Cost;

/// A question takes up to 150 microseconds.
pub const QUESTIONS: usize = 1500;

/// Of the players whom the model imitates. Most who bring a sheet with slips are learners.
const RATING: u16 = 1300;

/// No move is less likely than this, whatever the model thinks.
const LEAST_LIKELIHOOD: f32 = 0.001;

/// A position's key and the move that led to it.
type Question = (u64, Option<Move>);

pub struct People {
    start: Position,
    answers: BTreeMap<Question, Vec<(Move, f32)>>,
}

impl People {
    pub fn new(start: Position) -> Self {
        Self { start, answers: BTreeMap::new() }
    }

    pub fn asked(&self) -> usize {
        self.answers.len()
    }

    /// The likelihood of each move in the `position` after `moves`, the likeliest first. `None` if that is a new
    /// question, and `most` have been asked.
    pub fn ask(&mut self, moves: &[Move], position: &Position, most: usize) -> Option<&[(Move, f32)]> {
        let key = (position.key(), moves.last().copied());
        if !self.answers.contains_key(&key) && self.asked() < most {
            let game = GameSoFar::new(self.start, moves).ok()?;
            self.answers.insert(key, likelihoods(&game, RATING));
        }
        self.answers.get(&key).map(Vec::as_slice)
    }
}

/// How unlikely it is that somebody plays `legal`.
pub fn surprise(likelihoods: &[(Move, f32)], legal: Move) -> Cost {
    let likelihood = likelihoods.iter().find(|&&(known, _)| known == legal).map_or(0.0, |&(_, likelihood)| likelihood);
    (-10.0 * (likelihood + LEAST_LIKELIHOOD).ln()).round() as Cost
}
