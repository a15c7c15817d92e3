//! A pasted FEN gives a position that the strict reader takes too, and the two agree wherever both read a text.

#![no_main]

use touchmove_notation::{
    read_fen,
    rules::{Position, Variant},
};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for variant in [Variant::Standard, Variant::Chess960] {
        let pasted = read_fen(text, variant).map(|pasted| pasted.position);
        // Without the third field, only a pasted FEN allows castling.
        if let Ok(strict) = Position::from_fen_in(text, variant)
            && text.split_whitespace().count() > 2
        {
            assert_eq!(pasted, Ok(strict));
        }
        let Ok(position) = pasted else { continue };
        assert_eq!(Position::from_fen_in(&position.to_string(), variant), Ok(position));
        for legal in position.legal_moves() {
            position.play_unchecked(legal).count_legal_moves();
        }
    }
});
