//! Whatever is read as a game's link, from text or from the bytes inside its check digits, is written as the same game.

#![no_main]

use touchmove_app::links::Link;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let read = [Link::read(&String::from_utf8_lossy(bytes)), Link::from_bytes(bytes)];
    for link in read.into_iter().flatten() {
        assert_eq!(Link::read(&link.code()), Ok(link));
    }
});
