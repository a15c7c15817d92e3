//! Reads lines of any length and encoding without running out of memory.

use std::io::{self, BufRead, Read};

pub enum InputLine {
    Text(String),
    /// Longer than the limit. It has been skipped.
    TooLong,
}

/// The next line without its surrounding spaces, or `None` at the end. Bytes that are not UTF-8 become U+FFFD.
pub fn next(input: &mut impl BufRead, limit: usize) -> io::Result<Option<InputLine>> {
    let mut bytes = Vec::new();
    if input.take(limit as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() > limit && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(InputLine::TooLong));
    }
    // Windows editors begin a file with a byte order mark.
    Ok(Some(InputLine::Text(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned())))
}
