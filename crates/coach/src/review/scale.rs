//! Lichess's scale of winning chances, verdicts and accuracy, so that figures compare.

use touchmove_engine::Score;

/// Stockfish's centipawns for one of a finding's, as `review_figures games` fits it.
const FIT: f64 = 1.18;
/// Greater leads, and checkmate, count as this many centipawns.
const CEILING: f64 = 1000.0;

/// The winning chances, from 0 to 100, of the side whose score this is.
pub fn chances(score: Score) -> f64 {
    chances_of_centipawns(fitted(score.centipawns()))
}

/// A finding's centipawns as Stockfish's.
pub fn fitted(centipawns: i32) -> f64 {
    FIT * f64::from(centipawns)
}

/// The same for a score in Stockfish's centipawns.
pub fn chances_of_centipawns(centipawns: f64) -> f64 {
    100.0 / (1.0 + (-0.003_682_08 * centipawns.clamp(-CEILING, CEILING)).exp())
}

/// How bad a move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Verdict {
    /// The winning chances drop by 5 points or more.
    Inaccuracy,
    /// By 10 or more.
    Mistake,
    /// By 15 or more.
    Blunder,
}

impl Verdict {
    /// From the mildest to the worst.
    pub const ALL: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// The verdict on a drop of so many points.
    pub fn of(drop: f64) -> Option<Self> {
        match drop {
            15.0.. => Some(Self::Blunder),
            10.0.. => Some(Self::Mistake),
            5.0.. => Some(Self::Inaccuracy),
            _ => None,
        }
    }

    /// `"inaccuracy"`, `"mistake"` or `"blunder"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }
}

pub(super) fn move_accuracy(drop: f64) -> f64 {
    (103.1668 * (-0.04354 * drop).exp() - 3.1669).clamp(0.0, 100.0)
}

/// How much the chances swing around each move. `chances` has one entry more than there are moves.
pub(super) fn swings(chances: &[f64]) -> impl Iterator<Item = f64> {
    let plies = chances.len() - 1;
    let width = (plies / 10).clamp(2, 8);
    (0..plies).map(move |ply| deviation(&chances[(ply + 2).saturating_sub(width)..][..width]).clamp(0.5, 12.0))
}

fn deviation(values: &[f64]) -> f64 {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    (values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / count).sqrt()
}

/// From each move's accuracy and swing. `None` without a move.
pub(super) fn game_accuracy(moves: &[(f64, f64)]) -> Option<f64> {
    let sum = |term: fn(f64, f64) -> f64| moves.iter().map(|&(accuracy, swing)| term(accuracy, swing)).sum::<f64>();
    // One move with no accuracy at all would make the harmonic mean zero.
    let harmonic = moves.len() as f64 / sum(|accuracy, _| 1.0 / accuracy.max(1.0));
    let weighted = sum(|accuracy, swing| accuracy * swing) / sum(|_, swing| swing);
    (!moves.is_empty()).then_some(harmonic.midpoint(weighted))
}
