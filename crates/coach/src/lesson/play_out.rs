//! Both sides' best moves in an ending that is played until mate.

use touchmove_engine::{Control, Engine, Limits};
use touchmove_rules::{Attempt, Move, Position, Side};

use super::lone_king;

const ENGINE_NODES: u64 = 20_000;

/// Perfect with a queen or a rook against a lone king, and the engine's elsewhere. `strong` is the learner's side.
pub fn best_move(position: &Position, earlier: &[Position], strong: Side) -> Option<Attempt> {
    let best = if !lone_king::covers(position, strong) {
        Engine::new(1).search(position, earlier, &Limits::nodes(ENGINE_NODES), Control::untimed()).best_move()
    } else if position.turn() == strong {
        attack(position).map(|(_, best)| best)
    } else {
        let lasts = |reply: Move| fewest(&position.play_unchecked(reply), strong).unwrap_or(u32::MAX);
        position.legal_moves().into_iter().max_by_key(|&reply| (lasts(reply), reply.to()))
    };
    best.map(|best| best.uci(position.variant()))
}

/// With `strong` to move: the fewest moves that force mate, where that is known.
pub fn fewest(position: &Position, strong: Side) -> Option<u32> {
    lone_king::covers(position, strong).then(|| attack(position))?.map(|(moves, _)| moves as u32 + 1)
}

fn attack(position: &Position) -> Option<(usize, Move)> {
    let distance = |legal: Move| Some((lone_king::moves_to_mate(&position.play_unchecked(legal))?, legal));
    position
        .legal_moves()
        .into_iter()
        .filter_map(distance)
        .min_by_key(|&(moves, legal)| (moves, legal.from(), legal.to()))
}
