//! Finds out whether a position has one clearly best move, and how the win goes on from there.

use touchmove_engine::Score;
use touchmove_rules::{Move, Position};

use super::Puzzle;
use crate::{
    motif::{Combination, Prize},
    review::{Analyst, Finding, chances},
};

/// A move is clearly best if the next best has this many points less of winning chances: well beyond a blunder.
const CLEAR_LEAD: f64 = 20.0;
/// A forced mate needs a smaller lead, since the solver is told to look for it.
const LEAD_OF_MATE: f64 = 5.0;
/// The most moves of the solver's own.
const LONGEST: i32 = 3;
/// A puzzle wins at least so many pawns.
const WORTHWHILE: i32 = 2;
const SEQUEL_PLIES: usize = 5;

impl Puzzle {
    /// The puzzle that `lead_in` gives the other side: a mate or a gain of material, with one clearly best move at
    /// each step. Each step is searched for about `nodes`.
    pub fn winning(analyst: &mut Analyst, before: &Position, lead_in: Move, nodes: u64) -> Option<Self> {
        Self::winning_from(analyst, before, Some(lead_in), nodes)
    }

    fn winning_from(analyst: &mut Analyst, before: &Position, lead_in: Option<Move>, nodes: u64) -> Option<Self> {
        let start = lead_in.map_or(*before, |lead_in| before.play_unchecked(lead_in));
        let mut position = start;
        let mut solution = Vec::new();
        for _ in 0..LONGEST {
            let best = clearly_best(analyst, &position, nodes)?;
            let line = [&solution[..], &best.line].concat();
            let plies = solution.len() + 1;
            // Counted from before the lead-in, so that merely taking back is no puzzle.
            let won = Combination::find(&start, &line, Some(before))?;
            let is_all = matches!(won.prize, Prize::Mate { .. }) || matches!(best.score, Score::Centipawns(_));
            if is_all && won.points() >= WORTHWHILE && is_complete(&won, plies) {
                return Some(Self::cut(before, lead_in, line[..plies].to_vec(), &line));
            }
            let &[own, answer, ..] = &best.line[..] else { return None };
            solution.extend([own, answer]);
            position = position.play_unchecked(own).play_unchecked(answer);
        }
        None
    }

    /// The puzzle of finding `best`, with which `line` begins.
    pub(super) fn of_first_move(before: &Position, lead_in: Option<Move>, best: Move, line: &[Move]) -> Self {
        Self::cut(before, lead_in, vec![best], line)
    }

    /// The puzzle in the same position, if one move is clearly best there: the whole win, or else just that move.
    pub(super) fn with_only_move(&self, analyst: &mut Analyst, nodes: u64) -> Option<Self> {
        let best = clearly_best(analyst, &self.start(), nodes)?;
        let one_move = Self::of_first_move(&self.before, self.lead_in, *best.line.first()?, &best.line);
        let goes_on = one_move.combination().is_none();
        let whole = goes_on.then(|| Self::winning_from(analyst, &self.before, self.lead_in, nodes));
        Some(whole.flatten().unwrap_or(one_move))
    }

    /// `line` begins with the solution.
    pub(super) fn cut(before: &Position, lead_in: Option<Move>, solution: Vec<Move>, line: &[Move]) -> Self {
        let sequel = line.iter().skip(solution.len()).take(SEQUEL_PLIES).copied().collect();
        Self { before: *before, lead_in, solution, sequel }
    }
}

/// Whether the solver has nothing left to do after so many plies. The other side may still take back.
pub(super) fn is_complete(won: &Combination, plies: usize) -> bool {
    (plies..=plies + 1).contains(&won.moves.len())
}

/// Best play, if no other move comes near its first. A mate in one is always clear, because any mate counts.
fn clearly_best(analyst: &mut Analyst, position: &Position, nodes: u64) -> Option<Finding> {
    let best = analyst.look_at_two(position, &[], nodes);
    let lead = chances(best.score) - chances(best.runner_up?);
    let is_clear = match best.score {
        Score::Mate(1) => true,
        Score::Mate(2..=LONGEST) => lead >= LEAD_OF_MATE,
        _ => lead >= CLEAR_LEAD,
    };
    is_clear.then_some(best)
}
