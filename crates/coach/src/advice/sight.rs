//! What the engine makes of a game's latest position, and of moves from it.

use touchmove_arbiter::Game;
use touchmove_engine::Score;
use touchmove_rules::{Move, Position};

use crate::{
    motif::Combination,
    review::{Analyst, Finding},
};

/// For remarks that nobody has asked for: some hundredths of a second.
pub const QUICK_NODES: u64 = 15_000;
/// For a hint, and before a move is called a blunder. Both use the same search, so they never disagree.
pub const CAREFUL_NODES: u64 = 70_000;

pub struct Sight<'a> {
    pub game: &'a Game,
    analyst: Analyst,
    /// Searched only once somebody needs it, since most turns give the coach nothing to check.
    best: Option<Finding>,
}

impl<'a> Sight<'a> {
    pub fn new(game: &'a Game) -> Self {
        Self { game, analyst: Analyst::new(game.rules().few_pieces_draw()), best: None }
    }

    pub fn position(&self) -> &'a Position {
        self.game.position()
    }

    pub fn earlier(&self) -> &'a [Position] {
        &self.game.positions()[..self.game.moves().len()]
    }

    pub fn look(&mut self, nodes: u64) -> Finding {
        self.analyst.look(self.position(), self.earlier(), nodes)
    }

    /// The score is the other side's.
    pub fn look_after(&mut self, legal: Move, nodes: u64) -> Finding {
        self.analyst.look(&self.position().play_unchecked(legal), self.game.positions(), nodes)
    }

    /// For a position that the game cannot reach.
    pub fn imagine(&mut self, position: &Position) -> Finding {
        self.analyst.look(position, &[], QUICK_NODES)
    }

    pub fn best(&mut self) -> Finding {
        let best = self.best.take().unwrap_or_else(|| self.look(QUICK_NODES));
        self.best.insert(best).clone()
    }

    /// With a mate on the board or something to win, general advice would mislead.
    pub fn is_calm(&mut self) -> bool {
        self.gain_at_hand() == 0 && !matches!(self.best().score, Score::Mate(_))
    }

    /// How many pawns the side to move can win or take back.
    pub fn gain_at_hand(&mut self) -> i32 {
        Combination::find(self.position(), &self.best().line, None).map_or(0, |won| won.points())
    }
}
