//! The demonstration board: what the wall and the tablets show, and what the host does on it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::board::{Arrow, LegalMove, Refused, Shape};
use crate::common::{SideName, SquareName};
use crate::practice::api::DifficultyName;

/// The answer to `GET /api/demonstration`, and what the WebSocket `/api/demonstration/live` sends. Anybody but the host
/// gets `null` while the board is not on the tablets.
#[derive(Clone, Debug, Serialize, TS)]
pub struct DemonstrationView {
    pub title: String,
    pub headline: String,
    pub text: String,
    /// Kings may be missing.
    pub fen: String,
    pub chess960: bool,
    pub turn: SideName,
    /// The side at the bottom.
    pub near: SideName,
    pub last: Option<Arrow>,
    pub checked: Option<SquareName>,
    pub shapes: Vec<Shape>,
    pub stars: Vec<SquareName>,
    pub reach: Option<PieceReach>,
    /// The host's are those of both sides. Anybody else has some only while the class is asked.
    pub legal: Vec<LegalMove>,
    /// The class is asked what it would play here.
    pub is_asking: bool,
    /// What this device has answered.
    pub my_answer: Option<ClassAnswer>,
    /// Only the host gets it.
    pub presenter: Option<Presenter>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct PieceReach {
    pub from: SquareName,
    pub squares: Vec<SquareName>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Presenter {
    /// Rises with every change, until a restart.
    pub version: u32,
    pub can_go_back: bool,
    pub can_go_on: bool,
    pub is_on_tablets: bool,
    /// How many are following now.
    pub tablets: usize,
    /// How many have answered.
    pub answered: usize,
    /// Once they are revealed; the most frequent first.
    pub answers: Option<Vec<ClassAnswer>>,
}

/// A move, and how many would play it.
#[derive(Clone, Debug, Serialize, TS)]
pub struct ClassAnswer {
    pub written: String,
    pub way: Arrow,
    pub count: usize,
}

/// The body of `POST /api/demonstration`.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum DemonstrationCommand {
    /// Puts something else on the board.
    Open {
        material: Material,
    },
    /// Changes the board at hand. Going back undoes that.
    SetUp {
        fen: String,
    },
    /// Of either side, in UCI or as a person types it.
    Move {
        step: String,
    },
    Go {
        to: Direction,
    },
    Draw {
        shapes: Vec<Shape>,
    },
    Reach {
        from: Option<SquareName>,
    },
    Flip,
    Tablets {
        on: bool,
    },
    /// Also puts the board on the tablets.
    Ask,
    Reveal,
    StopAsking,
}

/// What can be shown.
#[derive(Clone, Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct Material {
    pub kind: MaterialKind,
    /// A FEN, a theme, or the id of a stage, a game or a puzzle.
    pub id: String,
    /// Of a theme's puzzles; easy if it is left out.
    pub difficulty: Option<DifficultyName>,
}

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum MaterialKind {
    Fen,
    Lesson,
    Game,
    Puzzle,
    Theme,
}

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Direction {
    Back,
    On,
    /// To the start of this exercise or game, or from there to that of the one before.
    FarBack,
    /// To the next exercise, or else to the end.
    FarOn,
}

/// The body of `POST /api/demonstration/answer`.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct OwnAnswer {
    /// That of the view, so that a late answer does not count for the next question.
    pub fen: String,
    pub step: String,
}

/// What comes of a command or an answer.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Demonstrated {
    pub view: Option<DemonstrationView>,
    /// A move that is against the rules.
    pub refused: Option<Refused>,
}
