//! A game's review.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::board::TreeNode;
use crate::common::{BySide, SideName};

/// The answer while a review is not ready.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct ReviewProgress {
    /// Other games are reviewed first.
    pub waiting: bool,
    /// From 0 to 1.
    pub progress: f32,
    /// The greatest blunders, as soon as they are known.
    pub moments: Vec<FirstMoment>,
}

/// A blunder, before the review is ready.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct FirstMoment {
    /// The number of moves before it.
    pub ply: usize,
    /// Such as "12... Qd4".
    pub name: String,
    pub player: String,
    pub text: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct ReviewView {
    pub labels: BySide<String>,
    /// The reader's side, or else the one that begins.
    pub near: SideName,
    pub result: Cow<'static, str>,
    pub chess960: bool,
    /// Null for a side that made no move.
    pub accuracy: BySide<Option<f64>>,
    /// The numbers of inaccuracies, mistakes and blunders.
    pub faults: BySide<[usize; 3]>,
    /// White's winning chances at the start and after each move, from 0 to 100.
    pub chances: Vec<f64>,
    pub moves: Vec<ReviewedMove>,
    /// Indexes into `moves`: the faults that decided the game.
    pub moments: Vec<usize>,
    /// Indexes into `moves`: each side's finest moves.
    pub credits: Vec<usize>,
    /// For each side, the kind of fault that has cost it most.
    pub practice: BySide<Option<PracticeAdvice>>,
    /// The game with the review's signs, arrows and variations.
    pub nodes: Vec<TreeNode>,
}

/// The one thing to practise.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct PracticeAdvice {
    /// Such as "Losing a piece".
    pub title: String,
    /// The habit that helps.
    pub text: String,
    /// Indexes into `moves`: where it happened.
    pub plies: Vec<usize>,
    pub place: PracticePlace,
}

/// A theme of puzzles, or a stage of the lessons.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "kind", content = "id", rename_all = "lowercase")]
pub enum PracticePlace {
    Puzzles(Cow<'static, str>),
    Lesson(Cow<'static, str>),
}

/// Moves are in UCI.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct ReviewedMove {
    #[serde(rename = "move")]
    pub played: String,
    #[ts(type = r#""inaccuracy" | "mistake" | "blunder" | null"#)]
    pub verdict: Option<Cow<'static, str>>,
    /// A fixed name for what `text` says went wrong on the board, such as `loses-piece`.
    pub reason: Option<Cow<'static, str>>,
    pub best: String,
    /// Best play after the move.
    pub reply: Vec<String>,
    /// What wins in that reply, whatever the verdict.
    pub motifs: Vec<Cow<'static, str>>,
    pub text: String,
    /// The verdict in a word, or praise.
    pub label: Option<String>,
    /// The points of winning chances that the move gives away.
    pub drop: f64,
    /// What the move's variations show, in their order.
    #[ts(type = r#"("sequel" | "better")[]"#)]
    pub variations: Vec<Cow<'static, str>>,
}
