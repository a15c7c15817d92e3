//! Endings that turn on whether the other side could still mate, which may take seconds to find out.

use serde::{Deserialize, Serialize};
use touchmove_arbiter::Game;

use super::ruling::Ruling;
use crate::common::SideName;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Loss {
    Flag(SideName),
    Resignation(SideName),
    Abandoned { left: SideName, asks_for_win: bool },
}

impl Loss {
    /// `None` if the game is over already.
    pub fn rule(self, mut game: Game) -> Option<Ruling> {
        match self {
            Self::Flag(side) => game.flag(side.into()),
            Self::Resignation(side) => game.resign(side.into()),
            Self::Abandoned { left, asks_for_win } => game.abandon(left.into(), asks_for_win),
        }
        .ok()?;
        Ruling::of_game(&game)
    }
}
