//! What the host sees of a child who is stuck.

use serde::Serialize;
use ts_rs::TS;

use crate::board::Marks;
use crate::common::SideName;

/// The answer to `GET /api/players/ID/stuck`.
#[derive(Clone, Debug, Serialize, TS)]
pub struct StuckPosition {
    /// Such as "The rook, exercise 2".
    pub title: String,
    pub task: String,
    /// Kings may be missing.
    pub fen: String,
    /// The side at the bottom of the child's board.
    pub near: SideName,
    /// The latest wrong tries in this position, the oldest first.
    pub tried: Vec<String>,
    /// They show those tries, and as rings the squares that the task is about.
    pub marks: Marks,
    /// The right step, for a teacher who does not see it either.
    pub solution: Option<String>,
}
