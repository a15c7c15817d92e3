//! A table whose every change goes to the store before it is shown.

use std::rc::Rc;

use jiff::Timestamp;
use touchmove_app::common::secret;
use touchmove_app::db::{Store, StoreFault};
use touchmove_app::game::{
    self, Cause, Change, Fresh, GameKey, GameKind, GameStage, Listed, Seat, StoredGame, Whose, Written,
};
use touchmove_app::people::Holder;
use touchmove_app::platform;
use touchmove_app::table::{Rejection, Settings, Table};
use touchmove_app::words::Message;

use crate::stop::Stop;

/// The device that holds the seats of games begun in the terminal. No browser can have this name.
const DEVICE: &str = "terminal";

pub struct SavedTable {
    store: Rc<Store>,
    pub key: GameKey,
    pub id: String,
    pub started_at: Timestamp,
    pub table: Table,
}

impl SavedTable {
    pub fn create(store: Rc<Store>, settings: Settings) -> Result<Self, Stop> {
        let seats = Seat::for_new_game(&settings, |_| Holder::Device(DEVICE.to_owned()));
        let (fresh, now) =
            (Fresh { id: secret::new(), seats, is_across_devices: false, follows: None }, platform::now());
        let mut table = Table::open(settings, now);
        let (key, id) = store.create(&fresh, &Change::of(&mut table, now, false))?;
        Ok(Self { store, key, id, started_at: Timestamp::now(), table })
    }

    pub fn open(store: Rc<Store>, id: &str) -> Result<Self, Stop> {
        let game = store.game(id)?.ok_or_else(|| Stop::Fault(Message::new("terminal-no-such-game").text("id", id)))?;
        let table = game.table(platform::now())?;
        if table.settings().across_devices && !table.is_over() {
            return Err(Stop::Fault(Message::new("terminal-across-devices")));
        }
        Ok(Self { store, key: game.key, table, started_at: game.started_at, id: game.id })
    }

    /// If another Touchmove has moved the game on, the table becomes that game, and the cause is stale.
    pub fn change(&mut self, cause: &Cause) -> Result<Result<(), Rejection>, Stop> {
        let (mut table, now) = (self.table.clone(), platform::now());
        let answer = cause.act(&mut table, now);
        let change = Change::of(&mut table, now, false);
        let is_current = if change.has_events() || table.running_clock().is_some() {
            self.store.save(self.key, &change)? == Written::Saved
        } else {
            self.store.version(self.key)? == Some(table.version())
        };
        if !is_current {
            *self = Self::open(self.store.clone(), &self.id)?;
            return Ok(Err(Rejection::Stale));
        }
        self.table = table;
        Ok(answer)
    }
}

/// The unfinished game at one screen that was played last, here or in the browser.
pub fn latest_game(store: &Store) -> Result<Option<StoredGame>, StoreFault> {
    let (stage, kind) = (Some(GameStage::Playing), GameKind::AtOneScreen);
    Ok(store.list(&Listed { whose: Whose::Everyones, stage, kind, offset: 0, limit: 1 })?.pop())
}

/// The level that the terminal's games against the computer point to.
pub fn suggested_level(store: &Store) -> Result<Option<u8>, StoreFault> {
    let own = Whose::Own { device: Some(DEVICE.to_owned()), player: None };
    Ok(game::suggested_level(&store.list(&game::games_to_judge_by(own))?))
}
