//! Files that are longer than a batch.

use std::io::{self, Read};

use touchmove_notation::pgn::{Batches, FaultKind, Keep, Reader};

use crate::{entries, told};

/// More than two batches.
const BYTES: usize = 600_000;

#[test]
fn a_long_file_is_cut_only_between_games_whatever_its_layout() {
    let note = "x".repeat(200);
    for game in [
        "[Event \"?\"]\n\n[Site \"?\"]\n\n1. e4 {NOTE} e5 *\n\n",
        "[Event \"?\"]\r\n1. e4 {NOTE\r\n1-0\r\n\r\n[Event \"quoted\"]\r\n} e5\r\n",
        "[Event \"?\"]\r; note\r[Site \"1-0 1. e4\"]\r1. e4 {NOTE} e5 *\r",
        "[Event \"?\"] [Site \"?\"] 1. e4 {NOTE 1-0 1. e4} e5 * ",
        "[Event \"?\"]\nstray words\n[Site \"?\"]\n1. e4 {NOTE} e5 *\n",
        "1. e4 {NOTE} e5\n\n",
        "e4 {NOTE} e5 *\n",
    ] {
        let game = game.replace("NOTE", &note);
        let count = BYTES / game.len();
        let alone = told(&entries(&game)[0]);
        let file = game.repeat(count);
        assert!(Batches::new(file.as_bytes()).count() > 2, "{game}");
        let read: Vec<_> = Reader::new(file.as_bytes()).map(Result::unwrap).collect();
        assert_eq!(read.len(), count, "{game}");
        assert!(read.iter().all(|entry| told(entry) == alone), "{game}");
        let lines = game.replace("\r\n", "\n").matches(['\n', '\r']).count();
        assert_eq!(read[count - 1].place.line as usize, 1 + lines * (count - 1), "{game}");
    }
}

#[test]
fn utf16_is_not_cut_inside_a_character() {
    let name = "𝄞".repeat(300);
    let file = format!("\u{feff}{}", format!("[White \"{name}a\"]\n*\n").repeat(500));
    let wide: Vec<u8> = file.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let is_whole = |entry: &touchmove_notation::pgn::Entry| entry.game.tags.get("White") == Some(&format!("{name}a"));
    assert_eq!(entries(wide).iter().filter(|entry| is_whole(entry)).count(), 500);
}

#[test]
fn a_game_without_end_is_refused_before_its_end() {
    let mut reader = Reader::new("1. e4 {".as_bytes().chain(io::repeat(b'x'))).keep(Keep::Summary);
    assert_eq!(reader.next().unwrap().unwrap().fault.unwrap().kind, FaultKind::TooLong);
}

#[test]
fn an_error_of_the_stream_ends_it_and_half_a_game_does_not_pass_for_a_whole_one() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("unplugged"))
        }
    }
    let read: Vec<_> = Reader::new("1. e4 e5".as_bytes().chain(Broken)).collect();
    assert!(matches!(&read[..], [Err(error)] if error.to_string() == "unplugged"));
}
