//! Any bytes give the same games however much is kept, and each game is read back as it was written.

#![no_main]

use touchmove_notation::pgn::{self, Keep, Reader};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut summaries = Reader::new(bytes).keep(Keep::Summary).flatten();
    for entry in pgn::read(bytes) {
        let summary = summaries.next().expect("as many games");
        assert_eq!((&summary.fault, summary.plies, summary.end), (&entry.fault, entry.plies, entry.end));
        let Ok(game) = entry.into_result() else { continue };
        assert_eq!(game.end(), summary.end);
        game.line.plies.iter().flat_map(|ply| ply.commands()).for_each(drop);
        let text = game.to_string();
        let again: Vec<_> = pgn::read(&text).collect();
        assert_eq!((again.len(), &again[0].fault), (1, &None), "{text}");
        let movetext = |text: &str| text.split_once("\n\n").map(|(_, moves)| moves.to_owned());
        assert_eq!(movetext(&again[0].game.to_string()), movetext(&text));
    }
    assert!(summaries.next().is_none());
});
