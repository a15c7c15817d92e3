//! Fits the levels' instinct and miss rates to people's games.
//!
//! `cargo run --release -p touchmove-engine --example levels_fit -- GAMES.pgn crates/engine/src/levels/people.bin`

#[path = "../levels_shared/free_piece.rs"]
mod free_piece;
#[path = "../levels_shared/games.rs"]
mod games;
mod misses;
mod network;
mod samples;

/// The library's own private modules, so that the fit sees exactly what the levels see.
#[path = "../../src/levels"]
#[allow(dead_code)]
mod levels {
    pub mod dice;
    pub mod features;
    pub mod inputs;
    pub mod sight;
    pub mod threats;
}

use std::{env, error::Error, fs};

use games::Part;
use network::Trainer;

const EPOCHS: usize = 14;
const BATCH: usize = 256;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, games_path, output_path] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: levels_fit GAMES.pgn OUTPUT.bin".into());
    };
    let fit_games = games::read(games_path, Part::Fit)?;
    let mut fit = samples::of(&fit_games);
    let tuning = samples::of(&games::read(games_path, Part::Tuning)?);
    println!("{} games and {} positions to fit, {} positions to tune", fit_games.len(), fit.len(), tuning.len());

    let mut rng = fastrand::Rng::with_seed(1);
    let mut trainer = Trainer::new(&mut rng);
    let steps = EPOCHS * fit.len().div_ceil(BATCH);
    let mut step = 0;
    for epoch in 1..=EPOCHS {
        rng.shuffle(&mut fit);
        for batch in fit.chunks(BATCH) {
            trainer.learn(batch, 1.0 - step as f32 / steps as f32, &mut rng);
            step += 1;
        }
        println!(
            "epoch {epoch}: fit {}; tuning {}",
            trainer.test(&fit[..fit.len().min(10_000)]),
            trainer.test(&tuning)
        );
    }
    let bytes = [trainer.to_bytes(), misses::rates(&fit_games).to_vec()].concat();
    Ok(fs::write(output_path, bytes).map_err(|fault| format!("{output_path}: {fault}"))?)
}
