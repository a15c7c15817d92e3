//! Starting a game, taking a step, and the short answers to both.

use serde::{Deserialize, Serialize};

use super::{Marks, Rules, SideName, SquareName};

/// The body of `POST /api/games`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct NewGame {
    pub rules: Option<Rules>,
    pub fen: Option<String>,
    /// Play Chess960: from `fen`, from `start_number`, or else from a position that is drawn by lot.
    pub chess960: Option<bool>,
    /// A starting position of Chess960, from 0 to 959. It needs no `chess960`.
    pub start_number: Option<u16>,
    pub white: Option<String>,
    pub black: Option<String>,
    pub clock: Option<ClockRequest>,
    pub computer: Option<ComputerRequest>,
    /// Start with the coach. Only against the computer: two people agree on it at the table.
    pub coach: Option<bool>,
    /// Take just this seat, and get an invitation for the other.
    pub seat: Option<SideName>,
    /// Not together with `fen` or Chess960.
    pub odds: Option<Odds>,
    /// Only in a challenge: whoever accepts it agrees that the game counts for the club rating.
    pub rated: Option<bool>,
}

/// The stronger player starts without a piece.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Odds {
    pub by: SideName,
    pub piece: OddsPiece,
}

/// By custom the f-pawn, and otherwise the piece on the queen's side.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum OddsPiece {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
}

/// All in seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ClockRequest {
    pub seconds: f64,
    /// Added after each move.
    pub increment: Option<f64>,
    /// Passes at the start of each turn before the clock counts down.
    pub delay: Option<f64>,
    /// In place of `seconds` for White, to give the weaker player more.
    pub white_seconds: Option<f64>,
    /// In place of `seconds` for Black.
    pub black_seconds: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ComputerRequest {
    pub side: SideName,
    /// From 1 to 10.
    pub level: Option<u8>,
    /// Play the UCI engine that the host named, in place of a level.
    pub guest_engine: Option<bool>,
}

/// The tokens that may act for each side.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Seats {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub white: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub black: Option<String>,
}

/// The answer of each route that starts a game or hands over a seat.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Seated {
    pub id: String,
    pub seats: Seats,
    /// For the other seat, until somebody has taken it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub invitation: Option<String>,
}

/// The body of `POST /api/games/ID/seats`.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Invited {
    pub invitation: String,
}

/// The body of `POST /api/games/ID/steps`.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct StepRequest {
    /// The number of moves that the sender has seen.
    pub ply: usize,
    /// A move in UCI or as a person types it, `claim:MOVE`, or one of the view's `steps`.
    pub step: String,
    /// The version of the view that the sender saw.
    pub version: Option<u32>,
}

/// The body of every answer that is not a success.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Failure {
    pub error: String,
    /// With status 422, for a step.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refused: Option<Refused>,
    /// With status 400: the key of the request that is at fault, such as `fen`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<&'static str>,
}

/// A step that the arbiter turned down.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Refused {
    /// The step's index in the request, from 0.
    pub step: usize,
    pub reason: &'static str,
    /// The id of the rule that explains it, in the rulebook.
    pub rule: Option<&'static str>,
    pub squares: Vec<SquareName>,
    pub text: String,
    pub marks: Marks,
}

impl NewGame {
    /// The same players on the other sides. Names, extra time and odds go with their player.
    pub fn with_sides_swapped(self) -> Self {
        let other = |side: SideName| (!touchmove_rules::Side::from(side)).into();
        Self {
            white: self.black,
            black: self.white,
            clock: self.clock.map(|clock| ClockRequest {
                white_seconds: clock.black_seconds,
                black_seconds: clock.white_seconds,
                ..clock
            }),
            computer: self.computer.map(|computer| ComputerRequest { side: other(computer.side), ..computer }),
            seat: self.seat.map(other),
            odds: self.odds.map(|odds| Odds { by: other(odds.by), ..odds }),
            ..self
        }
    }
}
