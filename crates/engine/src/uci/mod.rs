//! The Universal Chess Interface, by which GUIs and match runners talk to an engine.
//!
//! ```
//! let (script, mut answer) = ("position fen k7/8/1K6/8/8/8/8/7R w - - 0 1\ngo depth 3\n", Vec::new());
//! let start = std::time::Instant::now();
//! touchmove_engine::uci::run(script.as_bytes(), &mut answer, || start.elapsed())?;
//! assert!(answer.ends_with(b"bestmove h1h8\n"));
//! # Ok::<(), std::io::Error>(())
//! ```

mod game;
mod go;
mod opponent;
mod options;
mod output;
mod session;
mod signals;
mod worker;

use std::{
    io::{self, BufRead, Write},
    sync::mpsc,
    thread,
    time::Duration,
};

use crate::engine::SEARCH_STACK_BYTES;
use output::Output;
use session::Session;
use worker::Worker;

/// Answers commands until `quit` or the end of the input. At the end of the input, a search with a limit is finished
/// first. A command that cannot be followed gets an `info string` that says why. After a `position` that cannot be
/// used, `go` is answered with `bestmove 0000`.
///
/// `now` tells the time since any fixed moment.
///
/// # Errors
/// If reading or writing fails, or no thread can be started.
pub fn run(input: impl BufRead, output: impl Write + Send, now: impl Fn() -> Duration + Sync) -> io::Result<()> {
    let output = Output::new(output);
    // This thread only reads, so that `stop` and `isready` are heard while the other one searches.
    thread::scope(|scope| {
        let (tasks, queue) = mpsc::channel();
        let builder = thread::Builder::new().stack_size(SEARCH_STACK_BYTES);
        builder.spawn_scoped(scope, || Worker::new(&output, &now).work(queue))?;
        Session::new(&output, &now, tasks).listen(input)
    })?;
    output.finish()
}

type Now<'a> = &'a (dyn Fn() -> Duration + Sync);
