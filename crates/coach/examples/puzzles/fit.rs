//! Fits the rating model to puzzles in the form of Lichess's file, and measures it on others.

use std::{collections::HashSet, error::Error, fs};

use fastrand::Rng;
use touchmove_coach::puzzle::{Puzzle, RatingModel, TRAITS};
use touchmove_engine::Engine;

const HIDDEN: usize = RatingModel::HIDDEN;
const EPOCHS: usize = 30;
const FIRST_RATE: f32 = 0.003;
const DECAY: f32 = 0.006;
const DECAY_EVERY: usize = 64;
/// An error counts as no more than this many of the model's units, since some puzzles are simply misrated.
const LARGEST_ERROR: f32 = 1.0;
/// Hard puzzles are rare in the files, so each band of so many points is drawn almost equally often.
const BAND: f32 = 200.0;
const EVENNESS: f64 = 0.6;
/// One puzzle in so many is left out of the fitting.
const HELD_OUT: u32 = 10;

struct Sample {
    id: u32,
    traits: [f32; TRAITS],
    rating: f32,
}

/// The puzzles of `test` are left out too, wherever they occur.
pub fn run(train: &str, test: &str, path: &str) -> Result<(), Box<dyn Error>> {
    let test = read(test)?;
    let tested: HashSet<_> = test.iter().map(|sample| sample.id).collect();
    let others = read(train)?.into_iter().filter(|sample| !tested.contains(&sample.id));
    let (held_out, train): (Vec<_>, Vec<_>) = others.partition(|sample| sample.id.is_multiple_of(HELD_OUT));
    let model = fit(&train);
    for (name, samples) in [("fitted", &train), ("held out", &held_out), ("test", &test)] {
        report(name, &model, samples);
    }
    let bytes: Vec<_> = model.rows.iter().flatten().flat_map(|weight| weight.to_le_bytes()).collect();
    Ok(fs::write(path, bytes)?)
}

fn read(path: &str) -> Result<Vec<Sample>, Box<dyn Error>> {
    let mut reader = csv::Reader::from_path(path)?;
    let titles = reader.headers()?.clone();
    let column = |title| titles.iter().position(|other| other == title).ok_or(format!("{path} has no {title}"));
    let (fen, moves, rating) = (column("FEN")?, column("Moves")?, column("Rating")?);
    let mut engine = Engine::new(0);
    let mut samples = Vec::new();
    for row in reader.records() {
        let row = row?;
        let puzzle = Puzzle::from_lichess(&row[fen], &row[moves])?;
        let traits = puzzle.traits(&mut engine);
        if let Some(index) = traits.iter().position(|value| !value.is_finite()) {
            return Err(format!("trait {index} of {puzzle} is no number").into());
        }
        samples.push(Sample { id: puzzle.id(), traits, rating: row[rating].parse()? });
    }
    Ok(samples)
}

/// Stochastic gradient descent, at a rate that falls to zero.
fn fit(samples: &[Sample]) -> RatingModel {
    let mut rng = Rng::with_seed(1);
    let mut model =
        RatingModel { rows: (0..TRAITS + 2).map(|_| [0; HIDDEN].map(|_| (rng.f32() - 0.5) / 5.0)).collect() };
    let urn = urn(samples);
    let steps = EPOCHS * samples.len();
    for step in 0..steps {
        let rate = FIRST_RATE * (1.0 - step as f32 / steps as f32);
        learn(&mut model, urn[rng.usize(..urn.len())], rate);
        if step.is_multiple_of(DECAY_EVERY) {
            let kept = 1.0 - rate * DECAY * DECAY_EVERY as f32;
            model.rows.iter_mut().flatten().for_each(|weight| *weight *= kept);
        }
    }
    model
}

/// Each sample, and more than once if its band of ratings is rare.
fn urn(samples: &[Sample]) -> Vec<&Sample> {
    let band = |sample: &Sample| ((sample.rating / BAND) as usize).clamp(2, 12);
    let mut counts = [0; 13];
    samples.iter().for_each(|sample| counts[band(sample)] += 1);
    let copies = |sample| (samples.len() as f64 / f64::from(counts[band(sample)])).powf(EVENNESS).round() as usize;
    samples.iter().flat_map(|sample| std::iter::repeat_n(sample, copies(sample))).collect()
}

fn learn(model: &mut RatingModel, sample: &Sample, rate: f32) {
    let activations = model.activations(&sample.traits);
    let error = (model.output(&activations) - sample.rating) / RatingModel::UNIT;
    let step = rate * error.clamp(-LARGEST_ERROR, LARGEST_ERROR);
    let outputs = &mut model.rows[TRAITS + 1];
    let blame: [f32; HIDDEN] = std::array::from_fn(|unit| if activations[unit] > 0.0 { outputs[unit] } else { 0.0 });
    outputs.iter_mut().zip(activations).for_each(|(weight, active)| *weight -= step * active);
    let inputs = sample.traits.iter().chain(&[1.0]).zip(&mut model.rows);
    for (value, row) in inputs.filter(|(value, _)| **value != 0.0) {
        row.iter_mut().zip(&blame).for_each(|(weight, blame)| *weight -= step * value * blame);
    }
}

fn report(name: &str, model: &RatingModel, samples: &[Sample]) {
    let real: Vec<_> = samples.iter().map(|sample| sample.rating).collect();
    let estimated: Vec<_> = samples.iter().map(|sample| model.output(&model.activations(&sample.traits))).collect();
    let count = samples.len() as f64;
    let error = real.iter().zip(&estimated).map(|(one, other)| f64::from((one - other).abs())).sum::<f64>() / count;
    let [real, estimated] = [real, estimated].map(|values| centred_ranks(&values));
    let dot = |one: &[f64], other: &[f64]| one.iter().zip(other).map(|(one, other)| one * other).sum::<f64>();
    let correlation = dot(&real, &estimated) / (dot(&real, &real) * dot(&estimated, &estimated)).sqrt();
    println!("{name}: {count} puzzles, rank correlation {correlation:.3}, mean error {error:.0}");
}

/// Equal values share their ranks.
fn centred_ranks(values: &[f32]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f32::total_cmp);
    let twice = |value| sorted.partition_point(|&it| it < value) + sorted.partition_point(|&it| it <= value);
    values.iter().map(|&value| twice(value) as f64 - values.len() as f64).collect()
}
