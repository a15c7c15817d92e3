//! The spellings of a result.

use super::space;
use crate::marks;

pub const STANDARD: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "*"];

/// A player's score in half points. Longer spellings come first.
const SCORES: [(&str, u8); 9] =
    [("1/2", 1), ("1⁄2", 1), ("½", 1), ("0.5", 1), ("0,5", 1), (".5", 1), ("1", 2), ("0", 0), ("O", 0)];

/// Whether a text ends with a result in the standard's spelling.
pub fn ends(text: &[u8]) -> bool {
    let before = STANDARD.iter().find_map(|result| text.strip_suffix(result.as_bytes()));
    before.is_some_and(|before| before.last().is_none_or(u8::is_ascii_whitespace))
}

/// The result with which a text starts, and its length there.
pub fn leading(text: &str) -> Option<(&'static str, usize)> {
    if text.starts_with('*') {
        return Some(("*", 1));
    }
    let (white, rest) = score(text)?;
    let both = || score(space::trim_line(space::trim_line(rest).strip_prefix(is_separator)?));
    let (result, rest) = match (white, both()) {
        (2, Some((0, rest))) => ("1-0", rest),
        (0, Some((2, rest))) => ("0-1", rest),
        (1, Some((1, rest))) => ("1/2-1/2", rest),
        (1, None) if !text.starts_with(['0', '.']) => ("1/2-1/2", rest),
        _ => return None,
    };
    let goes_on = rest.starts_with(|mark: char| mark.is_alphanumeric() || is_separator(mark));
    (!goes_on).then_some((result, text.len() - rest.len()))
}

/// What a `Result` tag says, with the signs that tournament programs write for a game that was not played.
pub fn of_tag(value: &str) -> Option<&'static str> {
    match value.trim() {
        "+--" | "+:-" | "+/-" | "+-" => Some("1-0"),
        "--+" | "-:+" | "-/+" | "-+" => Some("0-1"),
        "=" | "=-=" | "=:=" => Some("1/2-1/2"),
        "" | "?" => Some("*"),
        value if value.eq_ignore_ascii_case("draw") || value.eq_ignore_ascii_case("remis") => Some("1/2-1/2"),
        value => leading(value).map(|(result, _)| result),
    }
}

fn score(text: &str) -> Option<(u8, &str)> {
    SCORES.iter().find_map(|&(spelling, halves)| Some((halves, text.strip_prefix(spelling)?)))
}

fn is_separator(mark: char) -> bool {
    mark == ':' || marks::is_dash(mark)
}
