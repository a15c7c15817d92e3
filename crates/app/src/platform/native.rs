//! The platform of the program: Tokio's tasks, the system's threads and files, and SQLite with its log.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex, PoisonError, mpsc};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use axum::body::Bytes;
use futures_util::{Stream, StreamExt, TryFutureExt, stream};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};
use rusqlite::{Connection, ErrorCode, OpenFlags};
use tokio::sync::mpsc::UnboundedReceiver;
pub use tokio::time::sleep;
use tokio_util::io::{StreamReader, SyncIoBridge};

use super::{Crashed, STACK_BYTES, is_on_network};

/// How many connections may read beside the one that writes.
pub const READERS: usize = 4;
/// How long to wait for another Touchmove that is writing.
pub const LOCK_PATIENCE: Duration = Duration::from_secs(10);
const CHECKPOINT_REST: Duration = Duration::from_millis(200);
/// The log starts again only when all of it has been copied, which never happens while commits follow each other
/// without a gap. So at this many pages (128 MB) the writer copies the little that is left.
const WRITERS_TURN: u32 = 32_768;

/// The file of the shipped puzzles, which lies in the program.
pub async fn shipped_puzzles() -> Option<&'static [u8]> {
    Some(touchmove_coach::puzzle::SHIPPED)
}

/// Whether the engine has its weights, which lie in the program.
pub async fn load_engine() -> bool {
    true
}

/// The time since it was first asked for. Setting the computer's date does not change it.
pub fn now() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

/// Those of the locale variables, or where none is set (as on Windows), of the system.
pub fn locales() -> Vec<String> {
    let set: Vec<_> = ["LC_ALL", "LC_MESSAGES", "LANG"].iter().flat_map(env::var).collect();
    if set.is_empty() { sys_locale::get_locales().collect() } else { set }
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Runs a task to its end, whether or not anybody waits for it.
pub fn spawn<T: Send + 'static>(
    task: impl Future<Output = T> + Send + 'static,
) -> impl Future<Output = Result<T, Crashed>> {
    tokio::spawn(task).map_err(|error| Crashed(error.to_string()))
}

/// For what mostly waits: for the disk, an upload or another program.
pub async fn wait_on<T: Send + 'static>(wait: impl FnOnce() -> T + Send + 'static) -> Result<T, Crashed> {
    tokio::task::spawn_blocking(wait).await.map_err(|error| Crashed(error.to_string()))
}

/// Gives `take` all that has arrived since its last call, on a thread of its own, until no sender is left.
pub fn consume<T: Send + 'static>(mut inbox: UnboundedReceiver<T>, mut take: impl FnMut(Vec<T>) + Send + 'static) {
    thread::spawn(move || {
        let mut arrived = Vec::new();
        while inbox.blocking_recv_many(&mut arrived, usize::MAX) > 0 {
            take(std::mem::take(&mut arrived));
        }
    });
}

/// A stream as [`wait_on`] reads it. If the reader stops, the rest is still taken: a browser hears no answer while it is
/// sending.
pub async fn reader_of(body: impl Stream<Item = io::Result<Bytes>> + Send + 'static) -> impl Read + Send + 'static {
    let (sender, mut chunks) = tokio::sync::mpsc::channel(16);
    tokio::spawn(async move {
        let mut body = Box::pin(body);
        while let Some(chunk) = body.next().await {
            let is_broken = chunk.is_err();
            drop(sender.send(chunk).await);
            if is_broken {
                break;
            }
        }
    });
    SyncIoBridge::new(StreamReader::new(stream::poll_fn(move |context| chunks.poll_recv(context))))
}

/// Threads for long jobs. They give way to the threads that serve moves.
pub struct Workers(mpsc::Sender<Box<dyn FnOnce() + Send>>);

impl Workers {
    pub fn start(count: usize) -> io::Result<Self> {
        let (jobs, queue) = mpsc::channel::<Box<dyn FnOnce() + Send>>();
        let shared = Arc::new(Mutex::new(queue));
        for queue in vec![shared; count] {
            let next = move || queue.lock().unwrap_or_else(PoisonError::into_inner).recv().ok();
            thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
                // Only on Linux does a priority belong to one thread.
                #[cfg(target_os = "linux")]
                let (Ok(_) | Err(_)) = rustix::process::nice(10);
                std::iter::from_fn(next).for_each(|job| job());
            })?;
        }
        Ok(Self(jobs))
    }

    pub fn run(&self, job: impl FnOnce() + Send + 'static) {
        drop(self.0.send(Box::new(job)));
    }
}

pub fn png(svg: &str, size: u32) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    let tree = Tree::from_str(svg, &Options::default(), &Resolvers::default())?;
    let mut pixels = Pixmap::new(size, size).ok_or("the picture has no size")?;
    resvg::render(&tree, Transform::identity(), &mut pixels.as_mut());
    Ok(pixels.encode_png()?)
}

pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

/// At most the first `limit` bytes.
pub fn read_file(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(limit as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// What is written outlasts the program.
pub const KEEPS_FILES: bool = true;

/// Wholly or not at all. It makes the folder if there is none.
pub fn write_file(path: &Path, content: &[u8]) -> io::Result<()> {
    let folder = path.parent().ok_or(io::ErrorKind::NotFound)?;
    make_folder(folder)?;
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    draft.write_all(content)?;
    draft.as_file().sync_all()?;
    Ok(draft.persist(path).map(drop)?)
}

pub fn remove_file(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

/// Zero if there is no such file.
pub fn file_size(path: &Path) -> u64 {
    path.metadata().map_or(0, |file| file.len())
}

/// Only its owner can open it, since it will hold the seats' tokens.
pub fn make_folder(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// The connection that writes. It makes the file if there is none.
pub fn connect(path: &Path) -> rusqlite::Result<Connection> {
    // Private in a folder that others can read, too. SQLite gives its log the file's permissions.
    #[cfg(unix)]
    drop(std::os::unix::fs::OpenOptionsExt::mode(fs::File::options().write(true).create_new(true), 0o600).open(path));
    // The log's index is shared memory, which two computers cannot share. A journal needs only locks.
    connect_with(path, if is_on_network(path) { "TRUNCATE" } else { "WAL" })
}

fn connect_with(path: &Path, journal_mode: &str) -> rusqlite::Result<Connection> {
    let connection = Connection::open(path)?;
    connection.busy_timeout(LOCK_PATIENCE)?;
    // SQLite does not wait for the lock that this switch needs, so two programs that start at once must take turns.
    let mut pause = Duration::from_millis(5);
    while let Err(error) = connection.pragma_update(None, "journal_mode", journal_mode) {
        if error.sqlite_error_code() != Some(ErrorCode::DatabaseBusy) || pause > LOCK_PATIENCE {
            return Err(error);
        }
        thread::sleep(pause);
        pause *= 2;
    }
    // On macOS only `fullfsync` reaches the disk. The cache is 12 MB, for the last page of some thousand games.
    connection.execute_batch("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA cache_size = -12000;")?;
    connection.pragma_update(None, "wal_autocheckpoint", WRITERS_TURN)?;
    Ok(connection)
}

pub fn connect_to_read(path: &Path) -> rusqlite::Result<Connection> {
    // The first reader after a crash has to roll back the commit in the journal, if there is one.
    let has_journal = file_size(&path.with_extension("db-journal")) > 0;
    let access = if has_journal { OpenFlags::SQLITE_OPEN_READ_WRITE } else { OpenFlags::SQLITE_OPEN_READ_ONLY };
    let reader = Connection::open_with_flags(path, access)?;
    reader.busy_timeout(LOCK_PATIENCE)?;
    Ok(reader)
}

/// Copies SQLite's log into the file on a thread of its own. Left to the writer, that holds up every move for tens of
/// milliseconds, several times a second under load.
pub struct Checkpointer {
    wake: mpsc::SyncSender<()>,
    thread: thread::JoinHandle<()>,
}

impl Checkpointer {
    pub fn start(path: &Path) -> rusqlite::Result<Self> {
        let connection = connect(path)?;
        let (wake, commits) = mpsc::sync_channel(1);
        let thread = thread::spawn(move || {
            for () in commits {
                // A fault here loses nothing, and the writer meets and reports it too.
                drop(connection.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(())));
                thread::park_timeout(CHECKPOINT_REST);
            }
        });
        Ok(Self { wake, thread })
    }

    pub fn wake(&self) {
        // A full channel means that it is awake.
        self.wake.try_send(()).unwrap_or_default();
    }

    /// Waits for its connection to close, so that the writer's is the last and removes the log.
    pub fn stop(self) {
        drop(self.wake);
        self.thread.thread().unpark();
        drop(self.thread.join());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_a_network_drive_there_is_no_shared_memory_and_a_crash_is_rolled_back() {
        let [home, crashed] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let path = home.path().join("club.db");
        connect(&path).unwrap().execute_batch("CREATE TABLE moves (text); INSERT INTO moves VALUES ('e4')").unwrap();
        let writer = connect_with(&path, "TRUNCATE").unwrap();
        writer.execute_batch("PRAGMA cache_size = 1; BEGIN; INSERT INTO moves VALUES (zeroblob(500000))").unwrap();
        let mut files = files_in(home.path());
        files.sort();
        assert_eq!(files, [path, home.path().join("club.db-journal")]);

        for file in files {
            fs::copy(&file, crashed.path().join(file.file_name().unwrap())).unwrap();
        }
        let reader = connect_to_read(&crashed.path().join("club.db")).unwrap();
        assert_eq!(reader.query_row("SELECT count(*) FROM moves", [], |row| row.get(0)), Ok(1));
    }
}
