//! What can happen at a table. These are stored as JSON, so a name or a field, once released, never changes.

use serde::{Deserialize, Serialize};

use super::{decision::Decision, ruling::Ruling, settings::Settings};
use crate::common::{BySide, SideName};

/// What the two clocks show, in milliseconds. Events hold readings and no times of day, so time in which Touchmove
/// does not run is charged to no one.
pub type Reading = BySide<u32>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum Event {
    Started(Box<Settings>),
    Moved {
        uci: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        clocks: Option<Reading>,
    },
    Offered {
        by: SideName,
        offer: Offer,
    },
    Declined {
        by: SideName,
        offer: Offer,
    },
    Withdrawn {
        by: SideName,
        offer: Offer,
    },
    TookBack {
        plies: usize,
    },
    Paused {
        clocks: Option<Reading>,
    },
    Resumed {
        by: SideName,
    },
    WrongClaim {
        by: SideName,
        penalty_ms: u32,
    },
    EngineFailed {
        fault: EngineFault,
        clocks: Option<Reading>,
    },
    /// It may follow the game's ending.
    Decided {
        decision: Decision,
        clocks: Option<Reading>,
    },
    RematchAgreed,
    CoachAgreed,
    CoachDismissed {
        by: SideName,
    },
    EngineRetried {
        by: SideName,
    },
    Ended {
        ruling: Ruling,
        clocks: Option<Reading>,
    },
}

/// Something that happens only if the other side agrees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Offer {
    Draw,
    Takeback,
    Pause,
    /// After a game across devices.
    Rematch,
    /// Help for both sides, until either dismisses it.
    Coach,
}

impl Offer {
    pub const ALL: [Self; 5] = [Self::Draw, Self::Takeback, Self::Pause, Self::Rematch, Self::Coach];

    pub fn name(self) -> &'static str {
        match self {
            Self::Draw => "draw",
            Self::Takeback => "takeback",
            Self::Pause => "pause",
            Self::Rematch => "rematch",
            Self::Coach => "coach",
        }
    }
}

/// How an engine failed to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum EngineFault {
    Hung,
    Died,
    Illegal,
    /// Touchmove was started again without it.
    Missing,
    /// The offline app could not fetch the weights of its own engine.
    NotLoaded,
}
