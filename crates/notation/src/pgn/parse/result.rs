//! The spellings of a result.

use super::space;
use crate::{marks, pgn::game::STANDARD_RESULTS};

/// A player's score in half points. Longer spellings come first.
const SCORES: [(&str, u8); 9] =
    [("1/2", 1), ("1⁄2", 1), ("½", 1), ("0.5", 1), ("0,5", 1), (".5", 1), ("1", 2), ("0", 0), ("O", 0)];

/// What tournament programs write for a player who won by forfeit, who did not come, and who got a draw.
const SIGNS: [(char, u8); 3] = [('+', 2), ('-', 0), ('=', 1)];

/// Whether a text ends with a result in the standard's spelling.
pub fn ends(text: &[u8]) -> bool {
    let before = STANDARD_RESULTS.iter().find_map(|result| text.strip_suffix(result.as_bytes()));
    before.is_some_and(|before| before.last().is_none_or(u8::is_ascii_whitespace))
}

/// The result with which a text starts, and its length there. Two zeros do not count, because they may be castling.
pub fn leading(text: &str) -> Option<(&'static str, usize)> {
    if text.starts_with('*') {
        return Some(("*", 1));
    }
    let (halves, rest) = scores(text).filter(|&(halves, _)| halves != [0, 0]).or_else(|| signs(text, &[':']))?;
    Some((named(halves)?, length_before(text, rest)?))
}

/// The length of the `0-0` or `0:0` with which a text starts.
pub fn double_loss(text: &str) -> Option<usize> {
    let (_, rest) = scores(text).filter(|&(halves, _)| halves == [0, 0] && text.starts_with('0'))?;
    length_before(text, rest)
}

/// What a `Result` tag says. No annotation stands there, so signs such as `+-` and `-/+` are forfeits.
pub fn of_tag(value: &str) -> Option<&'static str> {
    match value.trim() {
        "+-" => Some("1-0"),
        "-+" => Some("0-1"),
        "=" => Some("1/2-1/2"),
        "" | "?" => Some("*"),
        value if value.eq_ignore_ascii_case("draw") || value.eq_ignore_ascii_case("remis") => Some("1/2-1/2"),
        value if double_loss(value).is_some() => Some("0-0"),
        value => {
            let by_signs = || named(signs(value, &['-', '/']).filter(|(_, rest)| rest.is_empty())?.0);
            leading(value).map(|(result, _)| result).or_else(by_signs)
        }
    }
}

/// The result for White's and Black's half points.
fn named(halves: [u8; 2]) -> Option<&'static str> {
    match halves {
        [2, 0] => Some("1-0"),
        [0, 2] => Some("0-1"),
        [1, 1] => Some("1/2-1/2"),
        [1, 0] => Some("1/2-0"),
        [0, 1] => Some("0-1/2"),
        [0, 0] => Some("0-0"),
        _ => None,
    }
}

/// The length of a text without its `rest`, unless a word goes on there.
fn length_before(text: &str, rest: &str) -> Option<usize> {
    let goes_on = rest.starts_with(|mark: char| mark.is_alphanumeric() || is_separator(mark));
    (!goes_on).then_some(text.len() - rest.len())
}

/// The two scores with which a text starts, and the text after them. A half by itself is a draw.
fn scores(text: &str) -> Option<([u8; 2], &str)> {
    let (white, rest) = score(text)?;
    match space::trim_line(rest).strip_prefix(is_separator).and_then(|rest| score(space::trim_line(rest))) {
        Some((black, rest)) => Some(([white, black], rest)),
        None => (white == 1 && !text.starts_with(['0', '.'])).then_some(([1, 1], rest)),
    }
}

/// Likewise for a forfeit such as `+:-`.
fn signs<'a>(text: &'a str, separators: &[char]) -> Option<([u8; 2], &'a str)> {
    let mut marks = text.chars();
    let mut next = || marks.find(|&mark| mark != ' ').map(|mark| if marks::is_dash(mark) { '-' } else { mark });
    let halves = |mark| SIGNS.iter().find(|&&(sign, _)| sign == mark).map(|&(_, halves)| halves);
    let white = halves(next()?)?;
    next().filter(|mark| separators.contains(mark))?;
    let black = halves(next()?)?;
    Some(([white, black], marks.as_str()))
}

fn score(text: &str) -> Option<(u8, &str)> {
    SCORES.iter().find_map(|&(spelling, halves)| Some((halves, text.strip_prefix(spelling)?)))
}

fn is_separator(mark: char) -> bool {
    mark == ':' || marks::is_dash(mark)
}
