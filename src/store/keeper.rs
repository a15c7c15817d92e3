//! The thread that owns the server's store. Changes that arrive while one commit is synced share the next.

use std::{iter, path::PathBuf, sync::mpsc, thread};

use tokio::sync::oneshot;

use super::{Change, GameKey, Store, StoreFault, Written};

enum Job {
    Save(GameKey, Change, oneshot::Sender<Result<Written, StoreFault>>),
    Run(Box<dyn FnOnce(&Store) + Send>),
}

#[derive(Clone)]
pub struct Keeper {
    jobs: mpsc::Sender<Job>,
    path: PathBuf,
}

impl Keeper {
    /// The thread closes the store and ends when the last clone of the keeper is dropped.
    pub fn start(store: Store) -> (Self, thread::JoinHandle<()>) {
        let (jobs, inbox) = mpsc::channel();
        (Self { jobs, path: store.path.clone() }, thread::spawn(move || keep(&store, &inbox)))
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

fn keep(store: &Store, inbox: &mpsc::Receiver<Job>) {
    while let Ok(first) = inbox.recv() {
        let (mut changes, mut replies, mut others) = (Vec::new(), Vec::new(), Vec::new());
        for job in iter::once(first).chain(inbox.try_iter()) {
            match job {
                Job::Save(key, change, reply) => {
                    changes.push((key, change));
                    replies.push(reply);
                }
                Job::Run(work) => others.push(work),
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
}
