//! What sets the ratings apart, beside what the instinct knows of them. The numbers are tuned with the examples
//! `levels_ladder` and `levels_match`.

use touchmove_rules::{Position, Role};

use super::sight::Carelessness;

/// The parts of a game, in each of which a level should go wrong as often as people do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The first ten moves.
    Opening,
    /// What lies between.
    Middlegame,
    /// At most six pieces beside kings and pawns.
    Endgame,
}

impl Phase {
    /// The phase that a position belongs to.
    pub fn of(position: &Position) -> Self {
        let board = position.board();
        let officers = board.occupied() & !board.role(Role::Pawn) & !board.role(Role::King);
        match (officers.len(), position.fullmove_number()) {
            (..=6, _) => Self::Endgame,
            (_, ..=10) => Self::Opening,
            _ => Self::Middlegame,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Style {
    pub rating: i32,
    pub carelessness: Carelessness,
    /// In percent. At 100 it picks moves as often as the instinct says; below that it favours the likeliest.
    pub temperature: i32,
    /// For searching all candidates together.
    pub nodes: i32,
    /// For each phase, how much a pawn of score outweighs instinct, in hundredths of a bit.
    pub trust: [i32; 3],
    /// The nodes with which it finishes a won ending.
    pub technique: i32,
}

const fn style(
    rating: i32,
    [chances, dangers]: [u32; 2],
    temperature: i32,
    nodes: i32,
    trust: [i32; 3],
    technique: i32,
) -> Style {
    Style { rating, carelessness: Carelessness { chances, dangers }, temperature, nodes, trust, technique }
}

const STYLES: [Style; 12] = [
    style(100, [1200, 2300], 125, 0, [12, 12, 12], 0),
    style(250, [650, 1060], 122, 0, [10, 10, 10], 0),
    style(400, [410, 590], 119, 0, [8, 8, 8], 150),
    style(600, [215, 270], 117, 0, [5, 5, 5], 300),
    style(800, [72, 78], 118, 0, [5, 3, 3], 500),
    style(1000, [12, 12], 117, 0, [8, 3, 3], 800),
    style(1200, [0, 0], 108, 0, [10, 3, 3], 1_000),
    style(1400, [0, 0], 94, 400, [18, 12, 10], 1_500),
    style(1600, [0, 0], 82, 600, [48, 42, 40], 2_000),
    style(1800, [0, 0], 71, 1_100, [88, 80, 88], 2_500),
    style(2000, [0, 0], 61, 2_200, [145, 140, 165], 3_000),
    style(2200, [0, 0], 50, 5_000, [240, 250, 320], 5_000),
];

impl Style {
    /// Between two lines of the table, each number lies between theirs.
    pub fn of(rating: u16) -> Self {
        let rating = i32::from(rating);
        let above = STYLES.partition_point(|style| style.rating < rating).clamp(1, STYLES.len() - 1);
        let [low, high] = [STYLES[above - 1], STYLES[above]];
        let passed = rating.clamp(low.rating, high.rating) - low.rating;
        let mix = |one: i32, other: i32| one + (other - one) * passed / (high.rating - low.rating);
        let odds = |one: u32, other: u32| mix(one as i32, other as i32) as u32;
        Self {
            rating,
            carelessness: Carelessness {
                chances: odds(low.carelessness.chances, high.carelessness.chances),
                dangers: odds(low.carelessness.dangers, high.carelessness.dangers),
            },
            temperature: mix(low.temperature, high.temperature),
            nodes: mix(low.nodes, high.nodes),
            trust: std::array::from_fn(|phase| mix(low.trust[phase], high.trust[phase])),
            technique: mix(low.technique, high.technique),
        }
    }
}
