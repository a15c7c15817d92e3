//! A round, as the boards show it and as each player lived it.

use std::ops::Not;

use crate::Points;

/// Who moves first, or second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Moves first.
    White,
    /// Moves second.
    Black,
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }
}

/// How a board ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// 1-0
    WhiteWins,
    /// ½-½
    Draw,
    /// 0-1
    BlackWins,
    /// 0-0, by the arbiter's decision in a game that was played.
    BothLose,
    /// ½-0, by the arbiter's decision.
    HalfForWhite,
    /// 0-½, by the arbiter's decision.
    HalfForBlack,
    /// To be played on. Until then it counts as a draw (FIDE Handbook C.04.2).
    Adjourned,
    /// Black did not come.
    WhiteWinsByForfeit,
    /// White did not come.
    BlackWinsByForfeit,
    /// Neither came.
    BothForfeit,
}

impl Outcome {
    pub(crate) const ALL: [Self; 10] = [
        Self::WhiteWins,
        Self::Draw,
        Self::BlackWins,
        Self::BothLose,
        Self::HalfForWhite,
        Self::HalfForBlack,
        Self::Adjourned,
        Self::WhiteWinsByForfeit,
        Self::BlackWinsByForfeit,
        Self::BothForfeit,
    ];

    /// What this side gets.
    pub fn points(self, side: Side) -> Points {
        match (self, side) {
            (Self::WhiteWins | Self::WhiteWinsByForfeit, Side::White)
            | (Self::BlackWins | Self::BlackWinsByForfeit, Side::Black) => Points::ONE,
            (Self::Draw | Self::Adjourned, _)
            | (Self::HalfForWhite, Side::White)
            | (Self::HalfForBlack, Side::Black) => Points::HALF,
            _ => Points::ZERO,
        }
    }

    /// Whether there was a game, and no forfeit.
    pub fn is_played(self) -> bool {
        !matches!(self, Self::WhiteWinsByForfeit | Self::BlackWinsByForfeit | Self::BothForfeit)
    }
}

/// A round without an opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bye {
    /// The player whom a Swiss pairing leaves over: one point.
    Allocated,
    /// Granted by the arbiter: one point.
    Full,
    /// Requested: half a point.
    Half,
    /// Absent, not yet there, withdrawn, or free in a round robin: no point.
    Zero,
}

impl Bye {
    /// What it is worth.
    pub fn points(self) -> Points {
        match self {
            Self::Allocated | Self::Full => Points::ONE,
            Self::Half => Points::HALF,
            Self::Zero => Points::ZERO,
        }
    }
}

/// Two players who meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    /// The player of the white pieces.
    pub white: usize,
    /// The player of the black pieces.
    pub black: usize,
    /// `None` while they are playing.
    pub result: Option<Outcome>,
}

/// Who meets whom. A player who is not named has [`Bye::Zero`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Round {
    /// The top board first.
    pub boards: Vec<Board>,
    /// The players without an opponent.
    pub byes: Vec<(usize, Bye)>,
}

impl Round {
    /// The player whom a Swiss pairing left over.
    pub fn allocated_bye(&self) -> Option<usize> {
        self.byes.iter().find(|&&(_, bye)| bye == Bye::Allocated).map(|&(player, _)| player)
    }
}

/// One player's round: a cell of the crosstable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Entry {
    /// At a board.
    Paired {
        /// The other player.
        opponent: usize,
        /// This player's side.
        side: Side,
        /// `None` while they are playing.
        result: Option<Outcome>,
    },
    /// Without an opponent.
    Bye(Bye),
}

impl Entry {
    /// What the round has brought so far.
    pub fn points(self) -> Points {
        match self {
            Self::Paired { side, result, .. } => result.map_or(Points::ZERO, |result| result.points(side)),
            Self::Bye(bye) => bye.points(),
        }
    }

    /// The opponent and own side, if a game was played to its end. A forfeit is no game.
    pub fn game(self) -> Option<(usize, Side)> {
        match self {
            Self::Paired { opponent, side, result: Some(result) } if result.is_played() => Some((opponent, side)),
            _ => None,
        }
    }

    pub(crate) fn opponent(self) -> Option<usize> {
        if let Self::Paired { opponent, .. } = self { Some(opponent) } else { None }
    }

    pub(crate) fn is_pending(self) -> bool {
        matches!(self, Self::Paired { result: None, .. })
    }

    /// Whether the player took part in that round's pairing.
    pub(crate) fn was_paired(self) -> bool {
        matches!(self, Self::Paired { .. } | Self::Bye(Bye::Allocated))
    }

    pub(crate) fn is_free_point(self) -> bool {
        self.game().is_none() && self.points() == Points::ONE
    }

    /// A requested bye or a loss by forfeit: FIDE's "voluntary unplayed round".
    pub(crate) fn is_voluntary_absence(self) -> bool {
        self.game().is_none() && !self.is_pending() && self.points() < Points::ONE
    }
}
