//! What sets levels 1 to 9 apart. The numbers are tuned with the examples `levels_ladder` and `levels_match`.

use super::sight::Carelessness;

/// How a level checks the moves that it thinks of.
#[derive(Clone, Copy)]
pub enum Foresight {
    /// Counts material along the lines that it notices: all replies for this many plies, and then captures.
    Glance(i32),
    /// The real search, with this many nodes for all candidates together.
    Search(u64),
}

#[derive(Clone, Copy)]
pub struct Style {
    pub carelessness: Carelessness,
    /// In percent. At 100 it picks moves as often as people do; below that it favours the likeliest.
    pub temperature: i32,
    /// How many moves it thinks of.
    pub candidates: usize,
    pub foresight: Foresight,
    /// How much a pawn of score outweighs instinct, in hundredths of a bit.
    pub trust: i32,
    /// The nodes with which it finishes a won ending, if it knows how.
    pub technique: Option<u64>,
}

const fn style(
    [chances, dangers]: [u32; 2],
    temperature: i32,
    candidates: usize,
    foresight: Foresight,
    trust: i32,
    technique: Option<u64>,
) -> Style {
    Style { carelessness: Carelessness { chances, dangers }, temperature, candidates, foresight, trust, technique }
}

pub const STYLES: [Style; 9] = {
    use Foresight::{Glance, Search};
    [
        style([1100, 2200], 117, 10, Glance(0), 10, None),
        style([750, 1350], 95, 9, Glance(0), 12, None),
        style([500, 720], 76, 8, Glance(0), 15, None),
        style([330, 370], 60, 7, Glance(0), 21, Some(500)),
        style([225, 205], 49, 6, Glance(1), 32, Some(1_000)),
        style([140, 98], 36, 5, Glance(1), 50, Some(1_500)),
        style([80, 45], 23, 5, Glance(2), 90, Some(2_000)),
        style([32, 18], 27, 5, Search(700), 145, Some(3_000)),
        style([0, 0], 33, 6, Search(2_000), 250, Some(5_000)),
    ]
};
