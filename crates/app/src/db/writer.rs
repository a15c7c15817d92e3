//! The thread that owns one of the server's connections. What arrives while one commit is synced shares the next.

use std::{iter, path::PathBuf, sync::mpsc, thread};

use tokio::sync::oneshot;

use super::{Store, checkpoints::Checkpointer, fault::StoreFault};
use crate::game::{Change, GameKey, Written};

type Outcome<T> = Result<T, StoreFault>;

/// Something to write, and somebody who waits to hear that it is on disk.
trait Writing: Send {
    fn write(&mut self, store: &Store) -> Outcome<()>;
    fn answer(self: Box<Self>, committed: Outcome<()>);
}

struct Pending<Work, T> {
    work: Work,
    result: Option<T>,
    reply: oneshot::Sender<Outcome<T>>,
}

enum Job {
    Write(Box<dyn Writing>),
    Run(Box<dyn FnOnce(&Store) + Send>),
    /// The sender is dropped once the store is closed.
    Stop(oneshot::Sender<()>),
}

#[derive(Clone)]
pub struct Writer {
    jobs: mpsc::Sender<Job>,
    path: PathBuf,
}

impl Writer {
    pub fn of_writer(store: Store) -> Outcome<Self> {
        let checkpointer = Checkpointer::start(&store)?;
        Ok(Self::start(store, Some(checkpointer)))
    }

    pub fn of_reader(store: Store) -> Self {
        Self::start(store, None)
    }

    fn start(store: Store, checkpointer: Option<Checkpointer>) -> Self {
        let ((jobs, inbox), path) = (mpsc::channel(), store.path.clone());
        thread::spawn(move || {
            let waiting = keep(&store, &inbox, checkpointer);
            drop(store);
            drop(waiting);
        });
        Self { jobs, path }
    }

    /// Blocks until the jobs so far are done and the store is closed.
    pub fn stop(self) {
        let (closing, closed) = oneshot::channel();
        drop(self.jobs.send(Job::Stop(closing)));
        let (Ok(()) | Err(_)) = closed.blocking_recv();
    }

    pub async fn save(&self, key: GameKey, change: Change) -> Outcome<Written> {
        self.write(move |store| store.save(key, &change)).await
    }

    /// Does `work` in a commit that it shares with others, and returns once that is on disk.
    pub async fn write<T: Send + 'static>(&self, work: impl Fn(&Store) -> Outcome<T> + Send + 'static) -> Outcome<T> {
        let (reply, answer) = oneshot::channel();
        self.submit(Job::Write(Box::new(Pending { work, result: None, reply })), answer).await
    }

    /// The same, for a thread that is not one of the runtime's.
    pub fn write_blocking<T: Send + 'static>(
        &self,
        work: impl Fn(&Store) -> Outcome<T> + Send + 'static,
    ) -> Outcome<T> {
        let (reply, answer) = oneshot::channel();
        drop(self.jobs.send(Job::Write(Box::new(Pending { work, result: None, reply }))));
        answer.blocking_recv().map_err(|gone| self.fault(&gone))?
    }

    /// A connection of the caller's own, for reading that takes long.
    pub fn reader(&self) -> Outcome<Store> {
        Store::reader_of(&self.path)
    }

    /// Does `work` between commits.
    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce(&Store) -> Outcome<T> + Send + 'static) -> Outcome<T> {
        let (reply, answer) = oneshot::channel();
        self.submit(Job::Run(Box::new(move |store| drop(reply.send(work(store))))), answer).await
    }

    async fn submit<T>(&self, job: Job, answer: oneshot::Receiver<Outcome<T>>) -> Outcome<T> {
        // If the thread is gone the job is dropped, and with it the sender of the answer.
        drop(self.jobs.send(job));
        answer.await.map_err(|gone| self.fault(&gone))?
    }

    fn fault(&self, gone: &oneshot::error::RecvError) -> StoreFault {
        StoreFault::from_io(&self.path, &std::io::Error::other(gone.to_string()))
    }
}

impl<T: Send, Work: Fn(&Store) -> Outcome<T> + Send> Writing for Pending<Work, T> {
    fn write(&mut self, store: &Store) -> Outcome<()> {
        self.result = Some((self.work)(store)?);
        Ok(())
    }

    fn answer(self: Box<Self>, committed: Outcome<()>) {
        let Self { result, reply, .. } = *self;
        if let Some(outcome) = committed.map(|()| result).transpose() {
            drop(reply.send(outcome));
        }
    }
}

fn keep(store: &Store, inbox: &mpsc::Receiver<Job>, checkpointer: Option<Checkpointer>) -> Option<oneshot::Sender<()>> {
    let mut stop = None;
    while stop.is_none() {
        let (mut writings, mut others) = (Vec::new(), Vec::new());
        for job in iter::once(inbox.recv().ok()?).chain(inbox.try_iter()) {
            match job {
                Job::Write(writing) => writings.push(writing),
                Job::Run(work) => others.push(work),
                Job::Stop(closing) => stop = Some(closing),
            }
        }
        if !writings.is_empty() {
            let committed = store.as_one_commit(|| writings.iter_mut().try_for_each(|writing| writing.write(store)));
            writings.into_iter().for_each(|writing| writing.answer(committed.clone()));
            checkpointer.iter().for_each(Checkpointer::wake);
        }
        others.into_iter().for_each(|work| work(store));
    }
    stop
}
