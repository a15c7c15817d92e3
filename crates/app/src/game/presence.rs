//! Who holds the seats of one game, whether they are there, and how slow their network is. Time is an argument.

use std::time::Duration;

use touchmove_rules::Side;

use super::store::Seat;
use crate::common::BySide;
use crate::table::{Occupant, SeatState, Settings};

/// The most that a move is forgiven. A device could fake a slow network, and gains no more than this by it.
const LONGEST_LAG: Duration = Duration::from_millis(500);

pub struct Presence {
    pub seats: Vec<Seat>,
    /// How long a player may be away before the other can end the game.
    patience: Duration,
    sides: [Connections; 2],
}

#[derive(Clone, Copy)]
struct Connections {
    open: usize,
    last_seen: Duration,
    lag: Duration,
}

impl Presence {
    pub fn new(seats: Vec<Seat>, patience: Duration, now: Duration) -> Self {
        Self { seats, patience, sides: [Connections { open: 0, last_seen: now, lag: Duration::ZERO }; 2] }
    }

    pub fn see(&mut self, side: Side, now: Duration) {
        self.sides[side.index()].last_seen = now;
    }

    pub fn connect(&mut self, side: Side) {
        self.sides[side.index()].open += 1;
    }

    pub fn disconnect(&mut self, side: Side, now: Duration) {
        self.sides[side.index()].open -= 1;
        self.see(side, now);
    }

    /// The opponent's move comes one way and the answer goes back, so the whole round trip is forgiven.
    pub fn note_round_trip(&mut self, side: Side, round_trip: Duration) {
        self.sides[side.index()].lag = round_trip.min(LONGEST_LAG);
    }

    pub fn lag(&self, side: Side) -> Duration {
        self.sides[side.index()].lag
    }

    pub fn seating(&self, settings: &Settings, now: Duration) -> BySide<Occupant> {
        Seat::seating(&self.seats, settings, |side| match self.gone_at(side) {
            None => SeatState::Connected,
            Some(moment) if now < moment => SeatState::Away,
            Some(_) => SeatState::Gone,
        })
    }

    /// When a side that is not connected counts as gone.
    pub fn gone_at(&self, side: Side) -> Option<Duration> {
        let side = self.sides[side.index()];
        (side.open == 0).then(|| side.last_seen + self.patience)
    }
}

#[cfg(test)]
mod tests {
    use touchmove_rules::Side::White;

    use super::*;
    use crate::people::Holder;

    #[test]
    fn a_player_is_gone_only_after_the_last_tab_has_been_closed_for_a_while() {
        let at = Duration::from_secs;
        let settings = Settings::new(&serde_json::from_str(r#"{"seat": "white"}"#).unwrap(), None, 0).unwrap();
        let mut presence = Presence::new(Seat::for_new_game(&settings, |_| Holder::Nobody), at(90), at(0));
        presence.connect(White);
        presence.connect(White);
        presence.disconnect(White, at(10));
        assert_eq!(presence.seating(&settings, at(500)).white.presence, Some(SeatState::Connected));
        presence.disconnect(White, at(500));
        let state = |seconds| presence.seating(&settings, at(seconds)).white.presence.unwrap();
        assert_eq!([state(589), state(590)], [SeatState::Away, SeatState::Gone]);
    }

    #[test]
    fn a_faked_slow_network_gains_half_a_second_at_most() {
        let mut presence = Presence::new(Vec::new(), Duration::ZERO, Duration::ZERO);
        presence.note_round_trip(White, Duration::from_secs(9));
        assert_eq!(presence.lag(White), Duration::from_millis(500));
    }
}
