//! `touchmove backup` and `touchmove restore`

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use touchmove_app::db::{FILE_NAME, StoreFault, backup, schema};
use touchmove_app::lessons::Folder;
use touchmove_app::platform;
use touchmove_app::words::{Language, Message};

use super::options::DataFolder;
use crate::stop::Stop;

/// Copy all games, players and lesson files to a new file; games may go on meanwhile
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  touchmove backup games.db")]
pub struct Backup {
    /// The file to write; it must not exist yet
    file: PathBuf,
    #[command(flatten)]
    folder: DataFolder,
}

/// Bring a backup back into a data folder that has no database
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  touchmove restore games.db --data new-folder")]
pub struct Restore {
    /// The backup to read
    file: PathBuf,
    #[command(flatten)]
    folder: DataFolder,
}

impl Backup {
    pub fn run(self, language: Language) -> Result<(), Stop> {
        let folder = self.folder.path()?;
        let read = |path: &PathBuf| {
            let content = fs::read(path).map_err(|error| StoreFault::from_io(path, &error))?;
            Ok((path.file_name().unwrap_or_default().to_string_lossy().into_owned(), content))
        };
        let pack = |draft: &Path| {
            let paths = Folder::in_data_folder(&folder).files();
            let files = paths.iter().filter(|path| path.is_file()).map(read).collect::<Result<Vec<_>, StoreFault>>()?;
            backup::pack(draft, &files).map_err(|error| StoreFault::from_sqlite(draft, &error))
        };
        if self.file.metadata().is_ok_and(|file| file.len() > 0 || !file.is_file()) {
            return Err(Stop::Fault(Message::new("store-exists").text("path", self.file.display())));
        }
        let games = copy(&folder.join(FILE_NAME), &self.file, pack)?;
        let done = Message::new("backed-up").number("games", games as usize).text("path", self.file.display());
        Ok(writeln!(io::stdout(), "{}", language.say(&done))?)
    }
}

impl Restore {
    pub fn run(self, language: Language) -> Result<(), Stop> {
        let folder = self.folder.path()?;
        // A log left over from another database would be replayed into this one.
        if [FILE_NAME, &format!("{FILE_NAME}-wal")].iter().any(|name| platform::file_size(&folder.join(name)) > 0) {
            return Err(Stop::Fault(Message::new("store-occupied").text("path", folder.display())));
        }
        platform::make_folder(&folder).map_err(|error| StoreFault::from_io(&folder, &error))?;
        let games = match copy(&self.file, &folder.join(FILE_NAME), |draft| unpack(draft, &folder)) {
            Err(StoreFault::Damaged { path, .. }) => {
                return Err(Stop::Fault(Message::new("store-no-backup").text("path", path.display())));
            }
            copied => copied?,
        };
        Ok(writeln!(io::stdout(), "{}", language.say(&Message::new("restored").number("games", games as usize)))?)
    }
}

/// Returns the number of games. `to` appears whole or not at all.
fn copy(from: &Path, to: &Path, finish: impl FnOnce(&Path) -> Result<(), StoreFault>) -> Result<u32, StoreFault> {
    let at_target = |error| StoreFault::from_io(to, &error);
    if fs::metadata(from).map_err(|error| StoreFault::from_io(from, &error))?.len() == 0 {
        return Err(StoreFault::Damaged { path: from.to_owned(), detail: "it is empty".to_owned() });
    }
    let source = schema::open_to_read(from, schema::MIGRATIONS)?;
    let folder = to.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Only its owner can read it, as befits a file with the seats' tokens.
    let draft = tempfile::NamedTempFile::new_in(folder).map_err(at_target)?;
    let games = backup::copy(&source, draft.path()).map_err(|error| match StoreFault::from_sqlite(to, &error) {
        StoreFault::Damaged { .. } => StoreFault::from_sqlite(from, &error),
        fault => fault,
    })?;
    finish(draft.path())?;
    draft.as_file().sync_all().map_err(at_target)?;
    draft.persist(to).map_err(|failed| at_target(failed.error))?;
    Ok(games)
}

/// A lesson file that is there already stays as it is.
fn unpack(copy: &Path, data: &Path) -> Result<(), StoreFault> {
    let folder = Folder::in_data_folder(data);
    for (name, content) in backup::unpack(copy).map_err(|error| StoreFault::from_sqlite(copy, &error))? {
        // Only the last part of a name counts, so that no backup writes outside the folder.
        let Some(path) = Path::new(&name).file_name().map(|name| folder.path().join(name)) else { continue };
        if !path.exists() {
            let written = fs::create_dir_all(folder.path()).and_then(|()| fs::write(&path, content));
            written.map_err(|error| StoreFault::from_io(&path, &error))?;
        }
    }
    Ok(())
}
