//! What stands between tokens.

use crate::marks;

/// Skips spaces of all kinds, the commas and bars of lists and tables, a mail's `>`, and lines that start with `%`.
#[inline]
pub fn skip(text: &str, mut at: usize) -> usize {
    loop {
        at += match text.as_bytes().get(at) {
            Some(..=b' ' | b',' | b'|' | 0x7f) => 1,
            Some(b'%') if starts_line(&text[..at]) => line_end(text, at) - at,
            Some(b'>') if starts_line(text[..at].trim_end_matches(' ')) => {
                text[at..].bytes().take_while(|byte| b"> ".contains(byte)).count()
            }
            Some(0x80..) => match text[at..].chars().next() {
                Some(mark) if marks::is_blank(mark) => mark.len_utf8(),
                _ => return at,
            },
            _ => return at,
        };
    }
}

fn starts_line(before: &str) -> bool {
    let before = before.strip_suffix('\u{feff}').unwrap_or(before);
    before.is_empty() || before.ends_with('\n')
}

/// The place of the next `\n`, or the end of the text.
pub fn line_end(text: &str, at: usize) -> usize {
    memchr::memchr(b'\n', &text.as_bytes()[at..]).map_or(text.len(), |length| at + length)
}

/// The line ends between `at` and the last text before it: two or more make a blank line.
pub fn breaks_before(text: &str, at: usize) -> usize {
    let blanks = text[..at].chars().rev().take_while(|&mark| marks::is_blank(mark) || mark == '>');
    blanks.filter(|&mark| mark == '\n').take(2).count()
}

/// The text without the spaces that it starts with, if they stay on the line.
pub fn trim_line(text: &str) -> &str {
    text.trim_start_matches(|mark| mark != '\n' && marks::is_blank(mark))
}
