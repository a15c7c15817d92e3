//! Touchmove: a chess set with a referee in the box. `docs/architecture.md` describes its rooms.

mod api;
mod cause;
mod cli;
mod computer;
mod gathering;
mod json;
mod lines;
mod qr;
mod secret;
mod server;
mod stop;
mod store;
mod table;
mod terminal;
mod uptime;
mod view;
mod words;

fn main() -> std::process::ExitCode {
    cli::run()
}
