//! A table at one version, with its view written once for all who are sent it.

use std::ops::Deref;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use touchmove_app::game::{self, History};
use touchmove_app::platform;
use touchmove_app::table::Table;
use touchmove_app::words::Language;

/// A view whose running clock is older than this is written anew. Any shorter, and a busy server would write each view
/// several times just when it can least afford to.
const FRESH: Duration = Duration::from_millis(200);

/// How a visitor wants their views.
#[derive(Clone, Copy, PartialEq)]
pub struct Wish {
    pub language: Language,
    /// With only the last moves in their history.
    pub only_recent: bool,
}

pub struct Snapshot {
    table: Table,
    /// The game has left memory, so this is its last snapshot.
    pub is_gone: bool,
    written: Mutex<Option<(Wish, Duration, Utf8Bytes)>>,
}

impl Snapshot {
    pub fn new(table: Table, is_gone: bool) -> Self {
        Self { table, is_gone, written: Mutex::default() }
    }

    pub fn json(&self, id: &str, history: &Mutex<History>, wish: Wish) -> Utf8Bytes {
        let (mut written, now) = (self.written.lock().unwrap_or_else(PoisonError::into_inner), platform::now());
        match &*written {
            Some((same, at, json)) if *same == wish && (now < *at + FRESH || self.running_clock().is_none()) => {
                json.clone()
            }
            _ => {
                let history = if wish.only_recent {
                    game::recent_plies(self.game(), wish.language)
                } else {
                    history.lock().unwrap_or_else(PoisonError::into_inner).of(self.game(), wish.language)
                };
                let view = game::view(id, self, history, now, wish.language);
                // Room for a usual view, which growing by halves would copy again and again.
                let mut json = Vec::with_capacity(5_000 + 150 * view.history.len());
                let json = serde_json::to_writer(&mut json, &view)
                    .ok()
                    .and_then(|()| String::from_utf8(json).ok())
                    .unwrap_or_default();
                written.insert((wish, now, json.into())).2.clone()
            }
        }
    }
}

impl Deref for Snapshot {
    type Target = Table;

    fn deref(&self) -> &Table {
        &self.table
    }
}
