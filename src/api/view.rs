//! A game as a screen shows it.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{BySide, ClockRequest, NewGame, Odds, RoleName, Rules, SideName, SquareName};

/// All that a screen needs to draw a game and to answer a touch, with no rule of chess of its own.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct View {
    pub id: String,
    /// Rises with every change.
    pub version: u32,
    pub rules: Rules,
    /// Then UCI writes castling as the king going onto its rook.
    pub chess960: bool,
    /// The id of the tournament that it belongs to.
    pub tournament: Option<String>,
    pub odds: Option<Odds>,
    pub players: BySide<Player>,
    pub fen: String,
    pub turn: SideName,
    pub check: bool,
    /// In UCI.
    pub moves: Vec<String>,
    /// `*`, `1-0`, `0-1` or `1/2-1/2`.
    pub result: &'static str,
    pub ending: Option<&'static str>,
    /// What the side to move could claim without moving: `threefold`, `fifty-moves`.
    pub claims: Vec<&'static str>,
    pub start: Start,
    /// One entry for each of `moves`, or with `?history=recent` for the last two.
    #[cfg_attr(test, ts(as = "Vec<Ply>"))]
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
    /// Whether the coach is at the table.
    pub coach: bool,
    /// The request that starts the same game again with sides swapped.
    pub rematch: NewGame,
    /// Across devices a rematch is offered instead. Once it is agreed, `POST /api/games/ID/rematch` leads to it.
    pub rematch_agreed: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Player {
    /// As it was typed.
    pub name: Option<String>,
    /// What to show: the name, or else "White" or "Computer, level 3".
    pub label: String,
    pub computer: bool,
    /// `null` unless the game is played across devices.
    pub presence: Option<Presence>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Presence {
    /// Nobody has taken the seat yet.
    Invited,
    Connected,
    Away,
    /// Away for so long that the other side may end the game.
    Gone,
}

/// The position before the first move.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Start {
    pub fen: String,
    /// The king that is in check.
    pub checked: Option<SquareName>,
}

/// A move that was played, and the position after it. A view has many of these and of legal moves, so both leave out
/// what does not apply.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Ply {
    /// The move number, as on a score sheet.
    pub number: u32,
    pub side: SideName,
    /// With the piece letters of the reader's language.
    pub san: String,
    pub from: SquareName,
    /// As in UCI.
    pub to: SquareName,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub captured: Option<RoleName>,
    pub fen: String,
    /// The king that is in check.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub checked: Option<SquareName>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct LegalMove {
    pub uci: String,
    /// With the piece letters of the reader's language.
    pub san: String,
    pub from: SquareName,
    pub to: SquareName,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub promotion: Option<RoleName>,
    /// The square of the piece that is captured; in en passant it is not `to`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub captures: Option<SquareName>,
    /// The rook's way in castling. Putting the king on `rook.from` castles too.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rook: Option<Arrow>,
    /// Whether `claim:UCI` would draw the game with this move.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub claim: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OfferView {
    pub by: SideName,
    /// `draw`, `takeback`, `pause`, `rematch` or `coach`.
    pub kind: &'static str,
    /// The question to the other side.
    pub text: String,
}

/// The clocks at the moment when the view was sent. The table keeps the time; a screen only counts down from here.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ClockView {
    pub left_ms: BySide<u32>,
    /// Below this a side is warned.
    pub low_ms: BySide<u32>,
    /// Nobody's until both sides have moved, during a pause, and after the end.
    pub running: Option<SideName>,
    /// What is left of this turn's delay. It passes before `left_ms` falls.
    pub delay_ms: u32,
    pub paused: bool,
    pub control: ClockRequest,
}

/// How a game ended, and why.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Verdict {
    pub winner: Option<SideName>,
    /// The id of the rule that explains it, in the rulebook.
    pub rule: Option<String>,
    /// Such as "Checkmate! Anna wins."
    pub headline: String,
    pub text: String,
    pub marks: Marks,
    /// The parts of the reason, each with its own marks: a flight square of the king, a repeated position.
    pub details: Vec<Detail>,
    /// Moves to play on the board: how it could have been mate, or the forced way to a dead end.
    pub line: Option<Line>,
    /// The square of the king that resigned, to lay it on its side.
    pub fallen_king: Option<SquareName>,
    /// False only for a loss where the search for a mate ran out of budget.
    pub proven: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Detail {
    pub text: String,
    pub marks: Marks,
    /// Where it is about an earlier position: the number of moves played until then.
    pub ply: Option<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Line {
    /// For the button that plays it.
    pub label: String,
    /// From the last position on.
    pub plies: Vec<Ply>,
}

/// What to draw on the board to show a reason.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Marks {
    /// Round the pieces to blame: a blocker, an attacker.
    pub rings: Vec<SquareName>,
    /// From an attacker to what it attacks.
    pub arrows: Vec<Arrow>,
    /// Squares where the king may not go.
    pub crosses: Vec<SquareName>,
    /// Where the piece could go instead.
    pub dots: Vec<SquareName>,
    /// In a locked position, where each king can ever go.
    pub regions: Option<BySide<Vec<SquareName>>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Arrow {
    pub from: SquareName,
    pub to: SquareName,
}
