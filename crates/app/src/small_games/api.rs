//! Small games, as they are sent.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::board::{Arrow, LegalMove, Marks, Refused};
use crate::common::{BySide, RoleName, SideName, SquareName};

/// The answer to `GET /api/small-games`.
#[derive(Clone, Debug, Serialize, TS)]
pub struct SmallGameShelf {
    pub title: String,
    pub games: Vec<SmallGameCard>,
}

/// What wins a small game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum SmallGoal {
    /// Collecting most of the stars.
    Stars,
    /// Bringing a pawn to the far side, or capturing all of the other's.
    Pawns,
    FirstCapture,
    FirstCheck,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct SmallGameCard {
    pub id: &'static str,
    pub title: String,
    /// How to win.
    pub text: String,
    pub goal: SmallGoal,
    /// The piece that stands for it.
    pub emblem: RoleName,
    pub fen: &'static str,
    /// Where stars could lie, for a picture.
    pub stars: Vec<SquareName>,
    /// The ids of the lessons that teach what it takes, in the order of the path.
    pub lessons: Vec<&'static str>,
    /// Whether it is a step of the growing game.
    pub grows: bool,
    /// The highest level that the visitor has beaten; 0 for none.
    pub beaten: u8,
    /// The same in words, if there is one.
    pub standing: Option<String>,
}

/// The answer to `GET /api/small-games/KIND`.
#[derive(Clone, Debug, Serialize, TS)]
pub struct SmallGamePage {
    pub card: SmallGameCard,
    /// A short game that shows the goal.
    pub demo: Vec<SmallFrame>,
    /// The visitor's latest game of this kind.
    pub game: Option<SmallGameView>,
    /// The id of the kind that comes next.
    pub next: Option<&'static str>,
}

/// The board after a move.
#[derive(Clone, Debug, Serialize, TS)]
pub struct SmallFrame {
    pub fen: String,
    pub turn: SideName,
    pub last: Option<Arrow>,
    pub checked: Option<SquareName>,
    /// Those that still lie on the board.
    pub stars: Vec<SquareName>,
    /// For each side, the squares on which a pawn of its would win.
    pub finish: BySide<Vec<SquareName>>,
    /// How far each side is in collecting stars or capturing the other's pawns, if it can win by that.
    pub tally: BySide<Option<SmallTally>>,
    pub marks: Marks,
    pub winner: Option<SideName>,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct SmallTally {
    pub done: usize,
    pub needed: usize,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct SmallGameView {
    /// Rises with every change.
    pub version: u32,
    pub computer: Option<SmallComputer>,
    pub ply: usize,
    pub frame: SmallFrame,
    /// Empty on the computer's turn, and after the end.
    pub legal: Vec<LegalMove>,
    /// The last move in words, and any check.
    pub text: String,
    pub ending: Option<SmallEnding>,
    pub can_take_back: bool,
    /// As on its card.
    pub beaten: u8,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct SmallEnding {
    /// `collected`, `captured`, `checked`, `promoted`, `no-pawns-left`, `no-pieces-left`, `stuck`, `checkmate`,
    /// `stalemate` or `fifty-moves`.
    pub name: &'static str,
    pub text: String,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
pub struct SmallComputer {
    pub side: SideName,
    /// From 1 to 3.
    pub level: u8,
}

/// The body of `POST /api/small-games/KIND`.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[ts(optional_fields = nullable)]
pub struct NewSmallGame {
    /// Without one, two people play.
    pub computer: Option<SmallComputer>,
}

/// The body of `POST /api/small-games/KIND/steps`.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct SmallStep {
    /// Of the view that the sender saw.
    pub version: u32,
    /// A move in UCI or as a person types it, or `take-back`.
    pub step: String,
}

/// What came of starting a game or taking a step.
#[derive(Clone, Debug, Serialize, TS)]
pub struct SmallTurn {
    /// The game after the step, and then after the computer's reply. Empty if the step was refused.
    pub views: Vec<SmallGameView>,
    pub refused: Option<Refused>,
}
