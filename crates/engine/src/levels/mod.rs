//! Ten levels of play. Levels 1 to 9 think of the moves that people think of, and overlook what people overlook.
//!
//! A turn has four steps: `sight` decides what goes unnoticed; `instinct` rates the moves as people would, from their
//! `features`; a `glance` or a short search scores the best few; and `choice` draws one. A level's `style` sets each.

mod appeal;
mod choice;
mod dice;
mod features;
mod game;
mod glance;
mod inputs;
mod instinct;
mod manners;
mod sight;
mod style;
mod threats;

use std::fmt;

use touchmove_rules::Move;

use crate::{Control, Engine, Limits, Score};
pub use game::GameSoFar;
use style::STYLES;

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
pub struct Level(u8);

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
    pub const FULL: Self = Self(STYLES.len() as u8 + 1);

    /// `None` unless `number` is from 1 to 10.
    pub const fn new(number: u8) -> Option<Self> {
        if 1 <= number && number <= Self::FULL.0 { Some(Self(number)) } else { None }
    }

    /// From 1 to 10.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// All levels, the weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (1..=Self::FULL.0).map(Self)
    }

    /// Chooses a move for the side to move. `None` only in checkmate and stalemate.
    ///
    /// Levels 1 to 9 search 5,000 nodes or so at most, and ignore `control` and all `limits` but the root moves. Their
    /// choice depends only on the level, the game and the seed, and is the same on every machine. Use one seed for a
    /// whole game. Level 10 ignores the seed and searches with a new [`Engine`] until `limits` or `control` end it.
    pub fn choose(self, game: &GameSoFar, seed: u64, limits: &Limits, control: Control) -> Option<Choice> {
        match STYLES.get(usize::from(self.0) - 1) {
            Some(style) => choice::choose(style, game, seed, &limits.root_moves),
            None => {
                let found = game.search(Engine::USUAL_HASH, limits, control);
                Some(Choice { best: found.best_move()?, score: found.score() })
            }
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
