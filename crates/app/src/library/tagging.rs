//! Changing the names, the date and the other tags of an imported game.

use std::collections::BTreeMap;

use rusqlite::{Connection, params};
use touchmove_notation::pgn;

use super::api::{LibraryGame, NewTags};
use super::card::{self, Day};
use super::store::{Card, CardKey, Shelved};
use super::{Library, parse, summary};
use crate::common::FieldFault;
use crate::jobs::Priority;
use crate::request::{Asking, Failure, Visitor};
use crate::words::Message;

const RESULTS: [&str; 7] = ["*", "1-0", "0-1", "1/2-1/2", "0-0", "1/2-0", "0-1/2"];
/// They say where the moves start, so a change would make another game.
const OF_THE_START: [&str; 3] = ["FEN", "SetUp", "Variant"];

impl Library {
    pub async fn set_tags(&self, visitor: Visitor, id: &str, new: NewTags) -> Result<LibraryGame, Failure> {
        visitor.allow(Asking::Ruling)?;
        let shelved = self.fetch(&visitor, id).await?;
        let Shelved::Imported { key, pgn: before, .. } = shelved.clone() else {
            return Err(Failure::conflict(Message::new("library-tags-of-played")));
        };
        let change = move || -> Result<_, Failure> {
            let game = with_tags(shelved.read(visitor.language)?, &new.tags)?;
            let text = game.to_string();
            Ok((summary(&shelved, &game, &visitor)?, card::of(&game, &text), text))
        };
        let (listed, card, text) = self.jobs.try_run(Priority::Person, change).await??;
        let is_saved = self.db.write(move |sql| replace(sql, key, &before, &card, &text)).await?;
        is_saved.then_some(listed).ok_or_else(|| Failure::conflict(Message::new("library-tags-changed")))
    }
}

/// The game with these tags, as it will be read again. An empty value takes its tag away.
pub fn with_tags(mut game: pgn::Game, tags: &BTreeMap<String, String>) -> Result<pgn::Game, Failure> {
    for (name, typed) in tags.iter().filter(|(name, _)| !OF_THE_START.contains(&name.as_str())) {
        if name == "Result" {
            game.tags.remove("OfficialResult");
        }
        match checked_value(name, typed)? {
            Some(value) => game.tags.set(name, &value),
            None => game.tags.remove(name),
        }
    }
    // Without a result after its moves, the reader takes the one that the board shows.
    let text = game.to_string();
    let is_open = game.official_result() == "*" && game.end().count_legal_moves() == 0;
    let text = text.trim_end().strip_suffix('*').filter(|_| is_open).unwrap_or(&text);
    parse(text, pgn::Keep::Everything).map_err(|_| Failure::unusable(Message::new("library-too-long-to-keep")))
}

fn checked_value(name: &str, typed: &str) -> Result<Option<String>, FieldFault> {
    let fault = |field, message: Message, text: &str| FieldFault { field, message: message.quote("text", text) };
    let is_name = name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name.chars().all(|mark| mark.is_ascii_alphanumeric() || "_+#=:-".contains(mark));
    let value = typed.replace(touchmove_notation::is_steering, " ");
    match (name, value.trim()) {
        _ if !is_name => Err(fault("tags", Message::new("library-bad-tag"), name)),
        (_, "") => Ok(None),
        ("Date", date) => {
            let day = Day::read(date).ok_or_else(|| fault("Date", Message::new("library-bad-date"), date))?;
            Ok(Some(day.as_tag()))
        }
        ("Result", result) if !RESULTS.contains(&result) => {
            Err(fault("Result", Message::new("library-bad-result"), result))
        }
        (_, value) => Ok(Some(value.to_owned())),
    }
}

/// `false` if the game's text is no longer `before`.
fn replace(connection: &Connection, key: CardKey, before: &str, card: &Card, text: &str) -> rusqlite::Result<bool> {
    let rewrite = "UPDATE library_texts SET pgn = ?3 WHERE key = ?1 AND pgn = ?2";
    if connection.execute(rewrite, params![key.0, before, text])? == 0 {
        return Ok(false);
    }
    let Card { date, result, white, black, event, fingerprint, .. } = card;
    let renew = "UPDATE library SET (date, result, white, black, event, fingerprint) = (?2, ?3, ?4, ?5, ?6, ?7)
                 WHERE key = ?1";
    connection.execute(renew, params![key.0, date, result, white, black, event, fingerprint]).map(|_| true)
}
