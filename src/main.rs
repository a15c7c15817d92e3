//! Touchmove: a chess set with a referee in the box. `docs/internals/architecture.md` describes its parts.

mod cli;
mod console;
mod guest;
mod in_order;
mod lines;
mod running;
mod serve;
mod signals;
mod stop;
mod terminal;

/// Under load the system's allocator took a fifth of the server's time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    cli::run()
}
