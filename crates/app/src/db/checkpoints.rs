//! Copies SQLite's log into the file on a thread of its own. Left to the writer, that holds up every move for tens of
//! milliseconds, several times a second under load.

use std::{sync::mpsc, thread, time::Duration};

use super::{Store, fault::StoreFault, schema};

const REST: Duration = Duration::from_millis(200);

/// The log starts again only when all of it has been copied, which never happens while commits follow each other
/// without a gap. So at this many pages (128 MB) the writer copies the little that is left.
const WRITERS_TURN: u32 = 32_768;

pub struct Checkpointer {
    wake: Option<mpsc::SyncSender<()>>,
    thread: Option<thread::JoinHandle<()>>,
}

impl Checkpointer {
    pub fn start(writer: &Store) -> Result<Self, StoreFault> {
        writer.sql(|connection| connection.pragma_update(None, "wal_autocheckpoint", WRITERS_TURN))?;
        // 12 MB, for the last page of each of some thousand running games.
        writer.sql(|connection| connection.pragma_update(None, "cache_size", -12_000))?;
        let connection = writer.sql(|_| schema::connect(&writer.path))?;
        let (wake, commits) = mpsc::sync_channel(1);
        let thread = thread::spawn(move || {
            for () in commits {
                // A fault here loses nothing, and the writer meets and reports it too.
                drop(connection.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(())));
                thread::park_timeout(REST);
            }
        });
        Ok(Self { wake: Some(wake), thread: Some(thread) })
    }

    pub fn wake(&self) {
        // A full channel means that it is awake.
        self.wake.iter().for_each(|wake| wake.try_send(()).unwrap_or_default());
    }
}

/// Waits for its connection to close, so that the writer's is the last and removes the log.
impl Drop for Checkpointer {
    fn drop(&mut self) {
        self.wake = None;
        if let Some(thread) = self.thread.take() {
            thread.thread().unpark();
            drop(thread.join());
        }
    }
}
