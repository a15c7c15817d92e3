//! Decodes a batch game by game, since files are often joined from different sources.

use std::collections::VecDeque;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    Encoding, ISO_8859_2, ISO_8859_4, ISO_8859_13, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1254,
    WINDOWS_1255, WINDOWS_1257,
};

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
    let mut text = String::with_capacity(bytes.len() * 9 / 8);
    let mut warnings = VecDeque::new();
    let mut start = 0;
    for end in memchr::memchr_iter(b'[', &bytes).filter(|&at| cut::is_first_tag(&bytes, at)).chain([bytes.len()]) {
        warnings.extend(decode_game(&bytes[start..end], &mut text));
        start = end;
    }
    (text, warnings)
}

fn decode_game(game: &[u8], text: &mut String) -> Option<(usize, WarningKind)> {
    // An editor may have put the mark of UTF-8 before a text that is none.
    let unmarked = game.strip_prefix("\u{feff}".as_bytes()).inspect(|_| text.push('\u{feff}'));
    let game = unmarked.unwrap_or(game);
    let lines = || game.split_inclusive(|&byte| byte == b'\n');
    let mut encoding = None;
    let mut warning = None;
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
    let words = lines.flat_map(|line| line.split(|byte| b" \t\"{}\r\n".contains(byte))).filter(|word| !word.is_ascii());
    let words: Vec<_> = words.take(SAMPLE_WORDS).collect();
    if words.iter().any(|word| has_russian_move(word)) {
        return WINDOWS_1251;
    }
    let sample = [b" ", &words.join(&b' ')[..], b" "].concat();
    let beside_high = |is_beside: fn(&u8) -> bool| {
        sample
            .windows(2)
            .filter(|pair| pair[0] >= 0xc0 && is_beside(&pair[1]) || pair[1] >= 0xc0 && is_beside(&pair[0]))
            .count()
    };
    // Latin scripts have their accents among plain letters, and other scripts have none of those.
    let is_latin = beside_high(|&byte| byte >= 0xa0) <= 2 * beside_high(u8::is_ascii_alphabetic);
    if is_latin && sample.windows(3).all(|around| is_western(around[0], around[1], around[2])) {
        return WINDOWS_1252;
    }
    // No Spanish word has its ñ before a consonant, where Polish names often have their ń.
    if is_latin && sample.windows(2).any(|pair| pair[0] == 0xf1 && b"cdkst".contains(&pair[1])) {
        return WINDOWS_1250;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, true);
    let accents = sample.iter().filter(|byte| !byte.is_ascii()).count();
    match detector.guess(None, Utf8Detection::Deny) {
        // The two differ in a few letters, and chess programs write the one of Windows.
        guess if guess == ISO_8859_2 || guess == WINDOWS_1250 && is_latin => WINDOWS_1250,
        // One accent fits these as well as any, and they are much rarer.
        guess if [WINDOWS_1257, ISO_8859_4, ISO_8859_13].contains(&guess) && is_latin => {
            if accents > 1 || sample.iter().any(|byte| b"\xd0\xf0\xde\xfe".contains(byte)) {
                WINDOWS_1257
            } else {
                WINDOWS_1252
            }
        }
        guess if [WINDOWS_1250, WINDOWS_1252, WINDOWS_1254].contains(&guess) && !is_latin => WINDOWS_1251,
        // These are Russian capitals, and in Hebrew the vowel points that nobody types.
        guess if guess == WINDOWS_1255 && sample.iter().any(|byte| (0xc0..0xe0).contains(byte)) => WINDOWS_1251,
        guess if !guess.is_single_byte() && accents < 4 => WINDOWS_1252,
        guess => guess,
    }
}

/// Whether a word has a Russian piece letter before a square, which to the detector is no language at all.
fn has_russian_move(word: &[u8]) -> bool {
    let Some(piece) = word.iter().position(|byte| !byte.is_ascii()) else { return false };
    // К, С, Л and Ф; then the р of Кр, and the Cyrillic а, с, е and х.
    let [0xca | 0xd1 | 0xcb | 0xd4, rest @ ..] = &word[piece..] else { return false };
    let length = rest.iter().take_while(|byte| b"abcdefghx:p\xf0\xe0\xf1\xe5\xf5".contains(byte)).count();
    (1..=4).contains(&length) && matches!(rest.get(length), Some(b'1'..=b'8'))
}

/// A name or two is too little for the detector. These letters and signs are so common in the West, or so alike in
/// the other Latin code pages, that a text with no others needs no guess.
fn is_western(before: u8, byte: u8, next: u8) -> bool {
    let is_vowel = |byte: u8| !byte.is_ascii() || b"aeiouy".contains(&byte);
    let is_usual = |letter| match letter {
        // In windows-1250 these are č, ę, ś, ć, ř, ń, ă, ő and Ł, which have other neighbours.
        'è' | 'ê' => before.is_ascii() && b"glmnrstvz".contains(&next),
        'œ' => next == b'u',
        'æ' | 'ø' if b" ,".contains(&next) => !is_vowel(before),
        'æ' | 'ø' => !is_vowel(next) || next == b'y',
        'ñ' => is_vowel(next),
        'ã' | 'õ' => b"eos ,".contains(&next),
        '£' => !next.is_ascii_alphabetic(),
        _ => "ÄÖÜäöüßÉéÁáÍíÓóÚúÇçÅåàâôûëïŠšŽž½±×°€…–—‘’“”„«»†‡\u{a0}".contains(letter),
    };
    byte.is_ascii() || WINDOWS_1252.decode_without_bom_handling(&[byte]).0.contains(is_usual)
}
