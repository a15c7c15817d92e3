//! Keeps the disk from filling up, and keeps a way out for when it has.

use std::path::Path;

use rusqlite::Connection;

use super::{Db, StoreFault};
use crate::platform::{self, DiskSpace};

/// It holds nothing. Shrinking it makes the room that it takes to open the store on a full disk, and to tidy up in it.
const SPARE_FILE: &str = "touchmove.spare";
const SPARE_BYTES: u64 = 8 << 20;
/// What imports leave free: enough for many club nights.
const BYTES_FOR_GAMES: u64 = 100 << 20;

pub fn set_spare_aside(folder: &Path) {
    if let Some(disk) = platform::disk_space(folder).filter(|&disk| leaves_room_for_games(disk, 0)) {
        drop(platform::occupy(&folder.join(SPARE_FILE), SPARE_BYTES.min(disk.total / 16)));
    }
}

/// Half of it at a time, since whatever has filled the disk may take that too. Says whether any was left.
pub fn release_spare(folder: &Path) -> bool {
    let spare = folder.join(SPARE_FILE);
    let size = platform::file_size(&spare);
    size > 0 && platform::occupy(&spare, size / 2).is_ok()
}

fn leaves_room_for_games(disk: DiskSpace, bytes: u64) -> bool {
    disk.free.saturating_sub(bytes) >= BYTES_FOR_GAMES.min(disk.total / 8)
}

impl Db {
    /// Whether games would still have room after so many more bytes. Bulk data ask this before each commit.
    pub fn has_space_for(&self, bytes: usize) -> bool {
        // They go into the log and then into the file, with their indexes. So will what is in the log now.
        let needed = (bytes as u64).saturating_mul(4).saturating_add(platform::file_size(&super::log_of(&self.path)));
        platform::disk_space(self.folder()).is_none_or(|disk| leaves_room_for_games(disk, needed))
    }

    /// As [`Db::write`], but on a full disk it may use the spare room.
    pub async fn write_to_tidy_up<T: Send + 'static>(
        &self,
        work: impl Fn(&Connection) -> rusqlite::Result<T> + Clone + Send + 'static,
    ) -> Result<T, StoreFault> {
        loop {
            match self.write(work.clone()).await {
                // Emptying the log gives its room back too.
                Err(StoreFault::Full { .. }) if release_spare(self.folder()) => drop(self.scrub().await),
                written => return written,
            }
        }
    }

    /// Does `work` in memory and takes it back: for an answer that needs a write, while nothing can be written.
    pub async fn dry_run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, StoreFault> {
        let in_memory = move |sql: &Connection| {
            sql.execute_batch("PRAGMA cache_spill = OFF; PRAGMA temp_store = MEMORY")?;
            let result = sql.unchecked_transaction().and_then(|never_committed| work(&never_committed));
            sql.execute_batch("PRAGMA cache_spill = ON; PRAGMA temp_store = DEFAULT").and(result)
        };
        self.between_commits(in_memory).await
    }

    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bulk_data_leave_a_hundred_megabytes_or_an_eighth_of_a_small_disk() {
        let fits = |free: u64, total: u64, wanted: u64| {
            leaves_room_for_games(DiskSpace { free: free << 20, total: total << 20 }, wanted << 20)
        };
        assert_eq!([fits(101, 64_000, 1), fits(101, 64_000, 2), fits(1, 64_000, 9)], [true, false, false]);
        assert_eq!([fits(3, 16, 1), fits(3, 16, 2)], [true, false]);
    }

    #[tokio::test]
    async fn tidying_up_on_a_full_disk_uses_the_spare_room() {
        let folder = tempfile::tempdir().unwrap();
        let db = Db::open(folder.path()).unwrap();
        assert!(db.has_space_for(1000) && !db.has_space_for(usize::MAX));
        let spare = folder.path().join(SPARE_FILE);
        let whole = platform::file_size(&spare);
        let needs_room = move |_: &Connection| match platform::file_size(&spare) {
            left if left < whole => Ok(left),
            _ => Err(rusqlite::Error::SqliteFailure(rusqlite::ffi::Error::new(rusqlite::ffi::SQLITE_FULL), None)),
        };
        assert!(matches!(db.write(needs_room.clone()).await, Err(StoreFault::Full { .. })));
        assert_eq!(db.write_to_tidy_up(needs_room).await, Ok(whole / 2));
    }
}
