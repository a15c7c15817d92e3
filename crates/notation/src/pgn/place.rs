//! Where something stands in a file.

use std::fmt;

/// A line and a column, both from 1. Columns count characters. `Display` writes `14:9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub struct Place {
    pub line: u64,
    pub column: u64,
}

impl Place {
    /// The place after some UTF-8 that starts here.
    pub(super) fn after(self, text: &[u8]) -> Self {
        let characters = |text: &[u8]| {
            let shown = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
            shown.iter().filter(|&&byte| byte & 0xc0 != 0x80).count() as u64
        };
        match memchr::memrchr(b'\n', text) {
            Some(last) => Self {
                line: self.line + memchr::memchr_iter(b'\n', text).count() as u64,
                column: 1 + characters(&text[last + 1..]),
            },
            None => Self { column: self.column + characters(text), ..self },
        }
    }
}

impl Default for Place {
    fn default() -> Self {
        Self { line: 1, column: 1 }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.line, self.column)
    }
}
