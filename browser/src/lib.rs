//! Touchmove as WebAssembly. One worker opens the store and answers the page's requests with the application's own
//! routes; others run its searches. `web/src/api/worker` is the other side.
#![cfg(target_family = "wasm")]

mod requests;
mod storage;

use touchmove_app::app::{self, App};
use touchmove_app::game::Terms;
use touchmove_app::platform::{self, Searchers};
use touchmove_app::request::Failure;
use touchmove_app::words::Language;
use wasm_bindgen::prelude::*;

use self::storage::Storage;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log(text: &str);
}

/// A panic ends the worker, which the page then starts again.
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| log(&panic.to_string())));
}

/// The application, on its store.
#[wasm_bindgen]
pub struct Touchmove {
    app: App,
}

#[wasm_bindgen]
impl Touchmove {
    /// Fails with the name of what is wrong with the store.
    pub async fn open(storage: &Storage, searchers: Searchers) -> Result<Self, String> {
        platform::use_searchers(searchers);
        let report = |failure: Failure| log(&failure.body(Language::English).error);
        let terms = Terms { is_served: true, report: Box::new(report), ..Terms::default() };
        let app = App::open(storage::folder(), terms).await.map_err(|failure| {
            report(failure);
            storage.fault()
        })?;
        storage.provide_lesson_files();
        // A full store can still be read, and saved as a backup.
        app.resume().await.unwrap_or_else(report);
        Ok(Self { app })
    }

    /// Returns once all that was written is in the store.
    pub async fn close(&self) {
        self.app.close().await;
    }
}

/// Gives this worker the engine's two networks.
#[wasm_bindgen]
pub fn install_weights(evaluation: &[u8], people: &[u8]) -> Result<(), JsError> {
    Ok(touchmove_engine::install_weights(evaluation, people)?)
}

/// Runs a search that the application's worker has sent.
#[wasm_bindgen]
pub fn search(name: &str, json: &str) -> Option<String> {
    app::run_search(name, json)
}

/// What `touchmove bench` prints.
#[wasm_bindgen]
pub fn bench() -> Result<String, JsError> {
    let mut report = Vec::new();
    touchmove_engine::bench(&mut report, platform::now)?;
    Ok(String::from_utf8(report)?)
}
