//! The analysis board: a game with what was added to it, the changes, and the questions for the coach.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::board::{Annotation, Marks, Shape, TreeNode};
use crate::common::{Rules, SideName};
use crate::library::LibraryGame;

/// The answer to `GET /api/analysis/ID`, and to every change.
#[derive(Clone, Debug, Serialize, TS)]
pub struct AnalysisView {
    pub game: LibraryGame,
    /// Names and values, without those that say nothing.
    pub tags: Vec<(String, String)>,
    pub chess960: bool,
    /// The side that the visitor has played, if it is just one.
    pub reader: Option<SideName>,
    /// The first `game.plies` moves of the main line were played. Any after them were tried.
    pub nodes: Vec<TreeNode>,
    /// After a change: the moves, in UCI, to the position to show.
    pub at: Option<String>,
    pub can_undo: bool,
    /// The signs to choose from: those for a move, and those for the position after it.
    pub signs: [Vec<Annotation>; 2],
}

/// The body of `POST /api/analysis`.
#[derive(Clone, Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct NewAnalysis {
    pub fen: String,
    pub chess960: Option<bool>,
    pub rules: Option<Rules>,
}

/// The position's number in the library.
#[derive(Clone, Debug, Serialize, TS)]
pub struct KeptPosition {
    pub id: String,
}

/// The body of `POST /api/analysis/ID/edits`.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct EditRequest {
    /// The moves from the start to the position that is meant, in UCI, with spaces between. `0000` is a null move.
    pub at: String,
    pub edit: Edit,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Edit {
    /// In UCI or as a person types it.
    Play {
        #[serde(rename = "move")]
        typed: String,
    },
    /// Replaces the comment and the signs, which go by their numbers in PGN.
    Comment {
        text: String,
        signs: Vec<u8>,
    },
    /// Replaces the arrows and rings.
    Draw {
        shapes: Vec<Shape>,
    },
    Promote,
    Delete,
}

/// The body of each question for the coach.
#[derive(Clone, Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct AnalysisQuestion {
    /// As in an `EditRequest`.
    pub at: String,
    /// The side that is told of "your" pieces.
    pub side: Option<SideName>,
}

/// The answer to `POST /api/analysis/ID/best`. Where no move is left, there are none.
#[derive(Clone, Debug, Serialize, TS)]
pub struct BestMoves {
    pub moves: Vec<GoodMove>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct GoodMove {
    /// White's winning chances after it, from 0 to 100.
    pub chances: f64,
    /// Why it is good.
    pub text: String,
    pub marks: Marks,
    /// The position, and best play from there, beginning with the move.
    pub nodes: Vec<TreeNode>,
}
