//! The network in floating point, with its loss and gradient. `src/eval/network.rs` describes its shape.

use fastrand::Rng;

use crate::sample::Sample;

pub const FEATURES: usize = 768;
pub const HIDDEN: usize = 128;
const PHASES: usize = 4;
const INPUT_ONE: f32 = 255.0;
const OUTPUT_ONE: f32 = 128.0;
const CENTIPAWNS: f32 = 400.0;
/// An activation times an output weight has to fit 16 bits.
pub const OUTPUT_LIMIT: f32 = 127.0 / OUTPUT_ONE;

/// The loss compares expected results. Centipawns become one through a logistic curve of this width.
const SHARP_CURVE: f32 = 150.0;
/// A second, wide curve keeps won positions apart, which the levels and a review need.
const WIDE_CURVE: f32 = 600.0;
const WIDE_WEIGHT: f32 = 0.5;
/// How much the game's result counts beside the score.
const RESULT_WEIGHT: f32 = 0.05;

const BIAS_ROW: usize = FEATURES;
const OUTPUT_ROWS: usize = BIAS_ROW + 1;
const OUTPUT_BIAS_ROW: usize = OUTPUT_ROWS + 2 * PHASES;
/// Values that are summed side by side, so that the compiler can use vector instructions.
const LANES: usize = 32;

pub type Row = [f32; HIDDEN];

/// A row for each feature, the hidden biases, two rows for each phase, and a row that starts with the phases' biases.
#[repr(align(64))]
pub struct Model {
    pub rows: [Row; Self::ROWS],
}

impl Model {
    pub const ROWS: usize = OUTPUT_BIAS_ROW + 1;

    pub fn zero() -> Box<Self> {
        Box::new(Self { rows: [[0.0; HIDDEN]; Self::ROWS] })
    }

    pub fn random(rng: &mut Rng) -> Box<Self> {
        let mut model = Self::zero();
        let mut noise = || -> Row { std::array::from_fn(|_| (rng.f32() - 0.5) / 10.0) };
        model.rows[..FEATURES].fill_with(&mut noise);
        model.rows[BIAS_ROW] = [0.1; HIDDEN];
        // All phases start alike, and the opponent's view starts as the opposite of the mover's.
        let output = noise();
        for pair in model.rows[OUTPUT_ROWS..OUTPUT_BIAS_ROW].chunks_exact_mut(2) {
            pair.copy_from_slice(&[output, output.map(|weight| -weight)]);
        }
        model
    }

