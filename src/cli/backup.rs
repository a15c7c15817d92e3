//! `touchmove backup` and `touchmove restore`

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use touchmove_app::db::backup::{self, LessonFile};
use touchmove_app::db::{FILE_NAME, StoreFault, schema};
use touchmove_app::lessons::Folder;
use touchmove_app::platform;
use touchmove_app::words::{Language, Message};

use super::draft::{Draft, Kind, write_whole};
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
        let draft = Draft::begin(&self.file, Kind::Database)?;
        let games = copy(&folder.join(FILE_NAME), &draft, &self.file)?;
        let paths = Folder::in_data_folder(&folder).files();
        let files = paths.iter().filter(|path| path.is_file()).map(read).collect::<Result<Vec<_>, StoreFault>>()?;
        backup::pack(draft.path(), &files).map_err(|error| StoreFault::from_sqlite(&self.file, &error))?;
        draft.finish()?;
        let done = Message::new("backed-up").number("games", games as usize).text("path", self.file.display());
        Ok(writeln!(io::stdout(), "{}", language.say(&done))?)
    }
}

impl Restore {
    pub fn run(self, language: Language) -> Result<(), Stop> {
        let folder = self.folder.path()?;
        let database = folder.join(FILE_NAME);
        // A log or a journal that is left over from another database would be replayed into this one.
        let is_there = |ending: &&str| platform::file_size(&database.with_extension(ending)) > 0;
        if ["db", "db-wal", "db-journal"].iter().any(is_there) {
            return Err(Stop::Fault(Message::new("store-occupied").text("path", folder.display())));
        }
        platform::make_folder(&folder).map_err(|error| StoreFault::from_io(&folder, &error))?;
        let draft = Draft::begin(&database, Kind::Database)?;
        let games = match copy(&self.file, &draft, &database) {
            Err(StoreFault::Damaged { path, .. }) => {
                return Err(Stop::Fault(Message::new("store-no-backup").text("path", path.display())));
            }
            copied => copied?,
        };
        // The database comes last, so that a restore that was cut short can be repeated.
        for lesson in backup::unpack(draft.path()).map_err(|error| StoreFault::from_sqlite(&database, &error))? {
            if let Some(remark) = restore_lesson(Folder::in_data_folder(&folder).path(), &lesson)? {
                drop(writeln!(io::stderr(), "{}", language.say(&remark)));
            }
        }
        draft.finish()?;
        Ok(writeln!(io::stdout(), "{}", language.say(&Message::new("restored").number("games", games as usize)))?)
    }
}

/// Returns the number of games. `to` is what the draft will be called.
fn copy(from: &Path, draft: &Draft, to: &Path) -> Result<u32, StoreFault> {
    if fs::metadata(from).map_err(|error| StoreFault::from_io(from, &error))?.len() == 0 {
        return Err(StoreFault::Damaged { path: from.to_owned(), detail: "it is empty".to_owned() });
    }
    backup::copy(&schema::open_to_copy(from)?, draft.path()).map_err(|error| {
        match StoreFault::from_sqlite(to, &error) {
            StoreFault::Damaged { .. } => StoreFault::from_sqlite(from, &error),
            fault => fault,
        }
    })
}

/// Where another file has the lesson's name, both are kept, and the remark says so.
fn restore_lesson(folder: &Path, (name, content): &LessonFile) -> Result<Option<Message>, Stop> {
    // Only the last part of a name counts, so that no backup writes outside the folder.
    let Some(usual) = Path::new(name).file_name().map(|name| folder.join(name)) else { return Ok(None) };
    fs::create_dir_all(folder).map_err(|error| StoreFault::from_io(folder, &error))?;
    let is_there = |path: &Path| path.symlink_metadata().is_ok();
    let mut path = usual.clone();
    while is_there(&path) && !fs::read(&path).is_ok_and(|there| there == *content) {
        path.add_extension("from-backup");
    }
    if !is_there(&path) {
        write_whole(&path, Kind::New, content)?;
    }
    let remark = Message::new("restored-lesson-beside").text("path", usual.display()).text("copy", path.display());
    Ok((path != usual).then_some(remark))
}
