//! Pairs the next round by the tournament's system, or says why there is none.

use std::{error::Error, fmt};

use crate::{MAX_PLAYERS, MAX_ROUNDS, Round, System, Tournament, berger, swiss};

/// Why there is no next round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum NoPairing {
    /// Fewer than two players take part in the round.
    TooFewPlayers,
    /// There are more than [`MAX_PLAYERS`].
    TooManyPlayers,
    /// A board of the round with this index has no result.
    Unfinished(usize),
    /// Every round has been paired.
    Finished,
    /// Any pairing would repeat a game, give a second bye, or force a side on somebody too often.
    Impossible,
    /// The rounds of a round robin have not followed the Berger table, and each of its rounds would repeat a game.
    OffTable,
}

impl Tournament {
    /// Pairs the next round. Add it with [`push_round`](Self::push_round).
    pub fn pair(&self) -> Result<Round, NoPairing> {
        let players = self.players().len();
        if players > MAX_PLAYERS {
            return Err(NoPairing::TooManyPlayers);
        }
        if self.present().count() < 2 {
            return Err(NoPairing::TooFewPlayers);
        }
        if self.is_fully_paired() {
            return Err(NoPairing::Finished);
        }
        if self.system() != System::Swiss {
            return berger::next_round(self).ok_or(NoPairing::OffTable);
        }
        let is_open = |&round: &usize| (0..players).any(|player| self.entries(player)[round].is_pending());
        if let Some(round) = (0..self.rounds()).find(is_open) {
            return Err(NoPairing::Unfinished(round));
        }
        let mut round = swiss::next_round(self).ok_or(NoPairing::Impossible)?;
        self.sort_boards(self.rounds(), &mut round.boards);
        let absent = (0..players).filter_map(|player| Some((player, self.sits_out(self.rounds(), player)?)));
        round.byes.extend(absent);
        Ok(round)
    }

    /// Whether the last round has been paired.
    pub fn is_fully_paired(&self) -> bool {
        let planned = self.system().rounds_for(self.players().len()).or(self.planned_rounds);
        self.rounds() >= planned.unwrap_or(MAX_ROUNDS).min(MAX_ROUNDS)
    }
}

impl fmt::Display for NoPairing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooFewPlayers => write!(f, "fewer than two players take part"),
            Self::TooManyPlayers => write!(f, "there are more than {MAX_PLAYERS} players"),
            Self::Unfinished(round) => write!(f, "a result of round {} is missing", round + 1),
            Self::Finished => write!(f, "every round has been paired"),
            Self::Impossible => write!(f, "the rules allow no pairing"),
            Self::OffTable => write!(f, "the rounds so far do not follow the Berger table"),
        }
    }
}

impl Error for NoPairing {}
