//! Seeded games from cramped positions, to test that the arguments hold for whatever really happens.

#[path = "../../examples/winnable/variations.rs"]
mod variations;

use fastrand::Rng;
use touchmove_rules::{Position, Side};

use super::{Budget, Verdict, can_mate};

const SEEDS: &str = include_str!("../../tests/data/cramped.fen");
const POSITIONS: usize = 600;
const RANDOM_PLIES: usize = 60;

/// The positions of each game. Some games are random, and the others end in a mate that the solver found.
pub fn walks() -> impl Iterator<Item = Vec<Position>> {
    let mut rng = Rng::with_seed(7);
    SEEDS.lines().cycle().take(POSITIONS).flat_map(move |fen| {
        let start = variations::vary(&Position::from_fen(fen).unwrap(), &mut rng);
        let next = |now: &Position| rng.choice(now.legal_moves()).map(|one| now.play_unchecked(one));
        let random = std::iter::successors(Some(start), next).take(RANDOM_PLIES).collect();
        Side::ALL.into_iter().filter_map(move |side| to_mate(&start, side)).chain([random])
    })
}

fn to_mate(start: &Position, side: Side) -> Option<Vec<Position>> {
    let Verdict::Mate(line) = can_mate(start, side, Budget(10_000)) else { return None };
    Some(super::line::stations(start, &line))
}
