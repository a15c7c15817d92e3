//! Decodes a batch line by line, since files are often joined from different sources.

use std::collections::VecDeque;

use encoding_rs::Encoding;

use crate::{decode_text, pgn::WarningKind};

/// The text, and a warning at each line that is not UTF-8. Those lines are decoded together, because one name is too
/// little for a good guess.
pub fn decode(bytes: Vec<u8>) -> (String, VecDeque<(usize, WarningKind)>) {
    let bytes = match String::from_utf8(bytes) {
        Ok(text) => return (text, VecDeque::new()),
        Err(error) => error.into_bytes(),
    };
    let lines = || bytes.split_inclusive(|&byte| byte == b'\n');
    // After a line end, no bytes pass for a byte order mark.
    let mut others = vec![b'\n'];
    others.extend(lines().filter(|line| str::from_utf8(line).is_err()).flatten());
    let decoded = decode_text(&others);
    let mut decoded_lines = decoded.text.split_inclusive('\n').skip(1);

    let mut text = String::with_capacity(bytes.len() * 9 / 8);
    let mut warnings = VecDeque::new();
    for line in lines() {
        if let Ok(sound) = str::from_utf8(line) {
            text.push_str(sound);
        } else {
            let at = text.len() + Encoding::ascii_valid_up_to(line);
            warnings.extend(decoded.guessed_encoding.map(|name| (at, WarningKind::Encoding { name })));
            text.extend(decoded_lines.next());
        }
    }
    (text, warnings)
}
