//! Reads one tag.

use std::borrow::Cow;

use super::space;
use crate::{
    marks,
    pgn::{FaultKind, limits},
};

/// The standard's limit for a name.
const NAME_BYTES: usize = 255;

/// How far past a doubtful end a better one is looked for.
const DOUBT_BYTES: usize = 256;

/// The names that mean something to a reader.
const KNOWN: [&str; 10] = ["Event", "Site", "Date", "Round", "White", "Black", "Result", "FEN", "SetUp", "Variant"];

pub struct Tag<'a> {
    pub name: &'a str,
    pub value: Cow<'a, str>,
    /// The bytes that it takes in the text.
    pub length: usize,
    pub is_mended: bool,
}

/// Whether a text starts with what can only be a tag: a bracket, a name and a quote.
pub fn begins(text: &[u8]) -> bool {
    let [b'[', rest @ ..] = &text[..text.len().min(NAME_BYTES)] else { return false };
    let rest = rest.trim_ascii_start();
    if !rest.first().is_some_and(u8::is_ascii_alphanumeric) {
        return false;
    }
    let (name, rest) = rest.split_at(rest.iter().take_while(|&&byte| byte > b' ' && !b"\"[]".contains(&byte)).count());
    // The last are curly quotes, in UTF-8 and in the Windows code pages.
    name == b"Event" && rest.starts_with(b" ")
        || matches!(rest.trim_ascii_start(), [b'"' | b'\'', ..] | [0xe2, 0x80, 0x98..=0x9e, ..] | [0x84 | 0x93, ..])
        || memchr::memmem::find(name, b"\xc2\xa0").is_some() && rest.starts_with(b"\"")
}

/// The standard's spelling of a name.
pub fn usual_name(name: &str) -> &str {
    KNOWN.into_iter().find(|known| known.eq_ignore_ascii_case(name)).unwrap_or(name)
}

/// The lengths of the name and of `Name "value` in a tag that is as the standard wants it and ends its line.
#[inline(always)]
pub fn plain(text: &[u8]) -> Option<(usize, usize)> {
    const EACH: u128 = u128::from_le_bytes([1; 16]);
    let inner = text.strip_prefix(b"[")?;
    let start = u128::from_le_bytes(*inner.first_chunk()?);
    // The lowest bit that is set marks the first byte that is below the digits or is not ASCII.
    let name = ((start.wrapping_sub(EACH * u128::from(b'0')) | start) & (EACH * 0x80)).trailing_zeros() as usize / 8;
    let value = inner[name..].strip_prefix(b" \"").filter(|_| name > 1)?;
    let length = memchr::memchr3(b'"', b'\\', b'\n', value).filter(|&length| length <= limits::TAG_BYTES)?;
    matches!(value[length..], [b'"', b']', b'\n' | b'\r', ..]).then_some((name, name + 2 + length))
}

/// Reads the tag whose `[` starts the text, however it is written.
pub fn read(text: &str) -> Result<Tag<'_>, FaultKind> {
    let inner = space::trim_line(&text[1..]);
    let name_end =
        inner.char_indices().take(NAME_BYTES).find(|&(_, mark)| marks::is_quote(mark) || "[]\n".contains(mark));
    let (name, value_start) = match name_end {
        Some((end, mark)) if marks::is_quote(mark) && (mark == '"' || inner[..end].ends_with(' ')) => {
            (inner[..end].trim_end_matches(marks::is_blank), end)
        }
        Some((end, '\n')) if inner[end..].trim_start().starts_with('"') => {
            (inner[..end].trim_end(), inner.len() - inner[end..].trim_start().len())
        }
        _ => {
            let end = inner.find(|mark| marks::is_blank(mark) || mark == ']').unwrap_or(inner.len());
            (&inner[..end], end)
        }
    };
    if !name.starts_with(char::is_alphanumeric) || name.len() > NAME_BYTES {
        return Err(FaultKind::UnreadableTag);
    }
    let rest = &inner[value_start..];
    let start = text.len() - rest.len();
    let (value, length, is_mended) = match rest.strip_prefix('"').and_then(quoted) {
        Some((value, length, is_mended)) => (unescaped(value), 1 + length, is_mended),
        None => {
            let (value, length) = rest_of_line(rest);
            (value, length, true)
        }
    };
    if length > limits::TAG_BYTES + 3 {
        return Err(FaultKind::TagTooLong);
    }
    Ok(Tag { name: usual_name(name), value, length: start + length, is_mended })
}

/// A value up to its `"]`, the length up to the end of that, and whether quotes in it were bare.
fn quoted(text: &str) -> Option<(&str, usize, bool)> {
    let mut bare_quotes = 0;
    let mut doubtful = None::<(&str, usize, bool)>;
    let mut escaped = false;
    for (at, byte) in text.bytes().enumerate() {
        if byte == b'\n' || doubtful.is_some_and(|(_, length, _)| at > length + DOUBT_BYTES) {
            break;
        }
        if byte == b'"' {
            match space::trim_line(&text[at + 1..]).strip_prefix(']') {
                Some(after) => {
                    let found = (&text[..at], text.len() - after.len(), escaped || bare_quotes > 0);
                    let next = space::trim_line(after);
                    let ends_tags = next.is_empty() || next.starts_with('\n') || begins(next.as_bytes());
                    if !escaped && (ends_tags || bare_quotes % 2 == 0) {
                        return Some(found);
                    }
                    // An escaped quote here may follow a folder's name, as in `"C:\Games\"]`.
                    doubtful = doubtful.or(Some(found).filter(|_| !escaped || ends_tags));
                    bare_quotes += usize::from(!escaped);
                }
                None => bare_quotes += usize::from(!escaped),
            }
        }
        escaped = byte == b'\\' && !escaped;
    }
    doubtful
}

/// The value of a tag that does not close as it should, and its length. A mail program may have wrapped it.
fn rest_of_line(text: &str) -> (Cow<'_, str>, usize) {
    let mut end = space::line_end(text, 0);
    if end < text.len() && !text[..end].trim_end().ends_with(']') {
        let next_end = space::line_end(text, end + 1);
        let next = text[end..next_end].trim();
        if next.ends_with("\"]") && !next.starts_with('[') {
            end = next_end;
        }
    }
    let value = text[..end].trim_matches(marks::is_blank);
    let value = value.strip_suffix(']').unwrap_or(value).trim_end();
    let value =
        value.strip_prefix(marks::is_quote).map_or(value, |rest| rest.strip_suffix(marks::is_quote).unwrap_or(rest));
    (value.lines().map(str::trim).collect::<Vec<_>>().join(" ").into(), end)
}

/// A backslash that escapes nothing stays.
fn unescaped(value: &str) -> Cow<'_, str> {
    if !value.contains('\\') {
        return value.into();
    }
    let mut marks = value.chars().peekable();
    let mut plain = String::new();
    while let Some(mark) = marks.next() {
        plain.push(marks.next_if(|next| mark == '\\' && matches!(next, '\\' | '"')).unwrap_or(mark));
    }
    plain.into()
}
