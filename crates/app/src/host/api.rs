//! What the host asks for.

use serde::Deserialize;
use ts_rs::TS;

use crate::table::Decision;

/// The body of `POST /api/new-year`. A class that is not named stays as it is.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct NewYear {
    /// That of the `RoomView` by which the host has decided.
    pub roster_version: u32,
    #[serde(default)]
    pub moving: Vec<MovingClass>,
    /// Their children are erased.
    #[serde(default)]
    pub leaving: Vec<String>,
}

#[derive(Clone, Debug, Deserialize, TS)]
pub struct MovingClass {
    pub from: String,
    pub to: String,
}

/// The body of `POST /api/games/ID/end`.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct GameEnding {
    pub result: GivenResult,
}

#[derive(Clone, Copy, Debug, Deserialize, TS)]
pub enum GivenResult {
    #[serde(rename = "*")]
    None,
    #[serde(rename = "1-0")]
    WhiteWins,
    #[serde(rename = "1/2-1/2")]
    Draw,
    #[serde(rename = "0-1")]
    BlackWins,
}

impl From<GivenResult> for Decision {
    fn from(result: GivenResult) -> Self {
        match result {
            GivenResult::None => Self::NoResult,
            GivenResult::WhiteWins => Self::WhiteWins,
            GivenResult::Draw => Self::Draw,
            GivenResult::BlackWins => Self::BlackWins,
        }
    }
}
