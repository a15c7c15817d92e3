//! Ten levels of play. All but the last play as people of some rating do, and so does any rating between them.
//!
//! A turn has four steps: `sight` decides what a beginner overlooks; `instinct` rates the moves as people would, from
//! their `features`; a short search scores the best few `candidates`; and `choice` draws one. A `style` sets each.

mod candidates;
mod choice;
mod dice;
mod features;
#[doc(hidden)]
pub mod fitting;
mod game;
mod glance;
mod inputs;
mod instinct;
mod manners;
pub mod pace;
pub mod people;
mod sight;
mod style;
mod threats;

use std::{fmt, ops::RangeInclusive};

use touchmove_rules::Move;

use crate::{Control, Engine, Limits, Score};
pub use game::GameSoFar;
pub(crate) use instinct::Instinct;

/// How well the computer plays: from 1, for a child who has just learnt the moves, to 10, full strength.
///
/// ```
/// use touchmove_engine::{Control, GameSoFar, Level, Limits};
/// use touchmove_rules::Position;
///
/// let (level, game) = (Level::new(3).unwrap(), GameSoFar::new(Position::start(), &[])?);
/// let choose = |seed| level.choose(&game, seed, &Limits::default(), Control::untimed()).unwrap().best;
/// assert_eq!(choose(7), choose(7));
/// assert!((0..20).any(|seed| choose(seed) != choose(7)));
/// # Ok::<(), touchmove_rules::Illegal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u16);

/// The ratings of levels 1 to 9.
const NUMBERED: [u16; 9] = [100, 250, 400, 600, 800, 1000, 1300, 1600, 2000];

/// What a level plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// The move that it likes best.
    pub best: Move,
    /// What it believes that move to be worth to itself. A low level is often wrong.
    pub score: Score,
}

impl Level {
    /// Level 10: the ordinary search.
    pub const FULL: Self = Self(u16::MAX);
    /// The ratings that [`rated`](Self::rated) takes.
    pub const RATINGS: RangeInclusive<u16> = 100..=2200;

    /// `None` unless `number` is from 1 to 10.
    pub const fn new(number: u8) -> Option<Self> {
        match number {
            1..=9 => Some(Self(NUMBERED[number as usize - 1])),
            10 => Some(Self::FULL),
            _ => None,
        }
    }

    /// The level that plays as people with this rating do in rapid games on Lichess. `None` outside
    /// [`RATINGS`](Self::RATINGS).
    pub fn rated(rating: u16) -> Option<Self> {
        Self::RATINGS.contains(&rating).then_some(Self(rating))
    }

    /// An estimate of its rating. `None` at full strength.
    pub fn rating(self) -> Option<u16> {
        (self != Self::FULL).then_some(self.0)
    }

    /// From 1 to 10. A level between two others has the number of the nearer one, and only full strength has 10.
    pub const fn number(self) -> u8 {
        if self.0 == Self::FULL.0 {
            return 10;
        }
        let mut number = 1;
        while number < NUMBERED.len() && 2 * self.0 > NUMBERED[number - 1] + NUMBERED[number] {
            number += 1;
        }
        number as u8
    }

    /// The ten numbered levels, the weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        NUMBERED.into_iter().map(Self).chain([Self::FULL])
    }

    /// Chooses a move for the side to move. `None` only in checkmate and stalemate.
    ///
    /// Levels with a rating search some thousand nodes at most, and ignore `control` and all `limits` but the root moves. Their
    /// choice depends only on the level, the game and the seed, and is the same on every machine. Use one seed for a
    /// whole game. Level 10 ignores the seed and searches with a new [`Engine`] until `limits` or `control` end it.
    pub fn choose(self, game: &GameSoFar, seed: u64, limits: &Limits, control: Control) -> Option<Choice> {
        match self.rating() {
            Some(rating) => choice::draw(rating, game, seed, &limits.root_moves),
            None => {
                let found = game.search(Engine::USUAL_HASH, limits, control);
                Some(Choice { best: found.best_move()?, score: found.score() })
            }
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}
