//! The network's weights and its output layer.
//!
//! Each side has a view of the board: 768 features (own or other piece, role, square) feed 128 sums. Both views'
//! sums are clipped to 0..=1 and squared, and one of four output layers, chosen by the number of pieces, weighs them.
//! `examples/train` writes `network.bin`.

pub(super) const HIDDEN: usize = 128;
const FEATURES: usize = 2 * 6 * 64;
const PHASES: usize = 4;
const MOST_PIECES: usize = 32;
/// The integer that stands for 1 in the sums.
const INPUT_ONE: i16 = 255;
/// The integer that stands for 1 in the output weights.
const OUTPUT_ONE: i64 = 128;
/// What an output of 1 is worth.
const CENTIPAWNS: i64 = 400;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row(pub [i16; HIDDEN]);

pub(super) struct Phase {
    /// For the mover's view, and for the opponent's.
    pub weights: [Row; 2],
    pub bias: i32,
}

pub(super) struct Network {
    pub features: [Row; FEATURES],
    pub biases: Row,
    phases: [Phase; PHASES],
}

pub(super) static NETWORK: Network = read(include_bytes!("network.bin"));

const ROWS: usize = FEATURES + 1 + 2 * PHASES;
type File = [u8; 2 * (ROWS * HIDDEN + PHASES)];

const fn read(file: &File) -> Network {
    const BLANK: Row = Row([0; HIDDEN]);
    let mut network = Network {
        features: [BLANK; FEATURES],
        biases: row(file, FEATURES),
        phases: [const { Phase { weights: [BLANK; 2], bias: 0 } }; PHASES],
    };
    let mut index = 0;
    while index < FEATURES {
        network.features[index] = row(file, index);
        if index < PHASES {
            let weights = [row(file, FEATURES + 1 + 2 * index), row(file, FEATURES + 2 + 2 * index)];
            let at = 2 * (ROWS * HIDDEN + index);
            network.phases[index] = Phase { weights, bias: i16::from_le_bytes([file[at], file[at + 1]]) as i32 };
        }
        index += 1;
    }
    network
}

const fn row(file: &File, index: usize) -> Row {
    let mut row = [0; HIDDEN];
    let mut column = 0;
    while column < HIDDEN {
        let at = 2 * (index * HIDDEN + column);
        // Not `from_le_bytes`: that many calls would exceed what the compiler evaluates without complaint.
        row[column] = file[at] as i16 | (file[at + 1] as i16) << 8;
        column += 1;
    }
    Row(row)
}

#[inline(always)]
pub(super) fn phase(pieces: usize) -> &'static Phase {
    &NETWORK.phases[((pieces - 1) * PHASES / MOST_PIECES).min(PHASES - 1)]
}

/// One view's part of the output.
#[inline(always)]
pub(super) fn activate(sums: &Row, weights: &Row) -> i32 {
    let mut total = 0_i32;
    for (&sum, &weight) in sums.0.iter().zip(&weights.0) {
        let clipped = sum.clamp(0, INPUT_ONE);
        // Weights stay within ±127, so the first product fits 16 bits, and the whole is one multiply-add instruction.
        total = total.wrapping_add(i32::from(clipped.wrapping_mul(weight)).wrapping_mul(i32::from(clipped)));
    }
    total
}

#[inline(always)]
pub(super) fn centipawns(total: i64) -> i32 {
    (total * CENTIPAWNS / (i64::from(INPUT_ONE).pow(2) * OUTPUT_ONE)) as i32
}
