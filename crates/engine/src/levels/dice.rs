//! Chance in whole numbers, so that a seed gives the same game on every machine and with every library version.

/// Preferences are logarithms to base 2 in this unit: a move that is ahead by one `BIT` is twice as likely.
pub const BIT: i32 = 256;

/// A source of chance with no state: the same question always gets the same answer.
#[derive(Clone, Copy)]
pub struct Dice(u64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(0).with(seed)
    }

    /// Independent dice for each `topic`. This is the SplitMix64 finaliser.
    pub fn with(self, topic: u64) -> Self {
        let mixed = (self.0 ^ topic).wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        Self(mixed ^ (mixed >> 31))
    }

    /// A number from 0 up to, but not including, `bound`.
    pub fn below(self, bound: u64) -> u64 {
        ((u128::from(self.0) * u128::from(bound)) >> 64) as u64
    }

    /// The index of one of `preferences`, drawn by softmax. `None` if there are none.
    pub fn pick(self, preferences: &[i32]) -> Option<usize> {
        let best = *preferences.iter().max()?;
        let weights = || preferences.iter().map(|&preference| weight(best.abs_diff(preference)));
        let drawn = self.below(weights().sum());
        let mut passed = 0;
        weights().position(|weight| {
            passed += weight;
            drawn < passed
        })
    }
}

/// Proportional to 2 to the power of `-behind / BIT`, within 0.5%.
fn weight(behind: u32) -> u64 {
    let unit = BIT as u64;
    let halvings = behind / BIT as u32;
    let rest = u64::from(behind) % unit;
    // The parabola through 1, the square root of a half, and a half, scaled by 64 units squared.
    let within_halving = 64 * unit * unit + 11 * rest * rest - 43 * unit * rest;
    within_halving.checked_shr(halvings).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_halve_with_every_bit() {
        for behind in 0..2_000 {
            let exact = (-f64::from(behind) / f64::from(BIT)).exp2();
            assert!((weight(behind) as f64 / weight(0) as f64 / exact - 1.0).abs() < 0.005, "{behind}");
        }
        assert_eq!(weight(u32::MAX), 0);
    }

    #[test]
    fn a_move_two_bits_ahead_is_picked_four_times_as_often() {
        let firsts = (0..10_000).filter(|&seed| Dice::new(seed).pick(&[2 * BIT, 0]) == Some(0)).count();
        assert!((7_850..8_150).contains(&firsts), "{firsts}");
    }
}
