//! A table whose every change goes to the store before it is shown.

use jiff::Timestamp;

use crate::{
    cause::Cause,
    secret,
    stop::Stop,
    store::{Change, Fresh, GameKey, Holder, Kind, Listed, Seat, Stage, Store, StoredGame, Whose, Written},
    table::{Rejection, Settings, Table},
    uptime,
    words::Message,
};

/// The device that holds the seats of games begun in the terminal. No browser can have this name.
pub const DEVICE: &str = "terminal";

/// Which game to play.
pub enum Opening {
    New(Settings),
    Game(String),
    Latest,
    /// Ask a person whether to go on with the latest game; through a pipe, start the new one.
    LatestOr(Settings),
}

pub struct SavedTable<'a> {
    store: &'a Store,
    key: GameKey,
    pub id: String,
    pub started_at: Timestamp,
    pub table: Table,
}

impl<'a> SavedTable<'a> {
    pub fn create(store: &'a Store, settings: Settings) -> Result<Self, Stop> {
        let seats = Seat::for_new_game(&settings, |_| Holder::Device(DEVICE.to_owned()));
        let (fresh, now) = (Fresh { id: secret::new(), seats, is_across_devices: false, follows: None }, uptime::now());
        let mut table = Table::open(settings, now);
        let (key, id) = store.create(&fresh, &Change::of(&mut table, now, false))?;
        Ok(Self { store, key, id, started_at: Timestamp::now(), table })
    }

    pub fn open(store: &'a Store, id: &str) -> Result<Self, Stop> {
        let saved = Self::of(store, store.game(id)?.ok_or(Stop::Fault(Message::new("no-such-game")))?)?;
        if saved.table.settings().across_devices {
            Err(Stop::Fault(Message::new("terminal-across-devices")))
        } else {
            Ok(saved)
        }
    }

    /// The unfinished game at one screen that was played last, here or in the browser.
    pub fn latest(store: &'a Store) -> Result<Option<Self>, Stop> {
        let listed = Listed {
            whose: Whose::Everyones,
            stage: Some(Stage::Playing),
            kind: Kind::AtOneScreen,
            offset: 0,
            limit: 1,
        };
        store.list(&listed)?.pop().map(|game| Self::of(store, game)).transpose()
    }

    fn of(store: &'a Store, game: StoredGame) -> Result<Self, Stop> {
        Ok(Self { store, key: game.key, table: game.table(uptime::now())?, started_at: game.started_at, id: game.id })
    }

    /// If another Touchmove has moved the game on, the table becomes that game, and the cause is stale.
    pub fn change(&mut self, cause: &Cause) -> Result<Result<(), Rejection>, Stop> {
        let (mut table, now) = (self.table.clone(), uptime::now());
        let answer = cause.act(&mut table, now);
        let change = Change::of(&mut table, now, false);
        let is_current = if change.has_events() || table.running_clock().is_some() {
            self.store.save(self.key, &change)? == Written::Saved
        } else {
            self.store.version(self.key)? == Some(table.version())
        };
        if !is_current {
            *self = Self::open(self.store, &self.id)?;
            return Ok(Err(Rejection::Stale));
        }
        self.table = table;
        Ok(answer)
    }
}
