//! What questions are asked about: any board, also one that is no valid position, and whatever else is known of it.

use touchmove_coach::lesson::FreeBoard;
use touchmove_rules::{Bitboard, Board, Piece, Placed, Position, Role, Setup, Side, Square};

use super::query::{Possessor, Which};
use crate::board::{Speaker, moves};
use crate::common::BySide;
use crate::words::Message;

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

/// A square that a piece can go to.
#[derive(PartialEq)]
pub struct Way {
    pub to: Square,
    pub prey: Option<Role>,
    pub castles: bool,
}

/// The legal ways of a piece, as if it were its turn.
pub fn ways(setup: &Setup, mover: Placed) -> Vec<Way> {
    let position = Position::new(*setup).ok();
    let on_turn = position.and_then(|now| if now.turn() == mover.piece.side { Some(now) } else { now.pass() });
    let Some(position) = on_turn else {
        let way = |to| Way { to, prey: setup.board.role_at(to), castles: false };
        return FreeBoard::new(setup.board, mover.piece.side).reach(mover.square).into_iter().map(way).collect();
    };
    let own = position.legal_moves().into_iter().filter(|legal| legal.from() == mover.square);
    let mut ways: Vec<_> = own
        .map(|legal| Way { to: legal.to(), prey: position.captured_by(legal), castles: legal.castling().is_some() })
        .collect();
    ways.sort_by_key(|way| (way.to.file().to_char(), way.to.index(), way.castles));
    // The four promotions go to one square.
    ways.dedup();
    ways
}

/// The move that turned `before` into `board`: in words, from where, and to where.
pub fn last_move(before: &Setup, board: &Board, speaker: &Speaker) -> Option<(String, Square, Square)> {
    let legal = Position::new(*before).ok().and_then(|position| {
        let played =
            position.legal_moves().into_iter().find(|&legal| position.play_unchecked(legal).board() == board)?;
        Some((moves::spoken(&position, played, speaker), played.from(), played.to()))
    });
    legal.or_else(|| {
        let arrived =
            board.placed(board.occupied()).find(|now| before.board.piece_at(now.square) != Some(now.piece))?;
        let side = arrived.piece.side;
        let to = arrived.square;
        let mover = before.board.placed(before.board.side(side) & !board.occupied()).next()?;
        let message = match before.board.placed(to.into()).next() {
            Some(prey) => Message::new("captured").piece("prey", prey),
            None => Message::new("moved"),
        };
        let message = message.with("role", mover.piece.role).with("from", mover.square).with("to", to);
        Some((speaker.say_about(side, message), mover.square, to))
    })
}
