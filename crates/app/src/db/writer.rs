//! The one connection that writes. What arrives while one commit is synced shares the next.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

use rusqlite::{Connection, Transaction, TransactionBehavior};
use tokio::sync::{mpsc, oneshot};

use super::fault::StoreFault;
use crate::platform::{self, Checkpointer};
use crate::words::Message;

pub enum Task {
    Write(Box<dyn Writing>),
    BetweenCommits(Box<dyn FnOnce(&Connection) + Send>),
    Close(oneshot::Sender<()>),
}

/// Something to write, and somebody who waits to hear that it is on disk.
pub trait Writing: Send {
    fn write(&mut self, connection: &Connection) -> rusqlite::Result<()>;
    fn answer(self: Box<Self>, committed: Result<(), StoreFault>);
}

struct Pending<Work, T> {
    work: Work,
    result: Option<T>,
    reply: oneshot::Sender<Result<T, StoreFault>>,
}

struct Writer {
    connection: Connection,
    checkpointer: Checkpointer,
    path: PathBuf,
    /// The file and its log, as they were opened.
    files: [Option<(u64, u64)>; 2],
}

impl Task {
    pub fn write<T: Send + 'static>(
        work: impl Fn(&Connection) -> rusqlite::Result<T> + Send + 'static,
        reply: oneshot::Sender<Result<T, StoreFault>>,
    ) -> Self {
        Self::Write(Box::new(Pending { work, result: None, reply }))
    }
}

impl<T: Send, Work: Fn(&Connection) -> rusqlite::Result<T> + Send> Writing for Pending<Work, T> {
    fn write(&mut self, connection: &Connection) -> rusqlite::Result<()> {
        self.result = Some((self.work)(connection)?);
        Ok(())
    }

    fn answer(self: Box<Self>, committed: Result<(), StoreFault>) {
        let Self { result, reply, .. } = *self;
        if let Some(outcome) = committed.map(|()| result).transpose() {
            drop(reply.send(outcome));
        }
    }
}

pub fn start(connection: Connection, path: &Path) -> Result<mpsc::UnboundedSender<Task>, StoreFault> {
    let checkpointer = Checkpointer::start(path).map_err(|error| StoreFault::from_sqlite(path, &error))?;
    let mut writer = Some(Writer { connection, checkpointer, path: path.to_owned(), files: files_at(path) });
    let (tasks, inbox) = mpsc::unbounded_channel();
    platform::consume(inbox, move |arrived| writer = writer.take().and_then(|open| open.take(arrived)));
    Ok(tasks)
}

fn files_at(path: &Path) -> [Option<(u64, u64)>; 2] {
    [path, &super::log_of(path)].map(platform::file_identity)
}

impl Writer {
    /// `None` once it is closed.
    fn take(self, tasks: Vec<Task>) -> Option<Self> {
        let mut writings = Vec::new();
        let mut closing = None;
        for task in tasks {
            match task {
                Task::Write(writing) => writings.push(writing),
                Task::BetweenCommits(work) => drop(catch_unwind(AssertUnwindSafe(|| work(&self.connection)))),
                Task::Close(reply) => closing = Some(reply),
            }
        }
        if !writings.is_empty() {
            self.commit(writings);
            self.checkpointer.wake();
        }
        let Some(reply) = closing else { return Some(self) };
        self.checkpointer.stop();
        drop(self.connection);
        reply.send(()).unwrap_or_default();
        None
    }

    /// A batch that fails is halved until the write at fault is alone. Unlike a savepoint for each write, that costs
    /// nothing while all goes well, and it also works when only the commit finds the disk full.
    fn commit(&self, mut writings: Vec<Box<dyn Writing>>) {
        let committed = match Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate) {
            Ok(transaction) => match self.write_all(transaction, &mut writings) {
                Err(_) if writings.len() > 1 => {
                    let later = writings.split_off(writings.len() / 2);
                    self.commit(writings);
                    return self.commit(later);
                }
                committed => committed,
            },
            Err(error) => Err(StoreFault::from_sqlite(&self.path, &error)),
        };
        writings.into_iter().for_each(|writing| writing.answer(committed.clone()));
    }

    fn write_all(&self, transaction: Transaction, writings: &mut [Box<dyn Writing>]) -> Result<(), StoreFault> {
        let write = || writings.iter_mut().try_for_each(|writing| writing.write(&transaction));
        let written = catch_unwind(AssertUnwindSafe(write))
            .map_err(|_| StoreFault::from_io(&self.path, &std::io::Error::other("a write has panicked")))?;
        // SQLite would go on writing to a file that no later start can find.
        if files_at(&self.path) != self.files {
            return Err(StoreFault::Failed { path: self.path.clone(), cause: Message::new("store-moved") });
        }
        written.and_then(|()| transaction.commit()).map_err(|error| StoreFault::from_sqlite(&self.path, &error))
    }
}
