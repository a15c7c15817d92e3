//! Cuts movetext into tokens, however it is spaced.

use super::{Stumble, comment, result, space, tag};
use crate::{letters::figurine, marks, pgn::Nag};

/// A command outside braces is looked for only this far.
const COMMAND_BYTES: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<'a> {
    /// The end of the text.
    End,
    /// The `[` of a tag, which is not consumed.
    Tag,
    Open,
    Close,
    /// Without its braces and the spaces inside them.
    Comment(&'a str),
    /// Something that is not a comment, but can be kept as one.
    Remark(&'a str),
    Number(Number),
    Nag(Nag),
    Result(&'static str),
    /// A mark that says nothing that the position does not: `e.p.`, or a `+` by itself.
    Mark(&'a str),
    /// A move, or anything else.
    Word(&'a str),
}

/// `12.`, `12...`, or just `...`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    pub value: Option<u32>,
    pub is_blacks: bool,
}

impl Number {
    pub const FIRST: Self = Self { value: Some(1), is_blacks: false };
}

#[derive(Clone, Copy)]
pub struct Tokens<'a> {
    pub text: &'a str,
    pub at: usize,
}

impl<'a> Tokens<'a> {
    /// The next token and where it starts. Only a comment that is never closed is a fault here.
    pub fn next(&mut self) -> Result<(usize, Token<'a>), Stumble> {
        let start = space::skip(self.text, self.at);
        let rest = &self.text[start..];
        let (token, length) = match rest.as_bytes().first() {
            None => (Token::End, 0),
            Some(b'{') => {
                let close = comment::end(self.text.as_bytes(), start)? - start;
                (Token::Comment(rest[1..close].trim()), close + 1)
            }
            Some(b';') => {
                let end = space::line_end(rest, 0);
                (Token::Comment(rest[1..end].trim()), end)
            }
            // FIDE's sign for a draw offer.
            Some(b'(') if rest.starts_with("(=)") => (Token::Comment(&rest[..3]), 3),
            Some(b'(') => (Token::Open, 1),
            Some(b')') => (Token::Close, 1),
            Some(b'[') if tag::begins(rest.as_bytes()) => (Token::Tag, 0),
            Some(_) => unbracketed(rest),
        };
        self.at = start + length;
        Ok((start, token))
    }
}

fn unbracketed(text: &str) -> (Token<'_>, usize) {
    if let Some((result, length)) = result::leading(text) {
        return (Token::Result(result), length);
    }
    let mark = |length| (Token::Mark(&text[..length]), length);
    let found = (numbered_nag(text).or_else(|| command(text)).or_else(|| time(text)).or_else(|| number(text)))
        .or_else(|| ornament(text))
        .or_else(|| en_passant(text).map(mark))
        .or_else(|| word(text))
        .or_else(|| Nag::leading(text).map(|(nag, length)| (Token::Nag(nag), length)));
    found.unwrap_or_else(|| match run(text, |mark| marks::is_check(mark) || mark == '.') {
        0 => {
            let length = run(text, |mark| !marks::is_blank(mark) && !"{}()[;".contains(mark));
            let length = length.max(text.ceil_char_boundary(1));
            (Token::Word(&text[..length]), length)
        }
        length => mark(length),
    })
}

/// The length of the start of a text that is all of one kind.
fn run(text: &str, is_of_kind: impl Fn(char) -> bool) -> usize {
    text.find(|mark| !is_of_kind(mark)).unwrap_or(text.len())
}

fn numbered_nag(text: &str) -> Option<(Token<'_>, usize)> {
    let length = 1 + Some(run(text.strip_prefix('$')?, |mark| mark.is_ascii_digit())).filter(|&digits| digits > 0)?;
    let nag = text[1..length].parse().map_or(Token::Remark(&text[..length]), |number| Token::Nag(Nag(number)));
    Some((nag, length))
}

fn command(text: &str) -> Option<(Token<'_>, usize)> {
    if !(text.starts_with("[%") || text.starts_with("[#]")) {
        return None;
    }
    let end = text.bytes().take(COMMAND_BYTES).position(|byte| b"]{}();\n".contains(&byte))?;
    text[end..].starts_with(']').then(|| (Token::Remark(&text[..=end]), end + 1))
}

/// A clock's `1:59:58` or `0:03.120`, which is neither a move number nor castling.
fn time(text: &str) -> Option<(Token<'_>, usize)> {
    let digits = Some(run(text, |mark| mark.is_ascii_digit())).filter(|&digits| digits > 0)?;
    let [b':', b'0'..=b'9', b'0'..=b'9', ..] = text.as_bytes()[digits..] else { return None };
    let length = run(text, |mark| mark.is_ascii_digit() || ":.".contains(mark));
    Some((Token::Remark(&text[..length]), length))
}

/// A line of `=====`, which is no row of signs, or the quote that touches the first number of `"1. e4 e5"`.
fn ornament(text: &str) -> Option<(Token<'_>, usize)> {
    let length = match text.strip_prefix(|mark| marks::is_quote(mark) || mark == ']') {
        Some(rest) if rest.starts_with('1') => text.len() - rest.len(),
        _ => Some(run(text, |mark| matches!(mark, '=' | '~' | '#'))).filter(|&length| length > 3)?,
    };
    Some((Token::Word(&text[..length]), length))
}

fn number(text: &str) -> Option<(Token<'_>, usize)> {
    let (digits, after) = text.split_at(run(text, |mark| mark.is_ascii_digit()));
    let dotted = &after[..run(after, |mark| matches!(mark, '.' | '…' | ' ' | '\t' | '\u{a0}'))];
    let dots = dotted.matches('.').count() + 3 * dotted.matches('…').count();
    // Zeros without a dot are castling or a null move.
    if digits.is_empty() && dots < 2 || dots == 0 && digits.bytes().all(|digit| digit == b'0') {
        return None;
    }
    // Spanish score sheets have `1.-` and `1-`.
    let rest = &after[dotted.len()..];
    let has_dash = !dotted.ends_with(' ') && rest.starts_with(['-', ':']) && !rest[1..].starts_with(marks::is_dash);
    let value = (!digits.is_empty()).then(|| digits.parse().unwrap_or(u32::MAX));
    Some((Token::Number(Number { value, is_blacks: dots > 1 }), digits.len() + dotted.len() + usize::from(has_dash)))
}

fn en_passant(text: &str) -> Option<usize> {
    let rest = marks::EN_PASSANT.iter().find_map(|mark| text.strip_prefix(mark))?;
    (!rest.starts_with(char::is_alphanumeric)).then_some(text.len() - rest.len())
}

/// A run of what moves are made of, with the check marks after it but not the signs of an annotation.
fn word(text: &str) -> Option<(Token<'_>, usize)> {
    let is_letter = |mark: char| mark.is_alphanumeric() && mark != '½' && mark != 'Δ' || figurine(mark).is_some();
    if !text.starts_with(is_letter) {
        let dashes = run(text, marks::is_dash);
        let is_null = text[..dashes].chars().count() > 1 && !text[dashes..].starts_with('+');
        return is_null.then(|| (Token::Word(&text[..dashes]), dashes));
    }
    let mut end = 0;
    let mut follows_rank = false;
    for (at, mark) in text.char_indices() {
        if follows_rank && (marks::is_invisible(mark) || en_passant(&text[at..]).is_some()) {
            break;
        }
        if is_letter(mark) || matches!(mark, ':' | '×') {
            end = at + mark.len_utf8();
        } else if !(marks::is_dash(mark) || marks::is_invisible(mark) || matches!(mark, '=' | '/' | '@')) {
            break;
        }
        follows_rank = mark.is_ascii_digit();
    }
    if text[..end].ends_with(['1', '8']) {
        end += bracketed_letter(&text[end..]).unwrap_or(0);
    }
    while let Some(mark) = text[end..].chars().next().filter(|&mark| marks::is_check(mark))
        && Nag::leading(&text[end..]).is_none()
    {
        end += mark.len_utf8();
    }
    Some((Token::Word(&text[..end]), end))
}

/// The length of a promotion's `(Q)` or `=(Q)`.
pub fn bracketed_letter(text: &str) -> Option<usize> {
    let inner = text.strip_prefix('=').unwrap_or(text).strip_prefix('(')?;
    let rest = inner.strip_prefix(|mark: char| mark.is_alphabetic() || figurine(mark).is_some())?.strip_prefix(')')?;
    Some(text.len() - rest.len())
}
