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
fn the_games_that_are_not_utf8_share_one_guess_at_their_code_page() {
    let clubs: [(&'static Encoding, [&str; 3]); 4] = [
        (WINDOWS_1252, ["Jörn Müller", "Irène Lecœur", "Benoît"]),
        (WINDOWS_1251, ["Ветрогонов, Илья", "Озерцова, Мария", "Ли"]),
        (WINDOWS_1250, ["Jiří Kučera", "Dvořák", "Šťastný, Zdeněk"]),
        (WINDOWS_1253, ["Γιώργος Παπαδόπουλος", "Μαρία", "Ελένη"]),
    ];
    for (encoding, players) in clubs {
        let mut file = players.map(|name| encoding.encode(&game(name)).0.into_owned()).concat();
        file.extend(game("青葉 Žan").bytes());
        assert_eq!(names(&file), [&players[..], &["青葉 Žan"]].concat());
    }
}

#[test]
fn a_guessed_code_page_is_one_warning() {
    let guessed = ["1:10: not UTF-8; read as windows-1252"];
    assert_eq!(warnings(b"\xef\xbb\xbf[White \"J\xf6rn\"] *"), guessed);
    assert_eq!(warnings(b"[White \"J\xf6rn\"]\n[Black \"M\xfcller\"] *"), guessed);
}

#[test]
fn utf16_is_read_with_its_mark_and_refused_without() {
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(names(&wide(&format!("\u{feff}{}", game("Åsa 𝄞")), unit)), ["Åsa 𝄞"]);
        assert_eq!(all_told(wide(&game("Åsa"), unit)), ["1:1: this is not plain text"]);
    }
}

#[test]
fn lines_are_counted_with_any_line_end() {
    for end in ["\n", "\r\n", "\r"] {
        let fault = entries(["[White \"ä\"]", "", "; note", "1. {ä} e5 *"].join(end)).remove(0).fault.unwrap();
        assert_eq!(fault.place.to_string(), "4:8", "{end:?}");
    }
}
