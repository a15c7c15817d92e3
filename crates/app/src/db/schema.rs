//! Opens the file, and brings its format up to date.

use std::path::Path;

use rusqlite::{Connection, TransactionBehavior, functions::FunctionFlags};

use super::fault::StoreFault;
use crate::{common::secret, platform};

/// A file's format version is the number of these that it has had.
pub const MIGRATIONS: &[&str] = &[
    include_str!("migrations/1-games.sql"),
    include_str!("migrations/2-library.sql"),
    include_str!("migrations/3-club.sql"),
    include_str!("migrations/4-lessons.sql"),
    include_str!("migrations/5-practice.sql"),
    include_str!("migrations/6-reviews.sql"),
    include_str!("migrations/7-fingerprints.sql"),
    concat!(
        include_str!("migrations/8/access.sql"),
        include_str!("migrations/8/club.sql"),
        include_str!("migrations/8/analysis.sql"),
        include_str!("migrations/8/practice.sql"),
        include_str!("migrations/8/lessons.sql"),
        include_str!("migrations/8/players.sql"),
        include_str!("migrations/8/small-games.sql"),
    ),
    concat!(
        include_str!("migrations/9/demonstration.sql"),
        include_str!("migrations/9/assignments.sql"),
        include_str!("migrations/9/tournaments.sql"),
        include_str!("migrations/9/links.sql"),
        include_str!("migrations/9/scoresheets.sql"),
        include_str!("migrations/9/opponents.sql"),
    ),
];

/// "TchM", in the file's header.
const APPLICATION_ID: i32 = 0x5463_684d;

/// Up to this size every page is checked at the start. In a larger file that would take too long, and damage shows
/// when the page is read.
const CHECKED_BYTES: u64 = 32 << 20;

pub fn open(path: &Path, migrations: &[&str]) -> Result<Connection, StoreFault> {
    let named = |error| StoreFault::from_sqlite(path, &error);
    let size = platform::file_size(path);
    // SQLite takes either for a new database, and would throw away the log with the latest games.
    if size == 1 || (size == 0 && platform::file_size(&super::log_of(path)) > 0) {
        return Err(StoreFault::Damaged { path: path.to_owned(), detail: "it has been cut short".to_owned() });
    } else if size > 0 {
        // First only to read, because even closing a writer can change the file.
        open_to_read(path, migrations)?;
    }
    let mut connection = platform::connect(path).map_err(named)?;
    // `secure_delete` overwrites what the host erases.
    connection.execute_batch("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;").map_err(named)?;
    migrate(&mut connection, migrations).map_err(named)?;
    Ok(connection)
}

/// Refuses a file that is damaged, foreign or too new.
pub fn open_to_read(path: &Path, migrations: &[&str]) -> Result<Connection, StoreFault> {
    let reader = platform::connect_to_read(path).map_err(|error| StoreFault::from_sqlite(path, &error))?;
    checked(reader, path, migrations)
}

/// As [`open_to_read`], and also on a disk that is full to the last byte.
pub fn open_to_copy(path: &Path) -> Result<Connection, StoreFault> {
    let named = |error| StoreFault::from_sqlite(path, &error);
    match open_to_read(path, MIGRATIONS) {
        // There is no room for the log's index, so nobody has the file open. A lone reader keeps that index in memory.
        Err(StoreFault::Full { .. }) => {
            let reader = Connection::open(path).map_err(named)?;
            reader.pragma_update(None, "locking_mode", "EXCLUSIVE").map_err(named)?;
            checked(reader, path, MIGRATIONS)
        }
        opened => opened,
    }
}

fn checked(reader: Connection, path: &Path, migrations: &[&str]) -> Result<Connection, StoreFault> {
    let named = |error| StoreFault::from_sqlite(path, &error);
    let known = migrations.len();
    match inspect(&reader, platform::file_size(path) <= CHECKED_BYTES, known).map_err(named)? {
        (_, Some(detail)) => Err(StoreFault::Damaged { path: path.to_owned(), detail }),
        (found, None) if found > known => Err(StoreFault::Newer { path: path.to_owned(), found, known }),
        _ => Ok(reader),
    }
}

fn version(connection: &Connection) -> rusqlite::Result<usize> {
    connection
        .pragma_query_value(None, "user_version", |row| row.get::<_, i32>(0))
        .map(|found| found.unsigned_abs() as usize)
}

/// The file's format version, and what is wrong with it.
fn inspect(reader: &Connection, every_page: bool, known: usize) -> rusqlite::Result<(usize, Option<String>)> {
    // One snapshot, since another Touchmove may be creating the tables just now.
    let reader = reader.unchecked_transaction()?;
    let found = version(&reader)?;
    let application: i32 = reader.pragma_query_value(None, "application_id", |row| row.get(0))?;
    let is_blank = reader.query_row("SELECT count(*) = 0 FROM sqlite_schema", [], |row| row.get(0))?;
    let damage = match (application, is_blank) {
        (APPLICATION_ID, _) if every_page && found <= known => {
            Some(reader.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?)
                .filter(|report: &String| report != "ok")
        }
        (APPLICATION_ID, _) | (0, true) => None,
        _ => Some("it belongs to another program".to_owned()),
    };
    Ok((found, damage.map(|report| report.replace('\n', " "))))
}

/// All steps are one commit, so a file is never half migrated.
pub(super) fn migrate(connection: &mut Connection, migrations: &[&str]) -> rusqlite::Result<()> {
    if version(connection)? >= migrations.len() {
        return Ok(());
    }
    connection.create_scalar_function("hash_secret", 1, FunctionFlags::SQLITE_DETERMINISTIC, |call| {
        call.get::<String>(0).map(|text| secret::hash(&text))
    })?;
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for (reached, migration) in (1..).zip(migrations).skip(version(&transaction)?) {
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "user_version", reached)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.commit()
}
