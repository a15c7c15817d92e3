//! What an exercise is played on.

use std::{cmp::Reverse, fmt};

use touchmove_rules::{Attempt, Bitboard, Board, Illegal, Position, Role, Setup, Side, Square};

use super::FreeBoard;
use crate::motif::worth;

/// A real position where both kings are there, and a free board where they are not. `Display` writes a FEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    /// All rules apply.
    Game(Position),
    /// Pieces move and capture as usual, but there is no castling and no checkmate.
    Free(FreeBoard),
}

impl Ground {
    /// Where the pieces stand.
    pub fn board(&self) -> &Board {
        match self {
            Self::Game(position) => position.board(),
            Self::Free(free) => free.board(),
        }
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        match self {
            Self::Game(position) => position.turn(),
            Self::Free(free) => free.turn(),
        }
    }

    /// The position, if it is one.
    pub fn position(&self) -> Option<&Position> {
        match self {
            Self::Game(position) => Some(position),
            Self::Free(_) => None,
        }
    }

    /// Every move of the side to move, those that gain most first.
    pub fn moves(&self) -> Vec<Attempt> {
        let mut moves = match self {
            Self::Game(position) => position.legal_moves().iter().map(|legal| legal.uci(position.variant())).collect(),
            Self::Free(free) => free.moves(),
        };
        // The order must not depend on the generator's, or a faster one would change the lessons' answers.
        moves.sort_by_cached_key(|&legal| (Reverse(self.gain(legal)), legal.from, legal.to, legal.promotion));
        moves
    }

    /// Where the piece on a square may go now.
    pub fn reach(&self, from: Square) -> Bitboard {
        self.moves().iter().filter(|legal| legal.from == from).map(|legal| legal.to).collect()
    }

    /// What an attempt leads to.
    ///
    /// # Errors
    /// Why it is illegal.
    pub fn play(&self, attempt: Attempt) -> Result<Self, Illegal> {
        match self {
            Self::Game(position) => position.play(attempt).map(Self::Game),
            Self::Free(free) => free.play(attempt).map(Self::Free),
        }
    }

    /// The square of the piece that a legal move captures.
    pub fn prey(&self, legal: Attempt) -> Option<Square> {
        let board = self.board();
        let Attempt { from, to, .. } = legal;
        if board.side(!self.turn()).contains(to) {
            return Some(to);
        }
        (board.role(Role::Pawn).contains(from) && from.file() != to.file()).then(|| Square::new(to.file(), from.rank()))
    }

    /// Every move, with what it leads to.
    pub(super) fn children(&self) -> impl Iterator<Item = (Attempt, Self)> + '_ {
        self.moves().into_iter().filter_map(|legal| Some((legal, self.play(legal).ok()?)))
    }

    /// One spelling for each move: a king that is put on its rook castles too.
    pub(super) fn usual(&self, attempt: Attempt) -> Attempt {
        let legal = self.position().and_then(|position| Some(position.judge(attempt).ok()?.uci(position.variant())));
        legal.unwrap_or(attempt)
    }

    /// The other side does nothing. `None` if it is in check.
    pub(super) fn pass(&self) -> Option<Self> {
        match self {
            Self::Game(position) => position.pass().map(Self::Game),
            Self::Free(free) => Some(Self::Free(free.pass())),
        }
    }

    pub(super) fn is_check(&self) -> bool {
        self.position().is_some_and(Position::is_check)
    }

    pub(super) fn is_checkmate(&self) -> bool {
        self.position().is_some_and(Position::is_checkmate)
    }

    pub(super) fn is_stalemate(&self) -> bool {
        self.position().is_some_and(Position::is_stalemate)
    }

    /// The points that a legal move captures, or gains by promoting.
    pub(super) fn gain(&self, legal: Attempt) -> i32 {
        let captured = self.prey(legal).and_then(|square| self.board().role_at(square));
        captured.map_or(0, worth) + legal.promotion.map_or(0, |role| worth(role) - worth(Role::Pawn))
    }

    /// How many points a side is ahead.
    pub(super) fn lead(&self, side: Side) -> i32 {
        let count = |side, role| self.board().pieces(side, role).len() as i32;
        Role::ALL
            .into_iter()
            .filter(|&role| role != Role::King)
            .map(|role| worth(role) * (count(side, role) - count(!side, role)))
            .sum()
    }
}

impl fmt::Display for Ground {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Game(position) => position.fmt(f),
            Self::Free(free) => Setup::new(*free.board(), free.turn()).fmt(f),
        }
    }
}
