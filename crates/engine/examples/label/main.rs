//! Labels the quiet positions of people's games, and of walks that branch off from them, and writes them for `train`.

#[allow(dead_code, reason = "the search uses the rest")]
#[path = "../../src/exchange.rs"]
mod exchange;
#[allow(dead_code, reason = "the labeller needs no ratings")]
#[path = "../shared/games.rs"]
mod games;
#[allow(dead_code, reason = "the trainer uses the other half")]
#[path = "../shared/sample.rs"]
mod sample;
mod starts;
mod teacher;
mod walk;

use std::{
    error::Error,
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::PathBuf,
};

use fastrand::Rng;
use games::Part;
use sample::Sample;
use teacher::Teacher;
use touchmove_rules::{Move, Position};

const USAGE: &str = "usage: label --teacher FILE.nnue --out FILE [--seed 1] GAMES.pgn...";

/// The first plies are alike in many games, so a ply before this one is taken the less often the earlier it is.
const VARIED_PLY: usize = 14;
const SHORT_WALK: Walk = Walk { plies: 5, careless: 0.15 };
const LONG_WALK: Walk = Walk { plies: 80, careless: 0.02 };
/// This share of walks is long.
const LONG_WALKS: f32 = 0.025;
/// A position in which a side leads by more centipawns teaches little, and is kept the less often the greater the lead.
const DECIDED: f32 = 300.0;

#[derive(Clone, Copy)]
struct Walk {
    plies: usize,
    careless: f32,
}

struct Labeller {
    teacher: Teacher,
    rng: Rng,
    out: BufWriter<File>,
    written: usize,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = pico_args::Arguments::from_env();
    let network: PathBuf = arguments.opt_value_from_str("--teacher")?.ok_or(USAGE)?;
    let out: PathBuf = arguments.opt_value_from_str("--out")?.ok_or(USAGE)?;
    let rng = Rng::with_seed(arguments.opt_value_from_str("--seed")?.unwrap_or(1));
    let teacher = Teacher::read(&fs::read(network)?)?;
    let mut labeller = Labeller { teacher, rng, out: BufWriter::new(File::create(out)?), written: 0 };
    for path in arguments.finish() {
        for game in games::read(path.as_ref(), Part::Fit)? {
            labeller.follow(&game.moves)?;
            let start = starts::random(&mut labeller.rng);
            labeller.walk(start, LONG_WALK)?;
        }
        println!("{}: {} positions so far", path.display(), labeller.written);
    }
    Ok(labeller.out.flush()?)
}

impl Labeller {
    fn follow(&mut self, moves: &[Move]) -> io::Result<()> {
        let mut position = Position::start();
        for (ply, &played) in moves.iter().enumerate() {
            position = position.play_unchecked(played);
            if self.rng.usize(..VARIED_PLY) <= ply {
                let quiet = walk::settle(position);
                self.label(&quiet)?;
                let walk = if self.rng.f32() < LONG_WALKS { LONG_WALK } else { SHORT_WALK };
                self.walk(quiet, walk)?;
            }
        }
        Ok(())
    }

    /// Labels every second position, since neighbours are much alike.
    fn walk(&mut self, mut position: Position, walk: Walk) -> io::Result<()> {
        let parity = self.rng.usize(..2);
        for ply in 0..walk.plies + parity {
            let Some(next) = walk::step(&position, walk.careless, &mut self.rng) else { break };
            position = next;
            if ply % 2 == parity {
                self.label(&position)?;
            }
        }
        Ok(())
    }

    fn label(&mut self, position: &Position) -> io::Result<()> {
        if position.is_check() {
            return Ok(());
        }
        let centipawns = self.teacher.evaluate(position);
        if self.rng.f32() * centipawns.abs() as f32 > DECIDED {
            return Ok(());
        }
        self.written += 1;
        self.out.write_all(&Sample::new(position, centipawns as i16).to_bytes())
    }
}
