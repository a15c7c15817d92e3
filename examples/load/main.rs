//! Puts the real server under load, on loopback. `docs/measurements.md` has the commands and their results.

mod archive;
mod class;
mod client;
mod crash;
mod library;
mod play;
mod server;

use std::path::PathBuf;

use clap::{Parser, Subcommand};

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

#[derive(Parser)]
struct Load {
    /// The program to start
    #[arg(long, default_value = "target/release/touchmove")]
    program: PathBuf,
    #[command(subcommand)]
    trial: Trial,
}

#[derive(Subcommand)]
enum Trial {
    Play(play::Play),
    Class(class::Class),
    Crash(crash::Crash),
    Archive(archive::Archive),
    Library(library::Library),
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Outcome {
    let Load { program, trial } = Load::parse();
    rlimit::increase_nofile_limit(u64::MAX)?;
    let mut server = server::Server::start(program)?;
    match trial {
        Trial::Play(play) => play.run(&server).await,
        Trial::Class(class) => class.run(&server).await,
        Trial::Crash(crash) => crash.run(&mut server).await,
        Trial::Library(library) => library.run(&server).await,
        Trial::Archive(archive) => archive.run(&mut server).await,
    }
}
