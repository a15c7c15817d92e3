//! The parts of a game's settings as they are stored. They have twins in the API, which is free to rename its own.

use serde::{Deserialize, Serialize};

use super::api::{ClockRequest, Odds, OddsPiece};
use crate::common::SideName;

/// All in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredClock {
    pub seconds: f64,
    pub increment: Option<f64>,
    pub delay: Option<f64>,
    pub white_seconds: Option<f64>,
    pub black_seconds: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredOdds {
    by: SideName,
    piece: OddsPiece,
}

impl From<ClockRequest> for StoredClock {
    fn from(ClockRequest { seconds, increment, delay, white_seconds, black_seconds }: ClockRequest) -> Self {
        Self { seconds, increment, delay, white_seconds, black_seconds }
    }
}

impl From<StoredClock> for ClockRequest {
    fn from(StoredClock { seconds, increment, delay, white_seconds, black_seconds }: StoredClock) -> Self {
        Self { seconds, increment, delay, white_seconds, black_seconds }
    }
}

impl From<Odds> for StoredOdds {
    fn from(Odds { by, piece }: Odds) -> Self {
        Self { by, piece }
    }
}

impl From<StoredOdds> for Odds {
    fn from(StoredOdds { by, piece }: StoredOdds) -> Self {
        Self { by, piece }
    }
}
