//! A scoresheet on its way to the library. The page keeps it, and sends it whole with every request.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::board::{Arrow, LegalMove, Ply, Start, Told};
use crate::common::SideName;

/// The body of each request about a sheet.
#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct WrittenSheet {
    /// A move each, as it is written. `?` is one that cannot be read.
    pub cells: Vec<String>,
    /// Where the game starts, if not as usual.
    pub fen: Option<String>,
    pub chess960: Option<bool>,
    /// As in PGN.
    pub tags: Option<BTreeMap<String, String>>,
}

/// How far a sheet can be played.
#[derive(Clone, Debug, Serialize, TS)]
pub struct SheetView {
    pub start: Start,
    /// The number and the side of the first cell.
    pub first_number: u32,
    pub first_side: SideName,
    /// One for each cell before the first that cannot be played.
    pub plies: Vec<Ply>,
    /// Why that one cannot.
    pub fault: Option<Told>,
    /// A sign of a slip in a move that can be played.
    pub doubt: Option<String>,
    /// Before the cell `?at=`, if the plies get there.
    pub legal: Vec<LegalMove>,
    pub castlings: Vec<Arrow>,
}

/// A game that a faulty sheet may stand for.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct SheetRepair {
    pub changes: Vec<SheetChange>,
    pub plies: Vec<Ply>,
    /// The sheet after the repair. It has more cells than plies if only its first fault could be mended.
    pub cells: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct SheetChange {
    pub text: String,
    /// The index of its first cell after the repair.
    pub at: usize,
    /// How many moves it puts there.
    pub moves: usize,
}

/// The game's number in the library.
#[derive(Clone, Debug, Serialize, TS)]
pub struct KeptSheet {
    pub id: String,
}
