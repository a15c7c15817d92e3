//! Puzzles, and how far a player has come with them.

use serde::{Deserialize, Serialize};
use touchmove_coach::puzzle::Difficulty;
use ts_rs::TS;

use crate::board::{LegalMove, Marks, Ply};
use crate::coach::Remark;
use crate::common::SideName;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "Difficulty")]
#[serde(rename_all = "lowercase")]
pub enum DifficultyName {
    #[default]
    Easy,
    Medium,
    Hard,
}

impl From<Difficulty> for DifficultyName {
    fn from(difficulty: Difficulty) -> Self {
        [Self::Easy, Self::Medium, Self::Hard][difficulty as usize]
    }
}

impl From<DifficultyName> for Difficulty {
    fn from(name: DifficultyName) -> Self {
        Self::ALL[name as usize]
    }
}

/// The progress of the player at this device, or of the device if nobody has given a name.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Practice {
    pub mistakes: OwnMistakes,
    /// One for each motif and difficulty that has puzzles.
    pub sets: Vec<PuzzleSet>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct OwnMistakes {
    pub due: usize,
    /// Those that come back later.
    pub waiting: usize,
    /// Those that were solved so often that they come back no more.
    pub learnt: usize,
    /// Until the first of those that wait is due; 0 is later today.
    pub days_to_wait: Option<usize>,
    /// Finished games that `POST /api/practice/search` has yet to look through.
    pub unsearched: usize,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct PuzzleSet {
    pub theme: &'static str,
    pub difficulty: DifficultyName,
    pub label: String,
    pub text: String,
    pub solved: usize,
    pub count: usize,
    /// The position of its next puzzle.
    pub fen: String,
}

/// The query of `GET /api/practice/next`.
#[derive(Clone, Debug, Deserialize)]
pub struct PuzzleWish {
    /// A set's `theme`, or `mistakes`. Without one, mistakes that are due come first, and then each theme in turn.
    pub theme: Option<String>,
    #[serde(default)]
    pub difficulty: DifficultyName,
    /// The ids of puzzles to leave out, with commas between them.
    #[serde(default)]
    pub skip: String,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct NextPuzzle {
    /// `null` only when no mistake is due and nothing else was asked for.
    pub puzzle: Option<PuzzleView>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct PuzzleView {
    pub id: String,
    /// The solver's.
    pub side: SideName,
    pub chess960: bool,
    /// Such as "Checkmate in two moves".
    pub headline: String,
    pub text: String,
    /// Where the puzzle belongs: its theme, or the game that it comes from.
    pub label: String,
    /// `null` for a player's own mistake.
    pub difficulty: Option<DifficultyName>,
    /// Of the puzzles that were asked for: how many are solved, and how many there are.
    pub solved: usize,
    pub count: usize,
    pub turn: PuzzleTurn,
}

/// A point at which the solver is to move.
#[derive(Clone, Debug, Serialize, TS)]
pub struct PuzzleTurn {
    /// The number of moves that the solver has found so far.
    pub found: usize,
    /// The position before the other side's last move.
    pub before: String,
    /// That move, and the position now.
    pub last: Ply,
    pub legal: Vec<LegalMove>,
    pub hints: Vec<Remark>,
}

/// The body of `POST /api/puzzles/ID/tries`.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct PuzzleTry {
    pub found: usize,
    /// In UCI or as a person types it.
    pub attempt: String,
    /// Whether the solver has had a hint or a wrong try. An own mistake then comes back sooner.
    #[serde(default)]
    pub helped: bool,
}

/// The answer to a legal move. Any other is refused with status 422, as at a table.
#[derive(Clone, Debug, Serialize, TS)]
pub struct PuzzleAnswer {
    pub outcome: PuzzleOutcome,
    pub headline: String,
    pub text: String,
    /// For the position after the last of `plies`.
    pub marks: Marks,
    /// The move, and after a wrong one perhaps the other side's answer.
    pub plies: Vec<Ply>,
    /// After a right move that is not the last.
    pub turn: Option<PuzzleTurn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum PuzzleOutcome {
    Wrong,
    Right,
    Solved,
}
