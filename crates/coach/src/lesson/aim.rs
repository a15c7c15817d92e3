//! Kinds of single moves that an exercise can ask for.

use touchmove_rules::{Attempt, Bitboard, Rank, Role, Square};

use super::{Exercise, Ground};

/// What one move has to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Be one of these.
    Listed(Vec<Attempt>),
    /// Give check.
    Check,
    /// Get out of check, in any way or in this one.
    Escape(Option<Way>),
    /// Capture en passant.
    EnPassant,
    /// Lose nothing, and not be checkmated at once.
    Rescue,
    /// Give the piece on this square one more protector.
    Protect(Square),
    /// Bring a knight or bishop out from the first rank.
    Develop,
    /// Put a rook on a file without pawns.
    OpenFile,
    /// Draw the game, or allow a claim.
    Draw,
    /// Move the piece on this square, or capture it if it is the other side's.
    Touched(Square),
}

/// The three ways out of check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Way {
    Flee,
    Capture,
    Block,
}

impl Aim {
    /// Whether a legal move at the exercise's start is of this kind.
    pub(super) fn fits(&self, exercise: &Exercise, legal: Attempt, after: &Ground) -> bool {
        let start = &exercise.start;
        let Attempt { from, to, .. } = legal;
        let board = start.board();
        let us = start.turn();
        let moves_a = |role| board.role(role).contains(from);
        match self {
            Self::Listed(moves) => moves.contains(&legal),
            Self::Check => after.is_check(),
            Self::Escape(None) | Self::Rescue => true,
            Self::Escape(Some(Way::Flee)) => moves_a(Role::King),
            Self::Escape(Some(Way::Capture)) => {
                start.prey(legal).zip(start.position()).is_some_and(|(prey, game)| game.checkers().contains(prey))
            }
            Self::Escape(Some(Way::Block)) => !moves_a(Role::King) && start.prey(legal).is_none(),
            Self::EnPassant => start.prey(legal).is_some_and(|prey| prey != to),
            Self::Protect(square) => {
                let protectors = |on: &Ground| on.board().attackers(*square, us, on.board().occupied()).len();
                from != *square && protectors(after) > protectors(start)
            }
            Self::Develop => (moves_a(Role::Knight) || moves_a(Role::Bishop)) && from.rank() == Rank::First.seen_by(us),
            Self::OpenFile => {
                let pawns = board.role(Role::Pawn) & Bitboard::file(to.file());
                moves_a(Role::Rook) && from.file() != to.file() && pawns.is_empty()
            }
            Self::Draw => exercise.is_drawn_after(&[legal]),
            Self::Touched(square) => from == *square || start.prey(legal) == Some(*square),
        }
    }

    /// Whether such a move is still wrong if it gives something away.
    pub(super) fn needs_safety(&self) -> bool {
        matches!(self, Self::Check | Self::Rescue | Self::Protect(_) | Self::Develop | Self::OpenFile)
    }
}
