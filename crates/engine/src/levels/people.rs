//! What people would play.

use touchmove_rules::Move;

use super::{
    Choice, GameSoFar,
    candidates::{Candidate, look_ahead, think_of},
    choice,
    dice::BIT,
    features::{Description, Person},
    glance::PAWN,
    sight::Sight,
    style::Style,
};
use crate::weights;

/// The likeliest move is sought among this many of the instinct's,
const RANKED_AGAIN: usize = 5;
/// with a search of this many nodes.
const NODES: u64 = 2_000;
/// After this many plies without progress, even the likeliest moves give way to finishing a won ending.
const STUCK: u32 = 20;

/// Each legal move with the chance that a person of this rating plays it, the likeliest first. The chances add up to
/// one. There is no search behind them.
///
/// ```
/// use touchmove_engine::{GameSoFar, people};
///
/// let chances = people::likelihoods(&GameSoFar::default(), 1200);
/// assert_eq!(chances[0].0.to_string(), "e2e4");
/// ```
pub fn likelihoods(game: &GameSoFar, rating: u16) -> Vec<(Move, f32)> {
    let moves = game.position().legal_moves();
    let turn = Description::new(game, &moves, Person::rated(rating), &Sight::clear(game.position().turn()));
    let preferences = weights::people().preferences(&turn);
    let likeliest = preferences.iter().copied().max().unwrap_or_default();
    let odds = preferences.iter().map(|&preference| ((preference - likeliest) as f32 / BIT as f32).exp2());
    let all: f32 = odds.clone().sum();
    let mut chances: Vec<_> = moves.into_iter().zip(odds.map(|odds| odds / all)).collect();
    chances.sort_by(|one, other| other.1.total_cmp(&one.1));
    chances
}

/// The move that a person of this rating most likely plays: the best five of [`likelihoods`], ranked again by a
/// short search, since people see some of what it sees. It is one of `allowed`, unless none of those is legal. `None`
/// only in checkmate and stalemate.
pub fn likeliest(game: &GameSoFar, rating: u16, allowed: &[Move]) -> Option<Choice> {
    let position = game.position();
    let finishing = (position.halfmove_clock() >= STUCK).then(|| choice::finish(&Style::of(rating), game, allowed));
    finishing.flatten().or_else(|| {
        let mut candidates =
            think_of(game, Person::rated(rating), &Sight::clear(position.turn()), allowed, RANKED_AGAIN);
        look_ahead(game, &mut candidates, NODES);
        let appeal =
            |candidate: &&Candidate| candidate.instinct + candidate.felt_value() * trust(rating) * BIT / (100 * PAWN);
        candidates.iter().rev().max_by_key(appeal).map(|best| Choice { best: best.legal, score: best.score })
    })
}

/// How much a pawn of the search's score says about a person's choice, in hundredths of a bit. Up to 1200 it
/// says nothing that the instinct does not know.
fn trust(rating: u16) -> i32 {
    i32::from(rating.saturating_sub(1200)) / 16
}
