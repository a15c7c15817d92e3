//! The moves of a view, kept from one view to the next. Writing them all anew was most of the cost of a move.

use std::sync::Arc;

use serde_json::value::{RawValue, to_raw_value};
use touchmove_arbiter::Game;
use touchmove_rules::Move;

use crate::{board::moves, words::Language};

/// How many plies a view has for a screen that knows the earlier ones: a move and the computer's reply.
const RECENT: usize = 2;

/// The JSON of each [`Ply`](crate::api::Ply) from `first` on.
fn written(game: &Game, first: usize, language: Language) -> Vec<Arc<RawValue>> {
    let plies = moves::plies(&game.positions()[first], &game.moves()[first..], language);
    plies.iter().flat_map(to_raw_value).map(Arc::from).collect()
}

pub fn recent_plies(game: &Game, language: Language) -> Vec<Arc<RawValue>> {
    written(game, game.moves().len().saturating_sub(RECENT), language)
}

/// For one game.
#[derive(Default)]
pub struct History {
    language: Language,
    moves: Vec<Move>,
    plies: Vec<Arc<RawValue>>,
}

impl History {
    pub fn of(&mut self, game: &Game, language: Language) -> Vec<Arc<RawValue>> {
        let same = self.moves.iter().zip(game.moves()).take_while(|(known, played)| known == played).count();
        let kept = if language == self.language { same } else { 0 };
        self.plies.truncate(kept);
        self.plies.extend(written(game, kept, language));
        game.moves().clone_into(&mut self.moves);
        self.language = language;
        self.plies.clone()
    }
}

#[cfg(test)]
mod tests {
    use touchmove_arbiter::RuleSet;

    use super::*;

    #[test]
    fn a_takeback_or_another_language_leaves_nothing_stale() {
        let (mut game, mut history) = (Game::new(Default::default(), RuleSet::Fide), History::default());
        let mut sans = |game: &Game, language| -> Vec<serde_json::Value> {
            let plies = history.of(game, language);
            plies
                .iter()
                .map(|ply| serde_json::from_str::<serde_json::Value>(ply.get()).unwrap()["san"].clone())
                .collect()
        };
        game.play("g1f3".parse().unwrap()).unwrap();
        game.play("e7e5".parse().unwrap()).unwrap();
        assert_eq!(sans(&game, Language::English), ["Nf3", "e5"]);
        game.take_back();
        game.play("b8c6".parse().unwrap()).unwrap();
        assert_eq!(sans(&game, Language::English), ["Nf3", "Nc6"]);
        assert_eq!(sans(&game, Language::German), ["Sf3", "Sc6"]);
    }
}
