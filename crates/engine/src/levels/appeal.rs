//! What people would think of first, for those who want to know how hard a move is to see.

use touchmove_rules::Move;

use super::{
    GameSoFar,
    dice::{BIT, Dice},
    features::Scene,
    instinct,
    sight::{ATTACK_CLASSES, Carelessness, Sight},
};

impl GameSoFar {
    /// Each legal move with the chance that a person plays it, before any calculation. The chances add up to one.
    pub fn appeal(&self) -> Vec<(Move, f32)> {
        let position = self.position();
        let moves = position.legal_moves();
        let clear = Sight::new(position.turn(), None, &[0; ATTACK_CLASSES], Carelessness::default(), Dice::new(0));
        let preferences = instinct::preferences(&Scene::new(position, self.recent, &clear), &moves);
        let likeliest = preferences.iter().copied().max().unwrap_or_default();
        let odds = preferences.iter().map(|&preference| ((preference - likeliest) as f32 / BIT as f32).exp2());
        let all: f32 = odds.clone().sum();
        moves.into_iter().zip(odds.map(|odds| odds / all)).collect()
    }
}
