//! Finds the games that a faulty scoresheet may stand for.
//!
//! A search lists the lines that few slips would turn into the sheet. The model of people then says which of them
//! somebody would have played. Both have a budget of work, so the answer is the same on every machine.
//!
//! ```
//! use touchmove_coach::mend::{Slip, repairs};
//! use touchmove_notation::scoresheet::Scoresheet;
//!
//! // The first move that cannot be played is 4. Nxd4, but the slip is in move 2.
//! let cells = ["e4", "e5", "Nh3", "Nc6", "d4", "exd4", "Nxd4"].map(String::from).to_vec();
//! let best = &repairs(&Scoresheet { cells, ..Scoresheet::default() })[0];
//! assert_eq!((best.moves[2].to_string(), best.changes[0].slip), ("g1f3".to_owned(), Slip::File));
//! ```

mod costs;
mod people;
mod ranking;
mod search;
#[cfg(test)]
mod tests;

use std::ops::Range;

use touchmove_notation::scoresheet::Scoresheet;
use touchmove_rules::Move;

/// A longer sheet gets no repairs. The longest tournament game had 272 moves a side.
pub const MOST_CELLS: usize = 600;

/// More would not be looked at.
const OFFERS: usize = 3;

/// A whole game that the sheet may stand for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repair {
    /// Its moves, from the sheet's start.
    pub moves: Vec<Move>,
    /// Where it differs from the sheet, in order.
    pub changes: Vec<Change>,
}

/// Some cells of the sheet, and the moves that take their place.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Change {
    /// What went wrong.
    pub slip: Slip,
    /// Among the sheet's cells. It is empty where moves were left out.
    pub cells: Range<usize>,
    /// Among the repair's moves. It is empty where cells are struck out.
    pub moves: Range<usize>,
}

/// What went wrong in writing a move down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// The cell says too little: not which knight, or not what the pawn becomes.
    Unclear,
    /// The cell, or a part of it, cannot be read.
    Unreadable,
    /// A file is wrong.
    File,
    /// A rank is wrong.
    Rank,
    /// A piece's letter is wrong, missing or needless.
    Piece,
    /// A square was counted from the other side of the board.
    Mirrored,
    /// Castling is written for the other wing.
    Wing,
    /// More than one thing is wrong with the move.
    Other,
    /// A move, or one of each side, is left out.
    LeftOut,
    /// A move, or one of each side, is written twice.
    Twice,
    /// A cell stands for no move of the game.
    Extra,
    /// Two moves stand in each other's cell.
    Swapped,
}

/// At most three repairs, the likeliest first. A sheet with no sign of a slip has one, without changes.
pub fn repairs(sheet: &Scoresheet) -> Vec<Repair> {
    if sheet.cells.len() > MOST_CELLS {
        return Vec::new();
    }
    let moves = sheet.playable();
    if moves.len() == sheet.cells.len() && sheet.false_capture().is_none() {
        return vec![Repair { moves, changes: Vec::new() }];
    }
    let mut people = people::People::new(sheet.start);
    let candidates = search::candidates(sheet, &mut people);
    let ranked = ranking::ranked(&sheet.start, candidates, &mut people);
    ranked.into_iter().take(OFFERS).map(|candidate| candidate.repair).collect()
}
