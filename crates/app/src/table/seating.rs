//! Who sits at a table just now. None of this is an event: it comes from the seats and the connections.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use touchmove_rules::Side;
use ts_rs::TS;

use super::{Table, opponent::Opponent};
use crate::common::BySide;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Occupant {
    /// The name of the player who holds the seat. It is not stored with the game, so it can be changed and erased.
    pub name: Option<String>,
    /// `None` unless the game is played across devices.
    pub presence: Option<SeatState>,
}

impl Table {
    pub fn seating(&self) -> &BySide<Occupant> {
        &self.seating
    }

    pub fn set_seating(&mut self, seating: BySide<Occupant>) {
        self.seating = seating;
    }

    /// Says how long a move of the side to move spends on the network. Its clock is not charged for that.
    pub fn set_lag(&mut self, lag: Duration) {
        self.lag = lag;
    }

    /// Across devices a player has their own name, whatever the other has typed for them.
    pub fn name(&self, side: Side) -> Option<&str> {
        let own = match (self.settings.names[side].as_deref(), self.seating[side].name.as_deref()) {
            (typed, holder) if self.settings.across_devices => holder.or(typed),
            (typed, holder) => typed.or(holder),
        };
        match self.settings.computer_on(side).map(|computer| &computer.opponent) {
            Some(Opponent::Guest(name)) => own.or(Some(name)),
            _ => own,
        }
    }

    pub fn level(&self, side: Side) -> Option<u8> {
        self.settings.computer_on(side)?.level()
    }

    /// Of the computer, if it plays this side and has one.
    pub fn rating(&self, side: Side) -> Option<u16> {
        self.settings.computer_on(side)?.rating()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "Presence")]
#[serde(rename_all = "lowercase")]
pub enum SeatState {
    /// Nobody has taken the seat yet.
    Invited,
    Connected,
    Away,
    /// Away for so long that the other side may end a game that has a clock.
    Gone,
}
