//! The loss and its gradient. The first layer is nearly all the work, so it is done in strips of columns that fit the
//! processor's cache, and forward in the engine's own 16-bit numbers.

use fastrand::Rng;

use crate::{
    model::{BIAS_ROW, CENTIPAWNS, HIDDEN, INPUT_ONE, Model, OUTPUT_BIAS_ROW, OUTPUT_ROWS, PHASES, add},
    sample::Sample,
};

/// The loss compares expected results. Centipawns become one through a logistic curve of this width.
const SHARP_CURVE: f32 = 150.0;
/// A second, wide curve keeps won positions apart, which the levels and a review need.
const WIDE_CURVE: f32 = 600.0;
const WIDE_WEIGHT: f32 = 0.5;
/// A sample with a smaller slope is passed back only now and then, with this slope. That saves time, and adds no bias.
const SMALL_SLOPE: f32 = 0.05;

const STRIP: usize = 64;
const STRIPS: usize = HIDDEN / STRIP;
const SAMPLES_AT_ONCE: usize = 512;
const LANES: usize = 8;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Strip<T>([T; STRIP]);

/// One side's view of a sample.
#[derive(Clone, Copy)]
struct View {
    features: [u16; 33],
    count: usize,
    output_row: usize,
}

impl View {
    fn features(&self) -> impl Iterator<Item = usize> {
        self.features[..self.count].iter().map(|&feature| feature.into())
    }
}

pub struct Learner {
    /// By strip and row.
    weights: Vec<[Strip<i16>; OUTPUT_ROWS]>,
    slopes: Vec<[Strip<f32>; OUTPUT_ROWS]>,
    /// By strip and view.
    hidden: Vec<[Strip<i16>; 2 * SAMPLES_AT_ONCE]>,
    views: Vec<View>,
}

impl Learner {
    pub fn new() -> Self {
        Self {
            weights: vec![[Strip([0; STRIP]); OUTPUT_ROWS]; STRIPS],
            slopes: vec![[Strip([0.0; STRIP]); OUTPUT_ROWS]; STRIPS],
            hidden: vec![[Strip([0; STRIP]); 2 * SAMPLES_AT_ONCE]; STRIPS],
            views: Vec::new(),
        }
    }

    /// Sets `gradient` to the samples' gradient, and returns their mean loss.
    pub fn learn(&mut self, model: &Model, samples: &[Sample], gradient: &mut Model, rng: &mut Rng) -> f32 {
        for (index, row) in model.rows[..OUTPUT_ROWS].iter().enumerate() {
            for (strip, weights) in self.weights.iter_mut().zip(row.as_chunks::<STRIP>().0) {
                strip[index].0 = weights.map(|weight| whole(weight * INPUT_ONE));
            }
        }
        gradient.rows[OUTPUT_ROWS..].fill([0.0; HIDDEN]);
        let total: f32 = samples.chunks(SAMPLES_AT_ONCE).map(|some| self.learn_some(model, some, gradient, rng)).sum();
        for (index, row) in gradient.rows[..OUTPUT_ROWS].iter_mut().enumerate() {
            for (strip, slopes) in self.slopes.iter_mut().zip(row.as_chunks_mut::<STRIP>().0) {
                *slopes = std::mem::replace(&mut strip[index].0, [0.0; STRIP]);
            }
        }
        total / samples.len() as f32
    }

    fn learn_some(&mut self, model: &Model, samples: &[Sample], gradient: &mut Model, rng: &mut Rng) -> f32 {
        self.views.clear();
        self.views.extend(samples.iter().flat_map(views_of));
        let values = self.forward(model);
        let mut total = 0.0;
        let mut passed_back = Vec::new();
        for (index, sample) in samples.iter().enumerate() {
            let value = model.rows[OUTPUT_BIAS_ROW][phase(sample)] + values[index];
            let (loss, slope) = loss_and_slope(value * CENTIPAWNS, sample);
            total += loss;
            gradient.rows[OUTPUT_BIAS_ROW][phase(sample)] += slope;
            if rng.f32() * SMALL_SLOPE < slope.abs() {
                let slope = slope.abs().max(SMALL_SLOPE).copysign(slope);
                passed_back.extend([(2 * index, slope), (2 * index + 1, slope)]);
            }
        }
        self.backward(model, &passed_back, gradient);
        total
    }

