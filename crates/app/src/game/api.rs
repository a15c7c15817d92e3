//! A game, the lists of games and the requests about them, as they are sent.

use std::{borrow::Cow, collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use ts_rs::TS;

use crate::board::{Arrow, LegalMove, Marks, Ply, Start, Verdict};
use crate::common::{BySide, Rules, SideName, SquareName};
use crate::opening::Opening;
use crate::table::{ClockRequest, NewGame, Odds, Offer, SeatState};

/// The answer to `GET /api/options`: what a new game can be.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Options {
    pub rule_sets: Vec<RuleSetOption>,
    pub levels: Vec<LevelOption>,
    /// After a few games against the computer on this device: the level that should give an even game.
    pub suggestion: Option<Suggestion>,
    /// The least and the greatest rating that the computer can be given.
    pub ratings: [u16; 2],
    /// What the computer would be rated if this player asked for `match_me` now.
    pub matching: Matching,
    /// This player's begun games against the computer from the usual start, the most recently played first.
    pub unfinished: Vec<Unfinished>,
    /// The levels that this player has beaten from the usual start, the lowest first.
    pub beaten: Vec<u8>,
    /// The name of the UCI engine that the host offers as an opponent.
    pub guest_engine: Option<String>,
    /// Where other devices reach this server, such as `http://192.168.1.20:8064`; empty if they cannot.
    pub addresses: Vec<String>,
    /// The most characters in a player's name.
    pub name_limit: usize,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct RuleSetOption {
    pub rules: Rules,
    pub label: String,
    pub text: String,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct LevelOption {
    pub level: u8,
    /// An estimate, on the scale of Lichess. Full strength has none.
    pub rating: Option<u16>,
    pub label: String,
    pub text: String,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Suggestion {
    pub level: u8,
    pub text: String,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Matching {
    pub rating: u16,
    /// The nearest level.
    pub level: u8,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Unfinished {
    pub id: String,
    /// As in the game's `Player`.
    pub level: Option<u8>,
    pub matched: bool,
}

/// The answer to `GET /api/games?stage=playing|over&offset=N&limit=N`: this device's games, or all for the host,
/// the most recently played first.
#[derive(Clone, Debug, Serialize, TS)]
pub struct GameList {
    pub games: Vec<GameSummary>,
    /// Whether a greater offset gives more.
    pub more: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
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

/// All that a screen needs to draw a game and to answer a touch, with no rule of chess of its own.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct View {
    pub id: String,
    /// Rises with every change.
    pub version: u32,
    pub rules: Rules,
    /// Names the rule set, unless it is the usual one.
    pub rules_note: Option<String>,
    /// Then UCI writes castling as the king going onto its rook.
    pub chess960: bool,
    /// The id of the tournament that it belongs to.
    pub tournament: Option<String>,
    /// In a game by link, the side that is played at the other home.
    pub by_link: Option<SideName>,
    pub odds: Option<Odds>,
    pub players: BySide<Player>,
    pub fen: String,
    pub turn: SideName,
    pub check: bool,
    /// In UCI.
    pub moves: Vec<String>,
    /// `*`, `1-0`, `0-1` or `1/2-1/2`. The host may also end a game with `*`, `0-0`, `1/2-0` or `0-1/2`.
    pub result: Cow<'static, str>,
    pub ending: Option<Cow<'static, str>>,
    /// What the side to move could claim without moving: `threefold`, `fifty-moves`.
    pub claims: Vec<Cow<'static, str>>,
    pub start: Start,
    /// One entry for each of `moves`, or with `?history=recent` for the last two.
    #[ts(as = "Vec<Ply>")]
    pub history: Vec<Arc<RawValue>>,
    /// Empty once the game is over, and while it is paused.
    pub legal: Vec<LegalMove>,
    /// In Chess960: from the king of the side to move onto each rook that still has the right to castle, even if it
    /// may not do so now.
    pub castlings: Vec<Arrow>,
    /// For each piece of a person who waits for another device or the computer: where it could go after some reply.
    pub premoves: BTreeMap<String, Vec<SquareName>>,
    /// What each side may do now besides moving: `resign`, `claim`, `resume`, `retry-engine`, `abandon:win`,
    /// `abandon:draw`, `dismiss-coach`, and `offer:`, `accept:`, `decline:` or `withdraw:` with the kind of an offer.
    pub steps: BySide<Vec<String>>,
    pub offer: Option<OfferView>,
    pub clock: Option<ClockView>,
    /// Whose turn it is, "Check!" with the piece that gives it, or the verdict's headline.
    pub status: String,
    /// The arrows of a check.
    pub marks: Marks,
    /// The last move in words, for a screen reader.
    pub last_move: Option<String>,
    /// What just happened besides a move (an offer declined, a takeback, an engine that failed), or a draw that can
    /// be claimed.
    pub notice: Option<String>,
    pub verdict: Option<Verdict>,
    /// Once the game is over.
    pub opening: Option<Opening>,
    /// Whether the coach is at the table.
    pub coach: bool,
    /// The request that starts the same game again with sides swapped.
    pub rematch: NewGame,
    /// Across devices a rematch is offered instead. Once it is agreed, `POST /api/games/ID/rematch` leads to it.
    pub rematch_agreed: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Player {
    /// As it was typed.
    pub name: Option<String>,
    /// What to show: the name, or else "White" or "Computer, level 3".
    pub label: String,
    pub computer: bool,
    /// Of the computer, if it is one of the ten levels.
    pub level: Option<u8>,
    /// Of the computer, and an estimate. Full strength and the host's engine have none.
    pub rating: Option<u16>,
    /// Whether that rating was taken from the other player's results.
    #[serde(default)]
    pub matched: bool,
    /// `null` unless the game is played across devices.
    pub presence: Option<SeatState>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct OfferView {
    pub by: SideName,
    /// `draw`, `takeback`, `pause`, `rematch` or `coach`.
    #[ts(type = "string")]
    pub kind: Offer,
    /// The question to the other side.
    pub text: String,
}

/// The clocks at the moment when the view was sent. The table keeps the time; a screen only counts down from here.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct ClockView {
    pub left_ms: BySide<u32>,
    /// Below this a side is warned.
    pub low_ms: BySide<u32>,
    /// Nobody's until both sides have moved, while `paused`, and after the end.
    pub running: Option<SideName>,
    /// What is left of this turn's delay. It passes before `left_ms` falls.
    pub delay_ms: u32,
    /// Also while the clock only waits for a player or an answer. Moves are then still taken.
    pub paused: bool,
    pub control: ClockRequest,
}

/// The tokens that may act for each side.
#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct Seats {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub white: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub black: Option<String>,
}

/// The answer of each route that starts a game or hands over a seat.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct Seated {
    pub id: String,
    pub seats: Seats,
    /// For the other seat, until somebody has taken it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub invitation: Option<String>,
}

/// The body of `POST /api/games/ID/seats`.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct Invited {
    pub invitation: String,
}

/// The body of `POST /api/games/ID/steps`.
#[derive(Clone, Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct StepRequest {
    /// The number of moves that the sender has seen.
    pub ply: usize,
    /// A move in UCI or as a person types it, `claim:MOVE`, or one of the view's `steps`.
    pub step: String,
    /// The version of the view that the sender saw.
    pub version: Option<u32>,
}

/// What the host's WebSocket `/api/wall/live` sends: the games that are being played or have just ended.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Wall {
    /// The oldest first, and at most a hundred.
    pub boards: Vec<WallBoard>,
    pub total: usize,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct WallBoard {
    pub id: String,
    pub labels: BySide<String>,
    pub fen: String,
    pub turn: SideName,
    pub last_move: Option<Arrow>,
    pub checked: Option<SquareName>,
    pub clock: Option<ClockView>,
    pub result: &'static str,
    pub is_over: bool,
    pub status: String,
}
