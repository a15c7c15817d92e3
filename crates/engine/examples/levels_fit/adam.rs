//! Rows of weights that learn by AdamW.

const MOMENTUM_DECAY: f32 = 0.9;
const VARIANCE_DECAY: f32 = 0.995;
/// Added to Adam's divisor. It is large, so that rare inputs learn slowly.
const DAMPING: f32 = 0.02;
const WEIGHT_DECAY: f32 = 0.05;

pub struct Weights<const LEN: usize> {
    pub values: Vec<[f32; LEN]>,
    /// The gradient since the last step.
    pub slopes: Vec<[f32; LEN]>,
    momentum: Vec<f32>,
    variance: Vec<f32>,
    limit: f32,
}

impl<const LEN: usize> Weights<LEN> {
    /// `initial` gives a weight for a row. No weight ever gets further from zero than `limit`.
    pub fn new(rows: usize, limit: f32, mut initial: impl FnMut(usize) -> f32) -> Self {
        Self {
            values: (0..rows).map(|row| std::array::from_fn(|_| initial(row))).collect(),
            slopes: vec![[0.0; LEN]; rows],
            momentum: vec![0.0; rows * LEN],
            variance: vec![0.0; rows * LEN],
            limit,
        }
    }

    pub fn step(&mut self, rate: f32) {
        let limit = self.limit;
        let moments = self.momentum.iter_mut().zip(&mut self.variance);
        let weights = self.values.as_flattened_mut().iter_mut().zip(self.slopes.as_flattened_mut());
        for ((weight, slope), (momentum, variance)) in weights.zip(moments) {
            // The tiny term keeps the moments of unused inputs from becoming subnormal, which is slow.
            let slope = std::mem::take(slope) + 1e-12;
            *momentum += (1.0 - MOMENTUM_DECAY) * (slope - *momentum);
            *variance += (1.0 - VARIANCE_DECAY) * (slope * slope - *variance);
            let step = *momentum / (variance.sqrt() + DAMPING) + WEIGHT_DECAY * *weight;
            *weight = (*weight - rate * step).max(-limit).min(limit);
        }
    }
}
