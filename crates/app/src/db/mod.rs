//! Games on disk: SQLite, events in and games out. All SQL is in this module.

mod backup;
mod backup_lessons;
mod checkpoints;
mod fault;
pub(crate) mod schema;
mod writer;

use std::fs::DirBuilder;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

#[cfg(test)]
pub(crate) use self::schema::MIGRATIONS;
pub use self::{fault::StoreFault, writer::Writer};
use rusqlite::{Connection, Transaction, TransactionBehavior};

pub const FILE_NAME: &str = "touchmove.db";

pub struct Store {
    pub(crate) connection: Connection,
    pub(crate) path: PathBuf,
}

impl Store {
    /// Opens the store in `folder`, or in the platform's data folder, and creates it if there is none. A file that
    /// is damaged or too new is left as it is.
    pub fn open(folder: Option<&Path>) -> Result<Self, StoreFault> {
        let folder = folder_or_default(folder)?;
        make_folder(&folder)?;
        let path = folder.join(FILE_NAME);
        // In a folder that others can read, too. SQLite gives its log the file's permissions.
        #[cfg(unix)]
        drop(
            std::os::unix::fs::OpenOptionsExt::mode(std::fs::File::options().write(true).create_new(true), 0o600)
                .open(&path),
        );
        Ok(Self { connection: schema::open(&path, schema::MIGRATIONS)?, path })
    }

    /// As [`Self::open`], but a mistyped folder is a fault and not a new, empty store.
    pub fn open_existing(folder: Option<&Path>) -> Result<Self, StoreFault> {
        let path = folder_or_default(folder)?.join(FILE_NAME);
        path.metadata().map_err(|error| StoreFault::from_io(&path, &error))?;
        Self::open(folder)
    }

    /// A second connection to the same file, which can only read.
    pub fn reader(&self) -> Result<Self, StoreFault> {
        Self::reader_of(&self.path)
    }

    fn reader_of(path: &Path) -> Result<Self, StoreFault> {
        let connection = schema::connect_to_read(path).map_err(|error| StoreFault::from_sqlite(path, &error))?;
        Ok(Self { connection, path: path.to_owned() })
    }

    /// Empties the log, in which what was deleted could still be read.
    pub(crate) fn scrub(&self) -> Result<(), StoreFault> {
        let is_busy =
            || self.sql(|connection| connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0)));
        // Moves wait for this, so it must not wait long for a backup that is reading. The log is then overwritten later.
        self.sql(|connection| connection.busy_timeout(Duration::ZERO))?;
        let mut busy = is_busy();
        for _ in 0..50 {
            if busy != Ok(true) {
                break;
            }
            thread::sleep(Duration::from_millis(20));
            busy = is_busy();
        }
        self.sql(|connection| connection.busy_timeout(schema::PATIENCE))?;
        busy.map(drop)
    }

    /// Runs some SQL, and names the file in any fault.
    pub(crate) fn sql<T>(&self, work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T, StoreFault> {
        work(&self.connection).map_err(|error| StoreFault::from_sqlite(&self.path, &error))
    }

    /// Runs some SQL wholly or not at all. It is on disk when this returns, or else when the commit around it does.
    pub(crate) fn commit<T>(&self, work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T, StoreFault> {
        if self.connection.is_autocommit() { self.as_one_commit(|| self.sql(work)) } else { self.sql(work) }
    }

    pub(crate) fn as_one_commit<T>(&self, work: impl FnOnce() -> Result<T, StoreFault>) -> Result<T, StoreFault> {
        let transaction = self.sql(|_| Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate))?;
        let result = work()?;
        self.sql(|_| transaction.commit())?;
        Ok(result)
    }
}

fn folder_or_default(folder: Option<&Path>) -> Result<PathBuf, StoreFault> {
    let platform = || Some(directories::ProjectDirs::from("", "", "Touchmove")?.data_local_dir().to_owned());
    folder.map(Path::to_owned).or_else(platform).ok_or(StoreFault::NoFolder)
}

fn make_folder(folder: &Path) -> Result<(), StoreFault> {
    let mut builder = DirBuilder::new();
    // The store holds the seats' tokens.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder).map_err(|error| StoreFault::from_io(folder, &error))
}
