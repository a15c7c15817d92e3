//! Writes standard algebraic notation.

use touchmove_rules::{Attempt, Bitboard, Move, Position, Role, Square, Wing, attacks};

use crate::Letters;

/// A legal move of `position` in standard algebraic notation, with `+` or `#`.
pub fn san(position: &Position, legal: Move, letters: Letters) -> String {
    let mut text = String::new();
    push_san(&mut text, position, legal, letters);
    text
}

/// Appends the move, and gives the position after it.
pub fn push_san(text: &mut String, position: &Position, legal: Move, letters: Letters) -> Position {
    match legal.castling() {
        Some(Wing::Kingside) => text.push_str("O-O"),
        Some(Wing::Queenside) => text.push_str("O-O-O"),
        None => push_travel(text, position, legal, letters),
    }
    let after = position.play_unchecked(legal);
    if after.is_check() {
        text.push(if after.is_checkmate() { '#' } else { '+' });
    }
    after
}

fn push_travel(text: &mut String, position: &Position, legal: Move, letters: Letters) {
    let (from, to) = (legal.from(), legal.to());
    let captures = position.captured_by(legal).is_some();
    if legal.role() != Role::Pawn {
        text.push_str(letters.spelling(legal.role()));
        let rivals = movers_onto(position, legal.role(), to);
        let needs_rank = (rivals & Bitboard::file(from.file())).several();
        if rivals.several() && (!needs_rank || (rivals & Bitboard::rank(from.rank())).several()) {
            text.push(from.file().to_char());
        }
        text.extend(needs_rank.then(|| from.rank().to_char()));
    } else if captures {
        text.push(from.file().to_char());
    }
    text.extend(captures.then_some('x'));
    text.extend([to.file().to_char(), to.rank().to_char()]);
    if let Some(role) = legal.promotion() {
        text.extend(['=', letters.of(role)]);
    }
}

/// The pieces of one role that may move to a square.
fn movers_onto(position: &Position, role: Role, to: Square) -> Bitboard {
    let (board, us) = (position.board(), position.turn());
    let near = attacks::of(role.of(us), to, board.occupied()) & board.pieces(us, role);
    if near.several() {
        near.into_iter().filter(|&from| position.judge(Attempt::new(from, to)).is_ok()).collect()
    } else {
        near
    }
}
