//! One game in memory. What it shows is always what is on disk.

use std::sync::Arc;

use jiff::Timestamp;
use tokio::sync::{Mutex, watch};
use touchmove_rules::Side;

use super::{Failure, Room};
use crate::{
    cause::Cause,
    secret,
    store::{Change, GameKey, StoredGame, Written},
    table::{Rejection, Table},
    uptime,
};

pub struct Sitting {
    pub id: String,
    pub key: GameKey,
    pub started_at: Timestamp,
    tokens: Vec<(Side, String)>,
    /// Held from deciding a change until it is on disk and shown.
    writing: Mutex<()>,
    table: watch::Sender<Arc<Table>>,
}

impl Sitting {
    pub fn new(StoredGame { id, key, started_at, seats, .. }: StoredGame, table: Table) -> Self {
        let tokens = seats.into_iter().map(|seat| (seat.side, seat.token)).collect();
        Self { id, key, started_at, tokens, writing: Mutex::default(), table: watch::Sender::new(Arc::new(table)) }
    }

    pub fn table(&self) -> Arc<Table> {
        self.table.borrow().clone()
    }

    /// A watcher that falls behind skips to the latest table, so it holds nobody up.
    pub fn watch(&self) -> watch::Receiver<Arc<Table>> {
        self.table.subscribe()
    }

    pub fn side_of(&self, token: &str) -> Option<Side> {
        self.tokens.iter().find(|(_, own)| secret::matches(own, token)).map(|&(side, _)| side)
    }

    /// Returns once the outcome is on disk.
    pub async fn change(self: &Arc<Self>, room: &Arc<Room>, cause: Cause) -> Result<Arc<Table>, Failure> {
        let (sitting, room) = (self.clone(), room.clone());
        // In a task of its own, so that a visitor who hangs up cannot stop it between the disk and the screens.
        tokio::spawn(async move { sitting.change_in_turn(&room, Arc::new(cause)).await }).await?
    }

    async fn change_in_turn(&self, room: &Room, cause: Arc<Cause>) -> Result<Arc<Table>, Failure> {
        // A move counts from when it arrived, however long it then waits.
        let now = uptime::now();
        let _writing = self.writing.lock().await;
        loop {
            let (before, cause) = (self.table(), cause.clone());
            let pool = if cause.needs_search(&before, now) { &room.rulings } else { &room.steps };
            let mut table = Table::clone(&before);
            let (mut table, answer) = pool
                .run(move || {
                    let answer = cause.act(&mut table, now);
                    (table, answer)
                })
                .await?;
            let change = Change::of(&mut table, now, true);
            if change.has_events() {
                if room.keeper.save(self.key, change).await? == Written::Overtaken {
                    if self.read_again(room).await? {
                        continue;
                    }
                    return Err(Failure::rejected(Rejection::Stale, before.position()));
                }
                self.table.send_replace(Arc::new(table));
            } else if answer.is_err() && self.read_again(room).await? {
                continue;
            }
            return answer.map(|()| self.table()).map_err(|rejection| Failure::rejected(rejection, before.position()));
        }
    }

    /// The table, with whatever another Touchmove on the same data folder has added to it.
    pub async fn latest(&self, room: &Room) -> Result<Arc<Table>, Failure> {
        // Whoever is writing finds out about other writers, and may be in a long search.
        if let Ok(_writing) = self.writing.try_lock() {
            self.read_again(room).await?;
        }
        Ok(self.table())
    }

    /// Whether the disk had more.
    async fn read_again(&self, room: &Room) -> Result<bool, Failure> {
        let (id, key, known) = (self.id.clone(), self.key, self.table().version());
        let newer =
            room.keeper.run(move |store| if store.version(key)? > Some(known) { store.game(&id) } else { Ok(None) });
        let table = newer.await?.map(|game| game.table(uptime::now())).transpose()?;
        let table = table.filter(|table| table.version() > known);
        Ok(table.map(|table| self.table.send_replace(Arc::new(table))).is_some())
    }
}
