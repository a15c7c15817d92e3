//! How likely people are to play each move: a network with one hidden layer, in whole numbers.

use touchmove_rules::Move;

use super::{
    dice::BIT,
    features::Scene,
    inputs::{HIDDEN, INPUTS, WEIGHT_ONE},
    sight::{ATTACK_CLASSES, MissRates},
};

/// The file holds a row of `HIDDEN` weights for each input, a row of output weights, and the miss rates.
pub(crate) struct Instinct(Vec<u8>);

impl Instinct {
    pub fn read(file: &[u8]) -> Option<Self> {
        (file.len() == (INPUTS + 1) * HIDDEN + ATTACK_CLASSES).then(|| Self(file.to_vec()))
    }
}

/// How often people miss each class of attack.
pub fn miss_rates() -> MissRates {
    std::array::from_fn(|class| crate::weights::people().0[(INPUTS + 1) * HIDDEN + class])
}

/// People's preference for each of `moves`, in [`BIT`]s. Only the differences have a meaning.
pub fn preferences(scene: &Scene, moves: &[Move]) -> Vec<i32> {
    let mut on = Vec::new();
    scene.describe(&mut on);
    let shared = add_rows([0; HIDDEN], &on);
    let preference = |&legal: &Move| {
        on.clear();
        scene.describe_move(legal, &mut on);
        let hidden = add_rows(shared, &on).into_iter().map(|sum| i32::from(sum.max(0)));
        let output: i32 = hidden.zip(row(INPUTS)).map(|(active, weight)| active * i32::from(weight)).sum();
        output / (WEIGHT_ONE * WEIGHT_ONE / BIT)
    };
    moves.iter().map(preference).collect()
}

/// Fewer than 256 inputs are ever on, so the sums of bytes fit.
fn add_rows(mut sums: [i16; HIDDEN], on: &[u16]) -> [i16; HIDDEN] {
    for &input in on {
        for (sum, weight) in sums.iter_mut().zip(row(input.into())) {
            *sum += i16::from(weight);
        }
    }
    sums
}

fn row(index: usize) -> [i8; HIDDEN] {
    crate::weights::people().0.as_chunks::<HIDDEN>().0[index].map(u8::cast_signed)
}
