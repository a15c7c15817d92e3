//! Weights of hundreds of bits for the blossom algorithm.

use std::ops::{Add, AddAssign, Sub, SubAssign};

use integer_blossom::{Weight, max_weight_matching};
use ruint::Uint;

/// For the digit that counts edges, and for the algorithm's doubling.
const SPARE_BITS: u32 = 6;

/// One digit of the weights.
pub struct Goal {
    /// Enough for the difference between the totals of any two matchings.
    pub bits: u32,
    /// Values by the index of their edge; the other edges have zero.
    pub values: Vec<(usize, i32)>,
}

impl Goal {
    pub fn new(range: u32, values: Vec<(usize, i32)>) -> Self {
        Self { bits: u32::BITS - range.leading_zeros(), values }
    }
}

/// The partner of each vertex in the matching with most edges, and then the greatest total for each goal in turn.
/// `cells` gives each edge's place in the matrix of vertices, unless it is ruled out.
pub fn best_matching(vertices: usize, cells: &[Option<usize>], goals: &[Goal]) -> Vec<Option<usize>> {
    match goals.iter().map(|goal| goal.bits).sum::<u32>() + SPARE_BITS {
        ..=256 => solve::<256, 4>(vertices, cells, goals),
        257..=512 => solve::<512, 8>(vertices, cells, goals),
        // Six goals for each of the 199 possible scores, over 500 movers, stay below this.
        _ => solve::<4096, 64>(vertices, cells, goals),
    }
}

fn solve<const BITS: usize, const LIMBS: usize>(
    vertices: usize,
    cells: &[Option<usize>],
    goals: &[Goal],
) -> Vec<Option<usize>> {
    let mut shift = goals.iter().map(|goal| goal.bits as usize).sum::<usize>();
    let mut weights = vec![Wide::<BITS, LIMBS>::ZERO; vertices * vertices];
    for &cell in cells.iter().flatten() {
        weights[cell] = Wide(Uint::ONE << shift);
    }
    for goal in goals {
        shift -= goal.bits as usize;
        for (cell, value) in goal.values.iter().filter_map(|&(edge, value)| Some((cells[edge]?, value))) {
            let digit = Wide(Uint::from(value.unsigned_abs()) << shift);
            weights[cell] = if value < 0 { weights[cell] - digit } else { weights[cell] + digit };
        }
    }
    max_weight_matching(&weights, vertices)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Wide<const BITS: usize, const LIMBS: usize>(Uint<BITS, LIMBS>);

impl<const BITS: usize, const LIMBS: usize> Weight for Wide<BITS, LIMBS> {
    const ZERO: Self = Self(Uint::ZERO);
    const ONE: Self = Self(Uint::ONE);

    fn inf() -> Self {
        Self(Uint::MAX >> 2_usize)
    }

    fn double(self) -> Self {
        self + self
    }

    fn half(self) -> Self {
        Self(self.0 >> 1_usize)
    }
}

impl<const BITS: usize, const LIMBS: usize> Add for Wide<BITS, LIMBS> {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

impl<const BITS: usize, const LIMBS: usize> Sub for Wide<BITS, LIMBS> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}

impl<const BITS: usize, const LIMBS: usize> AddAssign for Wide<BITS, LIMBS> {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<const BITS: usize, const LIMBS: usize> SubAssign for Wide<BITS, LIMBS> {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
