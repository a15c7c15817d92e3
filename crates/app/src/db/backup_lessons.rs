//! A teacher's lesson files, which travel in a table that only a backup has.

use std::{fs, path::Path};

use rusqlite::Connection;

use super::fault::StoreFault;
use crate::lessons::Folder;

/// Puts the lesson files of a data folder into a backup.
pub fn pack(data: &Path, backup: &Path) -> Result<(), StoreFault> {
    let named = |error| StoreFault::from_sqlite(backup, &error);
    let connection = Connection::open(backup).map_err(named)?;
    // The table is already there if the store is a backup that was put in place by hand.
    let fresh =
        "DROP TABLE IF EXISTS lesson_files; CREATE TABLE lesson_files (name TEXT NOT NULL, content BLOB NOT NULL)";
    connection.execute_batch(fresh).map_err(named)?;
    for path in Folder::in_data_folder(data).files().iter().filter(|path| path.is_file()) {
        let content = fs::read(path).map_err(|error| StoreFault::from_io(path, &error))?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        connection.execute("INSERT INTO lesson_files VALUES (?1, ?2)", (name, content)).map_err(named)?;
    }
    Ok(())
}

/// Moves them from the copy of a backup into a data folder. A file that is there already stays as it is.
pub fn unpack(copy: &Path, data: &Path) -> Result<(), StoreFault> {
    let folder = Folder::in_data_folder(data);
    for (name, content) in take_out(copy).map_err(|error| StoreFault::from_sqlite(copy, &error))? {
        // Only the last part of a name counts, so that no backup writes outside the folder.
        let Some(name) = Path::new(&name).file_name() else { continue };
        let path = folder.path().join(name);
        if !path.exists() {
            let written = fs::create_dir_all(folder.path()).and_then(|()| fs::write(&path, content));
            written.map_err(|error| StoreFault::from_io(&path, &error))?;
        }
    }
    Ok(())
}

fn take_out(copy: &Path) -> rusqlite::Result<Vec<(String, Vec<u8>)>> {
    let connection = Connection::open(copy)?;
    if !connection.table_exists(None, "lesson_files")? {
        return Ok(Vec::new());
    }
    let files = connection
        .prepare("SELECT name, content FROM lesson_files")?
        .query_map([], |row| row.try_into())?
        .collect::<Result<_, _>>()?;
    connection.execute("DROP TABLE lesson_files", [])?;
    Ok(files)
}
