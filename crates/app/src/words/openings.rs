//! The names of openings, which are English, in other languages.

use unicode_normalization::UnicodeNormalization;

use super::Language;

/// A name has parts, as in "Sicilian Defense: Najdorf Variation, English Attack". It ends before the first part that
/// the language has no words for, and stays English if that is its first.
pub fn name(english: &str, language: Language) -> String {
    let parts: Vec<_> = english.split([':', ',']).map_while(|part| language.find(&key(part), None)).collect();
    match &parts[..] {
        [] => english.to_owned(),
        [family] => family.clone(),
        [family, variations @ ..] => format!("{family}: {}", variations.join(", ")),
    }
}

/// The message for a part of a name: `opening-kings-gambit`.
pub(crate) fn key(part: &str) -> String {
    let plain = part.trim().nfkd().filter(|&letter| letter.is_ascii_alphanumeric() || " -".contains(letter));
    format!("opening-{}", plain.collect::<String>().to_lowercase().replace(' ', "-"))
}
