//! The application with the runtime that it needs, for a command that is not async itself.

use std::{ops::Deref, path::Path, time::Duration};

use tokio::runtime::{Builder, Handle, Runtime};
use touchmove_app::{app::App, game::Terms, platform};

use crate::stop::Stop;

/// Dropping it ends all tasks and closes the store.
pub struct Running {
    app: App,
    pub tasks: Handle,
    runtime: Option<Runtime>,
}

impl Running {
    pub fn open(folder: &Path, terms: Terms) -> Result<Self, Stop> {
        let threads = if terms.is_served { platform::cores() } else { 1 };
        let mut builder = Builder::new_multi_thread();
        let runtime = builder.worker_threads(threads).thread_stack_size(platform::STACK_BYTES).enable_all().build()?;
        let app = runtime.block_on(App::open(folder, terms))?;
        Ok(Self { app, tasks: runtime.handle().clone(), runtime: Some(runtime) })
    }

    pub fn wait<T>(&self, use_case: impl Future<Output = T>) -> T {
        self.tasks.block_on(use_case)
    }
}

impl Deref for Running {
    type Target = App;

    fn deref(&self) -> &App {
        &self.app
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // Long enough for a guest engine to be ended.
        self.runtime.take().into_iter().for_each(|runtime| runtime.shutdown_timeout(Duration::from_secs(1)));
        Builder::new_current_thread().build().into_iter().for_each(|last| last.block_on(self.app.close()));
    }
}
