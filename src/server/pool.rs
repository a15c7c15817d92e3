//! Keeps thinking off the threads that serve requests.

use std::sync::Arc;

use tokio::{sync::Semaphore, task};

use super::Failure;

/// Runs a bounded number of jobs at once, in order of arrival.
pub struct Pool(Arc<Semaphore>);

impl Pool {
    pub fn of(places: usize) -> Self {
        Self(Arc::new(Semaphore::new(places)))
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
