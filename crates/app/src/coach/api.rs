//! The coach at a table.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::board::{Marks, Ply};

/// The body of each question to the coach.
#[derive(Clone, Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct CoachQuestion {
    /// The number of moves that the sender has seen.
    pub ply: usize,
    /// The move to be checked, in UCI or as a person types it.
    pub attempt: Option<String>,
}

/// Something that the coach says, and what it draws meanwhile.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Remark {
    pub headline: String,
    pub text: String,
    pub marks: Marks,
    /// The rule of the rulebook that says more.
    pub rule: Option<&'static str>,
}

/// What the coach has to say at the start of a turn, without being asked.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Advice {
    /// Such as "Opening".
    pub phase: String,
    /// What `remark` is about: `danger`, `mate-threat`, `phase`, `castle`, `open-file` or `loose-piece`.
    pub topic: Option<&'static str>,
    pub remark: Option<Remark>,
}

/// The idea, the piece and the move.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Hints {
    pub hints: Vec<Remark>,
}

/// What the coach thinks of a move before it is played.
#[derive(Clone, Debug, Serialize, TS)]
pub struct CoachCheck {
    /// `null` unless the move is a legal blunder.
    pub warning: Option<CoachWarning>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct CoachWarning {
    pub uci: String,
    /// The move and the position after it, to which the marks belong.
    pub played: Ply,
    pub remark: Remark,
}
