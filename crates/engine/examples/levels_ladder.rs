//! Plays each rating against the one 200 below, and the first levels against two players who know only the moves.
//!
//! `cargo run --release -p touchmove-engine --example levels_ladder -- [--games N] [--seed N] [A:B …]`
//!
//! A player is a level, a rating, `random` or `grabber`. Games begin at the starting position, with sides alternating, and are
//! played to their end; repetition and the fifty-move rule are claimed at once.

#[allow(dead_code, reason = "the match counts positions")]
#[path = "shared/margin.rs"]
mod margin;

use std::{error::Error, str::FromStr};

use fastrand::Rng;
use margin::Tally;
use touchmove_engine::{Control, GameSoFar, Level, Limits};
use touchmove_rules::{Move, Position, Role, Side};

const USUAL_GAMES: usize = 400;
const USUAL_PAIRS: &str = "grabber:random 1:random 1:grabber 2:1 3:2 600:400 800:600 1000:800 1200:1000 1400:1200 \
    1600:1400 1800:1600 2000:1800 2200:2000 10:2200";
/// Games of level 10 are slow and one-sided, so there are fewer of them by this factor.
const FEWER_AT_FULL_STRENGTH: usize = 10;
/// Level 10 gets nodes instead of time here, so that the result repeats. It is a small part of a second.
const FULL_STRENGTH_NODES: u64 = 20_000;
const FIFTY_MOVES: u32 = 100;

#[derive(Clone, Copy, PartialEq)]
enum Player {
    Random,
    /// Mates in one if it can; else captures the biggest piece, whatever follows; else moves at random.
    Grabber,
    Computer(Level),
}

impl FromStr for Player {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match name {
            "random" => Ok(Self::Random),
            "grabber" => Ok(Self::Grabber),
            _ => name
                .parse()
                .ok()
                .and_then(Level::new)
                .or_else(|| Level::rated(name.parse().ok()?))
                .map(Self::Computer)
                .ok_or(format!("{name} is not a player: try 1 to 10, a rating, random or grabber")),
        }
    }
}

impl Player {
    fn choose(self, game: &GameSoFar, rng: &mut Rng) -> Option<Move> {
        let position = game.position();
        let mut moves = position.legal_moves();
        rng.shuffle(&mut moves);
        let booty = |&legal: &Move| {
            (position.play_unchecked(legal).is_checkmate(), position.captured_by(legal).map(Role::index))
        };
        match self {
            Self::Random => moves.first().copied(),
            Self::Grabber => moves.into_iter().max_by_key(booty),
            Self::Computer(level) => {
                Some(level.choose(game, rng.u64(..), &Limits::nodes(FULL_STRENGTH_NODES), Control::untimed())?.best)
            }
        }
    }
}

/// The winner, if there is one.
fn play(players: [Player; 2], rng: &mut Rng) -> Result<Option<Side>, Box<dyn Error>> {
    let mut game = GameSoFar::new(Position::start(), &[])?;
    let mut earlier = Vec::new();
    loop {
        let position = *game.position();
        if position.is_checkmate() {
            return Ok(Some(!position.turn()));
        }
        let board = position.board();
        let dead = board.occupied().len() <= 3 && (board.role(Role::Pawn) | board.straight_sliders()).is_empty();
        let threefold = earlier.iter().filter(|&before| position.repeats(before)).count() >= 2;
        if dead || threefold || position.halfmove_clock() >= FIFTY_MOVES {
            return Ok(None);
        }
        let Some(chosen) = players[position.turn().index()].choose(&game, rng) else { return Ok(None) };
        game.play(chosen)?;
        earlier.push(position);
    }
}

fn report(pair: &str, games: usize, seed: u64) -> Result<(), Box<dyn Error>> {
    let names = pair.split_once(':').ok_or(format!("{pair} is not a pair of players such as 5:4"))?;
    let first: Player = names.0.parse()?;
    let second: Player = names.1.parse()?;
    let is_slow = [first, second].contains(&Player::Computer(Level::FULL));
    let games = if is_slow { games.div_ceil(FEWER_AT_FULL_STRENGTH) } else { games };
    let mut rng = Rng::with_seed(seed);
    let mut score = Tally::default();
    let mut results = [0; 3];
    for game in 0..games {
        let (players, side) =
            if game % 2 == 0 { ([first, second], Side::White) } else { ([second, first], Side::Black) };
        let half_points = play(players, &mut rng.fork())?.map_or(1, |winner| if winner == side { 2 } else { 0 });
        results[half_points] += 1;
        score.add(game, half_points as f64 / 2.0);
    }
    let [lost, drawn, won] = results;
    let elo = 400.0 * (score.mean() / (1.0 - score.mean())).log10();
    let elo = if elo.is_finite() { format!("{elo:+.0}") } else { String::new() };
    println!("| {} | {} | {won} | {drawn} | {lost} | {} | {elo} |", names.0, names.1, score.percent());
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = pico_args::Arguments::from_env();
    let games = arguments.opt_value_from_str("--games")?.unwrap_or(USUAL_GAMES);
    let seed = arguments.opt_value_from_str("--seed")?.unwrap_or(1);
    let mut pairs: Vec<String> = arguments.finish().iter().map(|pair| pair.to_string_lossy().into()).collect();
    if pairs.is_empty() {
        pairs.extend(USUAL_PAIRS.split(' ').map(String::from));
    }
    println!("| player | against | won | drawn | lost | score, % | Elo |\n|{}", " --- |".repeat(7));
    pairs.iter().try_for_each(|pair| report(pair, games, seed))
}
