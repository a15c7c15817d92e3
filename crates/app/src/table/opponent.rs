//! Who the computer is in a game. That is stored when the game starts, and never changes.

use serde::{Deserialize, Serialize};
use touchmove_engine::Level;

use super::api::ComputerRequest;
use crate::common::SideName;
use crate::words::Message;

/// Where "Match me" begins. Most who use it are children, and a first game should not be a rout.
pub const FIRST_MATCH: u16 = 600;
const DEFAULT_LEVEL: u8 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Computer {
    pub side: SideName,
    pub opponent: Opponent,
    /// With the moves so far, this fixes its next move, unless it plays at full strength.
    pub seed: u32,
    /// What its numbered level was rated when the game began. Before format 9 no level had a rating.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    level_rating: Option<u16>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Opponent {
    Level(u8),
    /// A rating that the player has chosen.
    Rating(u16),
    /// A rating that was taken from the player's results.
    Matched(u16),
    /// The host's UCI engine, by the name that it gave.
    Guest(String),
}

impl Computer {
    /// Checks a request. "Match me" gets the rating for a newcomer, until the game starts and its player is known.
    pub(super) fn new(wish: ComputerRequest, guest_engine: Option<&str>, seed: u32) -> Result<Self, Message> {
        let mut level_rating = None;
        let opponent = match (wish.level, wish.rating, wish.match_me == Some(true)) {
            _ if wish.guest_engine == Some(true) => {
                Opponent::Guest(guest_engine.ok_or(Message::new("no-guest-engine"))?.to_owned())
            }
            (number, None, false) => {
                let level = Level::new(number.unwrap_or(DEFAULT_LEVEL)).ok_or(Message::new("level-range"))?;
                level_rating = level.rating();
                Opponent::Level(level.number())
            }
            (None, Some(rating), false) if Level::RATINGS.contains(&rating) => Opponent::Rating(rating),
            (None, Some(_), false) => return Err(rating_range()),
            (None, None, true) => Opponent::Matched(FIRST_MATCH),
            _ => return Err(Message::new("one-strength")),
        };
        Ok(Self { side: wish.side, opponent, seed, level_rating })
    }

    /// The request for the same opponent.
    pub(super) fn to_request(&self) -> ComputerRequest {
        let plain = ComputerRequest::on(self.side);
        match self.opponent {
            Opponent::Level(level) => ComputerRequest { level: Some(level), ..plain },
            Opponent::Rating(rating) => ComputerRequest { rating: Some(rating), ..plain },
            Opponent::Matched(_) => ComputerRequest { match_me: Some(true), ..plain },
            Opponent::Guest(_) => ComputerRequest { guest_engine: Some(true), ..plain },
        }
    }

    /// How it plays. `None` for the host's engine.
    pub fn strength(&self) -> Option<Level> {
        match self.opponent {
            Opponent::Level(number) => Level::new(number),
            Opponent::Rating(rating) | Opponent::Matched(rating) => Level::rated(rating),
            Opponent::Guest(_) => None,
        }
    }

    /// Its number, if it is one of the ten levels.
    pub fn level(&self) -> Option<u8> {
        if let Opponent::Level(number) = self.opponent { Some(number) } else { None }
    }

    /// The estimate that the player was given.
    pub fn rating(&self) -> Option<u16> {
        match self.opponent {
            Opponent::Rating(rating) | Opponent::Matched(rating) => Some(rating),
            Opponent::Level(_) | Opponent::Guest(_) => self.level_rating,
        }
    }

    pub fn is_matched(&self) -> bool {
        matches!(self.opponent, Opponent::Matched(_))
    }
}

pub fn rating_range() -> Message {
    Message::new("rating-range").with("least", Level::RATINGS.start()).with("most", Level::RATINGS.end())
}
