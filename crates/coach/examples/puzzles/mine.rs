//! Plays games between the levels, and notes each move that a short search can punish.
//!
//! Several levels propose a move at each turn, and the game goes on with one that keeps it open: once a side is far
//! ahead, every move wins, and no position is a puzzle any more.

use std::ops::Range;

use fastrand::Rng;
use touchmove_coach::{puzzle::Puzzle, review::Analyst};
use touchmove_engine::{Analysis, Control, Engine, GameSoFar, Level, Limits, Score};
use touchmove_rules::{Move, Position, Role};

const LEVELS: [u8; 5] = [2, 3, 4, 5, 6];
const GLANCE_NODES: u64 = 350;
pub const FIRST_CHECK_NODES: u64 = 4_000;
/// In centipawns: a game is open until a side is this far ahead,
const OPEN: i32 = 150;
/// and a move is a mistake if the other side is then this far ahead.
pub const WINNING: i32 = 260;
/// Pieces that are simply left to be taken are so common that one in this many is enough.
const FREE_PIECES: u8 = 25;
const MOST_PLIES: usize = 130;
const MOST_QUIET_PLIES: u32 = 16;
const FEWEST_PIECES: usize = 7;

/// Plays one game for each seed, and prints the puzzles.
pub fn run(seeds: Range<u64>) {
    let mut engine = Engine::new(1);
    let mut analyst = Analyst::new(false);
    for seed in seeds {
        engine.new_game();
        play(&mut engine, &mut analyst, &mut Rng::with_seed(seed));
    }
}

fn play(engine: &mut Engine, analyst: &mut Analyst, rng: &mut Rng) -> Option<()> {
    let mut game = GameSoFar::from(Position::start());
    for _ in 0..MOST_PLIES {
        let before = *game.position();
        if before.halfmove_clock() > MOST_QUIET_PLIES || before.board().occupied().len() < FEWEST_PIECES {
            break;
        }
        let mut sound = Vec::new();
        for proposed in proposals(&game, rng) {
            let after = before.play_unchecked(proposed);
            let seen = glance(engine, &after);
            let lead = seen.score().centipawns();
            if lead.abs() <= OPEN {
                sound.push(proposed);
            } else if lead >= WINNING && (!is_free_piece(&after, &seen) || rng.u8(..FREE_PIECES) == 0) {
                Puzzle::winning(analyst, &before, proposed, FIRST_CHECK_NODES).inspect(|puzzle| println!("{puzzle}"));
            }
        }
        let next = rng.choice(sound).or_else(|| rescue(engine, &before))?;
        game.play(next).ok()?;
    }
    Some(())
}

fn proposals(game: &GameSoFar, rng: &mut Rng) -> Vec<Move> {
    let mut moves = Vec::new();
    for level in LEVELS.into_iter().filter_map(Level::new) {
        let choice = level.choose(game, rng.u64(..), &Limits::default(), Control::untimed());
        moves.extend(choice.map(|choice| choice.best).filter(|chosen| !moves.contains(chosen)));
    }
    moves
}

pub fn glance(engine: &mut Engine, position: &Position) -> Analysis {
    engine.search(position, &[], &Limits::nodes(GLANCE_NODES), Control::untimed())
}

/// The engine's move, where no level has one that keeps the game open. `None` if the game is decided anyway.
fn rescue(engine: &mut Engine, position: &Position) -> Option<Move> {
    let found = engine.search(position, &[], &Limits::nodes(FIRST_CHECK_NODES / 2), Control::untimed());
    found.best_move().filter(|_| found.score().centipawns().abs() < 2 * WINNING)
}

/// Whether the best move is a capture that gives no check, and costs less than it wins.
fn is_free_piece(position: &Position, seen: &Analysis) -> bool {
    let is_plain = |best: Move| {
        let after = position.play_unchecked(best);
        let is_taken_back = seen.lines[0].moves.get(1).is_some_and(|reply| reply.to() == best.to());
        let is_safe = |prey: Role| !is_taken_back || prey.index() > best.role().index();
        position.captured_by(best).is_some_and(is_safe) && !after.is_check()
    };
    matches!(seen.score(), Score::Centipawns(_)) && seen.best_move().is_some_and(is_plain)
}
