//! Tells the `;` that begins a comment from the one in `1. e4, e5; 2. Cf3, Cc6`, as Spanish and Italian books print it.

use super::{
    gap, moves, space,
    tokens::{Number, Token, Tokens},
};

/// Whether a `;` stands at `at` with nothing but moves after it on its line, and the game would not go on as the
/// standard wants if they were a comment.
pub fn separates(text: &str, at: usize, next_number: u32) -> bool {
    if !text[at..].starts_with(';') {
        return false;
    }
    let end = space::line_end(text, at);
    let mut has_move = false;
    let mut has_number = false;
    for part in text[at + 1..end].split(';') {
        let mut tokens = Tokens { text: part, at: 0 };
        loop {
            match tokens.next() {
                Ok((_, Token::End)) => break,
                Ok((_, Token::Word(word))) if gap::looks_like_move(word) => has_move = true,
                Ok((_, Token::Word(word))) if moves::is_remark(word) => {}
                Ok((_, Token::Number(_))) => has_number = true,
                Ok((_, Token::Word(_) | Token::Tag)) | Err(_) => return false,
                Ok(_) => {}
            }
        }
    }
    let breaks_off = match (Tokens { text, at: end }).next() {
        Ok((_, Token::End | Token::Tag)) => true,
        Ok((_, Token::Number(Number { value: Some(value), .. }))) => value != next_number,
        _ => false,
    };
    has_move && breaks_off && (has_number || !text[..at].ends_with(char::is_whitespace))
}
