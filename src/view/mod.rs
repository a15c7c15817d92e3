//! Builds what screens show: facts from the rules and the table, with their marks and their sentences.

pub mod coach;
pub mod free;
mod game;
mod ground;
mod history;
pub mod lesson;
mod moves;
mod options;
pub mod practice;
pub mod puzzle;
pub mod questions;
pub mod rating;
mod referee;
mod refusal;
pub mod review;
pub mod rulebook;
pub mod tournament;
mod tree;
mod verdict;

pub use game::{can_claim, pgn, summary, view, wall_board};
pub use history::{History, recent_plies};
pub use moves::{check, numbered, plies, reach, spoken};
pub use options::options;
pub use referee::answer;
pub use refusal::refused;
use touchmove_rules::{Bitboard, Side, Square};
pub use tree::tree;
pub use verdict::{headline, verdict};

use crate::{
    api::{Arrow, BySide, SquareName},
    table::Table,
    words::{Language, Message},
};

/// Who is spoken to, and of whom.
pub struct Speaker {
    pub language: Language,
    pub labels: BySide<String>,
}

impl Speaker {
    /// For a game whose players are just White and Black.
    pub fn nameless(language: Language) -> Self {
        Self { language, labels: BySide::each(|side| language.say(&Message::new("side").with("side", side))) }
    }

    pub fn at_table(table: &Table, language: Language) -> Self {
        let labels = BySide::each(|side| match (table.name(side), table.level(side)) {
            (Some(name), _) => name.to_owned(),
            (None, Some(level)) => language.say(&Message::new("computer-level").with("level", level)),
            (None, None) => language.say(&Message::new("side").with("side", side)),
        });
        Self { language, labels }
    }

    /// A message about the player of one side.
    pub fn about(&self, side: Side, message: Message) -> Message {
        message.with("player", &self.labels[side])
    }

    pub fn say_about(&self, side: Side, message: Message) -> String {
        self.language.say(&self.about(side, message))
    }
}

fn squares(set: Bitboard) -> Vec<SquareName> {
    set.into_iter().map(SquareName).collect()
}

fn arrow(from: Square, to: Square) -> Arrow {
    Arrow { from: SquareName(from), to: SquareName(to) }
}

fn arrows(attackers: Bitboard, target: Square) -> Vec<Arrow> {
    attackers.into_iter().map(|from| arrow(from, target)).collect()
}
