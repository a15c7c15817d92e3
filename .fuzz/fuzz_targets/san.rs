//! Whatever text is read as a move is a legal one, and its SAN is read as the same move.

#![no_main]

use touchmove_notation::{Letters, read_move, rules::Position, san};

const FENS: [&str; 2] =
    ["r3k2r/1P6/8/3pP3/8/2n5/1P1B4/R3K1NR w KQkq d6 0 9", "r3k2r/8/2n1n3/1q5q/3Pp3/8/1p4p1/R3K2R b kq d3 0 9"];

libfuzzer_sys::fuzz_target!(|text: &str| {
    for position in FENS.map(|fen| Position::from_fen(fen).unwrap()) {
        for letters in [Letters::English, Letters::German, Letters::French, Letters::Dutch, Letters::Russian] {
            let Ok(legal) = read_move(&position, text, letters) else { continue };
            assert!(position.legal_moves().contains(&legal));
            assert_eq!(read_move(&position, &san(&position, legal, letters), letters), Ok(legal));
        }
    }
});
