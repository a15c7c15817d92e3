//! Compares the levels with people, on games that the fit has not seen.

mod faults;
#[allow(dead_code, reason = "only the fit asks for the time")]
#[path = "../shared/games.rs"]
mod games;
mod judge;
mod likeness;
#[path = "../shared/margin.rs"]
mod margin;

use std::{error::Error, path::PathBuf};

use games::{Part, RatedGame};
use touchmove_engine::{GameSoFar, Level};
use touchmove_rules::{Move, Position};

const USAGE: &str = "usage: levels_match likeness|faults GAMES.pgn [--tuning] [--turns N]";

/// The first ply of move six.
const FIRST_PLY: usize = 10;
/// The lowest rating of each band.
const BANDS: [u16; 5] = [0, 1100, 1400, 1700, 2000];
const BAND_NAMES: [&str; 5] = ["under 1100", "1100 to 1399", "1400 to 1699", "1700 to 1999", "2000 and over"];

/// One decision by a person.
struct Turn {
    /// The game's index, by which margins are reckoned.
    game: usize,
    so_far: GameSoFar,
    played: Move,
    /// The person's, or the nearest that a level can have.
    rating: u16,
}

impl Turn {
    fn band(&self) -> usize {
        BANDS.partition_point(|&lowest| lowest <= self.rating) - 1
    }
}

/// The turns from move six on, in an order that is random and always the same.
fn turns(games: &[RatedGame]) -> impl Iterator<Item = Turn> {
    let plies = |(index, game): (usize, &RatedGame)| (FIRST_PLY..game.moves.len()).map(move |ply| (index, ply));
    let mut all: Vec<_> = games.iter().enumerate().flat_map(plies).collect();
    fastrand::Rng::with_seed(1).shuffle(&mut all);
    all.into_iter().filter_map(|(index, ply)| {
        let game = &games[index];
        let so_far = GameSoFar::new(Position::start(), &game.moves[..ply]).ok()?;
        let rating = game.ratings[ply % 2].clamp(*Level::RATINGS.start(), *Level::RATINGS.end());
        Some(Turn { game: index, so_far, played: game.moves[ply], rating })
    })
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = pico_args::Arguments::from_env();
    let command = arguments.subcommand()?;
    let part = if arguments.contains("--tuning") { Part::Tuning } else { Part::HeldOut };
    let count = arguments.opt_value_from_str("--turns")?;
    let path: PathBuf = arguments.opt_free_from_str()?.ok_or(USAGE)?;
    let games = games::read(&path, part)?;
    match command.as_deref() {
        Some("likeness") => likeness::report(turns(&games).take(count.unwrap_or(50_000))),
        Some("faults") => faults::report(turns(&games), count.unwrap_or(1_200)),
        _ => return Err(USAGE.into()),
    }
    Ok(())
}