    /// Each sample's output, without the bias.
    fn forward(&mut self, model: &Model) -> Vec<f32> {
        let mut values = vec![[0.0; LANES]; self.views.len() / 2];
        for (strip, (weights, hidden)) in self.weights.iter().zip(&mut self.hidden).enumerate() {
            for (index, (view, hidden)) in self.views.iter().zip(hidden).enumerate() {
                let mut sums = [0_i16; STRIP];
                for feature in view.features() {
                    sums.iter_mut().zip(&weights[feature].0).for_each(|(sum, &weight)| *sum = sum.wrapping_add(weight));
                }
                hidden.0 = sums.map(|sum| sum.clamp(0, INPUT_ONE as i16));
                let output = &model.rows[view.output_row].as_chunks::<STRIP>().0[strip];
                let mut value = values[index / 2];
                for (active, output) in hidden.0.as_chunks::<LANES>().0.iter().zip(output.as_chunks::<LANES>().0) {
                    for lane in 0..LANES {
                        value[lane] += f32::from(active[lane]) * f32::from(active[lane]) * output[lane];
                    }
                }
                values[index / 2] = value;
            }
        }
        values.iter().map(|lanes| lanes.iter().sum::<f32>() / (INPUT_ONE * INPUT_ONE)).collect()
    }

    fn backward(&mut self, model: &Model, passed_back: &[(usize, f32)], gradient: &mut Model) {
        for (strip, (slopes, hidden)) in self.slopes.iter_mut().zip(&self.hidden).enumerate() {
            for &(index, slope) in passed_back {
                let view = &self.views[index];
                let output = &model.rows[view.output_row].as_chunks::<STRIP>().0[strip];
                let output_slopes = &mut gradient.rows[view.output_row].as_chunks_mut::<STRIP>().0[strip];
                let mut back = [0.0; STRIP];
                for column in 0..STRIP {
                    let sum = f32::from(hidden[index].0[column]);
                    let active = sum * (1.0 / INPUT_ONE);
                    output_slopes[column] += slope * active * active;
                    back[column] = 2.0 * slope * output[column] * if sum < INPUT_ONE { active } else { 0.0 };
                }
                for feature in view.features() {
                    add(&mut slopes[feature].0, &back, 1.0);
                }
            }
        }
    }
}

/// Rounds a small number by pushing its fraction out of the mantissa. Unlike a cast, this becomes vector code.
fn whole(value: f32) -> i16 {
    (value + 12_582_912.0).to_bits() as i16
}

fn phase(sample: &Sample) -> usize {
    (sample.occupied.count_ones() as usize - 1) / (32 / PHASES)
}

/// The mover's view and the opponent's.
fn views_of(sample: &Sample) -> [View; 2] {
    const KING: usize = 5;
    let count = sample.occupied.count_ones() as usize;
    let blank = |view| View { features: [0; 33], count: count + 1, output_row: OUTPUT_ROWS + 2 * phase(sample) + view };
    let mut views = [blank(0), blank(1)];
    let mut mirrors = [0; 2];
    for (index, (code, square)) in sample.placed().enumerate() {
        views[0].features[index] = (code * 64 + square) as u16;
        views[1].features[index] = ((code + 6) % 12 * 64 + (square ^ 56)) as u16;
        if code % 6 == KING {
            mirrors[code / 6] = if square % 8 >= 4 { 7 } else { 0 };
        }
    }
    for (view, mirror) in views.iter_mut().zip(mirrors) {
        view.features.iter_mut().for_each(|feature| *feature ^= mirror);
        view.features[count] = BIAS_ROW as u16;
    }
    views
}

/// The loss, and its slope up to a constant factor, which Adam ignores.
fn loss_and_slope(centipawns: f32, sample: &Sample) -> (f32, f32) {
    let mut loss = 0.0;
    let mut slope = 0.0;
    for (width, weight) in [(SHARP_CURVE, 1.0), (WIDE_CURVE, WIDE_WEIGHT)] {
        let expected = |centipawns: f32| 1.0 / (1.0 + (-centipawns / width).exp());
        let guess = expected(centipawns);
        let error = guess - expected(sample.centipawns.into());
        loss += weight * error * error;
        slope += weight * error * guess * (1.0 - guess) * CENTIPAWNS / width;
    }
    (loss, slope)
}
