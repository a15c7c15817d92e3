//! The command line: one file a command.

mod backup;
mod bench;
mod call;
mod diagram;
mod host_link;
mod judge;
mod lesson;
mod library;
mod manual;
mod pair;
mod perft;
mod pgn;
mod play;
mod review;
mod serve;
mod uci;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};
use touchmove_app::db::{Store, StoreFault};
use touchmove_app::game::Guest;
use touchmove_app::words::Language;

use crate::stop::Stop;

/// A chess set with a referee in the box. With no command, it opens the board in the browser.
#[derive(Parser)]
#[command(
    version,
    max_term_width = 100,
    after_help = "Examples:
  touchmove
  touchmove play --level 3
  touchmove judge f3 e5 g4 Qh4
  touchmove help play"
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// English (en) or German (de) [default: the system's language]
    #[arg(long, global = true, value_enum, hide_possible_values = true, display_order = 100)]
    lang: Option<Language>,
}

#[derive(Subcommand)]
enum Command {
    Serve(serve::Serve),
    Play(play::Play),
    Judge(judge::Judge),
    Diagram(diagram::Diagram),
    Pgn(pgn::Pgn),
    Review(review::ReviewGames),
    Library(library::LibraryCommand),
    Lesson(lesson::Lesson),
    Perft(perft::Perft),
    Pair(pair::Pair),
    Uci(uci::Uci),
    Bench(bench::Bench),
    HostLink(host_link::HostLink),
    Backup(backup::Backup),
    Restore(backup::Restore),
    Completions(manual::Completions),
    Man(manual::Man),
}

#[derive(Args, Default)]
struct DataFolder {
    /// The folder in which games are kept [default: the system's data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

impl DataFolder {
    fn open(&self) -> Result<Store, StoreFault> {
        Store::open(self.data.as_deref())
    }
}

#[derive(Args, Default)]
struct GuestEngine {
    /// Another UCI engine to play against
    #[arg(long, value_name = "PROGRAM")]
    engine: Option<OsString>,
}

impl GuestEngine {
    fn start(&self) -> Result<Option<Guest>, Stop> {
        self.engine.clone().map(Guest::start).transpose().map_err(Stop::Fault)
    }
}

pub fn run() -> ExitCode {
    let cli = call::read();
    let language = cli.lang.unwrap_or_else(Language::of_environment);
    let outcome = match cli.command.unwrap_or_else(|| Command::Serve(serve::Serve::default())) {
        Command::Serve(serve) => serve.run(language),
        Command::Play(play) => play.run(language),
        Command::Judge(judge) => judge.run(language),
        Command::Diagram(diagram) => diagram.run(),
        Command::Pgn(pgn) => pgn.run(language),
        Command::Review(review) => review.run(language),
        Command::Library(library) => library.run(language),
        Command::Lesson(lesson) => lesson.run(language),
        Command::Perft(perft) => perft.run(),
        Command::Pair(pair) => pair.run(language),
        Command::Uci(uci) => uci.run(),
        Command::Bench(bench) => bench.run(),
        Command::Backup(backup) => backup.run(language),
        Command::Restore(restore) => restore.run(language),
        Command::HostLink(host_link) => host_link.run(),
        Command::Completions(completions) => completions.run(),
        Command::Man(man) => man.run(),
    };
    let (status, message) = match outcome {
        Ok(()) | Err(Stop::OutputClosed) => return ExitCode::SUCCESS,
        Err(Stop::FaultShown) => return ExitCode::FAILURE,
        Err(Stop::Fault(message)) => (1, message),
        Err(Stop::WrongCall(message)) => (2, message),
    };
    // If even standard error is closed, the status is all that can be said.
    drop(writeln!(io::stderr(), "touchmove: {}", language.say(&message)));
    ExitCode::from(status)
}
