//! The library: searching it, importing into it, and one of its games.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{board::TreeNode, common::BySide, opening::Opening};

/// Which games of the library are meant. Without any of these, all are.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[ts(optional_fields)]
#[cfg_attr(feature = "clap", command(about = None, long_about = None))]
pub struct LibrarySearch {
    /// Parts of one or both players' names; capitals and accents do not matter
    #[cfg_attr(feature = "clap", arg(long, value_name = "NAME"))]
    pub player: Option<String>,
    /// The result; "won" and "lost" are those of the player who is named first
    #[cfg_attr(feature = "clap", arg(long, value_enum))]
    pub result: Option<ResultWish>,
    /// Parts of the event's name
    #[cfg_attr(feature = "clap", arg(long, value_name = "NAME"))]
    pub event: Option<String>,
    /// Parts of the opening's name, or its code: italian, C50
    #[cfg_attr(feature = "clap", arg(long, value_name = "NAME"))]
    pub opening: Option<String>,
    /// The game has reached this board, with this side to move
    #[cfg_attr(feature = "clap", arg(long, value_name = "FEN"))]
    pub position: Option<String>,
    /// Played then or later: 2024, 2024-05, 2024-05-31 or 31.5.2024
    #[cfg_attr(feature = "clap", arg(long, value_name = "DATE"))]
    pub from: Option<String>,
    /// Played then or earlier
    #[cfg_attr(feature = "clap", arg(long, value_name = "DATE"))]
    pub to: Option<String>,
    /// Only imported games, or only those played here
    #[cfg_attr(feature = "clap", arg(long, value_enum))]
    pub source: Option<LibrarySource>,
    /// The latest import first, or by the games' dates [default: added]
    #[cfg_attr(feature = "clap", arg(long, value_enum))]
    pub order: Option<LibraryOrder>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum ResultWish {
    #[serde(rename = "1-0")]
    #[cfg_attr(feature = "clap", value(name = "1-0", alias = "white"))]
    WhiteWon,
    #[serde(rename = "0-1")]
    #[cfg_attr(feature = "clap", value(name = "0-1", alias = "black"))]
    BlackWon,
    #[serde(rename = "1/2-1/2")]
    #[cfg_attr(feature = "clap", value(name = "1/2-1/2", alias = "draw"))]
    Drawn,
    #[serde(rename = "*")]
    #[cfg_attr(feature = "clap", value(name = "*", alias = "none"))]
    Unknown,
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum LibrarySource {
    Imported,
    Played,
}

/// Games of one import, or of one day, stay in the order in which they came.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, TS)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum LibraryOrder {
    #[default]
    Added,
    Newest,
    Oldest,
}

/// The answer to `GET /api/library`.
#[derive(Clone, Debug, Serialize, TS)]
pub struct LibraryPage {
    pub games: Vec<LibraryGame>,
    /// How many games match, on all pages.
    pub total: usize,
    /// How many games undoing the latest deletion would bring back.
    pub undoable: usize,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct LibraryGame {
    /// An imported game's number, or the id of a game that was played here.
    pub id: String,
    pub source: LibrarySource,
    /// Who against whom, or the event if neither has a name.
    pub title: String,
    pub labels: BySide<String>,
    /// `*`, `1-0`, `0-1` or `1/2-1/2`, or an arbiter's `0-0`, `1/2-0` or `0-1/2`.
    pub result: String,
    /// `2024-05-31`, or as much of it as is known.
    pub date: Option<String>,
    pub event: Option<String>,
    pub opening: Option<Opening>,
    pub plies: usize,
    /// After the last move.
    pub fen: String,
    /// For the host: the player whose import it is.
    pub imported_by: Option<String>,
}

/// The answer to `GET /api/library/ID`.
#[derive(Clone, Debug, Serialize, TS)]
pub struct OpenedGame {
    pub game: LibraryGame,
    /// Names and values, without those that say nothing.
    pub tags: Vec<(String, String)>,
    pub chess960: bool,
    pub nodes: Vec<TreeNode>,
}

/// The body of `PUT /api/library/ID/tags`. An empty value takes its tag away, and tags that are not named stay.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct NewTags {
    pub tags: BTreeMap<String, String>,
}

/// What became of one file. Each game that was `read` is `added`, `known` or `refused`.
#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct ImportReport {
    pub file: String,
    pub read: usize,
    pub added: usize,
    /// They were in the library already, or came twice.
    pub known: usize,
    pub refused: usize,
    /// Of those added or known.
    pub repaired: usize,
    pub notes: Vec<ImportNote>,
    /// How many more notes there were.
    pub omitted: usize,
    /// Why the file was not read to its end. What was added until then stays.
    pub error: Option<String>,
}

/// Why a game was refused, or what was repaired in it.
#[derive(Clone, Debug, Serialize, TS)]
pub struct ImportNote {
    pub refused: bool,
    /// It was refused for a move, so it can be mended as a scoresheet.
    pub mendable: bool,
    /// The game's number in the file, from 1.
    pub game: usize,
    pub title: Option<String>,
    #[ts(type = "number")]
    pub line: u64,
    #[ts(type = "number")]
    pub column: u64,
    pub text: String,
}

/// How many games were deleted, or brought back.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct GameCount {
    pub games: usize,
}
