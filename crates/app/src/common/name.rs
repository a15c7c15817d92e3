//! What people may call themselves.

use touchmove_notation::is_steering;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use crate::words::Message;

/// The most characters in a name.
pub const NAME_LIMIT: usize = 40;
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];
const FIRST_JOINED: char = '\u{600}';
const EMOJI_STYLE: char = '\u{fe0f}';

/// A typed name, tidied so that two names that look the same are the same. `None` if nothing is left of it.
pub fn checked_name(typed: Option<&str>) -> Result<Option<String>, Message> {
    let typed = typed.unwrap_or_default().trim();
    if typed.contains(is_steering) {
        return Err(Message::new("name-has-controls"));
    }
    let words = typed.split_whitespace().map(visible_part).filter(|word| !word.is_empty());
    let name = words.collect::<Vec<_>>().join(" ");
    match name.chars().count() {
        0 => Ok(None),
        1..=NAME_LIMIT => Ok(Some(name)),
        _ => Err(Message::new("name-too-long").number("limit", NAME_LIMIT)),
    }
}

fn visible_part(word: &str) -> String {
    let mut visible = String::new();
    for letter in word.chars() {
        let before = visible.chars().next_back();
        let shows = match letter {
            // These shape some scripts and emoji, and do nothing to Latin, Greek or Cyrillic letters.
            _ if JOINERS.contains(&letter) => before.is_some_and(|before| before >= FIRST_JOINED),
            EMOJI_STYLE => before.is_some_and(|before| !before.is_ascii() && !before.is_alphanumeric()),
            _ => !is_invisible(letter) && (before.is_some() || !is_combining_mark(letter)),
        };
        let is_doubled = before == Some(letter) && is_invisible(letter);
        visible.extend(Some(letter).filter(|_| shows && !is_doubled));
    }
    visible.trim_end_matches(JOINERS).nfc().collect()
}

/// Unicode's default ignorable code points, and a few others that are drawn as nothing.
fn is_invisible(letter: char) -> bool {
    matches!(
        u32::from(letter),
        0xad | 0x34f | 0x61c | 0x115f..=0x1160 | 0x17b4..=0x17b5 | 0x180b..=0x180f | 0x200b..=0x200f | 0x2060..=0x206f
            | 0x2800 | 0x3164 | 0xfe00..=0xfe0f | 0xfeff | 0xffa0 | 0xfff0..=0xfffc | 0x1bca0..=0x1bca3 | 0x1d159
            | 0x1d173..=0x1d17a | 0xe0000..=0xe0fff
    )
}

#[derive(Debug, PartialEq)]
pub struct FieldFault {
    /// The key of the request that is at fault.
    pub field: &'static str,
    pub message: Message,
}

pub fn required_name(typed: &str) -> Result<String, FieldFault> {
    let name = checked_name(Some(typed)).and_then(|name| name.ok_or(Message::new("name-empty")));
    name.map_err(|message| FieldFault { field: "name", message })
}

pub fn checked_class(typed: Option<&str>) -> Result<Option<String>, FieldFault> {
    checked_name(typed).map_err(|message| FieldFault { field: "class", message })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_look_alike_become_one_and_an_invisible_name_is_none() {
        for typed in [" Jos\u{e9} B", "Jose\u{301}  B\u{200b}", "José\u{a0}B\u{200d}"] {
            assert_eq!(checked_name(Some(typed)), Ok(Some("José B".to_owned())));
        }
        assert_eq!(checked_name(Some("\u{200b} \u{3164}\u{200d}")), Ok(None));
    }

    #[test]
    fn no_invisible_character_makes_a_name_or_a_second_anna() {
        for hidden in "\u{2063}\u{fe0f}\u{34f}\u{180e}\u{e0041}\u{61c}\u{200d}\u{17b4}\u{e0100}".chars() {
            assert_eq!(checked_name(Some(&format!("{hidden} {hidden}{hidden}"))), Ok(None), "{hidden:?}");
            assert_eq!(checked_name(Some(&format!("{hidden}An{hidden}na{hidden}"))), Ok(Some("Anna".to_owned())));
        }
        assert_eq!(checked_name(Some("\u{301}")), Ok(None));
    }

    #[test]
    fn a_name_keeps_what_shapes_its_script_and_its_emoji() {
        for name in ["علی\u{200c}رضا", "Mia ❤\u{fe0f}", "👩\u{200d}🚀", "प्रिया"] {
            assert_eq!(checked_name(Some(name)), Ok(Some(name.to_owned())));
        }
    }
}
