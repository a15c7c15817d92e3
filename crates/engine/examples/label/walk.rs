//! Aimless play that mostly keeps its pieces. It reaches the kind of position that a search has to evaluate.

use fastrand::Rng;
use touchmove_rules::{Move, Position};

use crate::exchange;

/// So many moves are drawn in search of one that leaves nothing to take.
const TRIES: usize = 6;
/// How often an even exchange is made when one is on offer. This leads long walks into endgames.
const TRADES: f32 = 0.3;

/// The position after one more move, with the captures that follow it. `careless` is the chance of any move at all.
pub fn step(position: &Position, careless: f32, rng: &mut Rng) -> Option<Position> {
    let moves = position.legal_moves();
    let is_trade =
        |legal: &Move| position.captured_by(*legal).is_some() && exchange::gains_at_least(position, *legal, -10);
    if let Some(trade) =
        (rng.f32() < TRADES).then(|| rng.choice(moves.iter().copied().filter(is_trade).collect::<Vec<_>>())).flatten()
    {
        return Some(settle(position.play_unchecked(trade)));
    }
    let tries = if rng.f32() < careless { 1 } else { TRIES };
    let mut after = None;
    for _ in 0..tries {
        let next = after.insert(position.play_unchecked(*rng.choice(moves.iter())?));
        if winning_capture(next).is_none() {
            return after;
        }
    }
    after.map(settle)
}

/// The network is asked only once captures have been played out, so it learns from quiet positions alone.
pub fn settle(mut position: Position) -> Position {
    while let Some(capture) = winning_capture(&position) {
        position = position.play_unchecked(capture);
    }
    position
}

fn winning_capture(position: &Position) -> Option<Move> {
    const WORTH_TAKING: i32 = 50;
    let captures = position.legal_moves_onto(position.board().side(!position.turn()));
    let gains = captures.iter().map(|&capture| (exchange::gain(position, capture), capture));
    gains.filter(|&(gain, _)| gain >= WORTH_TAKING).max_by_key(|&(gain, _)| gain).map(|(_, capture)| capture)
}
