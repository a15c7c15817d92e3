//! Finds the end of a variation, without reading its moves.

use super::{Stumble, comment, result, space, tag};
use crate::pgn::{FaultKind, limits};

/// The place after the `)` of the variation that opens at `open`, looking from `at` on.
pub fn end(text: &str, open: usize, mut at: usize) -> Result<usize, Stumble> {
    let bytes = text.as_bytes();
    let mut depth = 1;
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b'(' if depth == limits::NESTING => {
                return Err(Stumble::new(at, FaultKind::TooDeep).resuming(next_game(text, at)));
            }
            b'(' => depth += 1,
            b')' if depth == 1 => return Ok(at + 1),
            b')' => depth -= 1,
            b'{' => at = comment::plain_end(bytes, at).map_or_else(|| comment::end(bytes, at), Ok)?,
            b';' => at = space::line_end(text, at) - 1,
            b'%' if bytes[at - 1] == b'\n' => at = space::line_end(text, at) - 1,
            b'[' | b'1' if begins_game(bytes, at) => break,
            _ => {}
        }
        at += 1;
    }
    Err(Stumble::new(open, FaultKind::UnclosedVariation).resuming(at))
}

fn begins_game(text: &[u8], at: usize) -> bool {
    tag::begins(&text[at..])
        || (text[at - 1] == b'\n' && text[at..].starts_with(b"1.") && result::ends(text[..at].trim_ascii_end()))
}

fn next_game(text: &str, from: usize) -> usize {
    let bytes = text.as_bytes();
    let mut starts = memchr::memchr2_iter(b'[', b'1', &bytes[from..]).map(|length| from + length);
    starts.find(|&at| begins_game(bytes, at)).unwrap_or(text.len())
}
