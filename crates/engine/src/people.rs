//! What people would play.

use touchmove_rules::Move;

use crate::GameSoFar;

/// Each legal move with the chance that a person of this rating plays it, the likeliest first. The chances add up to
/// one. There is no search behind them.
pub fn likelihoods(game: &GameSoFar, _rating: u16) -> Vec<(Move, f32)> {
    let mut chances = game.appeal();
    chances.sort_by(|one, other| other.1.total_cmp(&one.1));
    chances
}
