//! Long jobs are data, so that one can go to a thread or, in the browser, to a worker that shares no memory.

use std::sync::atomic::AtomicBool;

use serde::{Serialize, de::DeserializeOwned};

/// All that a search needs to know. Each kind has a line in `app::run_search`.
pub trait Search: Serialize + DeserializeOwned + Send + 'static {
    const NAME: &str;
    /// If so, it waits until the engine has its weights.
    const USES_ENGINE: bool = true;
    type Found: Serialize + DeserializeOwned + Send + 'static;

    /// `None` if its data make no sense.
    fn run(self, pace: Pace) -> Option<Self::Found>;
}

/// What a search can learn while it runs.
#[derive(Clone, Copy)]
pub struct Pace<'a> {
    /// Set once nobody waits for it.
    pub stop: &'a AtomicBool,
    /// How many times faster than real time it must spend its budget.
    pub load: &'a (dyn Fn() -> f32 + Sync),
}

/// Runs a search that came as JSON, if `name` is that of its kind. Such a search is stopped by ending its worker.
pub fn run_as<Kind: Search>(name: &str, json: &str) -> Option<String> {
    if name != Kind::NAME {
        return None;
    }
    let search: Kind = serde_json::from_str(json).ok()?;
    serde_json::to_string(&search.run(Pace { stop: &AtomicBool::new(false), load: &|| 1.0 })?).ok()
}
