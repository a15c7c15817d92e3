//! A line of `--json`.

use std::io;

use serde::Serialize;
use touchmove_notation::is_steering;

/// JSON itself escapes only ASCII's control characters, and a terminal obeys others too.
pub fn json_line(value: &impl Serialize) -> io::Result<String> {
    let mut line = String::new();
    for letter in serde_json::to_string(value)?.chars() {
        match is_steering(letter) {
            true => line += &format!("\\u{:04x}", u32::from(letter)),
            false => line.push(letter),
        }
    }
    Ok(line)
}
