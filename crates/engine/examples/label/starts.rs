//! Varied positions that people's games do not reach.

use std::ops::RangeInclusive;

use fastrand::Rng;
use touchmove_rules::{Bitboard, Position, Role, Side};

const RANDOM_PLIES: RangeInclusive<usize> = 4..=9;
/// This share starts with pieces taken off, which leads to endgames and uneven material.
const THINNED: f32 = 0.5;
const PIECES_TAKEN_OFF: RangeInclusive<usize> = 1..=12;
/// How often the other side loses its matching piece as well.
const TAKEN_IN_PAIRS: f32 = 0.85;

pub fn random(rng: &mut Rng) -> Position {
    let start = if rng.f32() < THINNED { thinned(rng) } else { Position::start() };
    (0..rng.usize(RANDOM_PLIES)).fold(start, |position, _| {
        rng.choice(position.legal_moves()).map_or(position, |one| position.play_unchecked(one))
    })
}

fn thinned(rng: &mut Rng) -> Position {
    let mut setup = Position::start().to_setup();
    setup.castling_rooks = Bitboard::EMPTY;
    for _ in 0..rng.usize(PIECES_TAKEN_OFF) {
        let Some(square) = rng.choice(setup.board.occupied() & !setup.board.role(Role::King)) else { break };
        setup.board.remove(square);
        if rng.f32() < TAKEN_IN_PAIRS {
            setup.board.remove(square.seen_by(Side::Black));
        }
    }
    Position::new(setup).unwrap_or_default()
}
