//! What questions are asked about: any board, and whatever else is known of it.

use touchmove_rules::{Bitboard, Piece, Position, Role, Setup, Side};

use super::query::{Possessor, Which};
use crate::{board::Speaker, common::BySide};

pub struct Subject {
    /// It need not be a valid position: a lesson has no kings.
    pub setup: Setup,
    /// Whose pieces are "mine".
    pub asker: Side,
    pub speaker: Speaker,
    /// As it stood before the last move.
    pub before: Option<Setup>,
    /// Known only in a game.
    pub captured: Option<Vec<Piece>>,
    /// In milliseconds.
    pub clocks: Option<BySide<u32>>,
    /// How the game has ended, if it has.
    pub headline: Option<String>,
}

impl Subject {
    pub fn of_board(setup: Setup, speaker: Speaker) -> Self {
        Self { setup, asker: setup.turn, speaker, before: None, captured: None, clocks: None, headline: None }
    }

    /// The last of a game's positions.
    pub fn of_game(positions: &[Position], speaker: Speaker) -> Self {
        let mut latest = positions.iter().rev().map(Position::to_setup);
        let setup = latest.next().unwrap_or(Setup::START);
        Self { before: latest.next(), captured: Some(captured(positions)), ..Self::of_board(setup, speaker) }
    }

    pub(super) fn side_of(&self, owner: Possessor) -> Side {
        match owner {
            Possessor::Asker => self.asker,
            Possessor::Opponent => !self.asker,
            Possessor::Side(side) => side,
        }
    }

    /// The occupied squares that are meant. `usual` is the side if none is named.
    pub(super) fn squares_of(&self, which: Which, usual: Side) -> Bitboard {
        let board = &self.setup.board;
        let side = which.owner.map_or(usual, |owner| self.side_of(owner));
        match (which.square, which.role) {
            (Some(square), _) => board.occupied() & square,
            (None, Some(role)) => board.pieces(side, role),
            (None, None) => board.side(side),
        }
    }
}

/// The pieces that were captured on the way through these positions.
fn captured(positions: &[Position]) -> Vec<Piece> {
    let lost = |(before, after): (&Position, &Position)| {
        let count = |position: &Position, role| position.board().pieces(after.turn(), role).len();
        Role::ALL.into_iter().find(|&role| count(after, role) < count(before, role)).map(|role| role.of(after.turn()))
    };
    positions.iter().zip(positions.iter().skip(1)).filter_map(lost).collect()
}
