//! What a new game is asked to be.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::common::{Rules, SideName};

/// The body of `POST /api/games`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(optional_fields = nullable)]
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
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Odds {
    pub by: SideName,
    pub piece: OddsPiece,
}

/// By custom the f-pawn, and otherwise the piece on the queen's side.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum OddsPiece {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
}

/// All in seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(optional_fields = nullable)]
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

/// At most one of `level`, `rating` and `match_me`. With none it is level 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(optional_fields = nullable)]
pub struct ComputerRequest {
    pub side: SideName,
    /// From 1 to 10.
    pub level: Option<u8>,
    /// From 100 to 2200: play as people do who have about this rating on Lichess.
    pub rating: Option<u16>,
    /// Take the rating from the player's own results, so that they win about half of their games.
    pub match_me: Option<bool>,
    /// Play the UCI engine that the host named, in place of a level.
    pub guest_engine: Option<bool>,
}

impl ComputerRequest {
    /// With no strength named yet.
    pub fn on(side: SideName) -> Self {
        Self { side, level: None, rating: None, match_me: None, guest_engine: None }
    }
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
