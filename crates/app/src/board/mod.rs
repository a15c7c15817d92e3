//! What every screen with a board shows: moves, refusals and endings, with their marks and their sentences.

pub(crate) mod api;
mod decision;
pub(crate) mod free;
pub(crate) mod ground;
pub(crate) mod moves;
mod refusal;
mod rule_ids;
mod tree;
mod typed;
pub(crate) mod verdict;

use touchmove_rules::{Bitboard, Side, Square};

pub(crate) use self::api::{Annotation, LegalMove, Ply, Start};
pub use self::api::{Arrow, Marks, Refused, Shape, Told, TreeNode, Verdict};
pub(crate) use self::decision::{headline_at, verdict_at};
pub(crate) use self::moves::reach;
pub use self::moves::{check, numbered, plies, spoken};
pub use self::refusal::refused;
#[cfg(test)]
pub(crate) use self::rule_ids::EXPLAINED;
pub(crate) use self::tree::{annotation, tree, uci};
pub(crate) use self::typed::read_attempt;
pub use self::verdict::{can_claim, verdict};
use crate::common::{BySide, SquareName};
use crate::table::Table;
use crate::words::{Language, Message};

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
        let labels = BySide::each(|side| match (table.name(side), table.level(side), table.rating(side)) {
            (Some(name), ..) => name.to_owned(),
            (None, Some(level), _) => language.say(&Message::new("computer-level").with("level", level)),
            (None, None, Some(rating)) => language.say(&Message::new("computer-rating").with("rating", rating)),
            (None, None, None) => language.say(&Message::new("side").with("side", side)),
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

pub fn squares(set: Bitboard) -> Vec<SquareName> {
    set.into_iter().map(SquareName).collect()
}

pub fn arrow(from: Square, to: Square) -> Arrow {
    Arrow { from: SquareName(from), to: SquareName(to) }
}

pub fn arrows(attackers: Bitboard, target: Square) -> Vec<Arrow> {
    attackers.into_iter().map(|from| arrow(from, target)).collect()
}
