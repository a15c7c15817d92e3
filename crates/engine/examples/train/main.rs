//! Trains the evaluation network on the files that `label` wrote.

mod adam;
mod gradient;
mod model;
#[allow(dead_code, reason = "the labeller uses the other half")]
#[path = "../shared/sample.rs"]
mod sample;

use std::{error::Error, fs, path::PathBuf};

use adam::Adam;
use fastrand::Rng;
use gradient::Learner;
use model::Model;
use sample::Sample;

const USAGE: &str = "usage: train --out NETWORK [--epochs 8] [--decay 0.02] [--seed 1] SAMPLES...";

const BATCH: usize = 8192;
const FIRST_RATE: f32 = 1.5e-3;
const LAST_RATE: f32 = 1e-5;
/// One part in this many, from the end of each file, is held out. So its games are never trained on.
const HELD_OUT: usize = 100;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = pico_args::Arguments::from_env();
    let out: PathBuf = arguments.opt_value_from_str("--out")?.ok_or(USAGE)?;
    let epochs: usize = arguments.opt_value_from_str("--epochs")?.unwrap_or(8);
    let decay = arguments.opt_value_from_str("--decay")?.unwrap_or(0.02);
    let mut rng = Rng::with_seed(arguments.opt_value_from_str("--seed")?.unwrap_or(1));
    let mut training = Vec::new();
    let mut held_out = Vec::new();
    for path in arguments.finish() {
        let bytes = fs::read(&path).map_err(|error| format!("{}: {error}", path.display()))?;
        let (records, _) = bytes.as_chunks();
        let (first, last) = records.split_at(records.len() - records.len() / HELD_OUT);
        training.extend(first.iter().map(Sample::from_bytes));
        held_out.extend(last.iter().map(Sample::from_bytes));
    }
    if training.len() < BATCH {
        return Err(format!("too few positions\n{USAGE}").into());
    }
    println!("{} positions to train on, {} held out", training.len(), held_out.len());

    let mut model = Model::random(&mut rng);
    let mut adam = Adam::new(decay);
    let mut learner = Learner::new();
    let mut gradient = Model::zero();
    let batches = training.len() / BATCH;
    for epoch in 0..epochs {
        rng.shuffle(&mut training);
        let mut loss = 0.0;
        for (index, batch) in training.chunks_exact(BATCH).enumerate() {
            loss += learner.learn(&model, batch, &mut gradient, &mut rng) / batches as f32;
            adam.step(&mut model, &gradient, rate((epoch * batches + index) as f32 / (epochs * batches) as f32));
        }
        let unseen = learner.learn(&model, &held_out, &mut gradient, &mut rng);
        println!("epoch {}: loss {loss:.6}, held out {unseen:.6}", epoch + 1);
        fs::write(&out, model.quantised())?;
    }
    Ok(())
}

/// Falls evenly from the first rate to the last.
fn rate(progress: f32) -> f32 {
    LAST_RATE + (FIRST_RATE - LAST_RATE) * (1.0 - progress)
}
