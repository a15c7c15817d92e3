//! Lesson files as teachers type them, often in a word processor.

use std::fmt;

use serde::{
    Deserialize, Deserializer,
    de::{self, Unexpected, Visitor},
};

const QUOTES: [char; 10] = ['"', '\'', '“', '”', '„', '‘', '’', '‚', '«', '»'];

/// The file with plain quotes around its values, plain spaces and small letters outside them, and no Markdown fence.
/// Each line stays where it is. Use it only on a file that cannot be read as it is: it takes one quote for another.
pub fn straightened(source: &str) -> String {
    let mut plain = String::with_capacity(source.len());
    let mut is_in_long_text = false;
    for line in source.replace("\r\n", "\n").split(['\n', '\r']) {
        let long_quotes = line.matches("\"\"\"").chain(line.matches("'''")).count();
        if is_in_long_text || long_quotes > 0 {
            plain.push_str(line);
        } else if line.trim().eq_ignore_ascii_case("[exercise]") {
            plain.push_str("[[exercise]]");
        } else if !line.starts_with("```") {
            push_straightened(line, &mut plain);
        }
        is_in_long_text ^= long_quotes % 2 == 1;
        plain.push('\n');
    }
    plain
}

fn push_straightened(mut line: &str, plain: &mut String) {
    loop {
        let (outside, rest) =
            line.split_at(line.find(|mark| QUOTES.contains(&mark) || mark == '#').unwrap_or(line.len()));
        plain.extend(outside.chars().map(|mark| if mark.is_whitespace() { ' ' } else { mark.to_ascii_lowercase() }));
        let Some(opened) = rest.strip_prefix(QUOTES) else { return };
        let closes = |&(at, quote): &(usize, &str)| ends_value(&opened[at + quote.len()..]);
        let Some((end, quote)) = opened.match_indices(QUOTES).find(closes) else { return plain.push_str(rest) };
        let value = opened[..end].trim().replace("\\\"", "\"").replace('"', "\\\"");
        plain.extend(["\"", &value, "\""]);
        line = &opened[end + quote.len()..];
    }
}

/// Whether TOML goes on like this after a value. Otherwise the quote before it is part of the text.
fn ends_value(rest: &str) -> bool {
    let rest = rest.trim_start_matches(|mark: char| mark.is_whitespace() || matches!(mark, '}' | ']'));
    let Some(next) = rest.strip_prefix(',') else { return rest.is_empty() || rest.starts_with('#') };
    let after_key = next.trim_start().trim_start_matches(|mark: char| mark.is_alphabetic() || mark == '.').trim_start();
    after_key.is_empty() || after_key.starts_with(['=', '{', '}', ']', '#'])
}

/// A whole number, with or without quotes.
#[derive(Clone, Copy)]
pub struct Count(pub i64);

impl<'de> Deserialize<'de> for Count {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(CountVisitor)
    }
}

struct CountVisitor;

impl Visitor<'_> for CountVisitor {
    type Value = Count;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a number such as 2")
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Count, E> {
        Ok(Count(number))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Count, E> {
        text.trim().parse().map(Count).map_err(|_| E::invalid_value(Unexpected::Str(text), &self))
    }
}
