//! Finding a sheet's repairs, as a search.

use serde::{Deserialize, Serialize};
use touchmove_coach::mend::{self, Change, Repair};
use touchmove_notation::scoresheet::Scoresheet;

use super::api::{SheetChange, SheetRepair, WrittenSheet};
use crate::board::moves;
use crate::jobs::{Pace, Search};
use crate::words::{self, Language};

/// Where the whole sheet cannot be mended, so many cells from its first fault on may be.
const CELLS_OF_A_PART: usize = 8;

#[derive(Serialize, Deserialize)]
pub struct Mending {
    pub(super) written: WrittenSheet,
    pub(super) language: Language,
}

impl Search for Mending {
    const NAME: &str = "mending";
    type Found = Vec<SheetRepair>;

    fn run(self, _: Pace) -> Option<Vec<SheetRepair>> {
        let mut sheet = self.written.checked().ok()?;
        let mut repairs = mend::repairs(&sheet);
        let part = sheet.playable().len() + CELLS_OF_A_PART;
        if repairs.is_empty() && part < sheet.cells.len() {
            sheet.cells.truncate(part);
            repairs = mend::repairs(&sheet);
        }
        repairs.retain(|repair| !repair.changes.is_empty());
        Some(repairs.iter().map(|repair| self.show(&sheet, repair)).collect())
    }
}

impl Mending {
    fn show(&self, sheet: &Scoresheet, repair: &Repair) -> SheetRepair {
        let plies = moves::plies(&sheet.start, &repair.moves, self.language);
        let rest = &self.written.cells[sheet.cells.len()..];
        let cells = plies.iter().map(|ply| &ply.san).chain(rest).cloned().collect();
        let change = |change: &Change| SheetChange {
            text: self.language.say(&words::scoresheet::change(sheet, repair, change, self.language)),
            at: change.moves.start,
            moves: change.moves.len(),
        };
        SheetRepair { changes: repair.changes.iter().map(change).collect(), plies, cells }
    }
}
