//! One game in memory. What it shows is always what is on disk.

use std::sync::{self, Arc, PoisonError};
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use jiff::Timestamp;
use tokio::sync::{Mutex, watch};
use touchmove_app::common::secret;
use touchmove_app::game::{Cause, Change, GameKey, History, Seat, StoredGame, Written};
use touchmove_app::platform;
use touchmove_app::table::{Rejection, Table};
use touchmove_coach::advice::Coach;

use super::attendance::Attendance;
use super::snapshot::{Snapshot, Wish};
use super::{Failure, Room};

pub struct Sitting {
    pub id: String,
    pub key: GameKey,
    pub started_at: Timestamp,
    /// What it has said is not stored, so it may repeat itself once the game has left memory.
    pub coach: sync::Mutex<Coach>,
    /// Held from deciding a change until it is on disk and shown.
    writing: Mutex<()>,
    /// Also held while a snapshot is put up, so that a move and an arrival cannot undo each other.
    attendance: sync::Mutex<Attendance>,
    history: sync::Mutex<History>,
    snapshot: watch::Sender<Arc<Snapshot>>,
}

impl Sitting {
    pub fn new(StoredGame { id, key, started_at, seats, .. }: StoredGame, table: Table, patience: Duration) -> Self {
        let attendance = Attendance::new(seats, patience, platform::now()).into();
        let snapshot = watch::Sender::new(Arc::new(Snapshot::new(table, false)));
        Self {
            id,
            key,
            started_at,
            coach: Default::default(),
            writing: Mutex::default(),
            attendance,
            history: Default::default(),
            snapshot,
        }
    }

    pub fn table(&self) -> Arc<Snapshot> {
        self.snapshot.borrow().clone()
    }

    pub fn json(&self, table: &Snapshot, wish: Wish) -> Utf8Bytes {
        table.json(&self.id, &self.history, wish)
    }

    /// A watcher that falls behind skips to the latest table, so it holds nobody up.
    pub fn watch(&self) -> watch::Receiver<Arc<Snapshot>> {
        self.snapshot.subscribe()
    }

    /// Whether anybody besides its attendant watches it.
    pub fn is_watched(&self) -> bool {
        self.snapshot.receiver_count() > 1
    }

    pub fn attendance(&self) -> sync::MutexGuard<'_, Attendance> {
        self.attendance.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn seat_of(&self, token: &str) -> Option<Seat> {
        self.attendance().seats.iter().find(|seat| secret::matches(&seat.token, token)).cloned()
    }

    /// Changes who is there, and shows it if it can be seen.
    pub fn note(&self, change: impl FnOnce(&mut Attendance)) {
        let mut attendance = self.attendance();
        change(&mut attendance);
        let shown = self.table();
        if attendance.seating(shown.settings(), platform::now()) != *shown.seating() {
            self.show(&attendance, Table::clone(&shown), shown.is_gone);
        }
    }

    /// Tells all who watch that the game has left memory.
    pub fn close(&self) {
        self.show(&self.attendance(), Table::clone(&self.table()), true);
    }

    /// Sets the running turn back to having taken `spent`, unless the game has moved on from `version`.
    pub async fn give_back_time(&self, version: u32, spent: Duration) {
        let _writing = self.writing.lock().await;
        let mut table = Table::clone(&self.table());
        if table.version() == version {
            table.set_spent(spent, platform::now());
            self.show(&self.attendance(), table, false);
        }
    }

    fn show(&self, attendance: &Attendance, mut table: Table, is_gone: bool) {
        table.set_seating(attendance.seating(table.settings(), platform::now()));
        self.snapshot.send_replace(Arc::new(Snapshot::new(table, is_gone || self.table().is_gone)));
    }

    /// Returns once the outcome is on disk.
    pub async fn change(self: &Arc<Self>, room: &Arc<Room>, cause: Cause) -> Result<Arc<Snapshot>, Failure> {
        let (sitting, room) = (self.clone(), room.clone());
        // A move counts from when it arrived, however long it then waits.
        let now = platform::now();
        // In a task of its own, so that a visitor who hangs up cannot stop it between the disk and the screens.
        let change = async move {
            let (answer, table) = (sitting.change_in_turn(&room, Arc::new(cause), now).await, sitting.table());
            if let Some(tournament) = table.settings().tournament.as_ref().filter(|_| table.is_over()) {
                room.catch_up(tournament);
            }
            answer
        };
        tokio::spawn(change).await?
    }

    async fn change_in_turn(&self, room: &Room, cause: Arc<Cause>, now: Duration) -> Result<Arc<Snapshot>, Failure> {
        let _writing = self.writing.lock().await;
        loop {
            let (before, cause) = (self.table(), cause.clone());
            let mut table = Table::clone(&before);
            table.set_lag(self.attendance().lag(table.position().turn()));
            let pool = if cause.needs_search(&table, now) { &room.rulings } else { &room.steps };
            let act = move || {
                let answer = cause.act(&mut table, now);
                (table, answer)
            };
            let (mut table, answer) = pool.run(act).await?;
            let change = Change::of(&mut table, now, true);
            if change.has_events() {
                if room.writer.save(self.key, change).await? == Written::Overtaken {
                    if self.read_again(room).await? {
                        continue;
                    }
                    return Err(Failure::rejected(Rejection::Stale, before.position()));
                }
                self.show(&self.attendance(), table, false);
            } else if answer.is_err() && self.read_again(room).await? {
                continue;
            }
            return answer.map(|()| self.table()).map_err(|rejection| Failure::rejected(rejection, before.position()));
        }
    }

    /// The table, with whatever another Touchmove on the same data folder has added to it.
    pub async fn latest(&self, room: &Room) -> Result<Arc<Snapshot>, Failure> {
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
            room.reader.run(move |store| if store.version(key)? > Some(known) { store.game(&id) } else { Ok(None) });
        let table = newer.await?.map(|game| game.table(platform::now())).transpose()?;
        let table = table.filter(|table| table.version() > known);
        Ok(table.map(|table| self.show(&self.attendance(), table, false)).is_some())
    }

    /// Reads the seats again, after a holder has come or changed.
    pub async fn reseat(self: &Arc<Self>, room: &Room) -> Result<(), Failure> {
        let sitting = self.clone();
        // On the writer's thread, so that two readings cannot pass each other.
        Ok(room
            .writer
            .run(move |store| store.seats(sitting.key).map(|seats| sitting.note(|attendance| attendance.seats = seats)))
            .await?)
    }
}
