//! The command line: one file a command.

mod backup;
mod bench;
mod diagram;
mod draft;
mod greeting;
mod host_link;
mod json_line;
mod judge;
mod lesson;
mod library;
mod manual;
mod options;
mod output;
mod pair;
mod perft;
mod pgn;
mod play;
mod puzzles;
mod review;
mod serve;
mod uci;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::{self, ExitCode};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{CommandFactory, Parser, Subcommand, error::ErrorKind};
use touchmove_app::words::Language;

use crate::{console, stop::Stop, terminal::tame};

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
    /// The language [default: the system's]
    #[arg(long, global = true, display_order = 100)]
    #[arg(value_parser = PossibleValuesParser::new(Language::TAGS).map(|tag| Language::from_tag(&tag).unwrap_or_default()))]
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
    Puzzles(puzzles::PuzzlesCommand),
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

pub fn run() -> ExitCode {
    let cli = read_call();
    let language = cli.lang.unwrap_or_else(Language::of_environment);
    let command = cli.command.unwrap_or_else(|| Command::Serve(serve::Serve::default()));
    // Any other command may run on a schedule, where nobody would press a key.
    let may_be_a_double_click = matches!(command, Command::Serve(_));
    let outcome = match command {
        Command::Serve(serve) => serve.run(language),
        Command::Play(play) => play.run(language),
        Command::Judge(judge) => judge.run(language),
        Command::Diagram(diagram) => diagram.run(),
        Command::Pgn(pgn) => pgn.run(language),
        Command::Review(review) => review.run(language),
        Command::Library(library) => library.run(language),
        Command::Lesson(lesson) => lesson.run(language),
        Command::Puzzles(puzzles) => puzzles.run(language),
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
    if may_be_a_double_click {
        console::hold_open(language);
    }
    ExitCode::from(status)
}

/// Ends the program if the call is wrong, or only asks for help.
fn read_call() -> Cli {
    // The shells of Windows leave a pattern such as `*.pgn` to the program. Elsewhere this changes nothing.
    parse(&wild::args_os().collect::<Vec<_>>()).unwrap_or_else(|error| {
        let Some(fault) = error.to_string().strip_prefix("error: ").map(tame) else { error.exit() };
        drop(write!(io::stderr(), "touchmove: {fault}"));
        // A file that is dropped on the icon ends here.
        console::hold_open(Language::of_environment());
        process::exit(error.exit_code())
    })
}

/// No command means `serve`, so `touchmove --lan` works too.
fn parse(arguments: &[OsString]) -> Result<Cli, clap::Error> {
    let (program, rest) = arguments.split_at(arguments.len().min(1));
    let names_command = || rest.iter().any(|argument| Cli::command().find_subcommand(argument).is_some());
    Cli::try_parse_from(arguments).or_else(|error| match error.kind() {
        ErrorKind::UnknownArgument if !names_command() => {
            Cli::try_parse_from([program, &["serve".into()], rest].concat())
        }
        _ => Err(error),
    })
}
