//! Decodes a batch game by game, since files are often joined from different sources.

use std::collections::VecDeque;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, ISO_8859_2, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

use super::cut;
use crate::pgn::WarningKind;

/// The detector is slow, and has seen enough after this many words.
const SAMPLE_WORDS: usize = 200;

/// The text, and a warning at each place in it where a game turns out not to be UTF-8.
pub fn decode(bytes: Vec<u8>) -> (String, VecDeque<(usize, WarningKind)>) {
    let bytes = match String::from_utf8(bytes) {
        Ok(text) => return (text, VecDeque::new()),
        Err(error) => error.into_bytes(),
    };
    let (mut text, mut warnings, mut start) = (String::with_capacity(bytes.len() * 9 / 8), VecDeque::new(), 0);
    for end in memchr::memchr_iter(b'[', &bytes).filter(|&at| cut::is_first_tag(&bytes, at)).chain([bytes.len()]) {
        warnings.extend(decode_game(&bytes[start..end], &mut text));
        start = end;
    }
    (text, warnings)
}

fn decode_game(game: &[u8], text: &mut String) -> Option<(usize, WarningKind)> {
    let lines = || game.split_inclusive(|&byte| byte == b'\n');
    let (mut encoding, mut warning) = (None, None);
    for line in lines() {
        let sound = Encoding::utf8_valid_up_to(line);
        if sound == line.len() || is_damaged_utf8(line) {
            warning = warning.or((sound < line.len()).then_some((text.len() + sound, WarningKind::BrokenCharacters)));
            text.push_str(&String::from_utf8_lossy(line));
        } else {
            let encoding = *encoding.get_or_insert_with(|| guess(lines().filter(|line| str::from_utf8(line).is_err())));
            let at = text.len() + Encoding::ascii_valid_up_to(line);
            warning = warning.or(Some((at, WarningKind::Encoding { name: encoding.name() })));
            text.push_str(&encoding.decode_without_bom_handling(line).0);
        }
    }
    warning
}

/// Programs that cut names to a length in bytes leave half a character among whole ones.
fn is_damaged_utf8(line: &[u8]) -> bool {
    let whole = line.utf8_chunks().flat_map(|chunk| chunk.valid().chars()).filter(|letter| !letter.is_ascii()).count();
    whole >= 2 * line.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).count()
}

fn guess<'a>(lines: impl Iterator<Item = &'a [u8]>) -> &'static Encoding {
    let words = lines.flat_map(|line| line.split(|byte| b" \"{}\r\n".contains(byte))).filter(|word| !word.is_ascii());
    let sample = words.take(SAMPLE_WORDS).collect::<Vec<_>>().join(&b' ');
    let count = |is_counted: fn(&u8) -> bool| sample.iter().filter(|byte| is_counted(byte)).count();
    // Latin scripts have their accents among plain letters, and other scripts have none of those.
    let is_latin = count(|&byte| byte >= 0xc0) < 4.max(2 * count(u8::is_ascii_alphabetic));
    let next_bytes = sample.iter().skip(1).chain(b" ");
    if is_latin && sample.iter().zip(next_bytes).all(|(&byte, &next)| is_western(byte, next)) {
        return WINDOWS_1252;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&[b" ", &sample[..], b" "].concat(), true);
    match detector.guess(None, Utf8Detection::Deny) {
        // The two differ in a few letters, and chess programs write the one of Windows.
        guess if guess == ISO_8859_2 => WINDOWS_1250,
        guess if guess == WINDOWS_1252 && !is_latin => WINDOWS_1251,
        guess => guess,
    }
}

/// A name or two is too little for the detector. These letters and signs are so common in the West, or so alike in
/// the other Latin code pages, that a text with no others needs no guess.
fn is_western(byte: u8, next: u8) -> bool {
    let is_usual = |letter| match letter {
        // In windows-1250 these are č, ę, ś, ć, ř and Ł, which other letters follow.
        'è' | 'ê' => b"glmnrstvz".contains(&next),
        'œ' => next == b'u',
        'æ' | 'ø' => !b"aeiou ,\xed".contains(&next),
        '£' => !next.is_ascii_alphabetic(),
        _ => "ÄÖÜäöüßÉéÁáÍíÓóÚúÇçÅåàñãõâôûëïŠšŽž½±×°€…–—‘’“”„«»†‡\u{a0}".contains(letter),
    };
    byte.is_ascii() || WINDOWS_1252.decode_without_bom_handling(&[byte]).0.contains(is_usual)
}
