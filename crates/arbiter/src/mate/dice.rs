//! Numbers that look random and are the same on every machine, so that verdicts are too.

/// Scrambles a word, one to one (the SplitMix64 finaliser).
#[inline]
pub fn mix(word: u64) -> u64 {
    let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}

/// A fixed series of throws.
#[derive(Default)]
pub struct Dice(u64);

impl Dice {
    /// A number from zero up to, but not including, `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 += 1;
        (((mix(self.0) >> 32) * bound as u64) >> 32) as usize
    }
}
