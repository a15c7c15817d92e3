//! Reads people's games and splits them into the parts for fitting, tuning and testing.

use std::{error::Error, fs, path::Path};

use touchmove_notation::pgn;
use touchmove_rules::{Move, Position};

/// A game's length is reckoned as its base time and this many increments.
const USUAL_MOVES: u32 = 40;

/// What a game is used for. The split is by game, because the positions of one game resemble each other.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Fit,
    /// For choosing a network's size and the levels' settings.
    Tuning,
    HeldOut,
}

impl Part {
    fn of_game(index: usize) -> Self {
        match index % 20 {
            0 => Self::HeldOut,
            10 => Self::Tuning,
            _ => Self::Fit,
        }
    }
}

pub struct RatedGame {
    /// From the starting position.
    pub moves: Vec<Move>,
    /// White's and Black's.
    pub ratings: [u16; 2],
    /// What each player had for the whole game.
    pub seconds: u32,
}

/// The games in `part` of a PGN file that begin at the starting position and have both ratings.
pub fn read(path: &Path, part: Part) -> Result<Vec<RatedGame>, Box<dyn Error>> {
    let text = fs::read_to_string(path).map_err(|fault| format!("{}: {fault}", path.display()))?;
    let mut games = Vec::new();
    for (_, entry) in pgn::read(&text).enumerate().filter(|&(index, _)| Part::of_game(index) == part) {
        let game = entry.into_result().map_err(|fault| format!("{}:{fault}", path.display()))?;
        games.extend(rated(&game));
    }
    if games.is_empty() { Err(format!("{}: too few rated games", path.display()).into()) } else { Ok(games) }
}

fn rated(game: &pgn::Game) -> Option<RatedGame> {
    let rating = |tag| game.tags.get(tag)?.parse().ok();
    let ratings = [rating("WhiteElo")?, rating("BlackElo")?];
    let seconds = game.tags.get("TimeControl").and_then(seconds_in).unwrap_or(u32::MAX);
    (game.start == Position::start()).then(|| RatedGame { moves: game.moves().collect(), ratings, seconds })
}

fn seconds_in(time_control: &str) -> Option<u32> {
    let (base, increment) = time_control.split_once('+')?;
    increment.parse::<u32>().ok()?.checked_mul(USUAL_MOVES)?.checked_add(base.parse().ok()?)
}
