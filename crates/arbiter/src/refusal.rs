//! Why the arbiter turns a step down.

use std::{error::Error, fmt};

use touchmove_rules::Illegal;

/// Why a step was turned down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The game has ended, and its result stands.
    GameOver,
    /// The move is illegal.
    Illegal(Illegal),
    /// There is no draw to claim.
    NoClaim {
        /// How often the position has stood; a claim needs three times.
        occurrences: usize,
        /// The plies since the last capture or pawn move; a claim needs a hundred.
        quiet_plies: u32,
    },
}

impl Refusal {
    /// A fixed name, such as `"game-over"` or `"pinned"`.
    pub const fn reason(&self) -> &'static str {
        match self {
            Self::GameOver => "game-over",
            Self::Illegal(illegal) => illegal.reason(),
            Self::NoClaim { .. } => "no-claim",
        }
    }
}

impl From<Illegal> for Refusal {
    fn from(illegal: Illegal) -> Self {
        Self::Illegal(illegal)
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameOver => f.write_str("the game is over"),
            Self::Illegal(illegal) => illegal.fmt(f),
            Self::NoClaim { .. } => f.write_str("there is no draw to claim"),
        }
    }
}

impl Error for Refusal {}
