//! Puzzles, and how far a player has come with them.

use serde::{Deserialize, Serialize};
use touchmove_coach::puzzle::Difficulty;
use ts_rs::TS;

use crate::board::{Arrow, LegalMove, Marks, Ply};
use crate::coach::Remark;
use crate::common::{SideName, SquareName};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "Difficulty")]
#[serde(rename_all = "lowercase")]
pub enum DifficultyName {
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
    /// One for each theme and difficulty that has shipped puzzles. A puzzle may be in several.
    pub sets: Vec<PuzzleSet>,
    /// One for each rated puzzle that was solved, so they never get fewer.
    pub stars: usize,
    /// An estimate on Lichess's scale; `null` before the first puzzle, and where the host has hidden the ratings.
    pub rating: Option<u16>,
    /// Today's set.
    pub daily: PuzzleTally,
    /// How many puzzles of the streak are solved.
    pub streak: usize,
    pub best_streak: usize,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct PuzzleTally {
    pub solved: usize,
    pub count: usize,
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
    /// The latest game has been looked through, and had nothing to practise.
    pub latest_gave_nothing: bool,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum ThemeGroup {
    Basics,
    Mates,
    Tactics,
    Phases,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct PuzzleSet {
    pub theme: &'static str,
    pub group: ThemeGroup,
    pub difficulty: DifficultyName,
    pub label: String,
    pub text: String,
    /// Imported puzzles count too.
    pub solved: usize,
    /// Of the shipped ones.
    pub count: usize,
    /// The position of its easiest puzzle.
    pub fen: String,
}

/// The query of `GET /api/practice/sheet`.
#[derive(Clone, Debug, Deserialize)]
pub struct SheetWish {
    /// Without one, a mix.
    pub theme: Option<String>,
    pub difficulty: DifficultyName,
    /// From 1.
    pub number: usize,
}

/// A page of puzzles, with their answers.
#[derive(Clone, Debug, Serialize, TS)]
pub struct PuzzleSheet {
    pub title: String,
    /// What the theme means.
    pub text: Option<String>,
    pub difficulty: DifficultyName,
    pub number: usize,
    /// How many there are of this theme and difficulty.
    pub sheets: usize,
    pub puzzles: Vec<SheetPuzzle>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct SheetPuzzle {
    pub fen: String,
    /// The solver's.
    pub side: SideName,
    pub task: String,
    /// The move before, if it allows en passant, which a diagram cannot show.
    pub last: Option<Arrow>,
    /// The first move of the solution.
    pub first: Arrow,
    /// Such as `1. Qg8+ Rxg8 2. Nf7#`.
    pub solution: String,
    /// What it wins, unless it is checkmate.
    pub text: Option<String>,
}

/// The query of `GET /api/practice/next`.
#[derive(Clone, Debug, Deserialize)]
pub struct PuzzleWish {
    /// A set's `theme`, `mistakes`, `daily` or `streak`. Without one, a mix of all themes and the mistakes that are due.
    pub theme: Option<String>,
    /// Without one, the solver's own level.
    pub difficulty: Option<DifficultyName>,
    /// The ids of puzzles to leave out, with commas between them.
    #[serde(default)]
    pub skip: String,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct NextPuzzle {
    /// `null` when mistakes were asked for and none is due, and when the daily set is done.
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
    /// On Lichess's scale, and for a shipped puzzle an estimate; `null` for a player's own mistake.
    pub rating: Option<u16>,
    /// Of the puzzles that were asked for: how many are solved, and how many there are. In a streak, its length and
    /// the best so far.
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
    /// That move, and the position now. `null` at a game's first move, where `before` is the position now.
    pub last: Option<Ply>,
    /// The solver's king, if it is in check.
    pub checked: Option<SquareName>,
    pub legal: Vec<LegalMove>,
    pub hints: Vec<Remark>,
}

/// The body of `POST /api/puzzles/ID/tries`.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct PuzzleTry {
    pub found: usize,
    /// In UCI or as a person types it.
    pub attempt: String,
    /// Whether the solver has had a hint or a wrong try. The puzzle then counts as missed.
    #[serde(default)]
    pub helped: bool,
    /// Whether it counts for the streak instead of the rating.
    #[serde(default)]
    pub streak: bool,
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

/// The body of `PUT /api/library/ID/side`. With `null`, the game is not the visitor's.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
pub struct NamedSide {
    pub side: Option<SideName>,
}

/// Which side of an imported game the visitor has named as theirs.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct OwnSide {
    pub side: Option<SideName>,
    /// How many of its positions have become exercises.
    pub exercises: u32,
}

/// The query of `GET /api/my-chess`.
#[derive(Clone, Debug, Deserialize)]
pub struct WhoseChess {
    /// Only the host may name another player than their own.
    pub player: Option<String>,
}

/// What somebody's own games say about them.
#[derive(Clone, Debug, Serialize, TS)]
pub struct MyChess {
    /// `null` if it is the reader's own.
    pub name: Option<String>,
    /// How many games it goes by.
    pub games: usize,
    /// Games that `POST /api/my-chess/search` has yet to look through.
    pub unsearched: usize,
    /// What it goes by, or why it has nothing to say.
    pub text: String,
    pub habits: Vec<HabitView>,
    /// As in `Practice`.
    pub stars: usize,
    pub rating: Option<u16>,
}

/// A kind of mistake that keeps happening, or has been overcome.
#[derive(Clone, Debug, Serialize, TS)]
pub struct HabitView {
    pub habit: &'static str,
    /// Such as "You left a piece unprotected in 7 of your last 10 games."
    pub text: String,
    pub times: usize,
    pub games: usize,
    /// Whether it has shown in each game, the oldest first.
    pub shown: Vec<bool>,
    /// `null` until there are enough games to compare.
    pub trend: Option<TrendName>,
    pub trend_text: String,
    pub advice: String,
    /// Of the puzzles that help.
    pub theme: &'static str,
    /// The latest first.
    pub examples: Vec<HabitExample>,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[ts(rename = "Trend")]
#[serde(rename_all = "lowercase")]
pub enum TrendName {
    Better,
    Unclear,
    Worse,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct HabitExample {
    /// The id of a game played here, or of an imported one.
    pub game: String,
    pub is_imported: bool,
    /// Milliseconds since 1970.
    pub played_at: f64,
    /// The number of moves before the mistake.
    pub ply: usize,
    pub text: String,
    /// The position in which the overlooked move could be played. `marks` show that move.
    pub fen: String,
    pub last: Option<Arrow>,
    pub marks: Marks,
}

/// The habit that somebody should work on first, for the host's table.
#[derive(Clone, Debug, Serialize, TS)]
pub struct RecurringMistake {
    /// Such as "left a piece unprotected (7 of 10)".
    pub text: String,
    /// Of the puzzles that help.
    pub theme: &'static str,
}
