//! Lichess's list of openings, as `scripts/pack-openings` writes it: a line of each file for each named position.
//!
//! In `moves.txt`, `<` takes a move of the line before back, and a letter plays one: `A` is the first legal move in the
//! order of the squares. `names.txt` tells how the name differs from the last one on the way there: each `=` keeps a
//! part of that, and a new code stands before a `|`.

use std::collections::HashMap;
use std::sync::LazyLock;

use touchmove_rules::Position;

/// A position's code and English name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Named {
    pub eco: &'static str,
    pub name: String,
}

/// By [`Position::key`].
pub static LIST: LazyLock<HashMap<u64, Named>> = LazyLock::new(unpack);

fn unpack() -> HashMap<u64, Named> {
    let mut list = HashMap::new();
    let mut way = vec![(Position::start(), Named::default())];
    for (steps, difference) in include_str!("moves.txt").lines().zip(include_str!("names.txt").lines()) {
        for step in steps.bytes() {
            if step == b'<' {
                way.pop();
            } else {
                let (position, named) = &way[way.len() - 1];
                way.push((play_nth(position, usize::from(step - b'A')), named.clone()));
            }
        }
        if let Some((position, named)) = way.last_mut() {
            named.change(difference);
            list.insert(position.key(), named.clone());
        }
    }
    list
}

fn play_nth(position: &Position, index: usize) -> Position {
    let mut moves: Vec<_> = position.legal_moves().into_iter().collect();
    moves.sort_by_key(|legal| (legal.from() as u8, legal.to() as u8, legal.promotion()));
    position.play_unchecked(moves[index])
}

impl Named {
    fn change(&mut self, difference: &'static str) {
        let (eco, name) = difference.split_once('|').unwrap_or((self.eco, difference));
        let added = name.trim_start_matches('=');
        let mut ends = [0].into_iter().chain(self.name.match_indices([':', ',']).map(|(at, _)| at));
        let kept = ends.nth(name.len() - added.len()).unwrap_or(self.name.len());
        self.name.replace_range(kept.., added);
        self.eco = eco;
    }
}
