//! Finds the end of a comment in braces.

use super::{Stumble, tag};
use crate::pgn::FaultKind;

/// A comment may quote tags if it closes within this many bytes. Otherwise they begin the next game.
pub const QUOTE_BYTES: usize = 4096;

/// The place of the `}` of a comment that is short and holds no brace, as nearly all do.
#[inline(always)]
pub fn plain_end(text: &[u8], open: usize) -> Option<usize> {
    let close = near_brace(text, open + 1).or_else(|| next_brace(text, open + 1))?;
    (text[close] == b'}' && text[close - 1] != b'\\' && close - open <= QUOTE_BYTES).then_some(close)
}

/// The first of `{|}~` in a few words of UTF-8. Most comments are clocks, too short to repay a call of `memchr`.
#[inline(always)]
fn near_brace(text: &[u8], from: usize) -> Option<usize> {
    const EACH: u64 = u64::from_le_bytes([1; 8]);
    let (words, _) = text[from..].first_chunk::<48>()?.as_chunks();
    words.iter().enumerate().find_map(|(index, &word)| {
        let word = u64::from_le_bytes(word);
        let found = word.wrapping_add(EACH * (0x80 - u64::from(b'{'))) & !word & (EACH * 0x80);
        (found != 0).then(|| from + 8 * index + found.trailing_zeros() as usize / 8)
    })
}

/// The place of the `}` of the comment that opens at `open`.
///
/// The standard lets the first `}` close it. But people nest braces and some programs escape them, so the comment
/// goes on if it has given such a reason and the next brace would close nothing.
pub fn end(text: &[u8], open: usize) -> Result<usize, Stumble> {
    let unclosed = |resume| Stumble::new(open, FaultKind::UnclosedComment).resuming(resume);
    let mut from = open + 1;
    let mut depth = 0_usize;
    let mut closed = None;
    loop {
        let brace = next_brace(text, from);
        let next_game = first_tag_line(text, from, brace.unwrap_or(text.len())).filter(|&at| !is_quoted(&text[at..]));
        let (Some(brace), None) = (brace, next_game) else {
            return closed.ok_or_else(|| unclosed(next_game.unwrap_or(text.len())));
        };
        match (text[brace], closed) {
            (b'{', Some(close)) => return Ok(close),
            (b'{', None) => depth += 1,
            _ if text[brace - 1] == b'\\' => closed = Some(brace),
            _ if depth == 0 => return Ok(brace),
            _ => {
                depth -= 1;
                closed = Some(brace);
            }
        }
        from = brace + 1;
    }
}

/// Whether this text, which starts with a tag, could be the end of a comment.
pub fn is_quoted(text: &[u8]) -> bool {
    let near = &text[..text.len().min(QUOTE_BYTES)];
    next_brace(near, 0).is_some_and(|brace| near[brace] == b'}')
}

#[inline(always)]
fn next_brace(text: &[u8], from: usize) -> Option<usize> {
    memchr::memchr2(b'{', b'}', &text[from..]).map(|length| from + length)
}

fn first_tag_line(text: &[u8], from: usize, to: usize) -> Option<usize> {
    let starts_line = |before: &[u8]| {
        let before = before.strip_suffix("\u{feff}".as_bytes()).unwrap_or(before);
        before.iter().rfind(|byte| !b" \t".contains(byte)) == Some(&b'\n')
    };
    let mut brackets = memchr::memchr_iter(b'[', &text[from..to]).map(|length| from + length);
    brackets.find(|&at| starts_line(&text[..at]) && tag::begins(&text[at..]))
}
