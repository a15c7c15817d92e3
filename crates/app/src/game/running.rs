//! When a game across devices is its players' running game, of which each has one.
//!
//! It is from its start until its end, except while it waits: when no clock counts and a player has long been away.

use std::sync::Arc;

use touchmove_rules::Side;

use super::presence::Presence;
use super::store::Seat;
use super::{Games, LiveGame, Snapshot};
use crate::common::BySide;
use crate::people::{Holder, Reservation, RunningGame};
use crate::request::Failure;
use crate::table::{SeatState, Table};

/// Whether being away from it costs time.
fn is_timed(table: &Table) -> bool {
    let has_started = table.have_both_moved() || table.settings().tournament.is_some();
    table.settings().across_devices && table.clock().is_some() && has_started && !table.is_paused() && !table.is_over()
}

fn players(seats: &[Seat]) -> BySide<Option<String>> {
    BySide::each(|side| match &seats.iter().find(|seat| seat.side == side)?.holder {
        Holder::Player(player) => Some(player.clone()),
        _ => None,
    })
}

impl LiveGame {
    /// Tells the room whom the game keeps busy. `is_lively` says that it has just begun or had a step: one that is
    /// only looked at, or that only one player has come back to, goes on waiting.
    pub(super) fn tell_room(&self, presence: &Presence, table: &Snapshot, is_lively: bool) {
        let players = players(&presence.seats);
        if !table.settings().across_devices || players == BySide::default() {
            return;
        }
        let is = |side: Side, state| table.seating()[side].presence == Some(state);
        let is_on =
            !table.is_gone && !table.is_over() && !Side::ALL.into_iter().any(|side| is(side, SeatState::Invited));
        let is_rated = is_on && table.settings().rated;
        // Leaving a rated game is no way to get out of it.
        let is_awaited = |side: Side| !is(!side, SeatState::Gone) && (is_rated || !is(side, SeatState::Gone));
        let keeps = BySide::each(|side| is_on && (is_timed(table) || is_awaited(side)));
        let is_back =
            |side: Side| !presence.awaited(table.settings())[side] && (is_lively || is(side, SeatState::Connected));
        let wakes = is_timed(table) || Side::ALL.into_iter().all(is_back);
        let turn = (!table.is_over()).then(|| table.position().turn());
        let game = RunningGame { id: self.id.clone(), within: self.within(table), players, is_rated, turn };
        self.people.note_game(&game, keeps, wakes);
    }

    /// For a game that has just got both its players.
    pub(super) fn begin(&self) {
        let presence = self.presence();
        self.tell_room(&presence, &self.table(), true);
    }

    fn within(&self, table: &Table) -> String {
        table.settings().tournament.clone().unwrap_or_else(|| self.id.clone())
    }
}

impl Games {
    /// Refuses a game across devices for anybody who is in another. One whose other seat is still open keeps nobody.
    pub(super) fn reserve<'a>(
        &self,
        holders: impl IntoIterator<Item = &'a Holder>,
        within: &str,
    ) -> Result<Reservation, Failure> {
        let mut players = Vec::new();
        for holder in holders {
            match holder {
                Holder::Player(player) => players.push(player.clone()),
                Holder::Invited(_) => return self.people.reserve(Vec::new(), within),
                Holder::Device(_) | Holder::Nobody => {}
            }
        }
        self.people.reserve(players, within)
    }

    /// Refuses a step that would start the clock of somebody who is in another game.
    pub(super) fn reserve_for_clock(&self, game: &LiveGame, after: &Table) -> Result<Option<Reservation>, Failure> {
        let starts = is_timed(after) && !is_timed(&game.table());
        starts.then(|| self.reserve(game.seats().iter().map(|seat| &seat.holder), &game.within(after))).transpose()
    }

    /// Whether a side has opened a game since that came into memory.
    pub async fn has_come(self: &Arc<Self>, id: &str, side: Side) -> bool {
        self.game(id).await.is_ok_and(|game| game.presence().has_connected(side))
    }
}
