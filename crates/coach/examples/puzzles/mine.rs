//! Plays games between the levels, and looks for the moves that could be punished on the way.
//!
//! Each search is dearer than the one before it, and only a kind of puzzle that is still wanted gets the dearest. The
//! solver is never the side that is ahead, for which almost any move would do.

use std::{cmp::Reverse, ops::Range};

use fastrand::Rng;
use touchmove_coach::{
    motif::{Combination, worth},
    puzzle::{Collection, Puzzle, Theme},
};
use touchmove_engine::{Control, GameSoFar, Level, Limits};
use touchmove_rules::{Move, Position, Role};

use crate::{forcing, mates, prover::Prover, stock::Stock, traps};

/// These propose a move in turn, until one leaves nothing to be taken.
const LEVELS: [u8; 3] = [3, 4, 5];
/// In pawns: a solver who is further behind than this can win only by a mate,
const WITHIN_REACH: i32 = 2;
/// and the game is decided with this lead.
const DECIDED: i32 = 10;
const MOST_PLIES: usize = 170;
const MOST_QUIET_PLIES: u32 = 16;
/// Earlier positions are the same in many games, so they are only played through.
const OPENING_MOVES: u32 = 3;
const LONGEST_FORCING: usize = 3;
const LONGEST_MATE: usize = 4;
/// Pieces that are simply left to be taken are so common that one in this many is enough.
const PLAIN_LOSSES: u8 = 3;
const MOST_TRIES: usize = 2;

struct Miner {
    prover: Prover,
    stock: Stock,
    rng: Rng,
    /// The first moves of the combinations that were looked at in this game.
    tried: Vec<Move>,
}

/// Plays one game for each seed, and prints the puzzles that `known` lacks.
pub fn run(seeds: Range<u64>, known: &Collection) {
    let mut miner = Miner { prover: Prover::new(), stock: Stock::default(), rng: Rng::with_seed(0), tried: Vec::new() };
    known.entries().iter().for_each(|entry| miner.stock.add(&entry.puzzle()));
    for seed in seeds {
        miner.rng.seed(seed);
        miner.tried.clear();
        miner.play();
        eprint!("\rseed {seed}");
    }
}

impl Miner {
    fn play(&mut self) -> Option<()> {
        let mut game = GameSoFar::from(Position::start());
        let mut last = None;
        for _ in 0..MOST_PLIES {
            let before = *game.position();
            let lead = lead(&before);
            let is_over = lead.abs() > DECIDED && !self.stock.wants_sparse_mates();
            if is_over || before.halfmove_clock() > MOST_QUIET_PLIES {
                break;
            }
            let is_open = before.fullmove_number() > OPENING_MOVES && (0..=DECIDED).contains(&lead);
            if is_open {
                self.try_every_move(&before, last);
            }
            let next = self.next_move(&game, is_open && lead <= WITHIN_REACH)?;
            self.try_mate(&before, next, 1);
            game.play(next).ok()?;
            last = Some((before, next));
        }
        Some(())
    }

    /// The levels' own moves get a search, which also sees tactics that begin without a check or a capture.
    fn next_move(&mut self, game: &GameSoFar, is_searched: bool) -> Option<Move> {
        let before = game.position();
        let mut proposed = None;
        for level in LEVELS {
            let choice = Level::new(level)?.choose(game, self.rng.u64(..), &Limits::default(), Control::untimed())?;
            let is_plain = forcing::shortest_win(before, choice.best, 1).is_some();
            proposed = Some(choice.best);
            let is_lost =
                is_searched && (!is_plain || self.rng.u8(..PLAIN_LOSSES) == 0) && self.try_win(before, choice.best);
            if !is_plain && !is_lost {
                break;
            }
        }
        proposed
    }

    /// Combinations are rare after the levels' moves, and cheap to look for after all the others.
    fn try_every_move(&mut self, before: &Position, last: Option<(Position, Move)>) {
        let is_within_reach = lead(before) <= WITHIN_REACH;
        let mut moves = before.legal_moves();
        self.rng.shuffle(&mut moves);
        let with_win = |&tried: &Move| (tried, forcing::shortest_win(before, tried, LONGEST_FORCING));
        let mut wins: Vec<_> = moves.iter().map(with_win).collect();
        if is_within_reach && wins.iter().filter(|(_, win)| win.is_none()).count() == 1 {
            self.try_defence(last);
        }
        // A position gives one puzzle at most, and the long ones are scarce.
        wins.sort_by_key(|(_, win)| Reverse(win.map(|(_, moves)| moves)));
        for (tried, win) in wins {
            let (first, is_wanted) = match win {
                Some((_, 1)) => {
                    self.try_mate(before, tried, 1);
                    continue;
                }
                Some((first, moves)) => (Some(first), self.stock.lacks_theme(Theme::Advantage, moves)),
                None => (traps::trapping_move(before, tried), true),
            };
            let is_new = first.is_some_and(|first| self.is_new(first));
            if is_new && !self.try_mate(before, tried, LONGEST_MATE) && is_within_reach && is_wanted {
                self.try_win(before, tried);
            }
        }
    }

    /// A threat may last for many moves, and what was no puzzle twice will hardly become one.
    fn is_new(&mut self, first: Move) -> bool {
        self.tried.push(first);
        self.tried.iter().filter(|&&earlier| earlier == first).count() <= MOST_TRIES
    }

    /// Whether the move seems to lose.
    fn try_win(&mut self, before: &Position, lead_in: Move) -> bool {
        let start = before.play_unchecked(lead_in);
        let Some(seen) = self.prover.glance_at_win(&start) else { return false };
        let is_wanted = sketch(before, lead_in, &seen.moves).is_none_or(|sketch| self.stock.wants(&sketch));
        if is_wanted && self.prover.seems_alone(&start, &seen) {
            let draft = self.prover.draft_win(before, lead_in);
            self.offer(draft);
        }
        true
    }

    /// Whether there is a mate.
    fn try_mate(&mut self, before: &Position, lead_in: Move, most: usize) -> bool {
        let Some(line) = mates::by_checks(&before.play_unchecked(lead_in), most) else { return false };
        self.offer(Puzzle::new(before, lead_in, &line, line.len()));
        true
    }

    fn try_defence(&mut self, last: Option<(Position, Move)>) {
        let last = last.filter(|_| self.stock.lacks_theme(Theme::DefensiveMove, 1));
        let draft = last.and_then(|(before, lead_in)| self.prover.draft_defence(&before, lead_in));
        self.offer(draft);
    }

    fn offer(&mut self, draft: Option<Puzzle>) {
        if let Some(puzzle) = draft.filter(|puzzle| self.stock.wants(puzzle) && self.prover.proves(puzzle)) {
            println!("{puzzle}");
            self.stock.add(&puzzle);
        }
    }
}

/// By how many pawns the side to move is ahead.
fn lead(position: &Position) -> i32 {
    let count = |side, role| position.board().pieces(side, role).len() as i32;
    Role::ALL.into_iter().map(|role| worth(role) * (count(position.turn(), role) - count(!position.turn(), role))).sum()
}

/// The puzzle that a short line already shows, if it does.
fn sketch(before: &Position, lead_in: Move, line: &[Move]) -> Option<Puzzle> {
    let won = Combination::find(&before.play_unchecked(lead_in), line, Some(before))?;
    Puzzle::new(before, lead_in, line, (won.moves.len() - 1) / 2 * 2 + 1)
}
