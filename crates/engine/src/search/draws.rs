//! The draws that the search has to see coming.

use touchmove_rules::{Position, Role, Side};

use super::Searcher;

/// In plies.
pub(crate) const FIFTY_MOVES: u32 = 100;

impl Searcher<'_> {
    pub(super) fn is_draw(&self, position: &Position, ply: usize) -> bool {
        let by_rule =
            position.halfmove_clock() >= FIFTY_MOVES || (self.job.few_pieces_draw && has_few_pieces(position));
        (by_rule && !position.is_checkmate()) || nobody_can_mate(position) || self.is_repetition(position, ply)
    }

    /// A position that comes back within the search can be brought back once more, so that counts as a draw. One
    /// from the game, the root included, has to have been there twice.
    fn is_repetition(&self, position: &Position, ply: usize) -> bool {
        let reach = (position.halfmove_clock() as usize).min(self.keys.len());
        let mut repeats = (4..=reach).step_by(2).filter(|back| self.keys[self.keys.len() - back] == position.key());
        repeats.next().is_some_and(|back| back < ply || repeats.next().is_some())
    }
}

pub(crate) fn has_few_pieces(position: &Position) -> bool {
    let board = position.board();
    Side::ALL.into_iter().all(|side| !(board.side(side) & !board.role(Role::King)).several())
}

/// The kings, and at most one knight or bishop.
pub(crate) fn nobody_can_mate(position: &Position) -> bool {
    let board = position.board();
    (board.role(Role::Pawn) | board.straight_sliders()).is_empty()
        && !(board.role(Role::Knight) | board.role(Role::Bishop)).several()
}
