//! Games by link, and what opening a link leads to.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::common::SideName;

/// The answer to `GET /api/links`: this player's games by link that are not done with, the last played first.
#[derive(Clone, Debug, Serialize, TS)]
pub struct LinkGames {
    pub games: Vec<LinkGame>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct LinkGame {
    pub id: String,
    pub opponent: String,
    pub duty: LinkDuty,
}

/// What the player at this home has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum LinkDuty {
    Move,
    Share,
    Wait,
    Nothing,
}

/// The answer to `GET /api/links/ID`, and to `POST`, which notes that the link has been shared.
#[derive(Clone, Debug, Serialize, TS)]
pub struct GameLink {
    /// Of the game.
    pub version: u32,
    pub duty: LinkDuty,
    /// Whether the last move is this home's, and has not left it.
    pub may_take_back: bool,
    pub code: String,
    /// The code after the address of the other home's app, or else after `touchmove:`, to be pasted.
    pub link: String,
    pub has_address: bool,
}

/// The body of `POST /api/links/open`.
#[derive(Clone, Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct OpenLink {
    /// A link, or a message with one in it.
    pub link: String,
    /// One of an earlier answer's `choices`: go on from the link with this side.
    pub play_as: Option<SideName>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct OpenedLink {
    /// `taken`, or why nothing has changed: `same`, `older`, `own`, `elsewhere`, `after-the-end`, `differs`, `others`.
    pub finding: &'static str,
    /// The id of the game here.
    pub game: Option<String>,
    /// Unless the link was taken.
    pub text: Option<String>,
    pub choices: Vec<LinkChoice>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct LinkChoice {
    pub play_as: SideName,
    pub label: String,
}