    /// Adds the samples' gradient to `gradient`, and returns their mean loss.
    pub fn learn(&self, samples: &[Sample], gradient: &mut Self) -> f32 {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            #[target_feature(enable = "avx2")]
            fn with_avx2(model: &Model, samples: &[Sample], gradient: &mut Model) -> f32 {
                model.learn_inline(samples, gradient)
            }
            // SAFETY: the processor has AVX2.
            return unsafe { with_avx2(self, samples, gradient) };
        }
        self.learn_inline(samples, gradient)
    }

    #[inline(always)]
    fn learn_inline(&self, samples: &[Sample], gradient: &mut Self) -> f32 {
        let mut total = 0.0;
        let mut views = [Vec::new(), Vec::new()];
        for sample in samples {
            list_features(sample, &mut views);
            let phase = (sample.occupied.count_ones() as usize - 1) / (32 / PHASES);
            let outputs = [OUTPUT_ROWS + 2 * phase, OUTPUT_ROWS + 2 * phase + 1];
            let hidden = [self.hidden(&views[0]), self.hidden(&views[1])];
            let value = self.rows[OUTPUT_BIAS_ROW][phase]
                + dot_squares(&hidden[0], &self.rows[outputs[0]])
                + dot_squares(&hidden[1], &self.rows[outputs[1]]);
            let (loss, slope) = loss_and_slope(value * CENTIPAWNS, sample);
            total += f64::from(loss);
            gradient.rows[OUTPUT_BIAS_ROW][phase] += slope;
            for view in 0..2 {
                self.pass_back(slope, &hidden[view], outputs[view], &views[view], gradient);
            }
        }
        (total / samples.len() as f64) as f32
    }

    #[inline(always)]
    fn hidden(&self, features: &[usize]) -> Row {
        let mut hidden = [0.0; HIDDEN];
        // A part at a time, so that the sums stay in registers.
        for (part, out) in hidden.as_chunks_mut::<{ 2 * LANES }>().0.iter_mut().enumerate() {
            let mut sums = [0.0; 2 * LANES];
            for &feature in features {
                add(&mut sums, &self.rows[feature].as_chunks().0[part], 1.0);
            }
            for (out, sum) in out.iter_mut().zip(sums) {
                *out = sum.clamp(0.0, 1.0);
            }
        }
        hidden
    }

    #[inline(always)]
    fn pass_back(&self, slope: f32, hidden: &Row, output: usize, features: &[usize], gradient: &mut Self) {
        let mut back = [0.0; HIDDEN];
        let weights = &self.rows[output];
        let slopes = &mut gradient.rows[output];
        for (index, &active) in hidden.iter().enumerate() {
            slopes[index] += slope * active * active;
            back[index] = 2.0 * slope * weights[index] * if active < 1.0 { active } else { 0.0 };
        }
        for &feature in features {
            add(&mut gradient.rows[feature], &back, 1.0);
        }
    }

    /// The file that the engine includes: little-endian 16-bit numbers, in the order of the rows.
    pub fn quantised(&self) -> Vec<u8> {
        let inputs = self.rows[..OUTPUT_ROWS].iter().flatten().map(|weight| weight * INPUT_ONE);
        let outputs = self.rows[OUTPUT_ROWS..OUTPUT_BIAS_ROW].iter().flatten().map(|weight| weight * OUTPUT_ONE);
        let biases = self.rows[OUTPUT_BIAS_ROW][..PHASES].iter().map(|bias| bias * CENTIPAWNS);
        inputs.chain(outputs).chain(biases).flat_map(|value| (value.round() as i16).to_le_bytes()).collect()
    }
}

/// The rows that are active in the mover's view and in the opponent's.
#[inline(always)]
fn list_features(sample: &Sample, views: &mut [Vec<usize>; 2]) {
    const KING: usize = 5;
    let mut mirrors = [0; 2];
    for view in views.iter_mut() {
        view.clear();
    }
    for (code, square) in sample.placed() {
        views[0].push(code * 64 + square);
        views[1].push((code + 6) % 12 * 64 + (square ^ 56));
        if code % 6 == KING {
            mirrors[code / 6] = if square % 8 >= 4 { 7 } else { 0 };
        }
    }
    for (view, mirror) in views.iter_mut().zip(mirrors) {
        view.iter_mut().for_each(|feature| *feature ^= mirror);
        view.push(BIAS_ROW);
    }
}

/// The loss, and its slope up to a constant factor, which Adam ignores.
#[inline(always)]
fn loss_and_slope(centipawns: f32, sample: &Sample) -> (f32, f32) {
    let result = f32::from(sample.half_points) / 2.0;
    let mut loss = 0.0;
    let mut slope = 0.0;
    for (width, weight, result_weight) in [(SHARP_CURVE, 1.0, RESULT_WEIGHT), (WIDE_CURVE, WIDE_WEIGHT, 0.0)] {
        let expected = |centipawns: f32| 1.0 / (1.0 + (-centipawns / width).exp());
        let guess = expected(centipawns);
        let label = expected(sample.centipawns.into());
        let error = guess - (label + result_weight * (result - label));
        loss += weight * error * error;
        slope += weight * error * guess * (1.0 - guess) * CENTIPAWNS / width;
    }
    (loss, slope)
}

#[inline(always)]
pub fn add<const LEN: usize>(sums: &mut [f32; LEN], row: &[f32; LEN], factor: f32) {
    for (sum, value) in sums.iter_mut().zip(row) {
        *sum += factor * value;
    }
}

#[inline(always)]
fn dot_squares(hidden: &Row, weights: &Row) -> f32 {
    let mut sums = [0.0; LANES];
    for (hidden, weights) in hidden.as_chunks::<LANES>().0.iter().zip(weights.as_chunks::<LANES>().0) {
        for lane in 0..LANES {
            sums[lane] += hidden[lane] * hidden[lane] * weights[lane];
        }
    }
    sums.iter().sum()
}
