//! The AdamW optimiser.

use crate::model::{FEATURES, HIDDEN, Model, OUTPUT_LIMIT, ROWS, Row};

const MEAN_MEMORY: f32 = 0.9;
const SQUARE_MEMORY: f32 = 0.999;
const EPSILON: f32 = 1e-5;
/// Thirty-two pieces and a bias of this size still fit the engine's 16-bit sums.
const INPUT_LIMIT: f32 = 3.8;
const SQUARES: usize = 64;

pub struct Adam {
    moments: Vec<Moments>,
    /// A piece's weights are the sum of a part for its square and a part that all its squares share. The shared part
    /// learns from every sample and does not decay, so a piece on a rare square is still worth a piece.
    shared: Vec<(Row, Moments)>,
    decay: f32,
}

#[derive(Clone)]
struct Moments {
    mean: Row,
    square: Row,
}

impl Moments {
    const ZERO: Self = Self { mean: [0.0; HIDDEN], square: [0.0; HIDDEN] };

    fn direction(&mut self, gradient: &Row) -> Row {
        let mut direction = [0.0; HIDDEN];
        for (index, &slope) in gradient.iter().enumerate() {
            // The tiny term keeps the moments of a feature that never occurs out of the slow subnormal range.
            let slope = slope + 1e-9;
            self.mean[index] += (1.0 - MEAN_MEMORY) * (slope - self.mean[index]);
            self.square[index] += (1.0 - SQUARE_MEMORY) * (slope * slope - self.square[index]);
            direction[index] = -self.mean[index] / (self.square[index].sqrt() + EPSILON);
        }
        direction
    }
}

impl Adam {
    pub fn new(decay: f32) -> Self {
        let shared = vec![([0.0; HIDDEN], Moments::ZERO); FEATURES / SQUARES];
        Self { moments: vec![Moments::ZERO; ROWS], shared, decay }
    }

    pub fn step(&mut self, model: &mut Model, gradient: &Model, rate: f32) {
        self.step_shared(model, gradient, rate);
        for (index, (row, moments)) in model.rows.iter_mut().zip(&mut self.moments).enumerate() {
            let limit = if index <= FEATURES { INPUT_LIMIT } else { OUTPUT_LIMIT };
            let centre = self.shared.get(index / SQUARES).map_or(&[0.0; HIDDEN], |(shared, _)| shared);
            let direction = moments.direction(&gradient.rows[index]);
            for ((weight, direction), centre) in row.iter_mut().zip(direction).zip(centre) {
                *weight = (*weight + rate * (direction - self.decay * (*weight - centre))).clamp(-limit, limit);
            }
        }
    }

    fn step_shared(&mut self, model: &mut Model, gradient: &Model, rate: f32) {
        let pieces = model.rows.chunks_exact_mut(SQUARES).zip(gradient.rows.chunks_exact(SQUARES));
        for ((shared, moments), (rows, slopes)) in self.shared.iter_mut().zip(pieces) {
            let mut total = [0.0; HIDDEN];
            slopes.iter().for_each(|slope| crate::model::add(&mut total, slope, 1.0));
            let direction = moments.direction(&total);
            rows.iter_mut().chain([shared]).for_each(|row| crate::model::add(row, &direction, rate / 4.0));
        }
    }
}
