//! The instinct's network, trained on the cross-entropy of the move that was played. `src/levels/instinct.rs`
//! describes its shape. The first layer is read in the whole numbers that the levels will have.

use fastrand::Rng;
use touchmove_engine::fitting::{
    BYTE_ROWS, Description, GATE_ROWS, PLAN_ROWS, SCENE_INPUTS, SECOND, WEIGHT_ONE, WIDTH,
};

use crate::adam::Weights;

const BIASES: usize = WIDTH;
const OUTPUT: usize = WIDTH + 1;
/// A move with a smaller error is passed back only now and then, with this error. That saves time, and adds no bias.
const SMALL_ERROR: f32 = 0.04;
/// Small weights in the first layer add up, as a hundred inputs are on.
const FIRST_SPREAD: f32 = 0.08;
const GATE_SPREAD: f32 = 0.5;
const SECOND_SPREAD: f32 = 0.4;
const LANES: usize = 8;

type Row = [f32; WIDTH];

#[derive(Clone, Copy)]
#[repr(align(64))]
struct WholeRow([i16; WIDTH]);

/// What one move has made of the layers.
struct Activity {
    gate: Row,
    first: Row,
    second: [f32; SECOND],
    output: f32,
}

pub struct Network {
    first: Weights<WIDTH>,
    whole: Vec<WholeRow>,
    second: Weights<SECOND>,
    shortcut: Weights<WIDTH>,
}

/// How well one turn was guessed.
pub struct Guess {
    pub loss: f32,
    pub is_right: bool,
}

impl Network {
    pub fn new(rng: &mut Rng) -> Self {
        let mut noise = |spread: f32| (rng.f32() - 0.5) * spread;
        let first_spread = |row| if row < GATE_ROWS { FIRST_SPREAD } else { GATE_SPREAD };
        let mut network = Self {
            first: Weights::new(BYTE_ROWS, 127.0 / WEIGHT_ONE, |row| noise(first_spread(row))),
            whole: vec![WholeRow([0; WIDTH]); BYTE_ROWS],
            second: Weights::new(WIDTH + 2, f32::MAX, |_| noise(SECOND_SPREAD)),
            shortcut: Weights::new(1, f32::MAX, |_| noise(SECOND_SPREAD)),
        };
        network.round();
        network
    }

    /// Follows the gradient that [`learn`](Self::learn) has gathered.
    pub fn step(&mut self, rate: f32) {
        self.first.step(rate);
        self.second.step(rate);
        self.shortcut.step(rate);
        self.round();
    }

    fn round(&mut self) {
        // Pushes the fraction out of the mantissa. Unlike a cast, this becomes vector code.
        let whole = |weight: f32| (weight * WEIGHT_ONE + 12_582_912.0).to_bits() as i16;
        for (rounded, row) in self.whole.iter_mut().zip(&self.first.values) {
            rounded.0.iter_mut().zip(row).for_each(|(rounded, &weight)| *rounded = whole(weight));
        }
    }

    pub fn guess(&self, turn: &Description, played: usize) -> Guess {
        Guess::new(&chances(&self.forward(turn).1), played)
    }

    pub fn learn(&mut self, turn: &Description, played: usize, rng: &mut Rng) -> Guess {
        let (plan, activities) = self.forward(turn);
        let chances = chances(&activities);
        let mut to_shared = [0.0; WIDTH];
        let mut to_plan = [0.0; WIDTH];
        for (index, (inputs, activity)) in turn.moves().zip(&activities).enumerate() {
            let error = chances[index] - f32::from(index == played);
            if rng.f32() * SMALL_ERROR >= error.abs() {
                continue;
            }
            let back = self.back_to_first(activity, error.abs().max(SMALL_ERROR).copysign(error));
            add(&mut to_shared, &back, 1.0);
            add(&mut to_plan, &product(&back, &activity.gate), 1.0);
            self.add_slopes(rows(inputs), &back);
            self.add_slopes(gate_rows(inputs), &product(&back, &plan));
        }
        self.add_slopes(rows(turn.scene()), &to_shared);
        self.add_slopes(rows(turn.scene()).map(|row| PLAN_ROWS + row), &where_active(&to_plan, &plan));
        Guess::new(&chances, played)
    }

    fn forward(&self, turn: &Description) -> (Row, Vec<Activity>) {
        let shared = self.sum([0; WIDTH], rows(turn.scene()));
        let plan = units(self.sum([0; WIDTH], rows(turn.scene()).map(|row| PLAN_ROWS + row)).map(|sum| sum.max(0)));
        let activity = |inputs| {
            let gate = units(self.sum([0; WIDTH], gate_rows(inputs)));
            let mut first = units(self.sum(shared, rows(inputs)));
            for at in 0..WIDTH {
                first[at] = rectified(first[at] + plan[at] * gate[at]);
            }
            // Two halves, so that no multiplication waits for the one before it.
            let mut halves = [self.second.values[BIASES], [0.0; SECOND]];
            for (active, weights) in first.as_chunks::<2>().0.iter().zip(self.second.values.as_chunks::<2>().0) {
                add(&mut halves[0], &weights[0], active[0]);
                add(&mut halves[1], &weights[1], active[1]);
            }
            let second = std::array::from_fn(|at| rectified(halves[0][at] + halves[1][at]));
            let output = dot(&second, &self.second.values[OUTPUT]) + dot(&first, &self.shortcut.values[0]);
            Activity { gate, first, second, output }
        };
        (plan, turn.moves().map(activity).collect())
    }

