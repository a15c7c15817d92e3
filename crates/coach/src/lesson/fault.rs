//! What can be wrong with a lesson file.

use std::{error::Error, fmt};

use touchmove_rules::{FenFault, Illegal};

use super::TooHard;

/// A fault, and where it is. `Display` is terse English.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// From 1.
    pub line: usize,
    /// What is wrong there.
    pub kind: FaultKind,
}

/// What is wrong with a line of a lesson file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum FaultKind {
    /// It is not TOML, or a key is unknown or has a value of the wrong type; in the parser's words.
    Syntax(String),
    /// A stage has no exercise, or more than `most`.
    ExerciseCount { most: usize },
    /// A text is empty in every language, or has more than `most` characters.
    TextLength { most: usize },
    /// The key's value holds this word, which it cannot.
    Unreadable { key: &'static str, found: String },
    /// The number is not between 1 and `most`.
    OutOfRange { key: &'static str, most: u32 },
    /// The goal needs this key.
    Missing { key: &'static str },
    /// The key means nothing beside the others.
    Needless { key: &'static str },
    /// The FEN cannot be read, or the position could not happen.
    Position(FenFault),
    /// A move is illegal on the board that it would be played on.
    Move { uci: String, illegal: Illegal, board: Box<touchmove_rules::Board> },
    /// The goal needs a king on each side.
    NeedsKings,
    /// In a race one side must have only pawns, and neither a king.
    NoRace,
    /// A question needs two to `most` answers.
    ChoiceCount { most: usize },
    /// No step leads to the goal.
    Unsolvable,
    /// It can be done in another number of moves than was stated.
    NotFewest { stated: u32, fewest: u32 },
    /// A number of moves is stated where none can be proven.
    Unprovable,
    /// It takes too long a search to solve it.
    TooHard,
}

impl From<TooHard> for FaultKind {
    fn from(_: TooHard) -> Self {
        Self::TooHard
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: ", self.line)?;
        match &self.kind {
            FaultKind::Syntax(detail) => f.write_str(detail),
            FaultKind::ExerciseCount { most } => write!(f, "a stage has 1 to {most} exercises"),
            FaultKind::TextLength { most } => write!(f, "a text has 1 to {most} characters"),
            FaultKind::Unreadable { key, found } => write!(f, "{found:?} does not fit in `{key}`"),
            FaultKind::OutOfRange { key, most } => write!(f, "`{key}` is 1 to {most}"),
            FaultKind::Missing { key } => write!(f, "`{key}` is missing"),
            FaultKind::Needless { key } => write!(f, "`{key}` does not belong here"),
            FaultKind::Position(fault) => fault.fmt(f),
            FaultKind::Move { uci, illegal, .. } => write!(f, "{uci} is illegal: {illegal}"),
            FaultKind::NeedsKings => f.write_str("this goal needs both kings"),
            FaultKind::NoRace => f.write_str("a race has no kings, and only pawns on one side"),
            FaultKind::ChoiceCount { most } => write!(f, "a question has 2 to {most} choices"),
            FaultKind::Unsolvable => f.write_str("there is no solution"),
            FaultKind::NotFewest { stated, fewest } => write!(f, "the fewest moves are {fewest}, not {stated}"),
            FaultKind::Unprovable => f.write_str("the number of moves cannot be proven"),
            FaultKind::TooHard => TooHard.fmt(f),
        }
    }
}

impl Error for Fault {}
