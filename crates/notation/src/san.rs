//! Standard algebraic notation, just as the standard has it.

use touchmove_rules::{Attempt, Bitboard, File, Move, Position, Rank, Role, Square, Wing, attacks};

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
    let from = legal.from();
    let to = legal.to();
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
    let board = position.board();
    let us = position.turn();
    let near = attacks::of(role.of(us), to, board.occupied()) & board.pieces(us, role);
    if near.several() {
        near.into_iter().filter(|&from| position.judge(Attempt::new(from, to)).is_ok()).collect()
    } else {
        near
    }
}

/// The move of which `text` is the English SAN, and the position after it. A checkmate may be marked as a check.
pub fn exact(position: &Position, text: &[u8]) -> Option<(Move, Position)> {
    let (text, mark) = match text {
        [text @ .., mark @ (b'+' | b'#')] => (text, Some(*mark)),
        _ => (text, None),
    };
    let legal = match text {
        b"O-O" => position.judge_castling(Wing::Kingside).ok()?,
        b"O-O-O" => position.judge_castling(Wing::Queenside).ok()?,
        [text @ .., b'=', letter] => exact_travel(position, text, Some(piece_letter(*letter)?))?,
        _ => exact_travel(position, text, None)?,
    };
    let after = position.play_unchecked(legal);
    (after.is_check() == mark.is_some() && (mark != Some(b'#') || after.is_checkmate())).then_some((legal, after))
}

fn exact_travel(position: &Position, text: &[u8], promotion: Option<Role>) -> Option<Move> {
    let [origin @ .., to_file, to_rank] = text else { return None };
    let file = |letter: &u8| File::from_char(char::from(*letter));
    let to = Square::new(file(to_file)?, Rank::from_char(char::from(*to_rank))?);
    let (origin, captures) = origin.strip_suffix(b"x").map_or((origin, false), |origin| (origin, true));
    let only = |role, origins| position.only_move(role, origins, to, promotion);
    let legal = match origin {
        [] if !captures => only(Role::Pawn, Bitboard::file(to.file()))?,
        [from @ b'a'..=b'h'] if captures => only(Role::Pawn, Bitboard::file(file(from)?))?,
        [letter] => only(piece_letter(*letter)?, Bitboard::ALL)?,
        [letter, hint] => {
            let role = piece_letter(*letter)?;
            let rank = Rank::from_char(char::from(*hint));
            let legal = only(role, file(hint).map(Bitboard::file).or(rank.map(Bitboard::rank))?)?;
            // A file stands only where it is needed, and a rank only where the file does not tell.
            let vaguer = rank.map_or(Bitboard::ALL, |_| Bitboard::file(legal.from().file()));
            only(role, vaguer).is_none().then_some(legal)?
        }
        _ => return None,
    };
    (position.captured_by(legal).is_some() == captures).then_some(legal)
}

fn piece_letter(letter: u8) -> Option<Role> {
    Role::from_char(letter.into()).filter(|&role| letter.is_ascii_uppercase() && role != Role::Pawn)
}
