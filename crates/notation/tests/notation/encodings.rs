//! Encodings and line ends.

use encoding_rs::{Encoding, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253};

use crate::{all_told, entries, warnings};

fn game(name: &str) -> String {
    format!("[Event \"?\"]\r\n[White \"{name}\"]\r\n\r\n1. e4 *\r\n\r\n")
}

fn names(bytes: &[u8]) -> Vec<String> {
    entries(bytes).iter().map(|entry| entry.game.tags.get("White").unwrap().to_owned()).collect()
}

fn wide(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

#[test]
fn each_game_has_its_own_code_page() {
    let players: [(&'static Encoding, &str); 14] = [
        (WINDOWS_1252, "Jörn Müller"),
        (WINDOWS_1251, "Илья"),
        (WINDOWS_1252, "Irène Lecœur"),
        (WINDOWS_1250, "Łucja Dąbrowska"),
        (encoding_rs::UTF_8, "青葉 Žan"),
        (WINDOWS_1250, "Jiří Kučera"),
        (WINDOWS_1252, "Søren Kjær"),
        (WINDOWS_1252, "Tromsø"),
        (WINDOWS_1252, "Benoît"),
        (WINDOWS_1250, "Dvořák"),
        (WINDOWS_1250, "Gdańsk"),
        (WINDOWS_1251, "Ли"),
        (WINDOWS_1251, "Цой"),
        (WINDOWS_1253, "Γιώργος Παπαδόπουλος"),
    ];
    let file = players.map(|(encoding, name)| encoding.encode(&game(name)).0.into_owned()).concat();
    assert_eq!(names(&file), players.map(|(_, name)| name));
}

#[test]
fn russian_piece_letters_are_enough_to_show_their_code_page() {
    let read = |text| all_told(WINDOWS_1251.encode(text).0);
    assert_eq!(read("1. e4 e5 2. Кf3 *"), ["1. e4 e5 2. Nf3 *"]);
    assert_eq!(read("1.e4 e5 2.Фh5 Кс6 3.Крe2 *"), ["1. e4 e5 2. Qh5 Nc6 3. Ke2 *"]);
}

#[test]
fn a_guessed_code_page_and_a_broken_character_are_warnings() {
    assert_eq!(warnings(b"\xef\xbb\xbf[White \"J\xf6rn\"] *"), ["1:10: not UTF-8; read as windows-1252"]);
    assert_eq!(warnings(b"[White \"J\xf6rn\"] *"), ["1:10: not UTF-8; read as windows-1252"]);
    assert_eq!(warnings(b"[White \"\xd0\x98\xd0\xbb\xd1\"] *"), ["1:11: replaced bytes that are no characters"]);
}

#[test]
fn utf16_is_read_with_or_without_its_mark_and_between_other_files() {
    let plain = game("Åsa 𝄞");
    let marked = format!("\u{feff}{}", game("Åsa 𝄞"));
    let little = wide(&marked, u16::to_le_bytes);
    let big = wide(&marked, u16::to_be_bytes);
    for unmarked in [wide(&plain, u16::to_le_bytes), wide(&plain, u16::to_be_bytes)] {
        assert_eq!(names(&unmarked), ["Åsa 𝄞"]);
    }
    assert_eq!(names(&[plain.as_bytes(), &little, &big, marked.as_bytes(), &little].concat()), ["Åsa 𝄞"; 5]);
}

#[test]
fn lines_are_counted_with_any_line_end() {
    for end in ["\n", "\r\n", "\r"] {
        let fault = entries(["[White \"ä\"]", "", "; note", "1. {ä} e5 *"].join(end)).remove(0).fault.unwrap();
        assert_eq!(fault.place.to_string(), "4:8", "{end:?}");
    }
}
