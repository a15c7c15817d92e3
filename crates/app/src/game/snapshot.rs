//! A table at one version, with its view written once for all who are sent it.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::body::Bytes;
use serde_json::value::{RawValue, to_raw_value};
use touchmove_arbiter::Game;
use touchmove_rules::Move;

use super::view;
use crate::{board::moves, common::lock, platform, table::Table, words::Language};

/// How many plies a view has for a screen that knows the earlier ones: a move and the computer's reply.
const RECENT: usize = 2;
/// A view whose running clock is older than this is written anew. Any shorter, and a busy server would write each view
/// several times just when it can least afford to.
const FRESH: Duration = Duration::from_millis(200);

/// How a visitor wants their views.
#[derive(Clone, Copy, PartialEq)]
pub struct Wish {
    pub language: Language,
    /// With only the last moves in their history.
    pub only_recent: bool,
}

pub struct Snapshot {
    table: Table,
    /// The game has left memory, so this is its last snapshot.
    pub is_gone: bool,
    written: Mutex<Option<(Wish, Duration, Bytes)>>,
}

impl Snapshot {
    pub fn new(table: Table, is_gone: bool) -> Arc<Self> {
        Arc::new(Self { table, is_gone, written: Mutex::default() })
    }

    pub fn json(&self, id: &str, history: &Mutex<History>, wish: Wish) -> Bytes {
        let mut written = lock(&self.written);
        let now = platform::now();
        let is_fresh = |at: Duration| now < at + FRESH || self.running_clock().is_none();
        if let Some((_, _, json)) = written.as_ref().filter(|(same, at, _)| *same == wish && is_fresh(*at)) {
            return json.clone();
        }
        let history = match wish.only_recent {
            true => recent_plies(self.game(), wish.language),
            false => lock(history).of(self.game(), wish.language),
        };
        let view = view::view(id, self, history, now, wish.language);
        // Room for a usual view, which growing by halves would copy again and again.
        let mut json = Vec::with_capacity(5_000 + 150 * view.history.len());
        serde_json::to_writer(&mut json, &view).unwrap_or_default();
        written.insert((wish, now, json.into())).2.clone()
    }
}

impl std::ops::Deref for Snapshot {
    type Target = Table;

    fn deref(&self) -> &Table {
        &self.table
    }
}

/// The JSON of each [`Ply`](crate::board::Ply) from `first` on.
fn written(game: &Game, first: usize, language: Language) -> Vec<Arc<RawValue>> {
    let plies = moves::plies(&game.positions()[first], &game.moves()[first..], language);
    plies.iter().flat_map(to_raw_value).map(Arc::from).collect()
}

fn recent_plies(game: &Game, language: Language) -> Vec<Arc<RawValue>> {
    written(game, game.moves().len().saturating_sub(RECENT), language)
}

/// The moves of one game's views, kept from one to the next. Writing them all anew was most of the cost of a move.
#[derive(Default)]
pub struct History {
    language: Language,
    moves: Vec<Move>,
    plies: Vec<Arc<RawValue>>,
}

impl History {
    fn of(&mut self, game: &Game, language: Language) -> Vec<Arc<RawValue>> {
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
        let mut game = Game::new(Default::default(), RuleSet::Fide);
        let mut history = History::default();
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
