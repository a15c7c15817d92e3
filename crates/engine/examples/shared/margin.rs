//! Means with their margins of error.

/// Sums by game, because the positions of one game are not independent.
#[derive(Clone, Default)]
pub struct Tally {
    /// For each game, the sum and the count.
    games: Vec<(f64, f64)>,
}

impl Tally {
    pub fn add(&mut self, game: usize, value: f64) {
        if self.games.len() <= game {
            self.games.resize(game + 1, (0.0, 0.0));
        }
        self.games[game].0 += value;
        self.games[game].1 += 1.0;
    }

    pub fn count(&self) -> f64 {
        self.games.iter().map(|(_, count)| count).sum()
    }

    pub fn mean(&self) -> f64 {
        self.games.iter().map(|(sum, _)| sum).sum::<f64>() / self.count()
    }

    /// Half the width of the 95% interval.
    pub fn margin(&self) -> f64 {
        let mean = self.mean();
        let squares: f64 = self.games.iter().map(|(sum, count)| (sum - mean * count).powi(2)).sum();
        1.96 * squares.sqrt() / self.count()
    }

    pub fn percent(&self) -> String {
        format!("{:.1} ± {:.1}", 100.0 * self.mean(), 100.0 * self.margin())
    }
}
