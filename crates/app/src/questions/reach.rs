//! Where pieces can go, and which move was the last, also on a board that is no valid position.

use touchmove_coach::lesson::FreeBoard;
use touchmove_rules::{Board, Placed, Position, Role, Setup, Square};

use crate::board::{Speaker, moves};
use crate::words::Message;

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
