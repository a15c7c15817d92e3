//! Positions: finding the games that reach one, and keeping one as a game without moves.

use rusqlite::{Connection, OptionalExtension, params};
use touchmove_notation::pgn::{self, Keep, Reader};
use touchmove_rules::{Board, Side};

use super::store::{CardKey, OWN, Shelved, shelve, shelved};
use super::{Library, card};
use crate::platform;
use crate::request::{Failure, Visitor};
use crate::words::{Language, Message};

/// Other readers get their turn after so many.
const GAMES_A_SCAN: usize = 500;

/// What a diagram shows. People who copy one rarely know who may still castle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WantedPosition {
    pub board: Board,
    pub turn: Side,
}

impl WantedPosition {
    fn is_reached_in(&self, game: &Shelved) -> bool {
        let text = game.pgn(Language::default()).unwrap_or_default();
        let entry = Reader::new(text.as_bytes()).keep(Keep::MainLine).next().and_then(Result::ok);
        let game = entry.and_then(|entry| entry.into_result().ok());
        game.is_some_and(|game| game.positions().any(|it| it.turn() == self.turn && *it.board() == self.board))
    }

    fn among(&self, connection: &Connection, cards: Vec<CardKey>) -> rusqlite::Result<Vec<CardKey>> {
        let mut found = Vec::new();
        for card in cards {
            if shelved(connection, card)?.is_some_and(|game| self.is_reached_in(&game)) {
                found.push(card);
            }
        }
        Ok(found)
    }
}

impl Library {
    /// Plays through the games, since an index of all positions would make every import slower and larger.
    pub(super) async fn reaching(&self, wanted: WantedPosition, cards: &[CardKey]) -> Result<Vec<CardKey>, Failure> {
        let mut found = Vec::new();
        for part in cards.chunks(GAMES_A_SCAN).map(<[_]>::to_vec) {
            found.extend(self.scan(move |sql| wanted.among(sql, part)).await?);
        }
        Ok(found)
    }

    /// Returns the game's number, which is the old one if the visitor has it already.
    pub(crate) async fn keep(&self, visitor: &Visitor, game: &pgn::Game) -> Result<i64, Failure> {
        self.catch_up().await?;
        let owner = self.owner(visitor);
        let text = game.to_string();
        let card = card::of(game, &text);
        let write = move |sql: &Connection| {
            let fingerprint = card.fingerprint;
            shelve(sql, &owner, &[(card.clone(), text.clone())], platform::timestamp().as_millisecond())?;
            let (device, player, _) = owner.identity();
            let find =
                format!("SELECT key FROM library WHERE fingerprint = ?3 AND deletion IS NULL AND owner IN {OWN}");
            sql.query_row(&find, params![device, player, fingerprint], |row| row.get(0)).optional()
        };
        self.db.write(write).await?.ok_or_else(|| Failure::conflict(Message::new("library-owner-gone")))
    }
}
