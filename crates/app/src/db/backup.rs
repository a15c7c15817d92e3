//! What a backup holds: the store without its secrets, and a teacher's lesson files in a table of their own. The
//! program keeps them in a folder, and the offline app leaves them in that table.

use std::path::Path;

use rusqlite::{Connection, OpenFlags};

use super::schema;

const LESSON_TABLE: &str = "CREATE TABLE IF NOT EXISTS lesson_files (name TEXT NOT NULL, content BLOB NOT NULL)";

/// A name, and the bytes.
pub type LessonFile = (String, Vec<u8>);

/// Copies a store of any format version as it is at one moment, while others go on writing to it. `to` is an empty
/// file. Returns the number of games.
pub fn copy(source: &Connection, to: &Path) -> rusqlite::Result<u32> {
    source.execute("VACUUM INTO CAST(?1 AS TEXT)", [to.as_os_str().as_encoded_bytes()])?;
    let copy = open(to)?;
    let played = copy.query_row("SELECT count(*) FROM games", [], |row| row.get(0))?;
    if !copy.table_exists(None, "library")? {
        return Ok(played);
    }
    copy.query_row("SELECT ?1 + count(owner) FROM library WHERE deletion IS NULL", [played], |row| row.get(0))
}

/// A copy that has been deleted meanwhile must not come back empty.
fn open(copy: &Path) -> rusqlite::Result<Connection> {
    Connection::open_with_flags(copy, OpenFlags::SQLITE_OPEN_READ_WRITE)
}

pub fn pack(backup: &Path, files: &[LessonFile]) -> rusqlite::Result<()> {
    let mut connection = open(backup)?;
    drop_secrets(&mut connection)?;
    // The table is already there if the store is a backup that was put in place by hand.
    connection.execute("DROP TABLE IF EXISTS lesson_files", [])?;
    connection.execute(LESSON_TABLE, [])?;
    let mut insert = connection.prepare("INSERT INTO lesson_files VALUES (?1, ?2)")?;
    files.iter().try_for_each(|(name, content)| insert.execute((name, content)).map(drop))
}

/// Leaves nothing that would let a reader of the file in. Older formats hold cookies, so it is brought up to date.
pub fn drop_secrets(store: &mut Connection) -> rusqlite::Result<()> {
    store.pragma_update(None, "secure_delete", true)?;
    schema::migrate(store, schema::MIGRATIONS)?;
    // SQLite may leave copies of a row in a page that it has rearranged.
    store.execute_batch("DELETE FROM secrets; VACUUM")
}

/// Takes the lesson files out of the copy of a backup.
pub fn unpack(copy: &Path) -> rusqlite::Result<Vec<LessonFile>> {
    let connection = open(copy)?;
    let files = lesson_files(&connection)?;
    connection.execute("DROP TABLE IF EXISTS lesson_files", [])?;
    Ok(files)
}

/// For the offline app. Without a text the file is deleted.
pub fn set_lesson_file(store: &Connection, name: &str, text: Option<&str>) -> rusqlite::Result<()> {
    store.execute(LESSON_TABLE, [])?;
    store.execute("DELETE FROM lesson_files WHERE name = ?1", [name])?;
    let insert = "INSERT INTO lesson_files SELECT ?1, ?2 WHERE ?2 IS NOT NULL";
    store.execute(insert, (name, text.map(str::as_bytes))).map(drop)
}

pub fn lesson_files(backup: &Connection) -> rusqlite::Result<Vec<LessonFile>> {
    if !backup.table_exists(None, "lesson_files")? {
        return Ok(Vec::new());
    }
    backup.prepare("SELECT name, content FROM lesson_files")?.query_map([], |row| row.try_into())?.collect()
}
