//! Numbers the facts about a position or a move, so that the network has one input for each possible fact, and gives
//! the network's shape.

/// The inputs that describe the position come first.
pub const SCENE_INPUTS: usize = 2516;
/// All inputs, for the position and the move together.
pub const INPUTS: usize = 5765;
/// The sums of the first layer.
pub const WIDTH: usize = 96;
/// The sums of the second.
pub const SECOND: usize = 32;
/// A weight of 1.0 in the first layer, as stored in a signed byte.
pub const WEIGHT_ONE: f32 = 96.0;

/// The first layer has a row for each input. From here on it has another for each of the position's,
pub const PLAN_ROWS: usize = INPUTS;
/// and from here on, for each role on the square reached, and on the square left.
pub const GATE_ROWS: usize = PLAN_ROWS + SCENE_INPUTS;
/// All rows of the first layer.
pub const BYTE_ROWS: usize = GATE_ROWS + 2 * 6 * 64;
/// The weights after the first layer.
pub const FLOATS: usize = (WIDTH + 2) * SECOND + WIDTH;

/// One aspect of a fact: which of how many values it has.
#[derive(Clone, Copy)]
pub struct Aspect {
    value: usize,
    values: usize,
}

/// A count or an index; anything from `values` up counts as the last value.
pub fn upto(value: usize, values: usize) -> Aspect {
    Aspect { value: value.min(values - 1), values }
}

pub fn flag(holds: bool) -> Aspect {
    upto(usize::from(holds), 2)
}

/// Which of the ranges between the rising `bounds` holds `value`. A bound belongs to the range above it.
pub fn band<const N: usize>(value: i32, bounds: [i32; N]) -> Aspect {
    upto(bounds.iter().filter(|&&bound| value >= bound).count(), N + 1)
}

/// The inputs that are on. Each call takes the next block of numbers, so calls must come in a fixed order.
pub struct Inputs<'a> {
    on: &'a mut Vec<u16>,
    next_block: usize,
}

impl<'a> Inputs<'a> {
    pub fn new(on: &'a mut Vec<u16>, first: usize) -> Self {
        Self { on, next_block: first }
    }

    /// A combination of aspects that always has a value.
    #[inline(always)]
    pub fn fact<const N: usize>(&mut self, aspects: [Aspect; N]) {
        self.fact_if(true, aspects);
    }

    #[inline(always)]
    pub fn fact_if<const N: usize>(&mut self, holds: bool, aspects: [Aspect; N]) {
        let size = aspects.iter().map(|aspect| aspect.values).product();
        self.facts(size, holds.then_some(aspects));
    }

    /// Any number of facts of one kind, which has `size` combinations.
    #[inline(always)]
    pub fn facts<const N: usize>(&mut self, size: usize, facts: impl IntoIterator<Item = [Aspect; N]>) {
        for aspects in facts {
            debug_assert_eq!(size, aspects.iter().map(|aspect| aspect.values).product());
            let index = aspects.iter().fold(0, |index, aspect| index * aspect.values + aspect.value);
            self.on.push((self.next_block + index) as u16);
        }
        self.next_block += size;
    }

    /// The first number that is not taken.
    pub fn end(self) -> usize {
        self.next_block
    }
}
