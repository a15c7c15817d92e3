//! The platform of the offline app: one worker with one thread, and further workers for searches.

mod store;

use std::cell::OnceCell;
use std::io::{self, Cursor, Read};
use std::time::Duration;

use axum::body::Bytes;
use futures_util::{Stream, TryFutureExt, TryStreamExt, future::BoxFuture};
use js_sys::Promise;
use tokio::sync::{mpsc::UnboundedReceiver, oneshot};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

pub use self::store::*;
use super::Crashed;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;

    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(then: &js_sys::Function, milliseconds: f64);

    /// The worker's script provides it.
    #[wasm_bindgen(js_name = fetchPuzzles)]
    fn fetch_puzzles() -> Promise;

    /// Likewise. Once it has succeeded, it is done at once.
    #[wasm_bindgen(js_name = loadWeights)]
    fn load_weights() -> Promise;

    /// The workers that run searches.
    pub type Searchers;
    #[wasm_bindgen(method, structural)]
    fn start(this: &Searchers, name: &str, search: &str) -> Searching;

    type Searching;
    #[wasm_bindgen(method, getter)]
    fn found(this: &Searching) -> Promise;
    #[wasm_bindgen(method)]
    fn cancel(this: &Searching);
}

thread_local! {
    static SEARCHERS: OnceCell<Searchers> = const { OnceCell::new() };
}

/// The time since the worker started. Setting the device's date does not change it.
pub fn now() -> Duration {
    Duration::from_secs_f64(milliseconds() / 1000.0)
}

pub async fn sleep(time: Duration) {
    // A longer timer would fire at once, and one that is rounded down too early.
    let milliseconds = (time.as_secs_f64() * 1000.0).ceil().min(i32::MAX.into());
    let timer = move || JsFuture::from(Promise::new(&mut |done, _| set_timeout(&done, milliseconds)));
    let elapsed = spawn_here(async move { drop(timer().await) });
    drop(elapsed.await);
}

/// The file of the shipped puzzles. It lies beside the WebAssembly, so that no first move waits for it.
pub async fn shipped_puzzles() -> Option<&'static [u8]> {
    let fetching = spawn_here(async {
        let buffer = JsFuture::from(fetch_puzzles()).await.ok()?;
        Some(js_sys::Uint8Array::new(&buffer).to_vec())
    });
    let file: Vec<u8> = fetching.await.ok()??;
    Some(file.leak())
}

/// Whether the engine has its weights. They lie beside the WebAssembly too, and each call tries again.
pub async fn load_engine() -> bool {
    spawn_here(async { JsFuture::from(load_weights()).await.is_ok() }).await.unwrap_or(false)
}

/// None: every request names its language.
pub fn locales() -> Vec<String> {
    Vec::new()
}

/// Each search takes a worker with memory of its own, and phones have little.
pub fn cores() -> usize {
    2
}

/// Runs a task to its end, whether or not anybody waits for it.
pub fn spawn<T: Send + 'static>(
    task: impl Future<Output = T> + Send + 'static,
) -> impl Future<Output = Result<T, Crashed>> {
    spawn_here(task)
}

/// Waiting for the task is `Send`, as axum demands, even if the task is not.
fn spawn_here<T: Send + 'static, Task: Future<Output = T> + 'static>(
    task: Task,
) -> BoxFuture<'static, Result<T, Crashed>> {
    let (reply, answer) = oneshot::channel();
    spawn_local(async move { drop(reply.send(task.await)) });
    Box::pin(answer.map_err(|gone| Crashed(gone.to_string())))
}

/// Nothing here blocks, so it only lets waiting requests go first.
pub async fn wait_on<T: Send + 'static>(wait: impl FnOnce() -> T + Send + 'static) -> Result<T, Crashed> {
    sleep(Duration::ZERO).await;
    Ok(wait())
}

/// Gives `take` all that has arrived since its last call, until no sender is left.
pub fn consume<T: Send + 'static>(mut inbox: UnboundedReceiver<T>, mut take: impl FnMut(Vec<T>) + Send + 'static) {
    spawn_local(async move {
        let mut arrived = Vec::new();
        while inbox.recv_many(&mut arrived, usize::MAX).await > 0 {
            take(std::mem::take(&mut arrived));
        }
    });
}

/// The page sends a file in one piece, and such a body cannot break off.
pub async fn reader_of(body: impl Stream<Item = io::Result<Bytes>> + Send + 'static) -> impl Read + Send + 'static {
    Cursor::new(Box::pin(body).try_next().await.ok().flatten().unwrap_or_default())
}

/// Short jobs run on the one thread, each after the requests that are waiting.
pub struct Workers;

impl Workers {
    pub fn start(_count: usize) -> io::Result<Self> {
        Ok(Self)
    }

    pub fn run(&self, job: impl FnOnce() + Send + 'static) {
        drop(spawn(wait_on(job)));
    }
}

pub fn use_searchers(searchers: Searchers) {
    SEARCHERS.with(|known| drop(known.set(searchers)));
}

/// Sends a search to another worker as JSON. If nobody waits for it any more, that worker is ended.
pub async fn search_apart(name: &'static str, search: String) -> Result<String, Crashed> {
    let (mut reply, answer) = oneshot::channel();
    spawn_local(async move {
        let Some(searching) = SEARCHERS.with(|known| Some(known.get()?.start(name, &search))) else { return };
        tokio::select! {
            found = JsFuture::from(searching.found()) => drop(reply.send(found.ok().and_then(|json| json.as_string()))),
            () = reply.closed() => searching.cancel(),
        }
    });
    answer.await.ok().flatten().ok_or_else(|| Crashed("a search has broken off".to_owned()))
}

pub fn png(_svg: &str, _size: u32) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    Err("in the offline app it is the page that draws a PNG".into())
}
