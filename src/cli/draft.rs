//! The one way in which a command writes a file: under another name, which changes once the file is whole and on disk.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process;
use std::sync::{Mutex, Once};

use tempfile::NamedTempFile;
use touchmove_app::common::lock;
use touchmove_app::db::FILE_NAME;
use touchmove_app::platform;
use touchmove_app::words::{self, Message};

use crate::{signals, stop::Stop};

/// Not hidden, so that what a power cut leaves behind can be seen. The next draft of that file removes it.
const ENDING: &str = ".touchmove-part";
/// What a shell reports after Ctrl+C.
const INTERRUPTED: i32 = 130;

/// The files that have been begun, whose drafts a signal removes.
static BEGUN: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Nothing may have its name yet.
    New,
    /// It takes the place of a file with its name.
    Replacing,
    /// It holds the seats' tokens, so only its owner may read it. It takes the place of an empty file only.
    Database,
}

/// Dropping it leaves no file.
pub struct Draft {
    file: NamedTempFile,
    target: PathBuf,
    kind: Kind,
}

impl Draft {
    pub fn begin(target: &Path, kind: Kind) -> Result<Self, Stop> {
        static LISTENING: Once = Once::new();
        check_name(target, kind)?;
        LISTENING.call_once(|| drop(signals::on_stop(give_up)));
        let mut begun = lock(&BEGUN);
        begun.push(target.to_owned());
        remove_drafts_of(target);
        let prefix = prefix_of(target);
        let mut builder = tempfile::Builder::new();
        builder.prefix(&prefix).suffix(ENDING);
        let file = match kind {
            Kind::Database => builder.tempfile_in(folder_of(target)),
            Kind::New | Kind::Replacing => builder.make_in(folder_of(target), |path| File::create_new(path)),
        };
        Ok(Self { file: file.map_err(|error| fault(target, &error))?, target: target.to_owned(), kind })
    }

    /// Where it is until it is finished.
    pub fn path(&self) -> &Path {
        self.file.path()
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<(), Stop> {
        self.file.as_file_mut().write_all(bytes).map_err(|error| fault(&self.target, &error))
    }

    pub fn finish(self) -> Result<(), Stop> {
        let Self { file, target, kind } = self;
        sync(file.as_file()).map_err(|error| fault(&target, &error))?;
        // A rename that refuses to replace would need hard links, which USB sticks and shares lack.
        check_name(&target, kind)?;
        file.persist(&target).map_err(|failed| fault(&target, &failed.error))?;
        // This puts the new name on disk. Not every system can sync a folder.
        drop(File::open(folder_of(&target)).and_then(|folder| sync(&folder)));
        Ok(())
    }
}

pub fn write_whole(target: &Path, kind: Kind, bytes: &[u8]) -> Result<(), Stop> {
    let mut draft = Draft::begin(target, kind)?;
    draft.write(bytes)?;
    draft.finish()
}

fn check_name(target: &Path, kind: Kind) -> Result<(), Stop> {
    let name = target.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    // SQLite and the server overwrite and delete these without looking.
    let is_sqlites = matches!(name.strip_prefix(FILE_NAME), Some("-wal" | "-shm" | "-journal"));
    let is_own = is_sqlites || ["touchmove.spare", "serving.lock", "serving.json"].contains(&name.as_str());
    let is_in_the_way = |there: &fs::Metadata| match kind {
        Kind::New => true,
        Kind::Replacing => name == FILE_NAME,
        Kind::Database => there.len() > 0 || !there.is_file(),
    };
    let refusal = match target.symlink_metadata() {
        _ if is_own => Message::new("store-own-file"),
        Ok(there) if is_in_the_way(&there) => Message::new("store-exists"),
        _ => return Ok(()),
    };
    Err(Stop::Fault(refusal.text("path", target.display())))
}

#[cfg(unix)]
fn sync(file: &File) -> io::Result<()> {
    // On macOS `sync_all` asks the drive to empty its cache, which a network share refuses.
    file.sync_all().or_else(|error| if is_refused(&error) { Ok(rustix::fs::fsync(file)?) } else { Err(error) })
}

#[cfg(unix)]
fn is_refused(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput)
        || matches!(error.raw_os_error(), Some(libc::ENOTSUP | libc::ENOTTY))
}

#[cfg(windows)]
fn sync(file: &File) -> io::Result<()> {
    file.sync_all()
}

fn give_up() {
    let begun = lock(&BEGUN);
    begun.iter().for_each(|target| remove_drafts_of(target));
    process::exit(INTERRUPTED);
}

/// With the journals that SQLite keeps beside them.
fn remove_drafts_of(target: &Path) {
    let prefix = prefix_of(target);
    for path in platform::files_in(folder_of(target)) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let rest = name.strip_prefix(&*prefix.to_string_lossy()).unwrap_or_default().trim_end_matches("-journal");
        if rest.strip_suffix(ENDING).is_some_and(|random| !random.contains('.')) {
            drop(fs::remove_file(&path));
        }
    }
}

fn prefix_of(target: &Path) -> OsString {
    let mut prefix = target.file_name().unwrap_or_default().to_owned();
    prefix.push(".");
    prefix
}

fn folder_of(target: &Path) -> &Path {
    target.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn fault(path: &Path, error: &io::Error) -> Stop {
    Stop::Fault(Message::new("store-failed").text("path", path.display()).because(words::cause(error)))
}
