//! Writes standard algebraic notation.

use touchmove_rules::{Bitboard, Move, Position, Role, Wing};

use crate::Letters;

/// A legal move of `position` in standard algebraic notation, with `+` or `#`.
pub fn san(position: &Position, legal: Move, letters: Letters) -> String {
    let mut text = match legal.castling() {
        Some(Wing::Kingside) => "O-O".to_owned(),
        Some(Wing::Queenside) => "O-O-O".to_owned(),
        None => travel(position, legal, letters),
    };
    let after = position.play_unchecked(legal);
    if after.is_check() {
        text.push(if after.is_checkmate() { '#' } else { '+' });
    }
    text
}

fn travel(position: &Position, legal: Move, letters: Letters) -> String {
    let (from, to) = (legal.from(), legal.to());
    let captures = position.captured_by(legal).is_some();
    let mut text = String::new();
    if legal.role() != Role::Pawn {
        text.push(letters.of(legal.role()));
        let onto = position.legal_moves_onto(to.into());
        let rivals: Bitboard =
            onto.iter().filter(|other| other.role() == legal.role()).map(|other| other.from()).collect();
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
    text
}
