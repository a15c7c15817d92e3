//! The thread that owns the server's store. Changes that arrive while one commit is synced share the next.

use std::{iter, path::PathBuf, sync::mpsc, thread};

use tokio::sync::oneshot;

use super::{Change, GameKey, Store, StoreFault, Written};

enum Job {
    Save(GameKey, Change, oneshot::Sender<Result<Written, StoreFault>>),
    Run(Box<dyn FnOnce(&Store) + Send>),
    /// The sender is dropped once the store is closed.
    Stop(oneshot::Sender<()>),
}

#[derive(Clone)]
pub struct Keeper {
    jobs: mpsc::Sender<Job>,
    path: PathBuf,
}

impl Keeper {
    pub fn start(store: Store) -> Self {
        let ((jobs, inbox), path) = (mpsc::channel(), store.path.clone());
        thread::spawn(move || {
            let waiting = keep(&store, &inbox);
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

    /// Returns once the change is on disk.
    pub async fn save(&self, key: GameKey, change: Change) -> Result<Written, StoreFault> {
        let (reply, answer) = oneshot::channel();
        self.submit(Job::Save(key, change, reply), answer).await
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Store) -> Result<T, StoreFault> + Send + 'static,
    ) -> Result<T, StoreFault> {
        let (reply, answer) = oneshot::channel();
        self.submit(Job::Run(Box::new(move |store| drop(reply.send(work(store))))), answer).await
    }

    async fn submit<T>(&self, job: Job, answer: oneshot::Receiver<Result<T, StoreFault>>) -> Result<T, StoreFault> {
        // If the thread is gone the job is dropped, and with it the sender of the answer.
        drop(self.jobs.send(job));
        answer.await.map_err(|gone| StoreFault::Failed { path: self.path.clone(), detail: gone.to_string() })?
    }
}

fn keep(store: &Store, inbox: &mpsc::Receiver<Job>) -> Option<oneshot::Sender<()>> {
    let mut stop = None;
    while stop.is_none() {
        let first = inbox.recv().ok()?;
        let (mut changes, mut replies, mut others) = (Vec::new(), Vec::new(), Vec::new());
        for job in iter::once(first).chain(inbox.try_iter()) {
            match job {
                Job::Save(key, change, reply) => {
                    changes.push((key, change));
                    replies.push(reply);
                }
                Job::Run(work) => others.push(work),
                Job::Stop(closing) => stop = Some(closing),
            }
        }
        if !changes.is_empty() {
            let written = store.save_all(&changes);
            for (index, reply) in replies.into_iter().enumerate() {
                drop(reply.send(written.as_ref().map(|written| written[index]).map_err(Clone::clone)));
            }
        }
        others.into_iter().for_each(|work| work(store));
    }
    stop
}
