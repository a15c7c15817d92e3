//! A game as a list names it.

use touchmove_notation::pgn;
use touchmove_rules::Side;

use super::api::{LibraryGame, LibrarySource};
use super::card::Day;
use super::store::Shelved;
use crate::board::Speaker;
use crate::common::BySide;
use crate::request::{Failure, Visitor};
use crate::words::{Language, Message};
use crate::{opening, platform};

/// How much of a name or an event is shown and searched.
const SHOWN_CHARACTERS: usize = 120;

pub fn summary(shelved: &Shelved, game: &pgn::Game, visitor: &Visitor) -> Result<LibraryGame, Failure> {
    let language = visitor.language;
    let title = title(game, visitor.language);
    let common = LibraryGame {
        id: String::new(),
        source: LibrarySource::Imported,
        labels: labels(game, language),
        result: game.official_result().to_owned(),
        date: Day::of(game).map(|day| day.to_string()),
        event: tag(game, "Event").filter(|event| *event != title),
        opening: opening::of_game(game.positions()).map(|named| named.said_in(language)),
        title,
        plies: game.line.plies.len(),
        fen: game.end().to_string(),
        imported_by: None,
    };
    Ok(match shelved {
        Shelved::Imported { key, by, .. } => {
            let imported_by = by.clone().filter(|_| visitor.is_host);
            LibraryGame { id: key.0.to_string(), imported_by, ..common }
        }
        Shelved::Played(stored) => {
            let labels = Speaker::at_table(&stored.table(platform::now())?, language).labels;
            let id = stored.id.clone();
            let title = pairing(&labels, language);
            LibraryGame { id, source: LibrarySource::Played, title, labels, event: None, ..common }
        }
    })
}

/// A chapter of a study or a book has an event and no players.
fn title(game: &pgn::Game, language: Language) -> String {
    let is_nameless = tag(game, "White").or_else(|| tag(game, "Black")).is_none();
    let position = || game.line.plies.is_empty().then(|| language.phrase("library-position-title"));
    let own = is_nameless.then(|| tag(game, "Event").or_else(position)).flatten();
    own.unwrap_or_else(|| pairing(&labels(game, language), language))
}

/// None where the file names nobody and nothing, as one that is no PGN at all does.
pub fn own_title(game: &pgn::Game, language: Language) -> Option<String> {
    ["White", "Black", "Event"].iter().any(|name| tag(game, name).is_some()).then(|| title(game, language))
}

fn pairing(labels: &BySide<String>, language: Language) -> String {
    language.say(&Message::new("library-pairing").with("white", &labels.white).with("black", &labels.black))
}

pub fn labels(game: &pgn::Game, language: Language) -> BySide<String> {
    let sides = Speaker::nameless(language).labels;
    BySide::each(|side| {
        tag(game, if side == Side::White { "White" } else { "Black" }).unwrap_or_else(|| sides[side].clone())
    })
}

/// A tag that says something, cut short, and with nothing in it that a terminal would obey.
pub fn tag(game: &pgn::Game, name: &str) -> Option<String> {
    let mut letters = game.tags.get(name).filter(|value| is_telling(value))?.trim().chars();
    let shown: String = letters.by_ref().take(SHOWN_CHARACTERS).collect();
    Some(shown.replace(touchmove_notation::is_steering, "\u{fffd}") + if letters.next().is_some() { "…" } else { "" })
}

pub fn telling_tags(game: &pgn::Game) -> Vec<(String, String)> {
    let tags = game.tags.iter().filter(|&(name, value)| name != "SetUp" && is_telling(value));
    tags.map(|(name, value)| (name.to_owned(), value.to_owned())).collect()
}

fn is_telling(value: &str) -> bool {
    !value.trim_matches(['?', '.', '-', '*', ' ']).is_empty()
}
