//! How likely people are to play each move: a network that rates one move at a time.
//!
//! The position's inputs give two vectors. One is added to every move's own sums. The other, the plan, is multiplied
//! by what the network has learnt about the move's two squares, so that the board as a whole can favour a move. A
//! second layer follows. Floating point is only added and multiplied, in a fixed order, which is exact on any machine.

use super::{
    dice::BIT,
    features::Description,
    inputs::{BYTE_ROWS, FLOATS, GATE_ROWS, PLAN_ROWS, SCENE_INPUTS, SECOND, WEIGHT_ONE, WIDTH},
    sight::{ATTACK_CLASSES, MissRates},
};

/// The file holds the first layer in signed bytes, the rest in floating point, and the miss rates.
pub(crate) struct Instinct {
    first: Vec<[i8; WIDTH]>,
    /// A row for each of the first layer's sums, then the biases and the output weights.
    second: Vec<[f32; SECOND]>,
    /// From the first layer straight to the output.
    shortcut: [f32; WIDTH],
    /// How often people miss each class of attack.
    pub(super) miss_rates: MissRates,
}

impl Instinct {
    /// `None` if the file has another size.
    pub fn read(file: &[u8]) -> Option<Self> {
        let (bytes, rest) = file.split_at_checked(BYTE_ROWS * WIDTH)?;
        let (floats, rates) = rest.split_at_checked(4 * FLOATS)?;
        let floats: Vec<f32> = floats.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect();
        let (second, shortcut) = floats.split_last_chunk()?;
        Some(Self {
            first: bytes.as_chunks::<WIDTH>().0.iter().map(|row| row.map(u8::cast_signed)).collect(),
            second: second.as_chunks().0.to_vec(),
            shortcut: *shortcut,
            miss_rates: <[u8; ATTACK_CLASSES]>::try_from(rates).ok()?,
        })
    }

    /// People's preference for each move, in [`BIT`]s. Only the differences have a meaning.
    pub(super) fn preferences(&self, turn: &Description) -> Vec<i32> {
        let scene = || turn.scene().iter().map(|&input| usize::from(input));
        let shared = self.add_rows([0; WIDTH], scene());
        let plan = self.add_rows([0; WIDTH], scene().map(|input| PLAN_ROWS + input));
        let preference = |inputs: &[u16]| {
            let own = || inputs.iter().map(|&input| usize::from(input));
            let sums = self.add_rows(shared, own());
            let gate = self.add_rows([0; WIDTH], own().take(2).map(|input| GATE_ROWS + input - SCENE_INPUTS));
            let unit = |sum: i16| f32::from(sum) / WEIGHT_ONE;
            let hidden = std::array::from_fn(|at| (unit(sums[at]) + unit(plan[at].max(0)) * unit(gate[at])).max(0.0));
            (self.output(&hidden) * std::f32::consts::LOG2_E * BIT as f32) as i32
        };
        turn.moves().map(preference).collect()
    }

    /// Fewer than 256 inputs are ever on, so the sums of bytes fit.
    fn add_rows(&self, mut sums: [i16; WIDTH], rows: impl Iterator<Item = usize>) -> [i16; WIDTH] {
        for row in rows {
            for (sum, &weight) in sums.iter_mut().zip(&self.first[row]) {
                *sum = sum.wrapping_add(weight.into());
            }
        }
        sums
    }

    fn output(&self, hidden: &[f32; WIDTH]) -> f32 {
        let mut sums = self.second[WIDTH];
        let mut total = 0.0;
        for ((&active, weights), shortcut) in hidden.iter().zip(&self.second).zip(self.shortcut) {
            sums.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += active * weight);
            total += active * shortcut;
        }
        sums.iter().zip(self.second[WIDTH + 1]).fold(total, |total, (sum, weight)| total + sum.max(0.0) * weight)
    }
}
