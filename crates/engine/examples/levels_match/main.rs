//! Compares the levels with people, on games that the fit has not seen.
//!
//! `cargo run --release -p touchmove-engine --example levels_match -- GAMES.pgn [--tuning] [--every N] [LEVEL …]`
//!
//! `--tuning` takes the games that are set aside for tuning instead of the held-out ones. The judge looks at one
//! position in `--every`.

#[path = "../levels_shared/free_piece.rs"]
mod free_piece;
#[path = "../levels_shared/games.rs"]
mod games;
mod judge;
#[path = "../levels_shared/margin.rs"]
mod margin;

use std::error::Error;

use free_piece::{FreePiece, cannot_be_recaptured};
use games::Part;
use judge::Judge;
use margin::Tally;
use touchmove_engine::{Control, GameSoFar, Level, Limits};
use touchmove_rules::{Move, Position, Role};

/// The first ply of move six.
const FIRST_PLY: usize = 10;
const USUAL_EVERY: usize = 5;
/// Level 10 gets nodes instead of time here, so that the result repeats.
const FULL_STRENGTH_NODES: u64 = 5_000;
/// A blunder throws away this share of a point or more.
const BLUNDER: f64 = 0.15;
/// A move over this many squares or more is long.
const LONG: u8 = 3;

/// What is measured for people and for each level.
#[derive(Default)]
struct Record {
    same_move: Tally,
    loss: Tally,
    blunders: Tally,
    queen_drops: Tally,
    captures: Tally,
    checks: Tally,
    /// Free pieces left: to a recapture, a long bishop move, a backward move, or another; whichever fits first.
    misses: [Tally; 4],
}

/// A level, or the person who played the game.
#[derive(Clone, Copy)]
struct Player(Option<Level>);

impl Player {
    fn choose(self, game: &GameSoFar, index: usize, played: Move) -> Move {
        let limits = Limits::nodes(FULL_STRENGTH_NODES);
        let choice = self.0.and_then(|level| level.choose(game, index as u64, &limits, Control::untimed()));
        choice.map_or(played, |choice| choice.best)
    }
}

fn miss_kind(free: &FreePiece, game: &[Move]) -> usize {
    let from = free.capture.from();
    let to = free.capture.to();
    let side = free.position.turn();
    let long_bishop = free.capture.role() == Role::Bishop && from.distance(to) >= LONG;
    let backward = to.rank().seen_by(side) < from.rank().seen_by(side);
    [free.is_recapture(game), long_bishop, backward].into_iter().take_while(|&is_kind| !is_kind).count()
}

/// Whether the move leaves the queen to be captured for less than a queen, when another move would not.
fn drops_queen(position: &Position, chosen: Move) -> bool {
    let drops = |legal: Move| {
        let after = position.play_unchecked(legal);
        let captures = after.legal_moves_onto(after.board().pieces(position.turn(), Role::Queen));
        let wins = |capture: Move| capture.role() != Role::Queen || cannot_be_recaptured(&after, capture);
        position.captured_by(legal) != Some(Role::Queen) && captures.into_iter().any(wins)
    };
    drops(chosen) && !position.legal_moves().into_iter().all(drops)
}

fn measure(player: Player, games: &[Vec<Move>], every: usize, judge: &mut Judge) -> Result<Record, Box<dyn Error>> {
    let mut record = Record::default();
    for (index, moves) in games.iter().enumerate().filter(|(_, moves)| moves.len() > FIRST_PLY) {
        let mut game = GameSoFar::new(Position::start(), &moves[..FIRST_PLY])?;
        let free_pieces = FreePiece::all_in(moves);
        for (ply, &played) in moves.iter().enumerate().skip(FIRST_PLY) {
            let position = *game.position();
            let chosen = player.choose(&game, index, played);
            record.same_move.add(index, f64::from(chosen == played));
            record.queen_drops.add(index, f64::from(drops_queen(&position, chosen)));
            record.captures.add(index, f64::from(position.captured_by(chosen).is_some()));
            record.checks.add(index, f64::from(position.play_unchecked(chosen).is_check()));
            if (index + ply) % every == 0 {
                let loss = judge.loss(&position, chosen);
                record.loss.add(index, loss);
                record.blunders.add(index, f64::from(loss >= BLUNDER));
            }
            if let Some(free) = free_pieces.iter().find(|free| free.ply == ply)
                && let Some(missed) = free.is_missed_by(chosen)
            {
                record.misses[miss_kind(free, moves)].add(index, f64::from(missed));
            }
            game.play(played)?;
        }
    }
    Ok(record)
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = pico_args::Arguments::from_env();
    let part = if arguments.contains("--tuning") { Part::Tuning } else { Part::HeldOut };
    let every = arguments.opt_value_from_str("--every")?.unwrap_or(USUAL_EVERY).max(1);
    let path: String = arguments.opt_free_from_str()?.ok_or("usage: levels_match GAMES.pgn [LEVEL …]")?;
    let mut levels = Vec::new();
    while let Some(number) = arguments.opt_free_from_str()? {
        levels.push(Level::new(number).ok_or(format!("{number} is not a level: try 1 to 10"))?);
    }
    if levels.is_empty() {
        levels.extend(Level::all());
    }
    let games = games::read(&path, part)?;
    let mut judge = Judge::default();
    println!("All figures are in percent. The last four are the free pieces that are left, by kind of capture.\n");
    println!(
        "| player | same move | loss | blunders | queen dropped | captures | checks | recapture | long bishop | backward | other |"
    );
    println!("|{}", " --- |".repeat(11));
    let mut counts = None;
    for level in [None].into_iter().chain(levels.into_iter().map(Some)) {
        let Record { same_move, loss, blunders, queen_drops, captures, checks, misses } =
            measure(Player(level), &games, every, &mut judge)?;
        let cells: Vec<_> = [&same_move, &loss, &blunders, &queen_drops, &captures, &checks]
            .into_iter()
            .chain(&misses)
            .map(Tally::percent)
            .collect();
        println!("| {} | {} |", level.map_or("people".into(), |level| level.to_string()), cells.join(" | "));
        counts.get_or_insert((same_move.count(), loss.count(), misses.map(|tally| tally.count())));
    }
    let (positions, judged, free) = counts.unwrap_or_default();
    println!("\n{} games, {positions} positions, {judged} judged; people's free pieces: {free:?}", games.len());
    Ok(())
}
