//! All that a level knows about the game.

use touchmove_rules::{Illegal, Move, Position, Square};

use crate::{
    Analysis, Control, Engine, Limits,
    search::draws::{FIFTY_MOVES, has_few_pieces, nobody_can_mate},
};

/// A game up to now, and the rules by which it can be drawn.
#[derive(Clone, Debug, Default)]
pub struct GameSoFar {
    position: Position,
    earlier: Vec<Position>,
    /// The move that was played in each earlier position.
    moves: Vec<Move>,
    few_pieces_draw: bool,
}

impl From<Position> for GameSoFar {
    /// A game that starts here.
    fn from(position: Position) -> Self {
        Self { position, earlier: Vec::new(), moves: Vec::new(), few_pieces_draw: false }
    }
}

impl GameSoFar {
    /// The game that `moves` make from `start`.
    ///
    /// # Errors
    /// Why the first move that is not legal in its position is not.
    pub fn new(start: Position, moves: &[Move]) -> Result<Self, Illegal> {
        let mut game = Self::from(start);
        moves.iter().try_for_each(|&next| game.play(next))?;
        Ok(game)
    }

    /// Sets the rule of [`Engine::set_few_pieces_draw`], which is off at first.
    #[must_use]
    pub fn with_few_pieces_draw(self, is_draw: bool) -> Self {
        Self { few_pieces_draw: is_draw, ..self }
    }

    /// Adds a move.
    ///
    /// # Errors
    /// Why it is not legal now. The game is then unchanged.
    pub fn play(&mut self, next: Move) -> Result<(), Illegal> {
        self.position.play(next.uci(self.position.variant()))?;
        self.play_unchecked(next);
        Ok(())
    }

    pub(crate) fn play_unchecked(&mut self, next: Move) {
        let after = self.position.play_unchecked(next);
        self.moves.push(next);
        self.earlier.push(std::mem::replace(&mut self.position, after));
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn earlier(&self) -> &[Position] {
        &self.earlier
    }

    /// The position so many plies before this one, and what was played in it.
    pub(super) fn plies_ago(&self, plies: usize) -> Option<(&Position, Move)> {
        let ply = self.moves.len().checked_sub(plies)?;
        Some((self.earlier.get(ply)?, *self.moves.get(ply)?))
    }

    /// Where the opponent has just captured.
    pub(super) fn recapture_on(&self) -> Option<Square> {
        self.plies_ago(1).and_then(|(before, played)| before.captured_by(played).map(|_| played.to()))
    }

    /// Whether a move to `after` brings a position back.
    pub(super) fn has_seen(&self, after: &Position) -> bool {
        self.earlier.iter().rev().take(after.halfmove_clock() as usize).any(|earlier| earlier.repeats(after))
    }

    /// Whether a move to `after` ends the game in a draw, or heads for one by bringing a position back.
    pub(super) fn is_drawn_by(&self, after: &Position) -> bool {
        let by_rule = after.halfmove_clock() >= FIFTY_MOVES || (self.few_pieces_draw && has_few_pieces(after));
        (by_rule && !after.is_checkmate()) || after.is_stalemate() || nobody_can_mate(after) || self.has_seen(after)
    }

    /// A new engine each time, so that nothing depends on earlier calls.
    pub(super) fn search(&self, hash_megabytes: usize, limits: &Limits, control: Control) -> Analysis {
        let mut engine = Engine::new(hash_megabytes);
        engine.set_few_pieces_draw(self.few_pieces_draw);
        engine.search(&self.position, &self.earlier, limits, control)
    }

    /// A search of some thousand nodes, for which the smallest table is enough.
    pub(super) fn search_briefly(&self, limits: &Limits) -> Analysis {
        self.search(0, limits, Control::untimed())
    }
}
