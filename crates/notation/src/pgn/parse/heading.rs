//! The lines above the moves that are no tags: a score sheet's `White: Anna`, a bare FEN, a sentence.

use std::iter;

use touchmove_rules::Variant;

use super::{
    gap, space,
    tag::{self, Tag},
    tokens::{Number, Token, Tokens},
};
use crate::{fen::Unwrapped, read_setup};

/// A heading has at most so many lines, of at most so many bytes.
const LINES: usize = 10;
const LINE_BYTES: usize = 1000;

/// A word with so many slashes is meant as a board, although that has seven.
const FEWEST_SLASHES: usize = 5;

/// Each tag with the words that a score sheet has for it.
const LABELS: [(&str, &[&str]); 8] = [
    ("White", &["white", "weiß", "weiss"]),
    ("Black", &["black", "schwarz"]),
    ("Event", &["event", "turnier"]),
    ("Site", &["site", "ort"]),
    ("Date", &["date", "datum"]),
    ("Round", &["round", "runde"]),
    ("Result", &["result", "ergebnis"]),
    ("FEN", &["fen"]),
];

/// What comes after a heading.
#[derive(PartialEq)]
pub enum Below {
    Moves,
    /// A tag, with its place.
    Tag(usize),
}

/// The rest of the line, unless it is too long for a heading.
pub fn line(text: &str, at: usize) -> Option<&str> {
    let near = &text[at..text.floor_char_boundary(at + LINE_BYTES)];
    let end = space::line_end(near, 0);
    (end < near.len()).then(|| near[..end].trim_end())
}

/// The tag that a line such as `White: Anna` stands for.
pub fn labelled(line: &str) -> Option<Tag<'_>> {
    if is_position(line) {
        return Some(Tag { name: "FEN", value: line.into(), length: line.len(), is_mended: true });
    }
    let (label, value) = line.split_once(':')?;
    let label = label.trim().to_lowercase();
    let &(name, _) = LABELS.iter().find(|(_, labels)| labels.contains(&label.as_str()))?;
    let value = value.trim();
    // A mail's date is not the game's.
    let is_other = value.contains(": ") || name == "Date" && value.contains(|mark: char| mark.is_alphabetic());
    (!value.is_empty() && !is_other).then(|| Tag { name, value: value.into(), length: line.len(), is_mended: true })
}

/// Whether a line is a FEN or an EPD line, however it is wrapped. One that is mistyped counts if it starts the line.
pub fn is_position(line: &str) -> bool {
    let slashes = |text: &str| text.matches('/').count();
    if slashes(line) < FEWEST_SLASHES && !line.contains('%') || line.starts_with(['[', '{', '(', ';']) {
        return false;
    }
    let Unwrapped { before, fen } = Unwrapped::new(line);
    if before.is_empty() {
        let board = fen.split(|mark: char| !mark.is_ascii_alphanumeric() && mark != '/').next();
        return board.is_some_and(|board| slashes(board) >= FEWEST_SLASHES);
    }
    // Among moves, a FEN is part of a comment.
    let is_label = !before.contains(['{', '[', ';']) && !before.split([' ', '.']).any(gap::looks_like_move);
    is_label && read_setup(line, Variant::Standard).is_ok()
}

/// What follows the lines without moves that start at `start`, if there are any and only a few.
pub fn below(text: &str, start: usize) -> Option<Below> {
    let mut at = start;
    for _ in 0..LINES {
        let line = line(text, at).filter(|line| labelled(line).is_some() || is_prose(line))?;
        at = space::skip(text, at + line.len());
        if tag::begins(&text.as_bytes()[at..]) {
            return (!ends_like_moves(line.as_bytes())).then_some(Below::Tag(at));
        }
        if text[at..].starts_with('1') && gap::begins_moves(Tokens { text, at }, Token::Number(Number::FIRST), true) {
            return Some(Below::Moves);
        }
    }
    None
}

/// Whether the line at `at` is a title such as `1. e4 e5 for beginners`, above a game with tags.
pub fn is_title(text: &str, at: usize) -> bool {
    let is_word = |token| matches!(token, Token::Word(word) if word.len() > 3 && word.chars().all(char::is_alphabetic));
    line(text, at).is_some_and(|line| {
        tag::begins(&text.as_bytes()[space::skip(text, at + line.len())..])
            && tokens(line).any(is_word)
            && !tokens(line).any(|token| matches!(token, Token::Result(_)))
    })
}

/// Whether a line could be the last of a game that has no result. Tags after it begin another game.
pub fn ends_like_moves(line: &[u8]) -> bool {
    line.last().is_some_and(|last| last.is_ascii_digit() || b"+#!?)O".contains(last))
}

fn is_prose(line: &str) -> bool {
    let is_movetext = |token| match token {
        Token::Word(word) => gap::looks_like_move(word),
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
