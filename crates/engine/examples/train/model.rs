//! The network in floating point, and its file. `src/eval/network.rs` describes its shape.

use fastrand::Rng;

pub const FEATURES: usize = 768;
pub const HIDDEN: usize = 512;
pub const PHASES: usize = 8;
pub const INPUT_ONE: f32 = 255.0;
const OUTPUT_ONE: f32 = 256.0;
pub const CENTIPAWNS: f32 = 400.0;
/// An activation times an output weight has to fit 16 bits.
pub const OUTPUT_LIMIT: f32 = 127.0 / OUTPUT_ONE;

pub const BIAS_ROW: usize = FEATURES;
pub const OUTPUT_ROWS: usize = BIAS_ROW + 1;
pub const OUTPUT_BIAS_ROW: usize = OUTPUT_ROWS + 2 * PHASES;
pub const ROWS: usize = OUTPUT_BIAS_ROW + 1;

pub type Row = [f32; HIDDEN];

/// A row for each feature, the hidden biases, two rows for each phase, and a row that starts with the phases' biases.
pub struct Model {
    pub rows: Vec<Row>,
}

impl Model {
    pub fn zero() -> Self {
        Self { rows: vec![[0.0; HIDDEN]; ROWS] }
    }

    pub fn random(rng: &mut Rng) -> Self {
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

    /// The file that the engine includes: little-endian 16-bit numbers, in the order of the rows.
    pub fn quantised(&self) -> Vec<u8> {
        let inputs = self.rows[..OUTPUT_ROWS].iter().flatten().map(|weight| weight * INPUT_ONE);
        let outputs = self.rows[OUTPUT_ROWS..OUTPUT_BIAS_ROW].iter().flatten().map(|weight| weight * OUTPUT_ONE);
        let biases = self.rows[OUTPUT_BIAS_ROW].iter().map(|bias| bias * CENTIPAWNS);
        inputs.chain(outputs).chain(biases).flat_map(|value| (value.round() as i16).to_le_bytes()).collect()
    }
}

#[inline(always)]
pub fn add<const LEN: usize>(sums: &mut [f32; LEN], row: &[f32; LEN], factor: f32) {
    for (sum, value) in sums.iter_mut().zip(row) {
        *sum += factor * value;
    }
}
