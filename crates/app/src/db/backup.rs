//! Copies of the whole store.

use std::{fs, path::Path};

use rusqlite::Connection;

use super::{FILE_NAME, Store, backup_lessons, fault::StoreFault, folder_or_default, make_folder, schema};

impl Store {
    /// Writes the store in `folder` as it is at one moment to a new file, while others go on writing to it.
    pub fn back_up(folder: Option<&Path>, to: &Path) -> Result<u32, StoreFault> {
        let folder = folder_or_default(folder)?;
        copy(&folder.join(FILE_NAME), to, |draft| backup_lessons::pack(&folder, draft))
    }

    /// Makes a backup the store of a folder that has none.
    pub fn restore(from: &Path, folder: Option<&Path>) -> Result<u32, StoreFault> {
        let folder = folder_or_default(folder)?;
        // A log left over from another database would be replayed into this one.
        if [FILE_NAME, &format!("{FILE_NAME}-wal")].iter().any(|name| schema::size(&folder.join(name)) > 0) {
            return Err(StoreFault::Occupied { folder });
        }
        make_folder(&folder)?;
        copy(from, &folder.join(FILE_NAME), |draft| backup_lessons::unpack(draft, &folder)).map_err(|fault| match fault
        {
            StoreFault::Damaged { path, .. } => StoreFault::NoBackup { path },
            fault => fault,
        })
    }
}

/// Returns the number of games. `to` appears whole or not at all, and replaces nothing but an empty file.
fn copy(from: &Path, to: &Path, finish: impl FnOnce(&Path) -> Result<(), StoreFault>) -> Result<u32, StoreFault> {
    let at_target = |error| StoreFault::from_io(to, &error);
    if fs::metadata(from).map_err(|error| StoreFault::from_io(from, &error))?.len() == 0 {
        return Err(StoreFault::Damaged { path: from.to_owned(), detail: "it is empty".to_owned() });
    }
    if to.metadata().is_ok_and(|file| file.len() > 0 || !file.is_file()) {
        return Err(StoreFault::Exists { path: to.to_owned() });
    }
    let source = schema::open_to_read(from, schema::MIGRATIONS)?;
    // Only its owner can read it, as befits a file with the seats' tokens.
    let folder = to.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let draft = tempfile::NamedTempFile::new_in(folder).map_err(at_target)?;
    let games = source
        .execute("VACUUM INTO CAST(?1 AS TEXT)", [draft.path().as_os_str().as_encoded_bytes()])
        .and_then(|_| count_games(&Connection::open(draft.path())?))
        .map_err(|error| match StoreFault::from_sqlite(to, &error) {
            StoreFault::Damaged { .. } => StoreFault::from_sqlite(from, &error),
            fault => fault,
        })?;
    finish(draft.path())?;
    draft.as_file().sync_all().map_err(at_target)?;
    draft.persist(to).map_err(|failed| at_target(failed.error))?;
    Ok(games)
}

fn count_games(connection: &Connection) -> rusqlite::Result<u32> {
    let played: u32 = connection.query_row("SELECT count(*) FROM games", [], |row| row.get(0))?;
    Ok(played + crate::library::count_imports(connection)?)
}
