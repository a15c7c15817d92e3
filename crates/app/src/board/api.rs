//! Moves, verdicts and marks, as every screen with a board is sent them.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::common::{BySide, RoleName, SideName, SquareName};
use crate::opening::Opening;

/// The position before the first move.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Start {
    pub fen: String,
    /// The king that is in check.
    pub checked: Option<SquareName>,
}

/// A move that was played, and the position after it. A view has many of these and of legal moves, so both leave out
/// what does not apply.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct Ply {
    /// The move number, as on a score sheet.
    pub number: u32,
    pub side: SideName,
    /// With the piece letters of the reader's language.
    pub san: String,
    pub from: SquareName,
    /// As in UCI.
    pub to: SquareName,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub captured: Option<RoleName>,
    pub fen: String,
    /// The king that is in check.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub checked: Option<SquareName>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct LegalMove {
    pub uci: String,
    /// With the piece letters of the reader's language.
    pub san: String,
    pub from: SquareName,
    pub to: SquareName,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub promotion: Option<RoleName>,
    /// The square of the piece that is captured; in en passant it is not `to`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub captures: Option<SquareName>,
    /// The rook's way in castling. Putting the king on `rook.from` castles too.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rook: Option<Arrow>,
    /// Whether `claim:UCI` would draw the game with this move.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub claim: bool,
}

/// How a game ended, and why.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Verdict {
    pub winner: Option<SideName>,
    /// The id of the rule that explains it, in the rulebook.
    pub rule: Option<String>,
    /// Such as "Checkmate! Anna wins."
    pub headline: String,
    pub text: String,
    pub marks: Marks,
    /// The parts of the reason, each with its own marks: a flight square of the king, a repeated position.
    pub details: Vec<Detail>,
    /// Moves to play on the board: how it could have been mate, or the forced way to a dead end.
    pub line: Option<ProofLine>,
    /// The square of the king that resigned, to lay it on its side.
    pub fallen_king: Option<SquareName>,
    /// False only for a loss where the search for a mate ran out of budget.
    pub proven: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Detail {
    pub text: String,
    pub marks: Marks,
    /// Where it is about an earlier position: the number of moves played until then.
    pub ply: Option<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[ts(rename = "Line")]
pub struct ProofLine {
    /// For the button that plays it.
    pub label: String,
    /// From the last position on.
    pub plies: Vec<Ply>,
}

/// What to draw on the board to show a reason.
#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
pub struct Marks {
    /// Round the pieces to blame: a blocker, an attacker.
    pub rings: Vec<SquareName>,
    /// From an attacker to what it attacks.
    pub arrows: Vec<Arrow>,
    /// Squares where the king may not go.
    pub crosses: Vec<SquareName>,
    /// Where the piece could go instead.
    pub dots: Vec<SquareName>,
    /// In a locked position, where each king can ever go.
    pub regions: Option<BySide<Vec<SquareName>>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Arrow {
    pub from: SquareName,
    pub to: SquareName,
}

/// A step that the arbiter turned down.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Refused {
    /// The step's index in the request, from 0.
    pub step: usize,
    pub reason: &'static str,
    /// The id of the rule that explains it, in the rulebook.
    pub rule: Option<&'static str>,
    pub squares: Vec<SquareName>,
    pub text: String,
    pub marks: Marks,
}

/// Sentences, and the marks that go with them.
#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct Told {
    pub text: String,
    pub marks: Marks,
}

impl From<String> for Told {
    fn from(text: String) -> Self {
        Self { text, marks: Marks::default() }
    }
}

/// A position of a game. The first node of a list is the start, and every other comes after its parent. Of the nodes
/// with the same parent, the first goes on with the line and the others begin variations.
#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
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
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<Annotation>>", optional)]
    pub annotations: Vec<Annotation>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<Shape>>", optional)]
    pub shapes: Vec<Shape>,
    /// What the mover's clock showed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock_ms: Option<u32>,
    /// As the file gives it, for White: `0.35` in pawns, or `#-3` for a mate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub evaluation: Option<String>,
    /// If this very position has a name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opening: Option<Opening>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct TreeMove {
    /// The index of the node before the move.
    pub parent: usize,
    pub number: u32,
    pub side: SideName,
    /// With the piece letters of the reader's language; `--` for a null move.
    pub san: String,
    /// `0000` for a null move.
    pub uci: String,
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
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Annotation {
    /// Its number in PGN.
    pub code: u8,
    pub symbol: String,
    pub text: String,
}

/// An arrow that the annotator drew, or a ring if `from` is `to`.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Shape {
    /// `green`, `red`, `yellow` or `blue`.
    pub colour: Cow<'static, str>,
    pub from: SquareName,
    pub to: SquareName,
}
