//! Reads the command line, and says what is wrong with it in the voice of all other faults.

use std::{
    env,
    ffi::OsString,
    fmt::Display,
    io::{self, Write},
    process,
    str::FromStr,
};

use clap::{CommandFactory, Parser, error::ErrorKind};

use super::Cli;
use crate::terminal::tame;

/// Ends the program if the call is wrong, or only asks for help.
pub fn read() -> Cli {
    parse(&env::args_os().collect::<Vec<_>>()).unwrap_or_else(|error| {
        let Some(fault) = error.to_string().strip_prefix("error: ").map(tame) else { error.exit() };
        drop(write!(io::stderr(), "touchmove: {fault}"));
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

/// The parser of a whole number within limits.
pub fn between<T>(least: T, most: T) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr + PartialOrd + Display + Copy,
{
    move |text| {
        let number = text.parse().ok().filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| format!("write a whole number from {least} to {most}"))
    }
}
