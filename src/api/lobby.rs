//! What the first screen shows.

use serde::Serialize;

use super::{BySide, Rules, SideName};

/// The answer to `GET /api/options`: what a new game can be.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Options {
    pub rule_sets: Vec<RuleSetOption>,
    pub levels: Vec<LevelOption>,
    /// After a few games against the computer on this device: the level that should give an even game.
    pub suggestion: Option<Suggestion>,
    /// The name of the UCI engine that the host offers as an opponent.
    pub guest_engine: Option<String>,
    /// Where other devices reach this server, such as `http://192.168.1.20:8064`; empty if they cannot.
    pub addresses: Vec<String>,
    /// The most characters in a player's name.
    pub name_limit: usize,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RuleSetOption {
    pub rules: Rules,
    pub label: String,
    pub text: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LevelOption {
    pub level: u8,
    pub label: String,
    pub text: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Suggestion {
    pub level: u8,
    pub text: String,
}

/// The answer to `GET /api/games?stage=playing|over&offset=N&limit=N`: this device's games, or all for the host,
/// the most recently played first.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameList {
    pub games: Vec<GameSummary>,
    /// Whether a greater offset gives more.
    pub more: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameSummary {
    pub id: String,
    pub labels: BySide<String>,
    pub fen: String,
    pub turn: SideName,
    pub plies: usize,
    pub result: &'static str,
    /// Whose turn it is, or the verdict's headline.
    pub status: String,
    /// When the last step was taken, in RFC 3339.
    pub played_at: String,
}
