//! The characters that word processors, web pages and habits put in the place of plain ones.

/// Longer spellings come first.
pub const EN_PASSANT: [&str; 11] =
    ["en passant", "e. p.", "e.p.", "E.P.", "a.p.", "n.p.", "i.V.", "e.p", "e/p", "ep", "EP"];

pub fn is_dash(mark: char) -> bool {
    matches!(mark, '-' | '\u{2010}'..='\u{2015}' | '−')
}

pub fn is_capture(mark: char) -> bool {
    "xXхХ×:".contains(mark)
}

pub fn is_check(mark: char) -> bool {
    matches!(mark, '+' | '#' | '†' | '‡' | '≠')
}

/// Zero-width spaces, soft hyphens, byte order marks and the like.
pub fn is_invisible(mark: char) -> bool {
    matches!(mark, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
        || matches!(mark, '\u{fe0e}' | '\u{fe0f}' | '\u{feff}')
}

/// Whether a terminal would obey this character, or it would break or turn round the line that it stands in.
pub fn is_steering(mark: char) -> bool {
    mark.is_control() || matches!(mark, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub fn is_blank(mark: char) -> bool {
    mark.is_whitespace() || mark.is_control() || is_invisible(mark)
}

pub fn is_quote(mark: char) -> bool {
    matches!(mark, '"' | '\'' | '“' | '”' | '„' | '‘' | '’' | '«' | '»')
}
