//! SQLite in the origin's private file system, and the lesson files that came with a backup.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};

use crate::platform::DiskSpace;

/// The one connection that writes also reads.
pub const READERS: usize = 0;
/// Only one tab has the store open, so there is nobody to wait for.
pub const LOCK_PATIENCE: Duration = Duration::ZERO;

thread_local! {
    static FILES: RefCell<BTreeMap<PathBuf, Vec<u8>>> = RefCell::default();
}

/// Makes a file that can be read until the worker ends.
pub fn provide_file(path: PathBuf, content: Vec<u8>) {
    FILES.with_borrow_mut(|files| files.insert(path, content));
}

/// What is written lasts until the worker ends, so it has to go into the store too.
pub const KEEPS_FILES: bool = false;

pub fn write_file(path: &Path, content: &[u8]) -> io::Result<()> {
    provide_file(path.to_owned(), content.to_vec());
    Ok(())
}

pub fn remove_file(path: &Path) -> io::Result<()> {
    FILES.with_borrow_mut(|files| files.remove(path)).map(drop).ok_or(io::ErrorKind::NotFound.into())
}

pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    FILES.with_borrow(|files| files.keys().filter(|path| path.parent() == Some(folder)).cloned().collect())
}

/// At most the first `limit` bytes.
pub fn read_file(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let start = |content: &Vec<u8>| content[..content.len().min(limit)].to_vec();
    FILES.with_borrow(|files| files.get(path).map(start)).ok_or(io::ErrorKind::NotFound.into())
}

/// Of a database. Zero if there is none, and one if it is too damaged to tell.
pub fn file_size(path: &Path) -> u64 {
    let sql = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    let size = |file: Connection| file.query_row(sql, [], |row| row.get(0)).map_or(1, i64::unsigned_abs);
    connect_to_read(path).map_or(0, size)
}

/// The browser sets the quota, and refuses a write that goes beyond it.
pub fn disk_space(_folder: &Path) -> Option<DiskSpace> {
    None
}

pub fn occupy(_path: &Path, _bytes: u64) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

/// Nobody else can reach the files while the worker holds them.
pub fn file_identity(_path: &Path) -> Option<(u64, u64)> {
    None
}

/// Here the name of a database is just a name.
pub fn make_folder(_folder: &Path) -> io::Result<()> {
    Ok(())
}

/// The connection that writes. It makes the file if there is none.
pub fn connect(path: &Path) -> rusqlite::Result<Connection> {
    let connection = Connection::open(path)?;
    // A log would need shared memory. Emptying the journal is quicker than deleting it.
    connection
        .execute_batch("PRAGMA journal_mode = TRUNCATE; PRAGMA synchronous = FULL; PRAGMA cache_size = -8000;")?;
    Ok(connection)
}

/// It may write, because the first reader after a killed browser has to roll back the commit that was under way.
pub fn connect_to_read(path: &Path) -> rusqlite::Result<Connection> {
    Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)
}

/// Without a log it has nothing to do.
pub struct Checkpointer;

impl Checkpointer {
    pub fn start(_path: &Path) -> rusqlite::Result<Self> {
        Ok(Self)
    }

    pub fn wake(&self) {}

    pub fn stop(self) {}
}
