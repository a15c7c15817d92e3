//! `touchmove uci` and, with the argument `bench`, `touchmove bench`, without building the rest of the program.

use std::{env, io, time::Instant};

fn main() -> io::Result<()> {
    let start = Instant::now();
    if env::args().nth(1).is_some_and(|argument| argument == "bench") {
        touchmove_engine::bench(io::stdout(), || start.elapsed()).map(drop)
    } else {
        touchmove_engine::uci::run(io::stdin().lock(), io::stdout(), || start.elapsed())
    }
}