    /// Gathers the slopes of the later layers, and returns those of the first layer's sums.
    fn back_to_first(&mut self, activity: &Activity, error: f32) -> Row {
        let to_second = where_active(&self.second.values[OUTPUT].map(|weight| weight * error), &activity.second);
        add(&mut self.second.slopes[OUTPUT], &activity.second, error);
        add(&mut self.second.slopes[BIASES], &to_second, 1.0);
        add(&mut self.shortcut.slopes[0], &activity.first, error);
        let mut back = [0.0; WIDTH];
        for (at, &active) in activity.first.iter().enumerate() {
            add(&mut self.second.slopes[at], &to_second, active);
            back[at] = dot(&to_second, &self.second.values[at]) + error * self.shortcut.values[0][at];
        }
        where_active(&back, &activity.first)
    }

    #[inline(always)]
    fn sum(&self, mut sums: [i16; WIDTH], rows: impl Iterator<Item = usize>) -> [i16; WIDTH] {
        for row in rows {
            sums.iter_mut().zip(&self.whole[row].0).for_each(|(sum, &weight)| *sum = sum.wrapping_add(weight));
        }
        sums
    }

    #[inline(always)]
    fn add_slopes(&mut self, rows: impl Iterator<Item = usize>, slopes: &Row) {
        rows.for_each(|row| add(&mut self.first.slopes[row], slopes, 1.0));
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let first = self.whole.iter().flat_map(|row| row.0).map(|weight| (weight as i8).cast_unsigned());
        let later = self.second.values.as_flattened().iter().chain(&self.shortcut.values[0]);
        first.chain(later.flat_map(|weight| weight.to_le_bytes())).collect()
    }
}

impl Guess {
    fn new(chances: &[f32], played: usize) -> Self {
        Self {
            loss: -chances[played].max(1e-9).ln(),
            is_right: chances.iter().all(|&chance| chance <= chances[played]),
        }
    }
}

fn rows(inputs: &[u16]) -> impl Iterator<Item = usize> {
    inputs.iter().map(|&input| input.into())
}

fn gate_rows(inputs: &[u16]) -> impl Iterator<Item = usize> {
    rows(&inputs[..2]).map(|input| GATE_ROWS + input - SCENE_INPUTS)
}

fn chances(activities: &[Activity]) -> Vec<f32> {
    let best = activities.iter().map(|activity| activity.output).fold(f32::MIN, f32::max);
    let odds: Vec<f32> = activities.iter().map(|activity| (activity.output - best).exp()).collect();
    let all: f32 = odds.iter().sum();
    odds.iter().map(|odds| odds / all).collect()
}

#[inline(always)]
fn rectified(sum: f32) -> f32 {
    if sum > 0.0 { sum } else { 0.0 }
}

#[inline(always)]
fn units(sums: [i16; WIDTH]) -> Row {
    let mut row = [0.0; WIDTH];
    row.iter_mut().zip(&sums).for_each(|(unit, &sum)| *unit = f32::from(sum) * (1.0 / WEIGHT_ONE));
    row
}

#[inline(always)]
fn product(one: &Row, other: &Row) -> Row {
    let mut row = *one;
    row.iter_mut().zip(other).for_each(|(value, factor)| *value *= factor);
    row
}

#[inline(always)]
fn where_active<const LEN: usize>(slopes: &[f32; LEN], activity: &[f32; LEN]) -> [f32; LEN] {
    let mut kept = *slopes;
    kept.iter_mut().zip(activity).for_each(|(slope, &active)| *slope = if active > 0.0 { *slope } else { 0.0 });
    kept
}

#[inline(always)]
fn add<const LEN: usize>(sums: &mut [f32; LEN], row: &[f32; LEN], factor: f32) {
    sums.iter_mut().zip(row).for_each(|(sum, term)| *sum += factor * term);
}

#[inline(always)]
fn dot<const LEN: usize>(one: &[f32; LEN], other: &[f32; LEN]) -> f32 {
    let mut sums = [0.0; LANES];
    for (one, other) in one.as_chunks::<LANES>().0.iter().zip(other.as_chunks::<LANES>().0) {
        for lane in 0..LANES {
            sums[lane] += one[lane] * other[lane];
        }
    }
    ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7]))
}
