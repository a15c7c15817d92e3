//! The network's weights and its output layer.
//!
//! Each side has a view of the board: 768 features (own or other piece, role, square) feed 512 sums. Both views'
//! sums are clipped to 0..=1 and squared, and one of eight output layers, chosen by the number of pieces, weighs them.
//! `examples/train` writes `network.bin`.

pub(super) const HIDDEN: usize = 512;
const FEATURES: usize = 2 * 6 * 64;
const PHASES: usize = 8;
const MOST_PIECES: usize = 32;
/// The integer that stands for 1 in the sums.
const INPUT_ONE: i16 = 255;
/// The integer that stands for 1 in the output weights.
const OUTPUT_ONE: i64 = 256;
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

pub(crate) struct Network {
    pub(super) features: Box<[Row; FEATURES]>,
    pub(super) biases: Row,
    phases: [Phase; PHASES],
}

impl Network {
    /// `None` if the file has another size.
    pub fn read(file: &[u8]) -> Option<Self> {
        const ROWS: usize = FEATURES + 1 + 2 * PHASES;
        if file.len() != 2 * (ROWS + 1) * HIDDEN {
            return None;
        }
        let number = |index: usize| i16::from_le_bytes([file[2 * index], file[2 * index + 1]]);
        let row = |index: usize| Row(std::array::from_fn(|column| number(index * HIDDEN + column)));
        let phase = |index: usize| Phase {
            weights: [1, 2].map(|view| row(FEATURES + 2 * index + view)),
            bias: number(ROWS * HIDDEN + index).into(),
        };
        let features = (0..FEATURES).map(row).collect::<Box<_>>().try_into().ok()?;
        Some(Self { features, biases: row(FEATURES), phases: std::array::from_fn(phase) })
    }

    #[inline(always)]
    pub(super) fn phase(&self, pieces: usize) -> &Phase {
        &self.phases[((pieces - 1) * PHASES / MOST_PIECES).min(PHASES - 1)]
    }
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

/// As [`activate`], for which the compiler would use only half of each register.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
#[inline]
pub(super) fn activate_with_avx2(sums: &Row, weights: &Row) -> i32 {
    use std::{arch::x86_64::*, mem::transmute};
    let mut totals = _mm256_setzero_si256();
    for (&sums, &weights) in sums.0.as_chunks::<16>().0.iter().zip(weights.0.as_chunks::<16>().0) {
        // SAFETY: a register holds any sixteen such numbers.
        let [sums, weights] = unsafe { transmute::<[[i16; 16]; 2], [__m256i; 2]>([sums, weights]) };
        let clipped = _mm256_min_epi16(_mm256_max_epi16(sums, _mm256_setzero_si256()), _mm256_set1_epi16(INPUT_ONE));
        totals = _mm256_add_epi32(totals, _mm256_madd_epi16(_mm256_mullo_epi16(clipped, weights), clipped));
    }
    // SAFETY: a register is eight such numbers.
    unsafe { transmute::<__m256i, [i32; 8]>(totals) }.into_iter().fold(0, i32::wrapping_add)
}

#[inline(always)]
pub(super) fn centipawns(total: i64) -> i32 {
    (total * CENTIPAWNS / (i64::from(INPUT_ONE).pow(2) * OUTPUT_ONE)) as i32
}
