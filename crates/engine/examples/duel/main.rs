//! Plays a match between two UCI engines, one game at a time, and gives the first one's score with its error.

mod factors;
mod game;
mod tally;
#[allow(dead_code, reason = "the coach's examples read the lines of best play")]
#[path = "../shared/uci_client.rs"]
mod uci_client;

use std::{error::Error, fs, time::Duration};

use factors::Factors;
use game::Pace;
use pico_args::Arguments;
use tally::Tally;
use touchmove_rules::{Position, Side};
use uci_client::UciClient;

const USAGE: &str =
    "usage: duel --first COMMAND --second COMMAND --openings FILE.epd (--time SECONDS+INCREMENT | --nodes N)
            [--games 200] [--first-option NAME=VALUE]... [--second-option NAME=VALUE]... [--play-out]
            [--technique NAME]... [--margin NAME=ONE:OTHER]... [--seed 1]";

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = Arguments::from_env();
    let openings = read_openings(&arguments.opt_value_from_str::<_, String>("--openings")?.ok_or(USAGE)?)?;
    let pace = match (arguments.opt_value_from_fn("--time", read_time)?, arguments.opt_value_from_str("--nodes")?) {
        (Some(pace), None) => pace,
        (None, Some(nodes)) => Pace::Nodes(nodes),
        _ => return Err(USAGE.into()),
    };
    let games: usize = arguments.opt_value_from_str("--games")?.unwrap_or(200);
    let adjudicate = !arguments.contains("--play-out");
    let mut factors = Factors::read(&mut arguments)?;
    let mut engines =
        [start(&mut arguments, "--first", "--first-option")?, start(&mut arguments, "--second", "--second-option")?];
    if !arguments.finish().is_empty() || games < 4 {
        return Err(USAGE.into());
    }

    // Each opening is played twice, with the sides swapped, so that a lopsided one favours nobody.
    let mut tally = Tally::default();
    for (number, opening) in (1..).zip(openings.iter().cycle().take(games / 2)) {
        factors.deal(&mut engines)?;
        for first_plays in Side::ALL {
            let record = game::play(&mut engines, first_plays, opening, pace, adjudicate)?;
            eprintln!("opening {number}, first engine as {first_plays}: {record}");
            tally.add(&record);
        }
        factors.score(tally.last_pair());
    }
    print!("{tally}\n{factors}");
    Ok(())
}

fn start(arguments: &mut Arguments, command: &'static str, option: &'static str) -> Result<UciClient, Box<dyn Error>> {
    let command: String = arguments.opt_value_from_str(command)?.ok_or(USAGE)?;
    Ok(UciClient::start(&command, &arguments.values_from_str(option)?)?)
}

fn read_time(text: &str) -> Result<Pace, &'static str> {
    let seconds = |text: &str| Duration::try_from_secs_f64(text.parse().ok()?).ok();
    let (base, increment) = text.split_once('+').unwrap_or((text, "0"));
    let (base, increment) = seconds(base).zip(seconds(increment)).ok_or("expected seconds such as 4+0.04")?;
    Ok(Pace::Clock { base, increment })
}

fn read_openings(path: &str) -> Result<Vec<Position>, String> {
    const EPD_FIELDS: usize = 4;
    let text = fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?;
    let read = |(number, line): (usize, &str)| {
        let fen = line.split_whitespace().take(EPD_FIELDS).collect::<Vec<_>>().join(" ");
        Position::from_fen(&fen).map_err(|fault| format!("{path}:{number}: {fault}"))
    };
    let openings: Vec<_> = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).map(read).collect();
    if openings.is_empty() { Err(format!("{path} holds no position")) } else { openings.into_iter().collect() }
}
