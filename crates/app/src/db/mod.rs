//! The database. Features reach it only by [`Db::read`] and [`Db::write`], each with its own SQL.

pub mod backup;
mod fault;
pub mod schema;
mod space;
mod writer;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rusqlite::Connection;
use tokio::sync::{Semaphore, mpsc, oneshot};

pub use self::fault::StoreFault;
pub(crate) use self::schema::MIGRATIONS;
use self::writer::Task;
use crate::{common::lock, platform};

pub const FILE_NAME: &str = "touchmove.db";
const SCRUB_TRIES: usize = 50;

/// The file in which SQLite keeps the latest commits.
pub fn log_of(database: &Path) -> PathBuf {
    database.with_extension("db-wal")
}

#[derive(Clone)]
pub struct Db {
    path: Arc<PathBuf>,
    writer: mpsc::UnboundedSender<Task>,
    /// Connections of their own, so that a long list never holds up a move.
    idle_readers: Arc<Mutex<Vec<Connection>>>,
    reading: Arc<Semaphore>,
}

impl Db {
    /// Opens the file in `folder`, and creates it if there is none. One that is damaged or too new is left as it is.
    pub fn open(folder: &Path) -> Result<Self, StoreFault> {
        platform::make_folder(folder).map_err(|error| StoreFault::from_io(folder, &error))?;
        let path = folder.join(FILE_NAME);
        let connection = match schema::open(&path, MIGRATIONS) {
            Err(StoreFault::Full { .. }) if space::release_spare(folder) => schema::open(&path, MIGRATIONS)?,
            opened => opened?,
        };
        space::set_spare_aside(folder);
        let writer = writer::start(connection, &path)?;
        let reading = Semaphore::new(platform::READERS).into();
        Ok(Self { path: path.into(), writer, idle_readers: Arc::default(), reading })
    }

    pub async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, StoreFault> {
        if platform::READERS == 0 {
            return self.between_commits(work).await;
        }
        let turn = self.reading.clone().acquire_owned().await.map_err(|closed| self.fault(closed))?;
        let db = self.clone();
        let read = move || {
            let _turn = turn;
            let idle = lock(&db.idle_readers).pop();
            let reader = idle.map_or_else(|| platform::connect_to_read(&db.path), Ok)?;
            let result = work(&reader);
            lock(&db.idle_readers).push(reader);
            result
        };
        let result = platform::wait_on(read).await.map_err(|crashed| self.fault(crashed.0))?;
        result.map_err(|error| StoreFault::from_sqlite(&self.path, &error))
    }

    /// Does `work` wholly or not at all, and returns once that is on disk. It shares its commit with what else is
    /// waiting, so it must be short, and it is done again if one of the others fails.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl Fn(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, StoreFault> {
        let (reply, answer) = oneshot::channel();
        self.submit(Task::write(work, reply), answer).await?
    }

    /// Empties the log, in which what was deleted could still be read. Says whether it could, which it cannot
    /// while a backup is reading.
    pub async fn scrub(&self) -> Result<bool, StoreFault> {
        let is_busy = |connection: &Connection| {
            connection.busy_timeout(Duration::ZERO)?;
            let is_busy = connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get::<_, bool>(0));
            connection.busy_timeout(platform::LOCK_PATIENCE).and(is_busy)
        };
        for _ in 0..SCRUB_TRIES {
            if !self.between_commits(is_busy).await? {
                return Ok(true);
            }
            platform::sleep(Duration::from_millis(20)).await;
        }
        Ok(false)
    }

    /// Returns once all writes so far are done. The writer closes last, which folds the log into the one file.
    pub async fn close(&self) {
        let _all_turns = self.reading.acquire_many(platform::READERS as u32).await;
        self.reading.close();
        lock(&self.idle_readers).clear();
        let (reply, closed) = oneshot::channel();
        drop(self.submit(Task::Close(reply), closed).await);
    }

    async fn between_commits<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, StoreFault> {
        let (reply, answer) = oneshot::channel();
        let task = Task::BetweenCommits(Box::new(move |connection| drop(reply.send(work(connection)))));
        self.submit(task, answer).await?.map_err(|error| StoreFault::from_sqlite(&self.path, &error))
    }

    async fn submit<T>(&self, task: Task, answer: oneshot::Receiver<T>) -> Result<T, StoreFault> {
        // If the writer is gone the task is dropped, and with it the sender of the answer.
        drop(self.writer.send(task));
        answer.await.map_err(|gone| self.fault(gone))
    }

    fn fault(&self, cause: impl ToString) -> StoreFault {
        StoreFault::from_io(&self.path, &std::io::Error::other(cause.to_string()))
    }
}
