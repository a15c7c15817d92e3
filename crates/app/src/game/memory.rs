//! Which games are in memory.

use std::{sync::Arc, sync::atomic::Ordering::SeqCst};

use super::live_game::LiveGame;
use super::store::{Seat, StoredGame, read_game, served_clocks};
use super::{Games, no_such_game};
use crate::{common::lock, people::Holder, platform, request::Failure, words::Message};

const GAMES_IN_MEMORY: usize = 10_000;

impl Games {
    /// Brings back the games whose clocks ran when the server stopped, so that the host sees who is waited for.
    pub async fn resume(self: &Arc<Self>) -> Result<(), Failure> {
        let revision = self.revision.load(SeqCst);
        let stored = self.db.read(served_clocks).await?;
        stored.into_iter().filter_map(|game| self.admit(game, revision).err()).for_each(|failure| failure.log());
        Ok(())
    }

    /// The game with this id, from memory or else from disk.
    pub async fn game(self: &Arc<Self>, id: &str) -> Result<Arc<LiveGame>, Failure> {
        loop {
            if let Some(game) = lock(&self.in_memory).get(id) {
                return Ok(game.clone());
            }
            self.has_room()?;
            let revision = self.revision.load(SeqCst);
            let id = id.to_owned();
            let stored = self.db.read(move |sql| read_game(sql, &id)).await?.ok_or_else(no_such_game)?;
            if let Some(game) = self.admit(stored, revision)? {
                return Ok(game);
            }
        }
    }

    /// The same, with whatever another Touchmove on the same data folder has added to it.
    pub async fn latest(self: &Arc<Self>, id: &str) -> Result<Arc<LiveGame>, Failure> {
        let game = self.game(id).await?;
        game.notice_stall();
        self.catch_up(&game).await.map(|()| game)
    }

    pub fn all_in_memory(&self) -> Vec<Arc<LiveGame>> {
        lock(&self.in_memory).values().cloned().collect()
    }

    /// The games in memory that have just been deleted, or whose players have just been changed.
    pub fn outdated(&self, is_outdated: impl Fn(&LiveGame) -> bool) -> Vec<Arc<LiveGame>> {
        self.revision.fetch_add(1, SeqCst);
        self.all_in_memory().into_iter().filter(|game| is_outdated(game)).collect()
    }

    /// When a child gives a name, the seats that their device holds on disk become theirs. This has memory follow.
    pub fn follow_takeovers(self: &Arc<Self>) {
        let games = Arc::downgrade(self);
        self.people.after_takeover(Box::new(move |devices| {
            let games = games.upgrade();
            Box::pin(async move {
                let Some(games) = games else { return };
                let is_theirs =
                    |seat: &Seat| matches!(&seat.holder, Holder::Device(device) if devices.contains(device));
                for game in games.outdated(|game| game.seats().iter().any(is_theirs)) {
                    // It is read again when somebody asks for it.
                    if games.reseat(&game).await.is_err() {
                        games.evict(|other| other.key == game.key);
                    }
                }
            })
        }));
    }

    /// Takes games out of memory at once, and hangs up on their watchers. If one is still stored, they can come back.
    pub fn evict(&self, is_outdated: impl Fn(&LiveGame) -> bool) {
        for game in self.outdated(is_outdated) {
            lock(&self.in_memory).remove(&game.id);
            game.close();
        }
    }

    /// Lets a game leave memory, unless somebody besides the caller has it in hand.
    pub(super) fn dismiss(&self, game: &Arc<LiveGame>) -> bool {
        let mut in_memory = lock(&self.in_memory);
        let is_dismissed = Arc::strong_count(game) == 2 && in_memory.remove(&game.id).is_some();
        if is_dismissed {
            game.close();
        }
        is_dismissed
    }

    pub(super) fn has_room(&self) -> Result<(), Failure> {
        let mut in_memory = lock(&self.in_memory);
        if in_memory.len() >= GAMES_IN_MEMORY {
            // Those that only their task holds need not wait out their idle time.
            let is_idle = |_: &_, game: &mut Arc<LiveGame>| {
                Arc::strong_count(game) == 2 && game.table().running_clock().is_none()
            };
            in_memory.extract_if(is_idle).for_each(|(_, game)| game.close());
        }
        (in_memory.len() < GAMES_IN_MEMORY).then_some(()).ok_or(Failure::busy(Message::new("too-many-games")))
    }

    /// `None` if the game, which was read at `revision`, has to be read again.
    fn admit(self: &Arc<Self>, stored: StoredGame, revision: u64) -> Result<Option<Arc<LiveGame>>, Failure> {
        let table = stored.table(platform::now())?;
        let mut in_memory = lock(&self.in_memory);
        if self.revision.load(SeqCst) != revision {
            return Ok(None);
        }
        let game = in_memory.entry(stored.id.clone()).or_insert_with(|| {
            let is_new = table.version() == 1 && stored.started_at.as_millisecond() >= self.opened_at.as_millisecond();
            let game = LiveGame::new(stored, table, self.terms.patience, is_new, self.people.clone());
            game.tell_room(&game.presence(), &game.table(), false);
            if self.terms.is_served {
                drop(platform::spawn(self.clone().attend(game.clone())));
            }
            game
        });
        Ok(Some(game.clone()))
    }
}
