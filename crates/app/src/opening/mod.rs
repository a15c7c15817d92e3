//! The names of openings. They belong to positions, so the order of the moves makes no difference.

pub(crate) mod api;
mod list;

use touchmove_rules::{Position, Variant};

pub use self::api::Opening;
use self::list::LIST;
pub use self::list::Named;
use crate::words::{self, Language};

/// The longest named line has 36 plies.
const OPENING_PLIES: usize = 50;

pub fn of_position(position: &Position) -> Option<&'static Named> {
    LIST.get(&position.key()).filter(|_| position.variant() == Variant::Standard)
}

/// The last named one among a game's positions.
pub fn of_game(positions: impl IntoIterator<Item = Position>) -> Option<&'static Named> {
    positions.into_iter().take(OPENING_PLIES).filter_map(|position| of_position(&position)).last()
}

pub fn all() -> impl Iterator<Item = &'static Named> {
    LIST.values()
}

impl Named {
    pub fn said_in(&self, language: Language) -> Opening {
        Opening { eco: self.eco.to_owned(), name: words::openings::name(&self.name, language) }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use touchmove_notation::pgn;

    use super::*;

    fn named(moves: &str, language: Language) -> Option<String> {
        let game = pgn::read(moves).next().unwrap().into_result().unwrap();
        of_game(game.positions()).map(|named| named.said_in(language)).map(|it| format!("{} {}", it.eco, it.name))
    }

    #[test]
    fn a_game_has_the_name_of_its_last_named_position_in_any_order_of_moves() {
        assert_eq!(all().count(), 3810);
        for (moves, name) in [
            ("e4 e5 Nf3 Nc6 Bc4", "C50 Italian Game"),
            ("Nf3 Nc6 e4 e5 Bc4 a5 a4", "C50 Italian Game"),
            ("e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Be3", "B90 Sicilian Defense: Najdorf Variation, English Attack"),
            ("c4 e6 Nc3 Nf6 d4 Bb4", "E20 Nimzo-Indian Defense"),
            ("e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7", "C84 Ruy Lopez: Closed"),
        ] {
            assert_eq!(named(moves, Language::English).as_deref(), Some(name));
        }
        assert_eq!(named("[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"] 1. e4", Language::English), None);
        assert_eq!(named("[Variant \"Chess960\"] 1. e4 e5", Language::English), None);
    }

    #[test]
    fn a_german_name_goes_as_far_as_german_has_words_for_it() {
        for (moves, name) in [
            ("e4 e5 Nf3 Nc6 Bc4 Nf6", "C55 Italienische Partie: Zweispringerspiel"),
            ("e4 e5 Nf3 Nc6 Bb5 g5", "C60 Spanische Partie"),
            ("d4 Nf6 c4 g6 Nc3 d5", "D80 Grünfeld-Indische Verteidigung"),
            ("Na3", "A00 Sodium Attack"),
        ] {
            assert_eq!(named(moves, Language::German).as_deref(), Some(name));
        }
    }

    #[test]
    fn every_translation_is_of_a_name_in_the_list() {
        let parts = all().flat_map(|named| named.name.split([':', ',']));
        let known: BTreeSet<_> = parts.map(words::openings::key).collect();
        let translated = include_str!("../words/de/openings.ftl").lines().filter_map(|line| line.split_once(" = "));
        let unknown: Vec<_> = translated.filter(|(key, _)| !known.contains(*key)).collect();
        assert_eq!(unknown, []);
    }
}
