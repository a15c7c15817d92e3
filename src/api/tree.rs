//! A game with its variations and comments, as the viewer steps through it.

use serde::Serialize;

use super::{Arrow, RoleName, SideName, SquareName};

/// A position of a game. The first node of a list is the start, and every other comes after its parent. Of the nodes
/// with the same parent, the first goes on with the line and the others begin variations.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct TreeNode {
    /// The move that led here.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub played: Option<TreeMove>,
    pub fen: String,
    /// The king that is in check.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub checked: Option<SquareName>,
    /// The comment before the first move of a variation.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub preface: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comment: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<Annotation>>", optional))]
    pub annotations: Vec<Annotation>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<Shape>>", optional))]
    pub shapes: Vec<Shape>,
    /// What the mover's clock showed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock_ms: Option<u32>,
    /// As the file gives it, for White: `0.35` in pawns, or `#-3` for a mate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub evaluation: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct TreeMove {
    /// The index of the node before the move.
    pub parent: usize,
    pub number: u32,
    pub side: SideName,
    /// With the piece letters of the reader's language; `--` for a null move.
    pub san: String,
    /// A null move has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub way: Option<Arrow>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub captured: Option<RoleName>,
    /// The move in words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}

/// A sign such as `?!` or `±`, and what it means.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Annotation {
    pub symbol: String,
    pub text: String,
}

/// An arrow that the annotator drew, or a ring if `from` is `to`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Shape {
    /// `green`, `red`, `yellow` or `blue`.
    pub colour: &'static str,
    pub from: SquareName,
    pub to: SquareName,
}
