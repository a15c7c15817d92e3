//! Lets a UCI engine play itself, and appends its quiet positions with their scores to a file for `train`.

#[allow(dead_code, reason = "the trainer uses the other half")]
#[path = "../shared/sample.rs"]
mod sample;
mod starts;
#[path = "../shared/uci_client.rs"]
mod uci_client;

use std::{error::Error, fs::File, io, io::Write, path::PathBuf};

use fastrand::Rng;
use sample::Sample;
use touchmove_rules::{Move, Position, Side};
use uci_client::{MATE, UciClient};

const USAGE: &str =
    "usage: label --engine COMMAND --out FILE [--depth 5] [--decided 300] [--positions 10000000] [--seed 1]";

/// This share of games goes on to the end, so that the network also knows lopsided positions.
const PLAYED_OUT: f32 = 0.12;
/// A game is given up as drawn after this many plies without a capture or pawn move.
const SHUFFLING: u32 = 20;
/// A search also meets positions after poor moves, so this share of lines is followed by a random move.
const RANDOM_MOVES: f32 = 0.04;
/// The score holds all along the line of best play, so one search labels several positions.
const PLIES_PER_SEARCH: usize = 3;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = pico_args::Arguments::from_env();
    let command: String = arguments.opt_value_from_str("--engine")?.ok_or(USAGE)?;
    let path: PathBuf = arguments.opt_value_from_str("--out")?.ok_or(USAGE)?;
    let limits = format!("depth {}", arguments.opt_value_from_str("--depth")?.unwrap_or(5));
    // Most games stop once a side leads by this many centipawns, because what follows teaches little.
    let decided = arguments.opt_value_from_str("--decided")?.unwrap_or(300);
    let wanted = arguments.opt_value_from_str("--positions")?.unwrap_or(10_000_000);
    let mut rng = Rng::with_seed(arguments.opt_value_from_str("--seed")?.unwrap_or(1));
    if !arguments.finish().is_empty() {
        return Err(USAGE.into());
    }

    let mut engine = UciClient::start(&command, &["Hash=1".to_owned()])?;
    let mut file = File::options().create(true).append(true).open(path)?;
    let mut written = 0;
    while written < wanted {
        let samples = play_game(&mut engine, &limits, decided, &mut rng)?;
        written += samples.len();
        file.write_all(&samples.into_iter().flat_map(Sample::to_bytes).collect::<Vec<_>>())?;
    }
    Ok(())
}

fn play_game(engine: &mut UciClient, limits: &str, decided: i32, rng: &mut Rng) -> io::Result<Vec<Sample>> {
    let last_lead = if rng.f32() < PLAYED_OUT { MATE } else { decided };
    let mut game = Game::new(starts::random(rng));
    let mut labelled = Vec::new();
    let mut winner = None;
    while game.now.halfmove_clock() < SHUFFLING && game.now.board().occupied().len() > 2 {
        let reply = engine.go(&game.anchor, &game.since_anchor, &game.now, limits)?;
        let mover = game.now.turn();
        let Some(score) = reply.centipawns.filter(|_| reply.best.is_some() && !reply.line.is_empty()) else { break };
        winner = (score.abs() >= decided).then_some(if score > 0 { mover } else { !mover });
        if score.abs() >= MATE {
            break;
        }
        for &attempt in reply.line.iter().take(PLIES_PER_SEARCH) {
            let best = uci_client::legal(&game.now, attempt).ok_or(io::Error::other("an illegal move in a line"))?;
            // The network is asked only once captures have been played out, so it learns from quiet positions alone.
            if !game.now.is_check() && game.now.captured_by(best).is_none() && best.promotion().is_none() {
                labelled.push((game.now, if game.now.turn() == mover { score } else { -score }));
            }
            game.play(best);
        }
        if score.abs() >= last_lead {
            break;
        }
        if let Some(random) = rng.choice(game.now.legal_moves()).filter(|_| rng.f32() < RANDOM_MOVES) {
            game.play(random);
        }
    }
    let half_points = |side: Side| winner.map_or(1, |winner| 2 * u8::from(winner == side));
    Ok(labelled.iter().map(|(seen, score)| Sample::new(seen, *score as i16, half_points(seen.turn()))).collect())
}

/// A game since its last capture or pawn move, which is all that an engine needs to see repetitions.
struct Game {
    anchor: Position,
    since_anchor: Vec<Move>,
    now: Position,
}

impl Game {
    fn new(start: Position) -> Self {
        Self { anchor: start, since_anchor: Vec::new(), now: start }
    }

    fn play(&mut self, legal: Move) {
        self.now = self.now.play_unchecked(legal);
        self.since_anchor.push(legal);
        if self.now.halfmove_clock() == 0 {
            *self = Self::new(self.now);
        }
    }
}
