//! Keeps thinking off the threads that serve requests.

use std::{num::NonZero, sync::Arc, thread};

use tokio::{sync::Semaphore, task};

use super::Failure;

/// Runs a bounded number of jobs at once, in order of arrival.
pub struct Pool(Arc<Semaphore>);

impl Pool {
    /// One job for each core, but no more than `most`.
    pub fn up_to(most: usize) -> Self {
        Self(Arc::new(Semaphore::new(thread::available_parallelism().map_or(1, NonZero::get).clamp(2, most))))
    }

    pub async fn run<T: Send + 'static>(&self, job: impl FnOnce() -> T + Send + 'static) -> Result<T, Failure> {
        // The job holds its place to the end, even if whoever asked has gone.
        let place = self.0.clone().acquire_owned().await;
        Ok(task::spawn_blocking(move || {
            let _place = place;
            job()
        })
        .await?)
    }
}
