//! What the reader says about one game.

use std::sync::Arc;

use touchmove_rules::Position;

use super::{Fault, Game, Place, Warning};

/// How much of each game to keep. Keeping less is faster; the same games are faulty either way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Keep {
    /// Tags, moves, comments, annotations and variations.
    #[default]
    Everything,
    /// Tags and the bare moves of the main line. The moves of variations are not checked.
    MainLine,
    /// Tags, and the main line's length and last position. The game's [`line`](Game::line) stays empty.
    Summary,
}

/// One game of a file, faulty or not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The game. If it has a fault: its tags, and the moves before the fault.
    pub game: Game,
    /// Why the game could not be read to its end.
    pub fault: Option<Fault>,
    /// What was repaired, in the order of the file.
    pub warnings: Vec<Warning>,
    /// Where the game begins.
    pub place: Place,
    /// If the input is a ZIP file, the name of the file in it. Places count from the start of that.
    pub packed_file: Option<Arc<str>>,
    /// The length of the main line.
    pub plies: usize,
    /// The position at the end of the main line.
    pub end: Position,
}

impl Entry {
    /// The game, if it was read whole.
    ///
    /// # Errors
    /// Its fault.
    pub fn into_result(self) -> Result<Game, Fault> {
        self.fault.map_or(Ok(self.game), Err)
    }

    /// Empties the entry, but keeps its memory.
    pub(super) fn reset(&mut self, start: &Position) {
        self.game.tags.clear();
        self.game.line.comments.clear();
        self.game.line.plies.clear();
        self.warnings.clear();
        self.game.start = *start;
        self.end = *start;
        self.plies = 0;
        self.fault = None;
    }
}
