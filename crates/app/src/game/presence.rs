//! Who holds the seats of one game, whether they are there, and how slow their network is. Time is an argument.

use std::time::Duration;

use touchmove_rules::Side;

use super::{stall::Moment, store::Seat};
use crate::common::BySide;
use crate::table::{Occupant, SeatState, Settings};

/// The most that a move is forgiven. A device could fake a slow network, and gains no more than this by it.
const LONGEST_LAG: Duration = Duration::from_millis(500);

pub struct Presence {
    pub seats: Vec<Seat>,
    /// When Touchmove was last known to be running.
    pub awake_at: Moment,
    /// How long a player may be away before the other can end a game that has a clock.
    patience: Duration,
    sides: [Connections; 2],
}

#[derive(Clone, Copy, Default)]
struct Connections {
    open: usize,
    has_connected: bool,
    last_seen: Duration,
    /// Known only of connections over a network.
    lag: Option<Duration>,
    /// There has been no sign of them since Touchmove was last stopped.
    is_awaited: bool,
}

impl Presence {
    pub fn new(seats: Vec<Seat>, patience: Duration, awake_at: Moment) -> Self {
        Self {
            seats,
            awake_at,
            patience,
            sides: [Connections { last_seen: awake_at.now, ..Connections::default() }; 2],
        }
    }

    /// After a time in which Touchmove did not run. A connection over a network may have died meanwhile.
    pub fn await_players(&mut self, now: Duration) {
        for side in &mut self.sides {
            side.is_awaited = side.open == 0 || side.lag.is_some();
            side.last_seen = now;
        }
    }

    /// The sides whose clock must stand. At one screen and against the computer that includes players who have left.
    pub fn awaited(&self, settings: &Settings) -> BySide<bool> {
        if settings.across_devices {
            return BySide::each(|side| self.sides[side.index()].is_awaited);
        }
        let [white, black] = self.sides;
        let have_left = (white.has_connected || black.has_connected) && white.open + black.open == 0;
        BySide::each(|_| have_left || (white.is_awaited && black.is_awaited))
    }

    pub fn see(&mut self, side: Side, now: Duration) {
        self.sides[side.index()].last_seen = now;
        self.sides[side.index()].is_awaited = false;
    }

    pub fn has_connected(&self, side: Side) -> bool {
        self.sides[side.index()].has_connected
    }

    pub fn connect(&mut self, side: Side) {
        let side = &mut self.sides[side.index()];
        side.open += 1;
        side.has_connected = true;
        side.is_awaited = false;
    }

    pub fn disconnect(&mut self, side: Side, now: Duration) {
        self.sides[side.index()].open -= 1;
        self.sides[side.index()].last_seen = now;
    }

    /// The opponent's move comes one way and the answer goes back, so the whole round trip is forgiven.
    pub fn note_round_trip(&mut self, side: Side, round_trip: Duration, now: Duration) {
        self.sides[side.index()].lag = Some(round_trip.min(LONGEST_LAG));
        self.see(side, now);
    }

    pub fn lag(&self, side: Side) -> Duration {
        self.sides[side.index()].lag.unwrap_or_default()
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
    use touchmove_rules::Side::{Black, White};

    use super::*;
    use crate::people::Holder;

    #[test]
    fn a_player_is_gone_only_after_the_last_tab_has_been_closed_for_a_while() {
        let at = Duration::from_secs;
        let settings = Settings::new(&serde_json::from_str(r#"{"seat": "white"}"#).unwrap(), None, 0).unwrap();
        let mut presence = Presence::new(Seat::for_new_game(&settings, |_| Holder::Nobody), at(90), Moment::now());
        presence.connect(White);
        presence.connect(White);
        presence.disconnect(White, at(10));
        assert_eq!(presence.seating(&settings, at(500)).white.presence, Some(SeatState::Connected));
        presence.disconnect(White, at(500));
        let state = |seconds| presence.seating(&settings, at(seconds)).white.presence.unwrap();
        assert_eq!([state(589), state(590)], [SeatState::Away, SeatState::Gone]);
    }

    #[test]
    fn after_a_stall_only_a_connection_that_cannot_have_died_counts_at_once() {
        let settings = Settings::new(&serde_json::from_str(r#"{"seat": "white"}"#).unwrap(), None, 0).unwrap();
        let mut presence = Presence::new(Vec::new(), Duration::ZERO, Moment::now());
        presence.connect(White);
        presence.connect(Black);
        presence.note_round_trip(Black, Duration::ZERO, Duration::ZERO);
        presence.await_players(Duration::ZERO);
        assert_eq!(presence.awaited(&settings), BySide { white: false, black: true });
        presence.note_round_trip(Black, Duration::ZERO, Duration::ZERO);
        assert_eq!(presence.awaited(&settings), BySide { white: false, black: false });
    }

    #[test]
    fn a_faked_slow_network_gains_half_a_second_at_most() {
        let mut presence = Presence::new(Vec::new(), Duration::ZERO, Moment::now());
        presence.note_round_trip(White, Duration::from_secs(9), Duration::ZERO);
        assert_eq!(presence.lag(White), Duration::from_millis(500));
    }
}
