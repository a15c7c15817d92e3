//! What people may call themselves.

use unicode_normalization::UnicodeNormalization;

use crate::words::Message;

/// The most characters in a name.
pub const NAME_LIMIT: usize = 40;

/// A typed name, tidied so that two names that look the same are the same. `None` if nothing is left of it.
pub fn checked_name(typed: Option<&str>) -> Result<Option<String>, Message> {
    let visible: String = typed.unwrap_or_default().trim().nfc().filter(|&letter| !is_blank(letter)).collect();
    // Line separators and direction overrides would rearrange the sentence around a name.
    if visible.contains(|letter: char| {
        letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    }) {
        return Err(Message::new("name-has-controls"));
    }
    // Joiners are part of some scripts and emoji, but only inside a word.
    let words = visible.split_whitespace().map(|word| word.trim_matches(['\u{200c}', '\u{200d}']));
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    match name.chars().count() {
        0 => Ok(None),
        1..=NAME_LIMIT => Ok(Some(name)),
        _ => Err(Message::new("name-too-long").number("limit", NAME_LIMIT)),
    }
}

/// Characters that show nothing, yet are not spaces.
fn is_blank(letter: char) -> bool {
    "\u{ad}\u{115f}\u{1160}\u{200b}\u{200e}\u{200f}\u{2060}\u{2800}\u{3164}\u{feff}\u{ffa0}".contains(letter)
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
}
