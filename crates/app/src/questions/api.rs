//! Questions about a board, as people type them.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{board::Told, common::SideName};

/// The body of `POST /api/questions`. It names a `game`, or else a `fen`.
#[derive(Clone, Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct BoardQuestion {
    /// Such as "where are my knights".
    pub text: String,
    /// Whose pieces are "mine", if not those of the side to move.
    pub side: Option<SideName>,
    /// A whole FEN, or its first fields. Kings are optional.
    pub fen: Option<String>,
    /// The FEN before the last move.
    pub before: Option<String>,
    pub chess960: Option<bool>,
    /// The id of a game.
    pub game: Option<String>,
    /// The number of the game's moves that have been played, if not all.
    pub ply: Option<usize>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct BoardAnswer {
    /// `null` if the text is no question, and so may be a move.
    pub told: Option<Told>,
}
