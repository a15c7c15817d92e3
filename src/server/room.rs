//! All that the server holds: the store, the pools, and the games that are in memory.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use super::{Failure, attendant, pool::Pool, sitting::Sitting};
use crate::{
    computer::Guest,
    store::{Keeper, Store, StoreFault, StoredGame},
    uptime,
};

pub struct Room {
    pub(super) keeper: Keeper,
    pub(super) host_secret: String,
    pub(super) is_on_lan: bool,
    /// For steps that take microseconds. They have a pool of their own so that they never wait for a search.
    pub(super) steps: Pool,
    /// For searches for a mate. Each may take seconds and 150 MB.
    pub(super) rulings: Pool,
    /// For levels 1 to 9, which think for milliseconds.
    pub(super) levels: Pool,
    /// For full strength and guest engines, which think for a fixed time. Sharing the cores makes each a little weaker,
    /// where waiting for a core would cost it time on its clock.
    pub(super) searches: Pool,
    pub(super) guest: Option<Arc<Guest>>,
    sittings: Mutex<HashMap<String, Arc<Sitting>>>,
}

impl Room {
    pub fn new(keeper: Keeper, host_secret: String, is_on_lan: bool, guest: Option<Guest>) -> Arc<Self> {
        Arc::new(Self {
            keeper,
            host_secret,
            is_on_lan,
            steps: Pool::of(16),
            rulings: Pool::of(2),
            levels: Pool::of(4),
            searches: Pool::of(32),
            guest: guest.map(Arc::new),
            sittings: Mutex::default(),
        })
    }

    pub(super) fn guest_name(&self) -> Option<&str> {
        self.guest.as_deref().map(Guest::name)
    }

    /// Goes on with the clocks that were running when the server stopped, so that their flags fall with nobody there.
    pub async fn resume_clocks(self: &Arc<Self>) -> Result<(), StoreFault> {
        for game in self.keeper.run(Store::served_clocks).await? {
            if let Err(failure) = self.admit(game) {
                failure.log();
            }
        }
        Ok(())
    }

    /// The game with this id, from memory or else from disk.
    pub(super) async fn sitting(self: &Arc<Self>, id: String) -> Result<Arc<Sitting>, Failure> {
        if let Some(sitting) = self.sittings().get(&id) {
            return Ok(sitting.clone());
        }
        self.admit(self.keeper.run(move |store| store.game(&id)).await?.ok_or_else(Failure::no_such_game)?)
    }

    fn admit(self: &Arc<Self>, game: StoredGame) -> Result<Arc<Sitting>, Failure> {
        let table = game.table(uptime::now())?;
        let mut sittings = self.sittings();
        let sitting = sittings.entry(game.id.clone()).or_insert_with(|| {
            let sitting = Arc::new(Sitting::new(game, table));
            tokio::spawn(attendant::attend(self.clone(), sitting.clone()));
            sitting
        });
        Ok(sitting.clone())
    }

    /// Lets a game leave memory, unless somebody besides the room and the caller has it in hand.
    pub(super) fn dismiss(&self, sitting: &Arc<Sitting>) -> bool {
        let mut sittings = self.sittings();
        Arc::strong_count(sitting) == 2 && sittings.remove(&sitting.id).is_some()
    }

    fn sittings(&self) -> MutexGuard<'_, HashMap<String, Arc<Sitting>>> {
        self.sittings.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
