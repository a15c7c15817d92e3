//! Opening, middlegame and endgame.

use touchmove_arbiter::Game;
use touchmove_rules::{Bitboard, Position, Rank, Role, Side};

/// Of the fourteen queens, rooks, bishops and knights, the opening has more than this,
const MIDDLEGAME_PIECES: usize = 10;
/// and the endgame at most this many.
const ENDGAME_PIECES: usize = 6;
/// The opening is also over once no more knights and bishops than this are left on their first ranks,
const STILL_AT_HOME: usize = 1;
/// and at the latest after this move.
const OPENING_MOVES: u32 = 15;
/// A phase is news for so many plies, in case the coach has had more urgent things to say.
const NEWS_PLIES: usize = 8;

/// A part of the game, with an aim of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    /// Bring the pieces out, and the king to safety.
    Opening,
    /// Attack, and win material.
    Middlegame,
    /// Use the king, and promote a pawn.
    Endgame,
}

impl Phase {
    /// The phase that a game has reached. It never goes back, even if a pawn is promoted or a knight goes home.
    pub fn of(game: &Game) -> Self {
        Self::reached_in(game.positions())
    }

    /// Such as `"opening"`.
    pub const fn name(self) -> &'static str {
        ["opening", "middlegame", "endgame"][self as usize]
    }

    pub(super) fn just_entered(game: &Game) -> Option<Self> {
        let positions = game.positions();
        let before = &positions[..positions.len().saturating_sub(NEWS_PLIES).max(1)];
        Some(Self::of(game)).filter(|&now| now > Self::reached_in(before))
    }

    fn reached_in(positions: &[Position]) -> Self {
        positions.iter().map(Self::of_position).max().unwrap_or(Self::Opening)
    }

    pub(super) fn of_position(position: &Position) -> Self {
        let board = position.board();
        let pieces = (board.occupied() & !board.role(Role::Pawn) & !board.role(Role::King)).len();
        let minors = board.role(Role::Knight) | board.role(Role::Bishop);
        let at_home = |side: Side| (minors & board.side(side) & Bitboard::rank(Rank::First.seen_by(side))).len();
        let is_developed = at_home(Side::White) + at_home(Side::Black) <= STILL_AT_HOME;
        if pieces <= ENDGAME_PIECES {
            Self::Endgame
        } else if pieces <= MIDDLEGAME_PIECES || is_developed || position.fullmove_number() > OPENING_MOVES {
            Self::Middlegame
        } else {
            Self::Opening
        }
    }
}
