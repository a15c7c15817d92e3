//! Touchmove: a chess set with a referee in the box. `docs/internals/architecture.md` describes its rooms.

mod api;
mod cause;
mod class_list;
mod cli;
mod computer;
mod diagram;
mod gathering;
mod in_order;
mod json;
mod lessons;
mod library;
mod lines;
mod name;
mod practice;
mod qr;
mod rating;
mod review;
mod rulebook;
mod secret;
mod server;
mod stop;
mod store;
mod table;
mod terminal;
mod tournament;
mod uptime;
mod view;
mod words;

/// Under load the system's allocator took a fifth of the server's time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    cli::run()
}
