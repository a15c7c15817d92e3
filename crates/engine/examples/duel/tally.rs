//! A match's result for the first engine, with 95% error margins.

use std::fmt;

use crate::game::{Ending, Record};

/// Standard errors either way that cover 95% of a normal distribution.
const Z_95: f64 = 1.96;

#[derive(Default)]
pub struct Tally {
    /// For each game, in order.
    points: Vec<f64>,
    /// By engine.
    timeouts: [u32; 2],
    illegal_moves: [u32; 2],
}

impl Tally {
    pub fn add(&mut self, record: &Record) {
        self.points.push(record.winner.map_or(0.5, |winner| 1.0 - winner as f64));
        match (record.winner, record.ending) {
            (Some(winner), Ending::Timeout) => self.timeouts[1 - winner] += 1,
            (Some(winner), Ending::IllegalMove) => self.illegal_moves[1 - winner] += 1,
            _ => {}
        }
    }

    /// Adds a pair of games that has been scored already.
    pub fn add_pair(&mut self, points: [f64; 2]) {
        self.points.extend(points);
    }

    pub fn last_pair(&self) -> [f64; 2] {
        self.points.last_chunk().copied().unwrap_or_default()
    }

    /// The two games of an opening are not independent, so the pair is the sample.
    fn score_and_margin(&self) -> (f64, f64) {
        let pairs: Vec<f64> = self.points.chunks_exact(2).map(|pair| (pair[0] + pair[1]) / 2.0).collect();
        let count = pairs.len() as f64;
        let mean = pairs.iter().sum::<f64>() / count;
        let variance = pairs.iter().map(|pair| (pair - mean).powi(2)).sum::<f64>() / (count - 1.0);
        (mean, Z_95 * (variance / count).sqrt())
    }
}

fn elo(score: f64) -> f64 {
    -400.0 * (1.0 / score.clamp(0.0, 1.0) - 1.0).log10()
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [wins, draws, losses] =
            [1.0, 0.5, 0.0].map(|points| self.points.iter().filter(|&&one| one == points).count());
        let (score, margin) = self.score_and_margin();
        write!(f, "+{wins} ={draws} -{losses}, score {:.1}% ± {:.1}, ", 100.0 * score, 100.0 * margin)?;
        write!(f, "Elo {:+.0} ({:+.0} to {:+.0}), ", elo(score), elo(score - margin), elo(score + margin))?;
        write!(f, "losses on time {:?}, by illegal move {:?}", self.timeouts, self.illegal_moves)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_margin_comes_from_the_spread_of_the_pairs() {
        // The pairs score 1, 0.75, 0.5 and 0.25: mean 0.625, standard error 0.1614.
        let tally = Tally { points: vec![1.0, 1.0, 1.0, 0.5, 1.0, 0.0, 0.5, 0.0], ..Tally::default() };
        assert!(tally.to_string().starts_with("+4 =2 -2, score 62.5% ± 31.6, Elo +89 (-140 to +482)"), "{tally}");
    }
}
