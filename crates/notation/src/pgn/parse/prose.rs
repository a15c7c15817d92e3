//! Tells moves from the words around them: titles, greetings, remarks.

use std::iter;

use super::{
    space, tag,
    tokens::{Number, Token, Tokens},
};
use crate::{
    Letters, marks,
    written::{Alphabet, Written},
};

/// Italian is left out, because it has the letters of Spanish.
pub const LANGUAGES: [Letters; 6] =
    [Letters::English, Letters::German, Letters::French, Letters::Spanish, Letters::Dutch, Letters::Russian];

/// Moves in the middle of a line are a title if tags follow within this many bytes.
const TITLE_BYTES: usize = 500;

/// A greeting or a title is no longer than this.
const PROSE_TOKENS: usize = 60;

/// A line of a title or a heading is no longer than this.
const LINE_BYTES: usize = 1000;

/// What people write on a score sheet besides moves.
#[rustfmt::skip]
const REMARKS: [&str; 29] = [
    "white", "black", "resigns", "resigned", "wins", "won", "draw", "drawn", "agreed", "check", "ch", "mate",
    "checkmate", "stalemate", "weiß", "weiss", "schwarz", "gewinnt", "gibt", "gab", "auf", "aufgabe", "aufgegeben",
    "remis", "schach", "matt", "schachmatt", "patt", "mat",
];

/// Whether a word that is no move ends a game that has no result: it starts a paragraph or closes a quotation, and no
/// move follows before the next game.
pub fn begins(mut tokens: Tokens) -> bool {
    let is_telling = |token: &Token| match *token {
        Token::Word(word) => looks_like_move(word),
        Token::Number(number) => number == Number::FIRST,
        _ => matches!(token, Token::End | Token::Tag | Token::Result(_)),
    };
    let at = space::skip(tokens.text, tokens.at);
    let rest = &tokens.text[at..];
    let breaks = space::breaks_before(tokens.text, at);
    let is_rule = breaks > 0 && ["--", "==", "__", "~~", "##", "``"].iter().any(|rule| rest.starts_with(rule));
    (breaks > 1 || is_rule || rest.starts_with(marks::is_quote) || rest.starts_with("[/")) && {
        let ahead = iter::repeat_with(|| tokens.next()).map_while(Result::ok).map(|(_, token)| token);
        matches!(ahead.take(PROSE_TOKENS).find(is_telling), Some(Token::End | Token::Tag | Token::Number(_)))
    }
}

/// Whether nothing of this game follows but comments.
pub fn ends_game(mut tokens: Tokens) -> bool {
    loop {
        let before = tokens;
        match tokens.next() {
            Ok((_, Token::Comment(_))) => {}
            Ok((_, Token::End | Token::Tag)) => return true,
            Ok((at, Token::Number(Number::FIRST))) => return space::breaks_before(tokens.text, at) > 1,
            Ok((_, Token::Word(_))) => return begins(before),
            _ => return false,
        }
    }
}

/// Whether the moves of a game begin with the token `first`.
pub fn begins_moves(tokens: Tokens, first: Token, starts_line: bool) -> bool {
    let may_begin = if starts_line { !is_title(tokens.text, tokens.at) } else { first == Token::Number(Number::FIRST) };
    if !may_begin {
        return false;
    }
    let is_move = |token: &Token| matches!(token, Token::Word(word) if looks_like_move(word));
    let next = upcoming(tokens);
    let is_run =
        next.iter().filter(|token| !matches!(token, Token::Number(_))).take(3).filter(|token| is_move(token)).count()
            == 3;
    match next[..] {
        _ if !starts_line => is_run && !tag_follows(tokens),
        // "1. Runde" is a title, but one slip among the first moves must not hide a game.
        [Token::Number(Number { value: Some(1), .. }), first, second, ..] => {
            is_move(&first)
                || is_move(&second) && matches!(first, Token::Word(_)) && matches!(next[3], Token::Number(_))
        }
        [Token::Number(_), ..] => is_run,
        [first, second, ..] => is_move(&first) && (is_move(&second) || matches!(second, Token::End | Token::Result(_))),
        _ => false,
    }
}

/// The next few tokens that are neither comments nor signs.
pub fn upcoming(mut tokens: Tokens<'_>) -> Vec<Token<'_>> {
    let all = iter::repeat_with(|| tokens.next()).map_while(Result::ok).map(|(_, token)| token).take(16);
    let telling =
        all.filter(|token| !matches!(token, Token::Comment(_) | Token::Nag(_) | Token::Mark(_) | Token::Close));
    telling.chain(iter::repeat(Token::End)).take(6).collect()
}

fn tag_follows(Tokens { text, at }: Tokens) -> bool {
    let rest = &text.as_bytes()[at..];
    memchr::memchr_iter(b'[', &rest[..rest.len().min(TITLE_BYTES)]).any(|bracket| tag::begins(&rest[bracket..]))
}

/// A pawn's capture by its files alone does not count, because `de` and `ab` are words too.
pub fn looks_like_move(word: &str) -> bool {
    LANGUAGES.into_iter().any(|letters| match Written::parse(word, Alphabet::only(letters)) {
        Some(Written::Travel(travel)) => travel.to_rank.is_some(),
        Some(Written::Castling(_)) => word.len() > 2,
        None => false,
    })
}

pub fn is_remark(word: &str) -> bool {
    REMARKS.contains(&word.to_lowercase().as_str())
}

/// The rest of the line, unless it is too long for a heading.
pub fn short_line(text: &str, at: usize) -> Option<&str> {
    let start = start_of_line(text, at);
    text[at + start.len()..].starts_with('\n').then(|| start.trim_end())
}

/// The rest of the line, or as much of it as a heading can have.
pub fn start_of_line(text: &str, at: usize) -> &str {
    let near = &text[at..text.floor_char_boundary(at + LINE_BYTES)];
    &near[..space::line_end(near, 0)]
}

/// Whether the line at `at` is a title such as `1. e4 e5 for beginners`, above a game with tags.
fn is_title(text: &str, at: usize) -> bool {
    let is_word = |token| matches!(token, Token::Word(word) if word.len() > 3 && word.chars().all(char::is_alphabetic));
    short_line(text, at).is_some_and(|line| {
        tag::begins(&text.as_bytes()[space::skip(text, at + line.len())..])
            && tokens(line).any(is_word)
            && !tokens(line).any(|token| matches!(token, Token::Result(_)))
    })
}

pub fn is_prose(line: &str) -> bool {
    let is_movetext = |token| match token {
        Token::Word(word) => looks_like_move(word),
        _ => matches!(token, Token::Result(_) | Token::Tag),
    };
    !line.is_empty() && !line.starts_with([';', '(']) && !line.contains('{') && !tokens(line).any(is_movetext)
}

/// The tokens of a line, up to a tag.
fn tokens(line: &str) -> impl Iterator<Item = Token<'_>> {
    let mut rest = Some(Tokens { text: line, at: 0 });
    iter::from_fn(move || {
        let (_, token) = rest.as_mut()?.next().ok()?;
        rest = rest.filter(|_| !matches!(token, Token::End | Token::Tag));
        Some(token)
    })
}

/// Whether a `;` stands at `at` with nothing but moves after it on its line, and the game would not go on as the
/// standard wants if they were a comment. Spanish and Italian books print `1. e4, e5; 2. Cf3, Cc6`.
pub fn semicolon_separates(text: &str, at: usize, next_number: u32) -> bool {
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
                Ok((_, Token::Word(word))) if looks_like_move(word) => has_move = true,
                Ok((_, Token::Word(word))) if is_remark(word) => {}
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
