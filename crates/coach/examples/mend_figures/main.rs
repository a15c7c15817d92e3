//! Puts slips into real games, and counts how often the mender offers the true game.
//!
//! `xzcat games.pgn.xz | cargo run --release -p touchmove-coach --example mend_figures -- --every 20`
//!
//! `--every N` takes the games whose index is divisible by N. `--sheets N` makes N sheets of each rarer kind, ten times
//! as many with one wrong sign, and four times as many with two. Only sheets that cannot be played count.

mod slips;

use std::error::Error;
use std::io;
use std::time::{Duration, Instant};

use fastrand::Rng;
use touchmove_coach::mend::repairs;
use touchmove_notation::pgn::{self, Batches, Entry, Keep, Reader};
use touchmove_notation::{Letters, san};

use self::slips::{KINDS, Kind};

const SHORTEST_GAME: usize = 10;

#[derive(Default)]
struct Tally {
    first: usize,
    offered: usize,
    times: Vec<Duration>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = pico_args::Arguments::from_env();
    let every = arguments.opt_value_from_str("--every")?.unwrap_or(1);
    let sheets: usize = arguments.opt_value_from_str("--sheets")?.unwrap_or(100);
    let only: Option<String> = arguments.opt_value_from_str("--only")?;
    let entries = Reader::new(io::stdin()).keep(Keep::MainLine).step_by(every).map_while(Result::ok);
    let is_usable = |entry: &Entry| entry.fault.is_none() && entry.plies >= SHORTEST_GAME;
    let games: Vec<_> = entries.filter(is_usable).map(|entry| entry.game).take(20 * sheets).collect();
    println!("| slip | sheets | true game first | among the three | median | longest |");
    println!("| --- | ---: | ---: | ---: | ---: | ---: |");
    for kind in KINDS.iter().filter(|kind| only.as_ref().is_none_or(|only| kind.name.contains(only))) {
        measure(kind, &games, sheets * kind.weight);
    }
    Ok(())
}

fn measure(kind: &Kind, games: &[pgn::Game], sheets: usize) {
    let mut rng = Rng::with_seed(1);
    let mut tallies = vec![(kind.name, Tally::default())];
    let slipped = games.iter().filter_map(|game| {
        let cells: Vec<_> =
            game.positions().zip(game.moves()).map(|(at, legal)| san(&at, legal, Letters::English)).collect();
        Some((game, kind.apply(&cells, &mut rng)?))
    });
    for (game, (text, detail)) in slipped.take(sheets) {
        let began = Instant::now();
        let place = place_of(game, &text);
        let time = began.elapsed();
        if let Some(detail) = detail.filter(|&detail| tallies.iter().all(|&(name, _)| name != detail)) {
            tallies.push((detail, Tally::default()));
        }
        for (_, tally) in tallies.iter_mut().filter(|(name, _)| *name == kind.name || Some(*name) == detail) {
            tally.first += usize::from(place == Some(0));
            tally.offered += usize::from(place.is_some());
            tally.times.push(time);
        }
    }
    tallies.into_iter().for_each(|(name, tally)| tally.print(name));
}

/// Where the true game stands among the repairs of a text.
fn place_of(game: &pgn::Game, text: &str) -> Option<usize> {
    let mut entries = Batches::new(text.as_bytes()).next()?.ok()?.entries(Keep::MainLine);
    let entry = entries.next()?;
    let (sheet, _) = entries.scoresheet(&entry)?;
    repairs(&sheet).iter().position(|repair| repair.moves.iter().copied().eq(game.moves()))
}

impl Tally {
    fn print(mut self, name: &str) {
        self.times.sort();
        let sheets = self.times.len();
        let percent = |count: usize| 100.0 * count as f64 / sheets as f64;
        let (first, offered) = (percent(self.first), percent(self.offered));
        let millis = |time: Option<&Duration>| time.map_or(0.0, |time| time.as_secs_f64() * 1000.0);
        let (median, longest) = (millis(self.times.get(sheets / 2)), millis(self.times.last()));
        println!("| {name} | {sheets} | {first:.1}% | {offered:.1}% | {median:.0} ms | {longest:.0} ms |");
    }
}
