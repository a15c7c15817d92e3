//! Gives free players their boards in the tournaments without rounds, after a change there or in the room.

use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use super::Tournaments;
use super::decide::Circumstances;
use super::store::StoredTournament;
use crate::jobs::Priority;
use crate::platform;
use crate::request::Failure;

/// Children who arrive together are looked at together.
const REST: Duration = Duration::from_millis(100);

impl Tournaments {
    /// For when the room knows all running games again. Until then, their players would seem to be free.
    pub async fn resume_seating(self: &Arc<Self>) {
        for stored in self.all().iter().filter(|stored| stored.tournament.is_simul()) {
            // Each then tells the room whether it waits for the giver.
            for game in stored.tournament.boards().filter_map(|board| board.open_game()) {
                self.games.game(game).await.map(drop).unwrap_or_else(|failure| failure.log());
            }
        }
        if !self.is_seating.swap(true, SeqCst) {
            drop(platform::spawn(self.clone().follow_the_room()));
        }
    }

    /// A player becomes free by opening the page, or by ending a game elsewhere.
    async fn follow_the_room(self: Arc<Self>) {
        let mut changes = self.people.changes();
        while changes.changed().await.is_ok() {
            platform::sleep(REST).await;
            changes.mark_unchanged();
            for stored in self.all() {
                if self.has_pairs_due(&stored) {
                    self.clone().catch_up(stored.id.clone()).await;
                }
            }
        }
    }

    fn has_pairs_due(&self, stored: &StoredTournament) -> bool {
        stored.tournament.is_seating() && !stored.tournament.due_pairs(&self.circumstances(stored)).is_empty()
    }

    /// In a commit of its own, so that no result is lost if one of the players has just begun another game.
    pub(super) async fn seat_free_players(&self, id: &str) -> Result<(), Failure> {
        let before = self.get(id)?;
        if !self.is_seating.load(SeqCst) || !self.has_pairs_due(&before) {
            return Ok(());
        }
        let ratings = self.ratings.all().await?;
        let around = Circumstances { ratings, ..self.circumstances(&before) };
        let mut after = before.tournament.clone();
        let seat = move || {
            after.seat_free_players(&around);
            after
        };
        self.commit(&before, self.jobs.run(Priority::Person, seat).await?).await
    }

    /// Without the ratings, which take time.
    pub(super) fn circumstances(&self, stored: &StoredTournament) -> Circumstances {
        let lobby = self.people.lobby();
        let players = stored.tournament.entrants().iter().map(|entrant| &entrant.player);
        Circumstances {
            now: platform::timestamp().as_millisecond(),
            here: lobby.ids_here(),
            busy: players.filter(|player| lobby.is_taken(player, Some(&stored.id))).cloned().collect(),
            ..Circumstances::default()
        }
    }
}
