//! Questions about a board, as people type them.

use serde::{Deserialize, Serialize};

use super::{Marks, SideName};

/// The body of `POST /api/questions`. It names a `game`, or else a `fen`.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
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

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BoardAnswer {
    /// `null` if the text is no question, and so may be a move.
    pub told: Option<Told>,
}

/// Sentences, and the marks that go with them.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Told {
    pub text: String,
    pub marks: Marks,
}

impl From<String> for Told {
    fn from(text: String) -> Self {
        Self { text, marks: Marks::default() }
    }
}
