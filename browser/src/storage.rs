//! Where the database lies, and its way in and out as a backup.
//!
//! A backup is the database itself, byte for byte. Lesson files stay in the table in which they came.

use std::path::{Path, PathBuf};

use rusqlite::MAIN_DB;
use rusqlite::backup::{Backup, StepResult};
use sqlite_wasm_rs::WasmOsCallback;
use sqlite_wasm_rs::vfs::{VfsFilesManager, transfer::DbTransfer};
use sqlite_wasm_vfs::sahpool::{OpfsSAHError, OpfsSAHPoolCfgBuilder, OpfsSAHPoolUtil, install};
use touchmove_app::db::{FILE_NAME, StoreFault, backup, schema};
use touchmove_app::lessons::Folder;
use touchmove_app::platform;
use wasm_bindgen::prelude::*;

/// A backup lies here while it is checked.
const DRAFT: &str = "restored.db";

/// The files of this app in the origin's private file system, or none if all is kept in memory.
#[wasm_bindgen]
pub struct Storage(Option<OpfsSAHPoolUtil>);

pub fn folder() -> &'static Path {
    Path::new("")
}

fn database() -> PathBuf {
    folder().join(FILE_NAME)
}

/// The page has a sentence for each of these names.
fn name_of(fault: &StoreFault) -> &'static str {
    match fault {
        StoreFault::Newer { .. } => "newer",
        StoreFault::Damaged { .. } => "damaged",
        StoreFault::Full { .. } => "full",
        StoreFault::Failed { .. } => "failed",
    }
}

fn name_of_sqlite(error: rusqlite::Error) -> &'static str {
    name_of(&StoreFault::from_sqlite(&database(), &error))
}

/// `otherwise` is for what is not the browser's doing.
fn name_of_browsers(error: &OpfsSAHError, otherwise: &'static str) -> &'static str {
    crate::log(&error.to_string());
    let OpfsSAHError::Opfs { value, .. } = error else { return otherwise };
    match js_sys::Reflect::get(value, &"name".into()).ok().and_then(|name| name.as_string()).as_deref() {
        Some("QuotaExceededError") => "full",
        // Another worker holds the files. Safari has a name of its own for that.
        Some("NoModificationAllowedError" | "InvalidStateError") => "busy",
        _ => "refused",
    }
}

#[wasm_bindgen]
impl Storage {
    /// Takes hold of the files in a directory. Only one worker can have them at a time.
    pub async fn open(directory: String) -> Result<Self, String> {
        let settings = OpfsSAHPoolCfgBuilder::new().directory(&directory).build();
        let pool = install::<WasmOsCallback>(&settings, true).await;
        Ok(Self(Some(pool.map_err(|error| name_of_browsers(&error, "refused"))?)))
    }

    /// For a browser that refuses storage.
    pub fn in_memory() -> Self {
        Self(None)
    }

    /// No commit is under way between two messages, so this is the store at one moment. It needs no free storage.
    pub fn backup(&self) -> Result<Vec<u8>, String> {
        let mut store = platform::connect_to_read(&database()).map_err(name_of_sqlite)?;
        Ok(store.serialize(MAIN_DB).map_err(name_of_sqlite)?.to_vec())
    }

    /// Puts a backup beside the store, and checks it. The store is not touched.
    pub fn prepare_restore(&self, bytes: &[u8]) -> Result<(), String> {
        let pool = self.0.as_ref().ok_or("refused")?;
        self.remove(DRAFT);
        pool.import_db(DRAFT, bytes).map_err(|error| name_of_browsers(&error, "damaged"))?;
        let checked = check(Path::new(DRAFT)).inspect_err(|_| self.remove(DRAFT));
        Ok(checked?)
    }

    /// Replaces the store, which must be closed, by the backup that was prepared. That is one commit.
    pub fn finish_restore(&self) -> Result<(), String> {
        if matches!(schema::open_to_read(&database(), schema::MIGRATIONS), Err(StoreFault::Damaged { .. })) {
            self.remove(FILE_NAME);
        }
        let copy = || {
            let draft = platform::connect_to_read(Path::new(DRAFT))?;
            let mut store = platform::connect(&database())?;
            let step = Backup::new(&draft, &mut store)?.step(-1)?;
            Ok(step == StepResult::Done)
        };
        let is_done = copy().map_err(name_of_sqlite);
        self.remove(DRAFT);
        Ok(is_done?.then_some(()).ok_or("failed")?)
    }
}

impl Storage {
    /// Why the application could not open the store.
    pub fn fault(&self) -> String {
        schema::open(&database(), schema::MIGRATIONS).as_ref().map_or_else(name_of, |_| "failed").to_owned()
    }

    pub fn provide_lesson_files(&self) {
        let lessons = Folder::in_data_folder(folder());
        let files = platform::connect_to_read(&database()).and_then(|store| backup::lesson_files(&store));
        for (name, content) in files.unwrap_or_default() {
            platform::provide_file(lessons.path().join(name), content);
        }
    }

    fn remove(&self, name: &str) {
        let Some(pool) = &self.0 else { return };
        for file in [name, &format!("{name}-journal")] {
            drop(pool.remove(file));
        }
    }
}

/// Refuses what is damaged, foreign, blank or too new.
fn check(draft: &Path) -> Result<(), &'static str> {
    let backup = schema::open_to_read(draft, schema::MIGRATIONS).map_err(|fault| name_of(&fault))?;
    backup.table_exists(None, "games").map_err(name_of_sqlite)?.then_some(()).ok_or("damaged")
}
