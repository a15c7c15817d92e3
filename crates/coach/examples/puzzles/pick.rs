//! Sorts what was mined by motif and difficulty, and keeps what a deep search confirms.

use std::collections::HashSet;

use touchmove_coach::{
    motif::Motif,
    puzzle::{Difficulty, Puzzle, THEMES, shipped},
    review::Analyst,
};
use touchmove_engine::{Control, GameSoFar, Level, Limits};
use touchmove_rules::{Move, Position, Role};

/// The cheaper search turns most of the unsound ones away.
const CHECKS: [u64; 2] = [25_000, 400_000];
/// So many of each motif are rated.
const MOST_RATED: usize = 1_200;
const RATING_LEVELS: [u8; 4] = [3, 4, 5, 6];
const RATING_SEEDS: u64 = 4;
/// Where each difficulty begins among a motif's puzzles, from the easiest to the hardest, in percent.
const BEGINNINGS: [usize; 3] = [0, 45, 85];

fn wanted(theme: Motif) -> [usize; 3] {
    match theme {
        Motif::Mate => [60, 35, 15],
        Motif::HangingPiece => [52, 18, 10],
        Motif::Fork => [35, 25, 15],
        _ => [26, 18, 12],
    }
}

/// Prints the shipped puzzles, and as many of the found ones as fill the gaps among them.
pub fn run(found: &[Puzzle]) {
    let likenesses = shipped().iter().flat_map(|one| likenesses(&one.puzzle)).collect();
    let mut picker = Picker { analyst: Analyst::new(false), likenesses };
    for &theme in THEMES {
        let mut pool: Vec<_> = found.iter().filter(|puzzle| puzzle.theme() == Some(theme)).take(MOST_RATED).collect();
        pool.sort_by_cached_key(|puzzle| hardness(puzzle));
        let cuts = [BEGINNINGS.map(|percent| pool.len() * percent / 100).to_vec(), vec![pool.len()]].concat();
        for (index, difficulty) in Difficulty::ALL.into_iter().enumerate() {
            let known = shipped().iter().filter(|one| (one.theme, one.difficulty) == (theme, difficulty));
            let mut kept: Vec<_> = known.map(|one| one.puzzle.clone()).collect();
            let band = &pool[cuts[index]..cuts[index + 1]];
            let missing = wanted(theme)[index].saturating_sub(kept.len());
            kept.extend(band.iter().filter_map(|puzzle| picker.confirm(puzzle, theme)).take(missing));
            kept.sort_by_cached_key(hardness);
            for puzzle in &kept {
                println!("{};{theme};{};{puzzle}", id(puzzle), difficulty.name());
            }
            eprintln!("{theme}, {}: {} of {}", difficulty.name(), kept.len(), wanted(theme)[index]);
        }
    }
}

fn id(puzzle: &Puzzle) -> String {
    format!("{:08x}", puzzle.start().key() >> 32)
}

/// A move more to find counts most, then how often the levels miss the first, and then how full the board is.
fn hardness(puzzle: &Puzzle) -> usize {
    let start = puzzle.start();
    let first = puzzle.solution()[0];
    let game = GameSoFar::from(start);
    let misses = |level: Level, seed| {
        let chosen = level.choose(&game, seed, &Limits::default(), Control::untimed());
        chosen.is_none_or(|chosen| chosen.best != first && !start.play_unchecked(chosen.best).is_checkmate())
    };
    let levels = RATING_LEVELS.into_iter().filter_map(Level::new);
    let missed: usize = levels.map(|level| (0..RATING_SEEDS).filter(|&seed| misses(level, seed)).count()).sum();
    20 * puzzle.solution().len() + 2 * missed + start.board().occupied().len()
}

/// Two puzzles are too much alike if they have the same solution, or the solver has the same pawns and king.
#[derive(PartialEq, Eq, Hash)]
enum Likeness {
    Solution(Vec<String>),
    Camp(u64),
}

fn likenesses(puzzle: &Puzzle) -> [Likeness; 2] {
    [Likeness::Solution(puzzle.solution().iter().map(Move::to_string).collect()), Likeness::Camp(camp(&puzzle.start()))]
}

struct Picker {
    analyst: Analyst,
    likenesses: HashSet<Likeness>,
}

impl Picker {
    fn confirm(&mut self, mined: &Puzzle, theme: Motif) -> Option<Puzzle> {
        let likenesses = likenesses(mined);
        if likenesses.iter().any(|likeness| self.likenesses.contains(likeness)) {
            return None;
        }
        let turn = mined.turn(0)?;
        let mut confirmed = None;
        for nodes in CHECKS {
            let puzzle = Puzzle::winning(&mut self.analyst, &turn.before, turn.last, nodes)?;
            let is_same = puzzle.theme() == Some(theme) && puzzle.solution().len() == mined.solution().len();
            confirmed = Some(is_same.then_some(puzzle)?);
        }
        self.likenesses.extend(likenesses);
        confirmed
    }
}

fn camp(position: &Position) -> u64 {
    (position.board().pieces(position.turn(), Role::Pawn) | position.king(position.turn())).0
}
