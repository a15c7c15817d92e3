//! Skips what stands between games: titles, mail headers, greetings.

use std::iter;

use super::{
    Notes,
    heading::{self, Below},
    language::LANGUAGES,
    notes::excerpt,
    space, tag,
    tokens::{Number, Token, Tokens},
};
use crate::{
    marks,
    pgn::WarningKind,
    written::{Alphabet, Written},
};

/// Moves in the middle of a line are a title if tags follow within this many bytes.
const TITLE_BYTES: usize = 500;

/// A greeting or a title is no longer than this.
const PROSE_TOKENS: usize = 60;

/// Where the first game begins. A text may be just a result, which is a game without tags or moves.
pub fn skip_to_first(text: &str, notes: &mut Notes) -> usize {
    let start = space::skip(text, 0);
    match upcoming(Tokens { text, at: start })[..] {
        [Token::Result(_), Token::End, ..] => start,
        _ => skip(text, start, notes),
    }
}

/// Where the next game begins, or the end of the text.
pub fn skip(text: &str, from: usize, notes: &mut Notes) -> usize {
    let from = space::skip(text, from);
    if text[from..].starts_with("[Event \"") {
        return from;
    }
    let mut tokens = Tokens { text, at: from };
    // Comments belong to the game if its moves follow them.
    let mut first_comment = None;
    let mut noted_line_end = 0;
    let mut note = |at: usize| {
        if at >= noted_line_end {
            notes.add(at, WarningKind::TextSkipped { text: excerpt(&text[at..]) });
            noted_line_end = space::line_end(text, at);
        }
    };
    loop {
        let (at, token) = match tokens.next() {
            Ok(next) => next,
            Err(stumble) => {
                tokens.at = stumble.resume;
                (stumble.at, Token::Open)
            }
        };
        let starts_line = at == from || first_comment.is_some() || space::breaks_before(text, at) > 0;
        match token {
            Token::Comment(_) if text[at..].starts_with(';') => continue,
            Token::Comment(_) => {
                first_comment = first_comment.or(Some(at));
                continue;
            }
            Token::Number(_) | Token::Word(_) if begins_moves(Tokens { text, at }, token, starts_line) => {
                return first_comment.unwrap_or(at);
            }
            _ if starts_line && first_comment.is_none() && begins_score_sheet(text, at) => return at,
            _ => first_comment.take().into_iter().for_each(&mut note),
        }
        match token {
            Token::End | Token::Tag => return at,
            Token::Word("Subject:" | "Betreff:") => tokens.at = space::line_end(text, at),
            _ => {}
        }
        note(at);
    }
}

fn begins_score_sheet(text: &str, at: usize) -> bool {
    heading::line(text, at).and_then(heading::labelled).is_some() && heading::below(text, at) == Some(Below::Moves)
}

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

pub fn begins_moves(tokens: Tokens, first: Token, starts_line: bool) -> bool {
    let may_begin =
        if starts_line { !heading::is_title(tokens.text, tokens.at) } else { first == Token::Number(Number::FIRST) };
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
fn upcoming(mut tokens: Tokens<'_>) -> Vec<Token<'_>> {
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
