//! How a move compares with what other people would play there. It is said seldom, so that it is still worth hearing.

use touchmove_engine::GameSoFar;
use touchmove_rules::Move;

use super::{Remark, Review, Verdict};

/// A move that no more than this share of people choose is hard to see.
const RARE: f32 = 0.05;
/// A mistake that at least this share of people make is a common one.
const COMMON: f32 = 0.25;

/// What a model of people says about a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    /// It is a mistake that many make.
    CommonMistake,
    /// It is a mistake, but few find the best move.
    BestWasHard,
    /// It is the one good move, and few find it.
    HardFind,
}

impl Review {
    /// Only for the [`moments`](Self::moments) and [`credits`](Self::credits), and each kind once for each side.
    /// `shares` gives each legal move with the share of the mover's peers who would play it, as
    /// [`touchmove_engine::people::likelihoods`] does.
    pub fn comparison(&self, ply: usize, shares: impl Fn(&GameSoFar) -> Vec<(Move, f32)>) -> Option<Comparison> {
        let compare = |ply| self.compare(ply, &shares);
        let notable = match self.moves[ply].verdict {
            Some(_) => self.moments(),
            None if self.earns_credit(ply) => self.credits(),
            None => return None,
        };
        let comparison = notable.contains(&ply).then(|| compare(ply))??;
        let mut own_earlier = notable.into_iter().filter(|&other| other < ply && (ply - other).is_multiple_of(2));
        own_earlier.all(|other| compare(other) != Some(comparison)).then_some(comparison)
    }

    fn compare(&self, ply: usize, shares: &dyn Fn(&GameSoFar) -> Vec<(Move, f32)>) -> Option<Comparison> {
        let judged = &self.moves[ply];
        let shares = shares(&GameSoFar::new(self.record.start, &self.record.moves[..ply]).ok()?);
        let share = |wanted| shares.iter().find(|(legal, _)| *legal == wanted).map(|&(_, share)| share);
        // Where other moves are as good, it says little that few choose this one. And no teacher calls a mate in one hard.
        let stands_alone = judged.is_clearly_best || matches!(judged.remark, Remark::Misses(_) | Remark::Wins(_));
        let mates = judged.before.play_unchecked(judged.best).is_checkmate();
        let is_hard = stands_alone && !mates && share(judged.best)? <= RARE;
        match judged.verdict {
            None => (is_hard && judged.played == judged.best).then_some(Comparison::HardFind),
            Some(Verdict::Inaccuracy) => None,
            Some(_) if share(judged.played)? >= COMMON => Some(Comparison::CommonMistake),
            Some(_) => is_hard.then_some(Comparison::BestWasHard),
        }
    }
}
