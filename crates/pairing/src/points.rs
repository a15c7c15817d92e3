//! Exact scores.

use std::{fmt, iter::Sum, ops::Add};

/// A score or a tie-break value, exact to a quarter of a point. It is displayed as `2`, `2.5` or `2.25`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Points {
    quarters: u32,
}

impl Points {
    /// A loss.
    pub const ZERO: Self = Self::from_halves(0);
    /// A draw.
    pub const HALF: Self = Self::from_halves(1);
    /// A win.
    pub const ONE: Self = Self::from_halves(2);

    /// So many half points.
    pub const fn from_halves(halves: u32) -> Self {
        Self { quarters: halves.saturating_mul(2) }
    }

    /// The number of quarter points.
    pub const fn quarters(self) -> u32 {
        self.quarters
    }

    pub(crate) const fn whole(count: usize) -> Self {
        Self::from_halves(2 * count as u32)
    }

    /// Exact where both are in half points.
    pub(crate) const fn times(self, other: Self) -> Self {
        Self { quarters: self.quarters * other.quarters / 4 }
    }
}

impl From<Points> for f64 {
    fn from(points: Points) -> Self {
        Self::from(points.quarters) / 4.0
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { quarters: self.quarters.saturating_add(other.quarters) }
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f64::from(*self).fmt(f)
    }
}
