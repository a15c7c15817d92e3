//! The lines above the moves that are no tags: a score sheet's `White: Anna`, a bare FEN, a sentence.

use touchmove_rules::Variant;

use super::{
    prose, space,
    tag::{self, Tag},
    tokens::{Number, Token, Tokens},
};
use crate::{fen::Unwrapped, pgn::Tags, read_setup};

/// A heading has at most so many lines.
const LINES: usize = 10;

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

impl Below {
    /// Whether it belongs to the game that has these tags so far.
    pub fn goes_on(&self, text: &str, tags: &Tags) -> bool {
        match *self {
            Self::Moves => true,
            Self::Tag(at) => {
                tag::read(&text[at..]).is_ok_and(|tag| tag.name != "Event" && tags.get(tag.name).is_none())
            }
        }
    }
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

/// Whether the line from `at` on is a position. Its start is enough to tell.
pub fn begins_position(text: &str, at: usize) -> bool {
    !text[at..].starts_with('[') && is_position(prose::start_of_line(text, at))
}

/// Whether a line is a FEN or an EPD line, however it is wrapped. One that is mistyped counts if it starts the line.
fn is_position(line: &str) -> bool {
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
    let is_label = !before.contains(['{', '[', ';']) && !before.split([' ', '.']).any(prose::looks_like_move);
    is_label && read_setup(line, Variant::Standard).is_ok()
}

/// What follows the lines without moves that start at `start`, if there are any and only a few.
pub fn below(text: &str, start: usize) -> Option<Below> {
    let mut at = start;
    let mut has_position = false;
    for _ in 0..LINES {
        let line = prose::short_line(text, at)?;
        let name = labelled(line).map(|tag| tag.name);
        // A second position is the next of a list.
        if name.is_none() && !prose::is_prose(line) || name == Some("FEN") && has_position {
            return None;
        }
        has_position |= name == Some("FEN");
        at = space::skip(text, at + line.len());
        if tag::begins(&text.as_bytes()[at..]) {
            return (!ends_like_moves(line.as_bytes())).then_some(Below::Tag(at));
        }
        if text[at..].starts_with('1') && prose::begins_moves(Tokens { text, at }, Token::Number(Number::FIRST), true) {
            return Some(Below::Moves);
        }
    }
    None
}

/// Whether a line could be the last of a game that has no result. Tags after it begin another game.
pub fn ends_like_moves(line: &[u8]) -> bool {
    line.last().is_some_and(|last| last.is_ascii_digit() || b"+#!?)O".contains(last))
}
