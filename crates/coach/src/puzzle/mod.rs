//! Rated puzzles with one clearly best move, exercises from a player's own mistakes, and what both say about the player.
//!
//! ```
//! use touchmove_coach::puzzle::{Goal, Puzzle, Try};
//! use touchmove_rules::Variant;
//!
//! let puzzle = Puzzle::read("3r2k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 1;d8d2;e1e8;", Variant::Standard).unwrap();
//! assert_eq!(puzzle.goal(), Goal::Mate { moves: 1 });
//! let turn = puzzle.turn(0).unwrap();
//! assert_eq!(turn.judge(turn.position.judge("e1e8".parse()?)?), Try::Solved);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod collection;
mod habit;
mod learner;
mod lichess;
mod mistakes;
mod named_mates;
mod packing;
mod rater;
mod solution;
mod tagging;
#[cfg(test)]
mod tests;
mod theme;
mod traits;
mod turn;

use std::fmt;

pub use collection::{Collection, Difficulty, Entry, SHIPPED};
pub use habit::{FEWEST_GAMES, Frequency, Habit, Share, Trend};
pub use learner::{Learner, Outcome};
pub use lichess::PuzzleFault;
pub use mistakes::{Faults, Mistake, OpenTask, days_until_return};
pub use rater::{RATINGS, Rater, RatingModel};
pub use theme::{Theme, Themes};
use touchmove_rules::{Move, Position, Variant};
pub use traits::TRAITS;
pub use turn::{Rebuttal, Try, Turn};

use crate::motif::{Combination, Motif, Prize};

/// A position, the move that led to it, and the only good way on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    before: Position,
    /// `None` for a game's first move.
    lead_in: Option<Move>,
    /// It begins and ends with a move of the solver.
    solution: Vec<Move>,
    /// Best play after the solution, which shows that what was won is kept.
    sequel: Vec<Move>,
}

/// What the solver is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Checkmate.
    Mate {
        /// With so many moves of the solver.
        moves: usize,
    },
    /// To win material.
    Material,
    /// The one move that is much better than all others.
    BestMove,
}

impl Puzzle {
    /// The puzzle whose solution is the first `plies` of `line`, which are legal moves after `lead_in`. Some of the
    /// rest is kept to show what is won. `None` unless the solution ends with one of the solver's moves.
    pub fn new(before: &Position, lead_in: Move, line: &[Move], plies: usize) -> Option<Self> {
        let solution = line.get(..plies).filter(|_| plies % 2 == 1)?;
        Some(Self::cut(before, Some(lead_in), solution.to_vec(), line))
    }

    /// Reads what [`Display`](fmt::Display) writes: `FEN;LEAD-IN;SOLUTION;SEQUEL`, with the moves in UCI. `None` if a
    /// move is not legal, or the solution does not end with one of the solver's.
    pub fn read(text: &str, variant: Variant) -> Option<Self> {
        let [fen, lead_in, solution, sequel] = text.split(';').collect::<Vec<_>>().try_into().ok()?;
        let before = Position::from_fen_in(fen, variant).ok()?;
        let mut position = before;
        let mut play = |uci: &str| {
            let legal = position.judge(uci.parse().ok()?).ok()?;
            position = position.play_unchecked(legal);
            Some(legal)
        };
        let lead_in = if lead_in.is_empty() { None } else { Some(play(lead_in)?) };
        let solution: Vec<_> = solution.split_whitespace().map(&mut play).collect::<Option<_>>()?;
        let sequel = sequel.split_whitespace().map(&mut play).collect::<Option<_>>()?;
        (solution.len() % 2 == 1).then_some(Self { before, lead_in, solution, sequel })
    }

    /// The position in which the solver is first to move.
    pub fn start(&self) -> Position {
        self.lead_in.map_or(self.before, |lead_in| self.before.play_unchecked(lead_in))
    }

    /// A number that stays with the position.
    pub fn id(&self) -> u32 {
        (self.start().key() >> 32) as u32
    }

    /// The same puzzle with no more moves after its solution than it takes to show what is won.
    #[must_use]
    pub fn trimmed(&self) -> Self {
        let cut = |plies| Self { sequel: self.sequel[..plies].to_vec(), ..self.clone() };
        let won = self.combination();
        (0..self.sequel.len()).map(cut).find(|shorter| shorter.combination() == won).unwrap_or_else(|| self.clone())
    }

    /// The moves of both sides, from the solver's first to their last.
    pub fn solution(&self) -> &[Move] {
        &self.solution
    }

    /// What the solution wins. `None` if it only keeps the game alive, or wins later.
    pub fn combination(&self) -> Option<Combination> {
        let won = Combination::find(&self.start(), &self.line(), None)?;
        solution::is_complete(&won, self.solution.len()).then_some(won)
    }

    /// What the solver is asked for.
    pub fn goal(&self) -> Goal {
        match self.combination().map(|won| won.prize) {
            Some(Prize::Mate { moves }) => Goal::Mate { moves },
            Some(Prize::Material(_)) => Goal::Material,
            None => Goal::BestMove,
        }
    }

    /// The one motif that explains the solution from its first move on.
    pub fn theme(&self) -> Option<Motif> {
        let won = self.combination()?;
        match won.prize {
            Prize::Mate { .. } => Some(won.key().and_then(|key| key.motif()).unwrap_or(Motif::Mate)),
            Prize::Material(_) => won.key().filter(|key| key.ply == 0)?.motif(),
        }
    }

    /// The point at which the solver has found so many moves. `None` if that is all of them, or more.
    pub fn turn(&self, found: usize) -> Option<Turn> {
        let plies = found.checked_mul(2).filter(|&plies| plies < self.solution.len())?;
        let mut before = self.before;
        let mut last = self.lead_in;
        let mut position = self.start();
        for &next in &self.solution[..plies] {
            (before, last) = (position, Some(next));
            position = position.play_unchecked(next);
        }
        let is_last = plies + 1 == self.solution.len();
        Some(Turn { before, last, position, line: self.line().split_off(plies), is_last })
    }

    fn line(&self) -> Vec<Move> {
        [&self.solution[..], &self.sequel].concat()
    }

    fn in_uci(&self, moves: &[Move]) -> String {
        moves.iter().map(|one| one.uci(self.before.variant()).to_string()).collect::<Vec<_>>().join(" ")
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [lead_in, solution, sequel] =
            [self.lead_in.as_slice(), &self.solution, &self.sequel].map(|it| self.in_uci(it));
        write!(f, "{};{lead_in};{solution};{sequel}", self.before)
    }
}
