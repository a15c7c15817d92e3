//! Numeric annotation glyphs, and the signs that books print for them.

use std::fmt;

use crate::marks;

/// An annotation by its number in the PGN standard. `Display` writes `$5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Nag(pub u8);

/// The first sign of a number is the one to show. Where a sign does not say whose advantage it is, it gets White's
/// number, as in ChessBase.
#[rustfmt::skip]
const SIGNS: &[(&str, u8)] = &[
    ("!", 1), ("?", 2), ("!!", 3), ("‼", 3), ("??", 4), ("⁇", 4), ("!?", 5), ("⁉", 5), ("?!", 6), ("⁈", 6), ("□", 7),
    ("=", 10), ("∞", 13), ("~", 13), ("inf", 13), ("⩲", 14), ("+=", 14), ("+/=", 14), ("⩱", 15), ("=+", 15),
    ("=/+", 15), ("±", 16), ("+/-", 16), ("∓", 17), ("-/+", 17), ("+-", 18), ("-+", 19), ("+--", 20), ("--+", 21),
    ("⨀", 22), ("⊙", 22), ("○", 26), ("⟳", 32), ("↑", 36), ("→", 40), ("=∞", 44), ("=/∞", 44), ("⇆", 132), ("⇄", 132),
    ("⨁", 138), ("⊕", 138), ("∆", 140), ("Δ", 140), ("∇", 141), ("⌓", 142), ("≥", 142), ("≤", 143), ("RR", 145),
    ("N", 146), ("TN", 146), ("D", 201),
];

impl Nag {
    /// `!`
    pub const GOOD: Self = Self(1);
    /// `?`
    pub const MISTAKE: Self = Self(2);
    /// `!!`
    pub const BRILLIANT: Self = Self(3);
    /// `??`
    pub const BLUNDER: Self = Self(4);
    /// `!?`
    pub const INTERESTING: Self = Self(5);
    /// `?!`
    pub const DUBIOUS: Self = Self(6);

    /// The sign that books print, such as `!?` or `±`, if there is one.
    pub fn symbol(self) -> Option<&'static str> {
        let number = match self.0 {
            // It asks for a diagram, and says nothing about the move.
            201 => return None,
            8 => 7,
            11 | 12 => 10,
            23 | 27 | 33 | 37 | 41 | 45 | 133 | 139 => self.0 - 1,
            number => number,
        };
        SIGNS.iter().find(|&&(_, known)| known == number).map(|&(sign, _)| sign)
    }

    /// The longest sign with which a text starts, and its length there.
    pub(super) fn leading(text: &str) -> Option<(Self, usize)> {
        let length = |sign: &str| {
            let mut marks = text.chars();
            sign.chars().try_fold(0, |length, wanted| {
                let mark = marks.next().filter(|&mark| mark == wanted || (wanted == '-' && marks::is_dash(mark)))?;
                Some(length + mark.len_utf8())
            })
        };
        SIGNS.iter().filter_map(|&(sign, number)| Some((Self(number), length(sign)?))).max_by_key(|&(_, length)| length)
    }
}

impl fmt::Display for Nag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "${}", self.0)
    }
}
