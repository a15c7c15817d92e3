//! `touchmove play`

use std::env;
use std::io::{self, Write};

use touchmove_app::common::{Rules, SideName};
use touchmove_app::game::Terms;
use touchmove_app::table::{ClockRequest, ComputerRequest, NewGame, Settings, mend_fen};
use touchmove_app::words::Language;
use touchmove_engine::Level;

use super::options::{DataFolder, EngineOption, between};
use crate::stop::Stop;
use crate::terminal::{self, Colours, Link, Look, Manner, Opening};

/// Play in the terminal: on a full-screen board, or line by line
///
/// With no game named it opens a start menu. Press ? for the keys. Through a pipe it is always --plain.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("computer").args(["level", "rating", "match_me", "engine"]))]
#[command(after_help = "Examples:
  touchmove play
  touchmove play --level 3 --side black
  touchmove play --match-me
  touchmove play --white Anna --black Ben --clock 10+5
  touchmove play --continue
  touchmove play --name Anna 'http://192.168.1.5:8064/games/ID#invitation=CODE'
  touchmove play --plain --no-diagrams")]
pub struct Play {
    /// A game on a server: take the seat of an invitation, come back to it, or watch
    #[arg(conflicts_with_all = ["NewGameOptions", "game", "go_on", "engine"])]
    link: Option<String>,
    /// Your name on that server
    #[arg(long, requires = "link")]
    name: Option<String>,
    /// Go on with the latest unfinished game
    #[arg(long = "continue", conflicts_with_all = ["NewGameOptions", "game"])]
    go_on: bool,
    /// Open a game that was played here, by the id that "library list" shows
    #[arg(long, value_name = "ID", conflicts_with = "NewGameOptions")]
    game: Option<String>,
    #[command(flatten)]
    folder: DataFolder,
    #[command(flatten)]
    guest: EngineOption,
    #[command(flatten, next_help_heading = "A new game")]
    new: Option<NewGameOptions>,
    #[command(flatten, next_help_heading = "How it looks")]
    display: DisplayOptions,
}

#[derive(clap::Args)]
struct DisplayOptions {
    /// A line-by-line dialogue with no escape codes, for screen readers and scripts
    #[arg(long)]
    plain: bool,
    /// The same dialogue, but show the board only when asked
    #[arg(long)]
    no_diagrams: bool,
    /// The colours to use [default: by COLORTERM, TERM and NO_COLOR]
    #[arg(long, alias = "colors", value_enum, value_name = "KIND")]
    colours: Option<Colours>,
    /// Use only ASCII characters [default: if the locale is not UTF-8]
    #[arg(long)]
    ascii: bool,
    /// Show the pieces as letters, and never as pictures or chess symbols
    #[arg(long)]
    letters: bool,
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
    #[arg(long, value_enum, value_name = "RULES")]
    rules: Option<Rules>,
    /// The starting position
    #[arg(long, value_name = "FEN")]
    fen: Option<String>,
    /// Play Chess960, from a position drawn by lot unless --fen or --start-number names one
    #[arg(long)]
    chess960: bool,
    /// Start from this position of Chess960, from 0 to 959
    #[arg(long, value_name = "N", value_parser = between(0_u16, 959))]
    start_number: Option<u16>,
    /// Minutes each: 10, or 10+5 with five seconds of increment, or 10d5 with five of delay. 10/3 gives Black three
    #[arg(long, value_name = "TIME", value_parser = read_clock)]
    clock: Option<ClockRequest>,
    /// Play the computer, from 1 (for a child who has just learnt the moves) to 10 (full strength)
    #[arg(long, value_name = "N", value_parser = between(1_u8, 10))]
    level: Option<u8>,
    /// Play the computer at about this rating, from 100 to 2200
    #[arg(long, value_name = "N", value_parser = between(*Level::RATINGS.start(), *Level::RATINGS.end()))]
    rating: Option<u16>,
    /// Play the computer at the rating that your games here suggest, so that you win about half
    #[arg(long)]
    match_me: bool,
    /// Your side against the computer [default: white]
    #[arg(long, value_enum, requires = "computer")]
    side: Option<SideName>,
}

impl Play {
    pub fn run(self, language: Language) -> Result<(), Stop> {
        let terms = self.guest.terms()?;
        let opening = match (self.link, self.game, self.new) {
            (Some(link), ..) => Opening::Link { link: Link::read(&link).map_err(Stop::WrongCall)?, name: self.name },
            (_, Some(id), _) => Opening::Game(id),
            _ if self.go_on => Opening::Latest,
            (.., Some(new)) => Opening::New(new.with_fen_mended(language)?.settings(&terms)?),
            (.., None) => Opening::Unsaid(NewGameOptions::default().settings(&terms)?),
        };
        terminal::play(&self.folder.path()?, opening, terms, self.display.manner(), language)
    }
}

impl DisplayOptions {
    fn manner(&self) -> Manner {
        if self.plain
            || self.no_diagrams
            || !terminal::has_person()
            || env::var_os("TERM").is_some_and(|term| term == "dumb")
        {
            return Manner::Plain { has_diagrams: !self.no_diagrams };
        }
        let usual = Look::of_environment();
        let colours = self.colours.unwrap_or(usual.colours);
        Manner::FullScreen(Look { colours, is_ascii: self.ascii || usual.is_ascii, has_letters: self.letters })
    }
}

impl NewGameOptions {
    fn with_fen_mended(self, language: Language) -> Result<Self, Stop> {
        let Some(pasted) = self.fen.as_deref().filter(|fen| !fen.trim().is_empty()) else { return Ok(self) };
        let (fen, warnings) = mend_fen(pasted, self.chess960).map_err(Stop::Fault)?;
        warnings.iter().try_for_each(|warning| writeln!(io::stderr(), "{}", language.say(warning)))?;
        Ok(Self { fen: Some(fen), ..self })
    }

    fn settings(self, terms: &Terms) -> Result<Settings, Stop> {
        let Self { white, black, rules, fen, chess960, start_number, clock, level, rating, match_me, side } = self;
        let side = if side == Some(SideName::Black) { SideName::White } else { SideName::Black };
        let has_computer = level.is_some() || rating.is_some() || match_me || terms.guest.is_some();
        let computer = has_computer.then_some(ComputerRequest {
            side,
            level,
            rating,
            match_me: Some(match_me),
            guest_engine: Some(terms.guest.is_some()),
        });
        let chess960 = Some(chess960);
        let request =
            NewGame { rules, fen, chess960, start_number, white, black, clock, computer, ..NewGame::default() };
        terms.settings(&request).map_err(|fault| match fault.field {
            "fen" => Stop::Fault(fault.message),
            _ => Stop::WrongCall(fault.message),
        })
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
