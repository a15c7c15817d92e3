//! Counts how often people leave a free piece, by the kind of move that would capture it.

use touchmove_engine::fitting::{ATTACK_CLASSES, MissRates, RECAPTURE, attack_class};

use crate::{free_piece::FreePiece, games::RatedGame};

/// Each class starts with this many chances at the overall rate, so that a rare class gets no extreme one.
const PRIOR_CHANCES: f64 = 20.0;

pub fn rates<'a>(games: impl Iterator<Item = &'a RatedGame>) -> MissRates {
    let mut chances = [0.0; ATTACK_CLASSES];
    let mut misses = [0.0; ATTACK_CLASSES];
    for game in games.map(|game| &game.moves) {
        for free in FreePiece::all_in(game) {
            let Some(missed) = free.is_missed_by(game[free.ply]) else { continue };
            let class = attack_class(free.position.turn(), free.capture.role(), free.capture.from(), free.capture.to());
            let class = if free.is_recapture(game) { RECAPTURE } else { class };
            chances[class] += 1.0;
            misses[class] += f64::from(missed);
        }
    }
    let overall = misses[..RECAPTURE].iter().sum::<f64>() / chances[..RECAPTURE].iter().sum::<f64>();
    std::array::from_fn(|class| {
        (256.0 * (misses[class] + PRIOR_CHANCES * overall) / (chances[class] + PRIOR_CHANCES)) as u8
    })
}
