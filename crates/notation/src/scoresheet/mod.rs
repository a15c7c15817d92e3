//! A game's moves as they stand on paper, whether or not they can be played.
//!
//! ```
//! use touchmove_notation::{rules::Position, scoresheet::Scoresheet};
//!
//! let cells = ["e4", "d5", "PxP", "Dxd5", "?", "Qa5"].map(String::from).to_vec();
//! let sheet = Scoresheet { start: Position::start(), cells };
//! assert_eq!(sheet.playable().len(), 4);
//! ```

mod cell;

use touchmove_rules::{Move, Position};

pub use self::cell::{Cell, Legibility};
use crate::{Letters, written::Alphabet};

/// What stands for a move that is missing, or cannot be read.
pub const BLANK: &str = "?";

/// The moves of a game as somebody has written them. [`Entries::scoresheet`](crate::pgn::Entries::scoresheet) makes one
/// from a text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scoresheet {
    /// The position before the first move.
    pub start: Position,
    /// A move each, with English or German letters. `BxN` names what is captured, and a `?` stands for a move, a
    /// letter or a digit that cannot be read.
    pub cells: Vec<String>,
}

impl Scoresheet {
    /// What each cell says.
    pub fn read(&self) -> Vec<Cell> {
        let any_begins_with = |letters: &[char]| self.cells.iter().any(|text| text.starts_with(letters));
        let is_german = any_begins_with(&['S', 'L', 'T', 'D', 's', 'l', 't']);
        let alphabet =
            Alphabet { letters: if is_german { Letters::German } else { Letters::English }, or_english: true };
        let case_tells = any_begins_with(&['N', 'B', 'R', 'Q', 'K', 'S', 'L', 'T', 'D']);
        self.cells.iter().map(|text| Cell::read(text, alphabet, case_tells)).collect()
    }

    /// The moves up to the first cell that is not exactly one legal move.
    pub fn playable(&self) -> Vec<Move> {
        let mut position = self.start;
        let play = |cell: &Cell| cell.only_move(&position).inspect(|&legal| position = position.play_unchecked(legal));
        self.read().iter().map_while(play).collect()
    }

    /// The first playable cell that is marked as a capture and captures nothing. It is the trace of an earlier slip.
    pub fn false_capture(&self) -> Option<usize> {
        let mut position = self.start;
        self.read().iter().zip(self.playable()).position(|(cell, legal)| {
            let before = position;
            position = before.play_unchecked(legal);
            cell.marked_as_capture && before.captured_by(legal).is_none()
        })
    }
}
