//! `touchmove play`

use std::io::{self, Write};

use clap::value_parser;

use super::{DataFolder, GuestEngine};
use crate::{
    api::{ClockRequest, ComputerRequest, NewGame, Rules, SideName},
    computer::Guest,
    secret,
    stop::Stop,
    table::{Settings, mend_fen},
    terminal::{self, Opening},
    words::Language,
};

/// Play in the terminal, line by line
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("computer").args(["level", "engine"]))]
#[command(after_help = "Examples:
  touchmove play --plain
  touchmove play --plain --white Anna --black Ben --clock 10+5
  touchmove play --plain --level 3 --side black
  touchmove play --plain --continue")]
pub struct Play {
    /// A line-by-line dialogue with no escape codes
    #[arg(long)]
    plain: bool,
    /// Go on with the latest unfinished game
    #[arg(long = "continue", conflicts_with_all = ["NewGameOptions", "game"])]
    go_on: bool,
    /// Go on with the game that has this id
    #[arg(long, value_name = "ID", conflicts_with = "NewGameOptions")]
    game: Option<String>,
    #[command(flatten)]
    folder: DataFolder,
    #[command(flatten)]
    guest: GuestEngine,
    #[command(flatten, next_help_heading = "A new game")]
    new: Option<NewGameOptions>,
}

#[derive(clap::Args, Default)]
struct NewGameOptions {
    /// White's name
    #[arg(long, value_name = "NAME")]
    white: Option<String>,
    /// Black's name
    #[arg(long, value_name = "NAME")]
    black: Option<String>,
    /// The rule set [default: fide]
    #[arg(long, value_enum, value_name = "R")]
    rules: Option<Rules>,
    /// The starting position
    #[arg(long, value_name = "F")]
    fen: Option<String>,
    /// Play Chess960, from a position drawn by lot unless --fen or --start-number names one
    #[arg(long)]
    chess960: bool,
    /// Start from this position of Chess960, from 0 to 959
    #[arg(long, value_name = "N")]
    start_number: Option<u16>,
    /// Minutes each: 10, or 10+5 with five seconds of increment, or 10d5 with five of delay. 10/3 gives Black three
    #[arg(long, value_name = "TIME", value_parser = read_clock)]
    clock: Option<ClockRequest>,
    /// Play the computer, from 1 (for a child who has just learnt the moves) to 10 (full strength)
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=10))]
    level: Option<u8>,
    /// Your side against the computer [default: white]
    #[arg(long, value_enum, requires = "computer")]
    side: Option<SideName>,
}

impl Play {
    pub fn run(self, language: Language) -> Result<(), Stop> {
        let guest = self.guest.start()?;
        let guest = guest.as_ref();
        let opening = match (self.game, self.new) {
            (Some(id), _) => Opening::Game(id),
            _ if self.go_on => Opening::Latest,
            (None, Some(new)) => Opening::New(new.with_fen_mended(language)?.settings(guest)?),
            (None, None) => Opening::LatestOr(NewGameOptions::default().settings(guest)?),
        };
        terminal::play(self.folder.open()?, opening, guest, language)
    }
}

impl NewGameOptions {
    fn with_fen_mended(self, language: Language) -> Result<Self, Stop> {
        let Some(pasted) = self.fen.as_deref().filter(|fen| !fen.trim().is_empty()) else { return Ok(self) };
        let (fen, warnings) = mend_fen(pasted, self.chess960).map_err(Stop::Fault)?;
        warnings.iter().try_for_each(|warning| writeln!(io::stderr(), "{}", language.say(warning)))?;
        Ok(Self { fen: Some(fen), ..self })
    }

    fn settings(self, guest: Option<&Guest>) -> Result<Settings, Stop> {
        let Self { white, black, rules, fen, chess960, start_number, clock, level, side } = self;
        let side = if side == Some(SideName::Black) { SideName::White } else { SideName::Black };
        let computer = (level.is_some() || guest.is_some()).then_some(ComputerRequest {
            side,
            level,
            guest_engine: Some(guest.is_some()),
        });
        let chess960 = Some(chess960);
        let request =
            NewGame { rules, fen, chess960, start_number, white, black, clock, computer, ..NewGame::default() };
        Settings::new(&request, guest.map(Guest::name), secret::seed()).and_then(|it| Guest::admit(guest, it)).map_err(
            |fault| match fault.field {
                "fen" => Stop::Fault(fault.message),
                _ => Stop::WrongCall(fault.message),
            },
        )
    }
}

fn read_clock(text: &str) -> Result<ClockRequest, String> {
    let number = |part: &str| {
        part.trim().replace(',', ".").parse::<f64>().map_err(|_| "write it like 10, 10+5, 10d5 or 10/3".to_owned())
    };
    let split = |text, mark| match str::split_once(text, mark) {
        Some((rest, last)) => number(last).map(|last| (rest, Some(last))),
        None => Ok((text, None)),
    };
    let (rest, delay) = split(text, 'd')?;
    let (rest, increment) = split(rest, '+')?;
    let (white, black) = split(rest, '/')?;
    let black_seconds = black.map(|minutes| minutes * 60.0);
    Ok(ClockRequest { seconds: number(white)? * 60.0, increment, delay, white_seconds: None, black_seconds })
}
