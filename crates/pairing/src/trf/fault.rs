//! What can be wrong with a file.

use std::{error::Error, fmt};

use crate::Points;

/// Why a file cannot be read, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// From 1.
    pub line: usize,
    /// From 1.
    pub column: usize,
    /// What is wrong there.
    pub kind: FaultKind,
}

/// What is wrong. Players are named by start number here, and rounds count from 1, as in the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FaultKind {
    /// No line starts with `001`.
    NoPlayers,
    /// There are more than [`MAX_PLAYERS`](crate::MAX_PLAYERS).
    TooManyPlayers,
    /// There are more than [`MAX_ROUNDS`](crate::MAX_ROUNDS).
    TooManyRounds,
    /// This text is no value for this field.
    Unreadable(Field, String),
    /// A player's line has a tab, and no usual width of a tab puts its fields in their columns.
    Tab,
    /// A player's points stand left of their column, so the rounds are not in theirs either.
    Slipped,
    /// This is the end of the player's line above it, as after a mail program has wrapped it.
    Wrapped,
    /// This line or tie-break asks for something that this crate cannot do.
    Unsupported(Feature, String),
    /// Two players have this start number.
    NumberTwice(u16),
    /// Nobody else has this start number.
    NoSuchPlayer(u16),
    /// The opponent's line tells another story of this round.
    Contradiction {
        /// The round.
        round: usize,
        /// The opponent.
        opponent: u16,
    },
}

/// What a file may ask for in vain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Feature {
    /// Anything but the Dutch system of 2026 and the Berger tables, for single players.
    System,
    /// Extra points for the pairing of early rounds.
    Acceleration,
    /// Players who must not meet.
    ForbiddenPairs,
    /// Other points for a result than 1, ½ and 0, or points beside the results.
    Scoring,
    /// A tie-break that is no [`TieBreak`](crate::TieBreak).
    TieBreak,
    /// Standings that do not go by points first.
    Ranking,
}

/// A part of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    /// A player's or an opponent's start number.
    StartNumber,
    /// A player's rating.
    Rating,
    /// A side, in a round or as the initial one.
    Side,
    /// A result or a bye.
    Result,
    /// A round, or the number of rounds.
    Rounds,
}

/// Something that did not stop the reading, but that the arbiter should know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    /// A game is adjourned, and counts as a draw for now.
    Adjourned {
        /// White's, from 1.
        line: usize,
        /// From 1.
        round: usize,
    },
    /// The points column is not the sum of the results, which count.
    OtherPoints {
        /// From 1.
        line: usize,
        /// The sum of the results.
        counted: Points,
    },
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: ", self.line, self.column)?;
        match &self.kind {
            FaultKind::NoPlayers => write!(f, "there are no players"),
            FaultKind::TooManyPlayers => write!(f, "there are more than {} players", crate::MAX_PLAYERS),
            FaultKind::TooManyRounds => write!(f, "there are more than {} rounds", crate::MAX_ROUNDS),
            FaultKind::Unreadable(field, text) => write!(f, "{text:?} is no value for {field:?}"),
            FaultKind::Tab => write!(f, "there is a tab in place of spaces"),
            FaultKind::Slipped => write!(f, "the points are not in their column"),
            FaultKind::Wrapped => write!(f, "this belongs at the end of the line above"),
            FaultKind::Unsupported(feature, text) => write!(f, "{text:?} is not supported ({feature:?})"),
            FaultKind::NumberTwice(number) => write!(f, "start number {number} is given twice"),
            FaultKind::NoSuchPlayer(number) => write!(f, "no other player has start number {number}"),
            FaultKind::Contradiction { round, opponent } => {
                write!(f, "player {opponent} has something else for round {round}")
            }
        }
    }
}

impl Error for Fault {}
