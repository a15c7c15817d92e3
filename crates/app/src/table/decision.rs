//! A result that is given from outside the game, and that replaces any other.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use touchmove_arbiter::GameResult;
use touchmove_rules::Side;

use super::{Table, event::Event};

/// It is stored, so a name, once released, never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Decision {
    WhiteWins,
    Draw,
    BlackWins,
    BothLose,
    NeitherCame,
    HalfForWhite,
    HalfForBlack,
    NoResult,
    /// Its board in a tournament is played on wood instead.
    MovedToWood,
    /// Its board in a tournament has other players or sides now, or is gone.
    PairedAnew,
    /// White has left its tournament, and so loses.
    WhiteLeft,
    BlackLeft,
}

impl Decision {
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::WhiteWins | Self::BlackLeft => Some(Side::White),
            Self::BlackWins | Self::WhiteLeft => Some(Side::Black),
            _ => None,
        }
    }

    pub fn result(self) -> &'static str {
        match self {
            Self::WhiteWins | Self::BlackLeft => "1-0",
            Self::Draw => "1/2-1/2",
            Self::BlackWins | Self::WhiteLeft => "0-1",
            Self::BothLose | Self::NeitherCame => "0-0",
            Self::HalfForWhite => "1/2-0",
            Self::HalfForBlack => "0-1/2",
            Self::NoResult | Self::MovedToWood | Self::PairedAnew => "*",
        }
    }
}

impl Table {
    /// Ends the game, or corrects its result. A game that has this result keeps its own ending.
    pub fn overrule(&mut self, decision: Decision, now: Duration) {
        if !self.is_over() || self.result() != decision.result() {
            self.record(Event::Decided { decision, clocks: self.clocks_at(now) }, now);
        }
    }

    pub fn decision(&self) -> Option<Decision> {
        self.decision
    }

    /// `*` also for a game that was ended without one.
    pub fn result(&self) -> &'static str {
        self.decision.map_or(self.game.result().as_str(), Decision::result)
    }

    /// Whether it is over, and was won or drawn.
    pub fn is_won_or_drawn(&self) -> bool {
        self.is_over() && self.result() == self.game.result().as_str()
    }

    /// What it means for the club rating, if anything.
    pub fn rated_result(&self) -> Option<GameResult> {
        (self.settings.rated && self.have_both_moved() && self.is_won_or_drawn()).then(|| self.game.result())
    }
}
