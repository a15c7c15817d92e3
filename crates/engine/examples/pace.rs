//! `pace GAMES.pgn` fits the weights of `levels/pace.rs` to the clock comments of people's games, and compares the
//! times that the built-in weights give with theirs.

use std::{error::Error, fs, time::Duration};

use touchmove_engine::pace::{Budget, FEATURES, Situation};
use touchmove_engine::{GameSoFar, Level};
use touchmove_notation::pgn::{self, Game};
use touchmove_rules::Side;

/// Each step improves one weight.
const STEPS: usize = 150;

/// A move, and the seconds that somebody took for it.
type Sample = (Situation, f32);
type Features = [f32; FEATURES];

fn main() -> Result<(), Box<dyn Error>> {
    let file = fs::read_to_string(std::env::args().nth(1).ok_or("usage: pace GAMES.pgn")?)?;
    let samples: Vec<_> = pgn::read(file).filter_map(|entry| samples_of(&entry.game)).flatten().collect();
    let rows: Vec<_> = samples.iter().map(|(situation, seconds)| (situation.features(), *seconds)).collect();
    let weights = fit(&rows);
    println!("{} moves; weights {weights:.3?}; spread {:.2}", rows.len(), spread(&rows, &weights));
    compare("all moves", &samples, |_| true);
    compare("the first five moves", &samples, |[_, _, opening, ..]| opening > 0.4);
    compare("recaptures", &samples, |[_, _, _, recapture, ..]| recapture > 0.0);
    compare("later, the model is sure", &samples, |[_, _, opening, _, doubt, _]| opening < 0.4 && doubt < 1.0);
    compare("later, the model is unsure", &samples, |[_, _, opening, _, doubt, _]| opening < 0.4 && doubt > 2.0);
    compare("under half a minute left", &samples, |[_, budget, ..]| budget < 30_f32.ln());
    Ok(())
}

/// `None` if the game lacks its time control, a rating or a clock comment.
fn samples_of(game: &Game) -> Option<Vec<Sample>> {
    let increment = Duration::from_secs(game.tags.get("TimeControl")?.split_once('+')?.1.parse().ok()?);
    let clocks: Vec<_> = game.line.plies.iter().map(|ply| ply.clock()).collect::<Option<_>>()?;
    let mut so_far = GameSoFar::from(game.start);
    let mut samples = Vec::new();
    for (ply, played) in game.moves().enumerate() {
        // The first move of each side is not timed.
        if let Some(left) = ply.checked_sub(2).map(|own_last| clocks[own_last]) {
            let tag = if so_far.position().turn() == Side::White { "WhiteElo" } else { "BlackElo" };
            let rating = game.tags.get(tag)?.parse::<u16>().ok()?.clamp(*Level::RATINGS.start(), *Level::RATINGS.end());
            let seconds = (left + increment).saturating_sub(clocks[ply]).as_secs_f32();
            samples.push((Situation::new(&so_far, played, rating, Budget { left, increment }), seconds));
        }
        so_far.play(played).ok()?;
    }
    Some(samples)
}

fn mean(features: &Features, weights: &Features) -> f32 {
    features.iter().zip(weights).map(|(feature, weight)| feature * weight).sum::<f32>().exp()
}

/// Poisson regression, which fits the mean and does not mind that the comments have whole seconds, often none.
fn fit(rows: &[(Features, f32)]) -> Features {
    let mut weights = [0.0; FEATURES];
    weights[0] = (rows.iter().map(|row| row.1).sum::<f32>() / rows.len() as f32).ln();
    for index in (1..FEATURES).cycle().take(STEPS) {
        let means: Vec<_> = rows.iter().map(|(features, _)| mean(features, &weights)).collect();
        let sum = |term: &dyn Fn(f32, f32, f32) -> f32| -> f32 {
            rows.iter().zip(&means).map(|((features, seconds), &mean)| term(features[index], *seconds, mean)).sum()
        };
        // Newton's step for this weight and the constant together.
        let total = sum(&|_, _, mean| mean);
        let centre = sum(&|feature, _, mean| feature * mean) / total;
        let slope = sum(&|feature, seconds, mean| (feature - centre) * (seconds - mean));
        let step = slope / sum(&|feature, _, mean| (feature - centre).powi(2) * mean);
        weights[index] += step;
        weights[0] += sum(&|_, seconds, mean| seconds - mean) / total - step * centre;
    }
    weights
}

/// That of a log-normal time with the variance seen, in moves so slow that whole seconds do not matter.
fn spread(rows: &[(Features, f32)], weights: &Features) -> f32 {
    let means = rows.iter().map(|(features, seconds)| (mean(features, weights), seconds));
    let squares: Vec<_> =
        means.filter(|(mean, _)| *mean > 3.0).map(|(mean, seconds)| (seconds / mean).powi(2)).collect();
    (squares.iter().sum::<f32>() / squares.len() as f32).ln().sqrt()
}

fn compare(title: &str, samples: &[Sample], is_wanted: fn(Features) -> bool) {
    let wanted: Vec<_> = samples.iter().filter(|(situation, _)| is_wanted(situation.features())).collect();
    let people: f32 = wanted.iter().map(|(_, seconds)| seconds).sum();
    let ours: f32 = wanted.iter().zip(0..).map(|((situation, _), seed)| situation.time(seed).as_secs_f32()).sum();
    let count = wanted.len() as f32;
    println!("{title}: {count} moves, people {:.1} s, Touchmove {:.1} s", people / count, ours / count);
}
