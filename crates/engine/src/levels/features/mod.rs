//! What a person notices about a position and about each move in it. Any change here needs a new fit.

mod aspects;
mod moves;
mod scene;

use touchmove_rules::Move;

use super::{GameSoFar, sight::Sight};
use scene::Scene;

/// Whose move is to be guessed.
#[derive(Clone, Copy, Debug)]
pub struct Person {
    /// On Lichess.
    pub rating: u16,
    /// The time for the whole game.
    pub seconds: u32,
    /// Whether the rating is from Lichess's first years, when the same number meant another strength.
    pub is_of_old_scale: bool,
}

impl Person {
    /// Somebody in a rapid game of ten minutes.
    pub fn rated(rating: u16) -> Self {
        Self { rating, seconds: 600, is_of_old_scale: false }
    }
}

/// The network's inputs that are on for one turn.
#[derive(Debug)]
pub struct Description {
    /// Those of the scene, then those of each move.
    inputs: Vec<u16>,
    /// Where each of these lists ends.
    ends: Vec<usize>,
    /// What each move seems to be worth once the captures are over.
    pub(super) settled: Vec<i32>,
}

impl Description {
    /// `moves` must be legal.
    pub fn new(game: &GameSoFar, moves: &[Move], person: Person, sight: &Sight) -> Self {
        let scene = Scene::new(game, moves, sight);
        let mut inputs = Vec::with_capacity(64 * (moves.len() + 2));
        scene.describe(person, &mut inputs);
        let mut ends = Vec::with_capacity(moves.len() + 1);
        ends.push(inputs.len());
        for (index, &legal) in moves.iter().enumerate() {
            scene.describe_move(legal, index, &mut inputs);
            ends.push(inputs.len());
        }
        Self { inputs, ends, settled: scene.glimpses.iter().map(|glimpse| glimpse.settled).collect() }
    }

    /// The inputs that all moves share.
    pub fn scene(&self) -> &[u16] {
        &self.inputs[..self.ends[0]]
    }

    /// The inputs of each move. The first two say where its piece goes, and where it comes from.
    pub fn moves(&self) -> impl Iterator<Item = &[u16]> {
        self.ends.windows(2).map(|ends| &self.inputs[ends[0]..ends[1]])
    }
}
