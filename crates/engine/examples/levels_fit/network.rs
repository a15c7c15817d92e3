//! The instinct's network in floating point, trained by AdamW on the cross-entropy of the move that was played.

use std::f32::consts::LOG2_E;

use fastrand::Rng;

use crate::{
    levels::inputs::{HIDDEN, INPUTS, WEIGHT_ONE},
    samples::Sample,
};

/// The row of the output weights.
const OUTPUT: usize = INPUTS;
const MOMENTUM_DECAY: f32 = 0.9;
const VARIANCE_DECAY: f32 = 0.995;
/// Added to Adam's divisor. It is large, so that rare inputs learn slowly.
const DAMPING: f32 = 0.05;
const LEARNING_RATE: f32 = 0.003;
const WEIGHT_DECAY: f32 = 0.4;
/// The share of the scene's inputs that is hidden in training, so that the network cannot learn games by heart.
const SCENE_DROPOUT: f32 = 0.15;
const INITIAL_OUTPUT: f32 = 0.4;
const INITIAL_SPREAD: f32 = 0.1;
/// Moves with less error than this teach too little to be worth the time.
const NEGLIGIBLE_ERROR: f32 = 0.002;
/// The largest weight that still fits a byte once it is in bits.
const WEIGHT_LIMIT: f32 = 127.0 / WEIGHT_ONE as f32 / LOG2_E;

type Row = [f32; HIDDEN];

pub struct Trainer {
    weights: Vec<Row>,
    gradient: Vec<Row>,
    momentum: Vec<Row>,
    variance: Vec<Row>,
}

impl Trainer {
    pub fn new(rng: &mut Rng) -> Self {
        let zeros = vec![[0.0; HIDDEN]; INPUTS + 1];
        let mut weights = zeros.clone();
        weights.as_flattened_mut().fill_with(|| (rng.f32() - 0.5) * INITIAL_SPREAD);
        weights[OUTPUT] = std::array::from_fn(|neuron| if neuron % 2 == 0 { INITIAL_OUTPUT } else { -INITIAL_OUTPUT });
        Self { weights, gradient: zeros.clone(), momentum: zeros.clone(), variance: zeros }
    }

    /// One step on `batch`, at the share `pace` of the full learning rate.
    pub fn learn(&mut self, batch: &[Sample], pace: f32, rng: &mut Rng) {
        for sample in batch {
            let scene: Vec<u16> = sample.scene().iter().copied().filter(|_| rng.f32() >= SCENE_DROPOUT).collect();
            self.add_gradient(sample, &scene);
        }
        let rate = LEARNING_RATE * pace;
        let moments = self.momentum.as_flattened_mut().iter_mut().zip(self.variance.as_flattened_mut());
        let weights = self.weights.as_flattened_mut().iter_mut().zip(self.gradient.as_flattened_mut());
        for ((weight, gradient), (momentum, variance)) in weights.zip(moments) {
            // The tiny term keeps the moments of unused inputs from becoming subnormal, which is slow.
            let gradient = std::mem::take(gradient) + 1e-12;
            *momentum += (1.0 - MOMENTUM_DECAY) * (gradient - *momentum);
            *variance += (1.0 - VARIANCE_DECAY) * (gradient * gradient - *variance);
            let step = *momentum / (variance.sqrt() + DAMPING) + WEIGHT_DECAY * *weight;
            *weight = (*weight - rate * step).clamp(-WEIGHT_LIMIT, WEIGHT_LIMIT);
        }
    }

    fn add_gradient(&mut self, sample: &Sample, scene: &[u16]) {
        let (hidden, chances) = self.forward(sample, scene);
        let mut shared = [0.0; HIDDEN];
        for (index, (on, hidden)) in sample.moves().zip(hidden).enumerate() {
            let error = chances[index] - f32::from(index == sample.played);
            if error.abs() < NEGLIGIBLE_ERROR {
                continue;
            }
            let output = self.weights[OUTPUT];
            let back: Row = std::array::from_fn(|at| if hidden[at] > 0.0 { error * output[at] } else { 0.0 });
            add(&mut self.gradient[OUTPUT], &hidden.map(|active| active * error));
            add(&mut shared, &back);
            on.iter().for_each(|&input| add(&mut self.gradient[usize::from(input)], &back));
        }
        scene.iter().for_each(|&input| add(&mut self.gradient[usize::from(input)], &shared));
    }

    /// The hidden layer and the probability of each move.
    fn forward(&self, sample: &Sample, scene: &[u16]) -> (Vec<Row>, Vec<f32>) {
        let sum = |mut sums: Row, on: &[u16]| {
            on.iter().for_each(|&input| add(&mut sums, &self.weights[usize::from(input)]));
            sums
        };
        let shared = sum([0.0; HIDDEN], scene);
        let hidden: Vec<Row> = sample.moves().map(|on| sum(shared, on).map(|sum| sum.max(0.0))).collect();
        let logit = |row: &Row| row.iter().zip(&self.weights[OUTPUT]).map(|(active, weight)| active * weight).sum();
        let mut chances: Vec<f32> = hidden.iter().map(logit).collect();
        let best = chances.iter().copied().fold(f32::MIN, f32::max);
        chances.iter_mut().for_each(|logit| *logit = (*logit - best).exp());
        let total: f32 = chances.iter().sum();
        chances.iter_mut().for_each(|chance| *chance /= total);
        (hidden, chances)
    }

    /// The mean cross-entropy, and how often the likeliest move was played.
    pub fn test(&self, samples: &[Sample]) -> String {
        let mut loss = 0.0;
        let mut matches = 0.0;
        for sample in samples {
            let (_, chances) = self.forward(sample, sample.scene());
            loss -= chances[sample.played].ln();
            matches += f32::from(chances.iter().all(|&chance| chance <= chances[sample.played]));
        }
        let count = samples.len() as f32;
        format!("loss {:.3}, likeliest move played {:.1}%", loss / count, 100.0 * matches / count)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let output = self.weights[OUTPUT].map(|weight| weight * LOG2_E);
        let weights = self.weights[..OUTPUT].as_flattened().iter().chain(&output);
        weights.map(|weight| ((weight * WEIGHT_ONE as f32).round() as i8).cast_unsigned()).collect()
    }
}

#[inline(always)]
fn add(sums: &mut Row, row: &Row) {
    sums.iter_mut().zip(row).for_each(|(sum, term)| *sum += term);
}
