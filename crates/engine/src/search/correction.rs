//! Learns during a game by how much the evaluation misjudges positions with the same pawns, the same pieces or the
//! same last two moves.

use touchmove_rules::{Position, Role, Side};

use super::history::{Footprint, nudge};

const SLOT_BITS: u32 = 14;
const LIMIT: i32 = 1024;
const LARGEST_STEP: i32 = LIMIT / 4;
/// An error found at this depth counts in full, and others in proportion.
const FULL_WEIGHT_DEPTH: i32 = 4;
const UNITS_PER_CENTIPAWN: i32 = 28;
/// The pawns, White's other pieces, and Black's.
const PATTERNS: usize = 3;
/// 2^64 divided by the golden ratio, the usual factor of a multiplicative hash.
const SCATTER: u64 = 0x9e37_79b9_7f4a_7c15;

pub(super) struct Corrections {
    /// By a pattern's hash, the pattern, and the side to move.
    slots: Vec<[[i16; 2]; PATTERNS]>,
    /// By a hash of the last two moves.
    pairs: Vec<i16>,
}

impl Corrections {
    pub fn new() -> Self {
        Self { slots: vec![[[0; 2]; PATTERNS]; 1 << SLOT_BITS], pairs: vec![0; 1 << SLOT_BITS] }
    }

    /// The centipawns to add to the evaluation.
    pub fn of(&self, position: &Position, pair: Option<(Footprint, Footprint)>) -> i32 {
        let counter = |(pattern, slot): (usize, usize)| i32::from(self.slots[slot][pattern][position.turn().index()]);
        let of_pair = pair.map_or(0, |pair| i32::from(self.pairs[slot_of_pair(pair)]));
        (slots_of(position).into_iter().enumerate().map(counter).sum::<i32>() + of_pair) / UNITS_PER_CENTIPAWN
    }

    /// A search to `depth` found the position `error` centipawns better than its corrected evaluation.
    pub fn learn(&mut self, position: &Position, pair: Option<(Footprint, Footprint)>, depth: i32, error: i32) {
        let step = (error * depth / FULL_WEIGHT_DEPTH).clamp(-LARGEST_STEP, LARGEST_STEP);
        for (pattern, slot) in slots_of(position).into_iter().enumerate() {
            nudge(&mut self.slots[slot][pattern][position.turn().index()], step, LIMIT);
        }
        if let Some(pair) = pair {
            nudge(&mut self.pairs[slot_of_pair(pair)], step, LIMIT);
        }
    }
}

fn slot_of_pair((theirs, ours): (Footprint, Footprint)) -> usize {
    (((theirs.index() << 16 | ours.index()) as u64).wrapping_mul(SCATTER) >> (64 - SLOT_BITS)) as usize
}

fn slots_of(position: &Position) -> [usize; PATTERNS] {
    let board = position.board();
    let pawns = board.role(Role::Pawn);
    let [white, black] = Side::ALL.map(|side| board.side(side));
    let sliders = board.straight_sliders();
    [(pawns, white), (white & !pawns, sliders), (black & !pawns, sliders)].map(|(pieces, marked)| {
        let first = (pieces & marked).0.wrapping_mul(SCATTER);
        ((first ^ first >> 32 ^ pieces.0 ^ pieces.0 >> 29).wrapping_mul(SCATTER) >> (64 - SLOT_BITS)) as usize
    })
}
