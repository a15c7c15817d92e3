//! A round: its boards, and its byes.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use touchmove_pairing::Points;
use touchmove_rules::Side;

use super::api::{BoardResult, Bye, Venue};
use crate::{common::BySide, table::Decision};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub sheet: Sheet,
    pub start: RoundStart,
    /// The earlier rounds as they stood when this one was paired, if they have been corrected since. They are what
    /// explains its pairs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub basis: Option<Vec<Sheet>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RoundStart {
    NotYet,
    /// Milliseconds since 1970.
    At(i64),
    /// The round came from a file.
    Elsewhere,
}

/// Whoever is not on it was absent, or until the round starts, is waiting for a board.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub boards: Vec<Board>,
    pub byes: BTreeMap<usize, Bye>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    pub players: BySide<usize>,
    pub venue: Venue,
    /// The id of its game on screens.
    pub game: Option<String>,
    pub result: Option<BoardResult>,
    /// The host chose the two, and not the pairing.
    pub is_by_hand: bool,
    /// The host chose its venue.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_placed: bool,
    /// Without rounds, each board starts by itself. Milliseconds since 1970.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub started_at: Option<i64>,
    /// In a drop-in tournament, the number of its wooden board in the room.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub table: Option<usize>,
}

impl Sheet {
    pub fn is_complete(&self) -> bool {
        self.boards.iter().all(|board| board.result.is_some())
    }

    /// The index of a player's board, and their side there. Of several, the latest.
    pub fn board_of(&self, player: usize) -> Option<(usize, Side)> {
        self.boards.iter().enumerate().rev().find_map(|(index, board)| Some((index, board.side_of(player)?)))
    }
}

impl Board {
    pub(super) fn new(white: usize, black: usize, venue: Venue) -> Self {
        Self {
            players: BySide { white, black },
            venue,
            game: None,
            result: None,
            is_by_hand: false,
            is_placed: false,
            started_at: None,
            table: None,
        }
    }

    pub fn side_of(&self, player: usize) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.players[side] == player)
    }

    /// Before its round starts.
    pub(super) fn set_absent(&mut self, side: Side, is_absent: bool) {
        let was_absent = |side| self.result.is_some_and(|result| result.is_absent(side));
        self.result =
            BoardResult::of_absences(BySide::each(|each| if each == side { is_absent } else { was_absent(each) }));
    }

    /// Its game on screens, until it has a result.
    pub fn open_game(&self) -> Option<&String> {
        self.game.as_ref().filter(|_| self.result.is_none())
    }
}

impl BoardResult {
    pub fn of_game(winner: Option<Side>) -> Self {
        winner.map_or(Self::Draw, |winner| [Self::WhiteWins, Self::BlackWins][winner.index()])
    }

    pub fn of_forfeit(absent: Side) -> Self {
        [Self::WhiteAbsent, Self::BlackAbsent][absent.index()]
    }

    /// Of a board that is not played, if somebody is absent.
    pub(super) fn of_absences(absent: BySide<bool>) -> Option<Self> {
        match (absent.white, absent.black) {
            (true, true) => Some(Self::BothAbsent),
            (true, false) => Some(Self::WhiteAbsent),
            (false, true) => Some(Self::BlackAbsent),
            (false, false) => None,
        }
    }

    pub(super) fn is_absent(self, side: Side) -> bool {
        self == Self::BothAbsent || self == Self::of_forfeit(side)
    }

    /// What the board's game on screens then says.
    pub(super) fn decision(self) -> Decision {
        match self {
            Self::WhiteWins | Self::BlackAbsent => Decision::WhiteWins,
            Self::BlackWins | Self::WhiteAbsent => Decision::BlackWins,
            Self::Draw => Decision::Draw,
            Self::BothLose => Decision::BothLose,
            Self::BothAbsent => Decision::NeitherCame,
            Self::HalfForWhite => Decision::HalfForWhite,
            Self::HalfForBlack => Decision::HalfForBlack,
            Self::Adjourned => Decision::NoResult,
        }
    }

    pub fn winner(self) -> Option<Side> {
        match self {
            Self::WhiteWins | Self::BlackAbsent => Some(Side::White),
            Self::BlackWins | Self::WhiteAbsent => Some(Side::Black),
            Self::Draw | Self::BothLose | Self::BothAbsent => None,
            Self::HalfForWhite | Self::HalfForBlack | Self::Adjourned => None,
        }
    }

    pub fn points(self, side: Side) -> Points {
        match (self, side) {
            (Self::Draw | Self::Adjourned, _) => Points::HALF,
            (Self::HalfForWhite, Side::White) | (Self::HalfForBlack, Side::Black) => Points::HALF,
            _ if self.winner() == Some(side) => Points::ONE,
            _ => Points::ZERO,
        }
    }

    /// Whether a game was played, and won or drawn.
    pub fn is_rateable(self) -> bool {
        matches!(self, Self::WhiteWins | Self::Draw | Self::BlackWins)
    }

    /// The same points for the same players, had they had each other's side.
    pub(super) fn mirrored(self) -> Self {
        match self.winner() {
            Some(winner) if self.is_rateable() => Self::of_game(Some(!winner)),
            Some(winner) => Self::of_forfeit(winner),
            None if self == Self::HalfForWhite => Self::HalfForBlack,
            None if self == Self::HalfForBlack => Self::HalfForWhite,
            None => self,
        }
    }
}
