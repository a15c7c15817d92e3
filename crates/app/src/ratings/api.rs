//! The club rating.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::people::Person;

/// The answer to `GET /api/ratings`: everybody who has had a rated game, the highest first.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct RatingList {
    pub players: Vec<RatedPlayer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct RatedPlayer {
    pub person: Person,
    pub rating: u16,
    /// It rests on few games, and may still move far.
    pub is_provisional: bool,
    pub games: usize,
}

/// The answer to `GET /api/ratings/PLAYER`, the oldest game first.
#[derive(Clone, Debug, Serialize, TS)]
pub struct RatingHistory {
    /// The rating before the first game.
    pub start: u16,
    pub games: Vec<RatingChange>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct RatingChange {
    /// Milliseconds since 1970.
    pub at: f64,
    /// Such as "Won against Ben".
    pub text: String,
    pub tournament: Option<String>,
    /// After the game.
    pub rating: u16,
    pub change: i32,
}

/// The body of `PUT /api/ratings`.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct RatingVisibility {
    /// From everybody but the host.
    pub hidden: bool,
}
