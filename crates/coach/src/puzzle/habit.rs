//! The kinds of mistake that are counted over a player's games, and whether one is getting rarer.

use super::Theme;
use crate::{
    motif::Motif,
    review::{Judgement, Reason, Remark},
};

/// Nothing is said about fewer games than these,
pub const FEWEST_GAMES: usize = 5;
/// and nothing about more at once.
const MOST_GAMES: usize = 10;
/// A change counts if it is this many standard errors large, which luck gives about one time in ten.
const CLEAR_CHANGE: f64 = 1.7;

/// A kind of mistake that a learner can see on the board, and can work on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Habit {
    /// A piece has no protection, and can be taken.
    Unprotected,
    /// A piece can be won by a fork.
    Forked,
    /// A piece can be won in some other way.
    LosesPiece,
    /// The other side can force checkmate.
    AllowsMate,
    /// A checkmate is missed.
    MissesMate,
    /// A piece that could simply be taken is left.
    MissesPiece,
    /// Another way to win material is missed.
    MissesTactic,
    /// A better position ends in stalemate.
    Stalemate,
    /// A pawn of the other side is let through.
    PassedPawn,
    /// A pawn can be won.
    LosesPawn,
}

impl Habit {
    /// Every habit, in the order in which a beginner should take them on.
    pub const ALL: [Self; 10] = [
        Self::Unprotected,
        Self::MissesPiece,
        Self::AllowsMate,
        Self::MissesMate,
        Self::Stalemate,
        Self::Forked,
        Self::LosesPiece,
        Self::MissesTactic,
        Self::PassedPawn,
        Self::LosesPawn,
    ];

    /// `None` for a move without a fault, or with one that is a matter of judgement.
    pub fn of(judged: &Judgement) -> Option<Self> {
        let motif = judged.overlooked_motif();
        let is_loose =
            || matches!(&judged.remark, Remark::Allows(loss) if loss.catch().is_some_and(|it| !it.is_protected));
        Some(match judged.reason()? {
            Reason::LosesPiece if motif == Some(Motif::Fork) => Self::Forked,
            Reason::LosesPiece if is_loose() => Self::Unprotected,
            Reason::LosesPiece => Self::LosesPiece,
            Reason::AllowsMate => Self::AllowsMate,
            Reason::MissesMate => Self::MissesMate,
            Reason::MissesMaterial if motif == Some(Motif::HangingPiece) => Self::MissesPiece,
            Reason::MissesMaterial => Self::MissesTactic,
            Reason::Stalemate => Self::Stalemate,
            Reason::PassedPawn => Self::PassedPawn,
            Reason::LosesPawn => Self::LosesPawn,
            _ => return None,
        })
    }

    /// Such as `"unprotected"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Unprotected => "unprotected",
            Self::Forked => "forked",
            Self::LosesPiece => "loses-piece",
            Self::AllowsMate => "allows-mate",
            Self::MissesMate => "misses-mate",
            Self::MissesPiece => "misses-piece",
            Self::MissesTactic => "misses-tactic",
            Self::Stalemate => "stalemate",
            Self::PassedPawn => "passed-pawn",
            Self::LosesPawn => "loses-pawn",
        }
    }

    /// The habit with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|habit| habit.name() == name)
    }

    /// The puzzles that train the eye for it.
    pub const fn theme(self) -> Theme {
        match self {
            Self::Unprotected | Self::MissesPiece => Theme::HangingPiece,
            Self::Forked => Theme::Fork,
            Self::LosesPiece | Self::AllowsMate | Self::LosesPawn => Theme::DefensiveMove,
            Self::MissesMate | Self::Stalemate => Theme::Mate,
            Self::MissesTactic => Theme::Advantage,
            Self::PassedPawn => Theme::Promotion,
        }
    }
}

/// In how many of some games a habit has shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Share {
    pub times: usize,
    pub games: usize,
}

/// Which way a habit is going.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Trend {
    Better,
    Unclear,
    Worse,
}

/// What a player's games say about one habit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Frequency {
    /// In the latest games.
    pub lately: Share,
    /// The later and the earlier half of the games, once there are enough of them to compare.
    pub halves: Option<[Share; 2]>,
}

impl Frequency {
    /// So many games are looked at.
    pub const GAMES: usize = 2 * MOST_GAMES;

    /// From whether it has shown in each game, the latest first. `None` with too few games, and if it neither keeps
    /// happening nor has been overcome.
    pub fn of(shown: &[bool]) -> Option<Self> {
        let share = |games: &[bool]| Share { times: games.iter().filter(|&&shown| shown).count(), games: games.len() };
        let half = (shown.len() / 2).min(MOST_GAMES);
        let frequency = Self {
            lately: share(&shown[..shown.len().min(MOST_GAMES)]),
            halves: (half >= FEWEST_GAMES).then(|| [share(&shown[..half]), share(&shown[half..2 * half])]),
        };
        let is_worth_telling = frequency.lately.times >= 2 || frequency.trend() == Some(Trend::Better);
        (shown.len() >= FEWEST_GAMES && is_worth_telling).then_some(frequency)
    }

    /// `None` until there are enough games to compare.
    pub fn trend(&self) -> Option<Trend> {
        let [later, earlier] = self.halves?;
        let games = later.games as f64;
        let rate = (later.times + earlier.times) as f64 / (2.0 * games);
        let luck = CLEAR_CHANGE * (2.0 * games * rate * (1.0 - rate)).sqrt();
        Some(match later.times as f64 - earlier.times as f64 {
            change if change < -luck => Trend::Better,
            change if change > luck => Trend::Worse,
            _ => Trend::Unclear,
        })
    }
}
