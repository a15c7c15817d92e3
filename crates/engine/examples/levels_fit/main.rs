//! Fits the levels' instinct and miss rates to people's games.

mod adam;
mod free_piece;
#[path = "../shared/games.rs"]
mod games;
mod misses;
mod network;

use std::{error::Error, fs, path::PathBuf};

use fastrand::Rng;
use games::{Part, RatedGame};
use network::{Guess, Network};
use touchmove_engine::{
    GameSoFar,
    fitting::{Description, Person, Sight},
};
use touchmove_rules::Position;

const USAGE: &str = "usage: levels_fit --out FILE [--turns 24000000] [--rate 0.003] [--old GAMES.pgn]... GAMES.pgn";

const BATCH: usize = 1024;
const REPORTS: usize = 10;
/// The rate rises over this share of the steps, and then falls to nothing.
const WARM_UP: f32 = 0.01;
/// The first plies are alike in many games, so a ply before this one is taken the less often the earlier it is.
const VARIED_PLY: usize = 10;
const TUNING_TURNS: usize = 40_000;
/// The miss rates are those of players below this rating.
const BEGINNER: u16 = 1300;

/// One decision by a person.
#[derive(Clone, Copy)]
struct Decision<'a> {
    game: &'a RatedGame,
    ply: u16,
    is_of_old_scale: bool,
}

impl Decision<'_> {
    /// The network's inputs and the index of the move played, if there was a choice.
    fn describe(self) -> Option<(Description, usize)> {
        let ply = usize::from(self.ply);
        let so_far = GameSoFar::new(Position::start(), &self.game.moves[..ply]).ok()?;
        let moves = so_far.position().legal_moves();
        let played = moves.iter().position(|&legal| legal == self.game.moves[ply]).filter(|_| moves.len() > 1)?;
        let person = Person {
            rating: self.game.ratings[ply % 2],
            seconds: self.game.seconds,
            is_of_old_scale: self.is_of_old_scale,
        };
        Some((Description::new(&so_far, &moves, person, &Sight::clear(so_far.position().turn())), played))
    }
}

fn decisions(games: &[RatedGame], is_of_old_scale: bool) -> impl Iterator<Item = Decision<'_>> {
    games
        .iter()
        .flat_map(move |game| (0..game.moves.len() as u16).map(move |ply| Decision { game, ply, is_of_old_scale }))
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = pico_args::Arguments::from_env();
    let out: PathBuf = arguments.opt_value_from_str("--out")?.ok_or(USAGE)?;
    let turns: usize = arguments.opt_value_from_str("--turns")?.unwrap_or(24_000_000);
    let rate: f32 = arguments.opt_value_from_str("--rate")?.unwrap_or(0.003);
    let mut old_games = Vec::new();
    for path in arguments.values_from_str::<_, PathBuf>("--old")? {
        old_games.extend(games::read(&path, Part::Fit)?);
    }
    let path: PathBuf = arguments.opt_free_from_str()?.ok_or(USAGE)?;
    let games = games::read(&path, Part::Fit)?;
    let tuning_games = games::read(&path, Part::Tuning)?;

    let mut rng = Rng::with_seed(1);
    let mut tuning: Vec<_> = decisions(&tuning_games, false).filter(|one| usize::from(one.ply) >= VARIED_PLY).collect();
    rng.shuffle(&mut tuning);
    let tuning: Vec<_> = tuning.iter().filter_map(|one| one.describe()).take(TUNING_TURNS).collect();
    let order = order(&games, &old_games, turns, &mut rng);
    let miss_rates = misses::rates(games.iter().filter(|game| game.ratings.iter().all(|&rating| rating < BEGINNER)));

    let mut network = Network::new(&mut rng);
    let steps = order.len().div_ceil(BATCH);
    let mut guesses = Vec::new();
    for (step, batch) in (1..).zip(order.chunks(BATCH)) {
        let described = batch.iter().filter_map(|one| one.describe());
        guesses.extend(described.map(|(turn, played)| network.learn(&turn, played, &mut rng)));
        let progress = step as f32 / steps as f32;
        network.step(rate * (progress / WARM_UP).min(1.0 - progress));
        if step * REPORTS % steps < REPORTS {
            let unseen: Vec<_> = tuning.iter().map(|(turn, played)| network.guess(turn, *played)).collect();
            println!("{:.0}%: fit {}; tuning {}", 100.0 * progress, summary(&guesses), summary(&unseen));
            guesses.clear();
            fs::write(&out, [&network.to_bytes(), &miss_rates[..]].concat())?;
        }
    }
    Ok(())
}

/// Passes over all games, and a last one over those of today's scale alone, which the levels are to resemble.
fn order<'a>(games: &'a [RatedGame], old_games: &'a [RatedGame], turns: usize, rng: &mut Rng) -> Vec<Decision<'a>> {
    let mut pass = |old_games: &'a [RatedGame]| {
        let all = decisions(games, false).chain(decisions(old_games, true));
        let mut kept: Vec<_> = all.filter(|one| rng.usize(..VARIED_PLY) <= one.ply.into()).collect();
        rng.shuffle(&mut kept);
        kept
    };
    let mut last = pass(&[]);
    last.truncate(turns / 6);
    let mut order = Vec::new();
    while order.len() + last.len() < turns {
        order.extend(pass(old_games));
    }
    order.truncate(turns - last.len());
    order.extend(last);
    order
}

fn summary(guesses: &[Guess]) -> String {
    let mean = |value: fn(&Guess) -> f64| guesses.iter().map(value).sum::<f64>() / guesses.len() as f64;
    let right = 100.0 * mean(|guess| f64::from(guess.is_right));
    format!("loss {:.3}, likeliest move played {right:.1}%", mean(|guess| guess.loss.into()))
}
