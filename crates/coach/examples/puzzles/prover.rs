//! Finds a solution, and proves that each of the solver's moves is the only good one.
//!
//! The margins are wide, so that a much stronger engine agrees although the searches are short.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use touchmove_coach::{
    motif::{Combination, Prize},
    puzzle::Puzzle,
    review::chances,
};
use touchmove_engine::{Analysis, Control, Engine, Limits, Line, Score};
use touchmove_rules::{Move, Position};

/// In centipawns: the solution leaves the solver at least this far ahead,
const WINNING: i32 = 220;
/// and no other move leaves them further ahead than this.
const UNDECIDED: i32 = 170;
/// A defence leaves the solver no further behind than this.
const HOLDING: i32 = -90;
/// Any other move has this many points less of winning chances.
const CLEAR_LEAD: f64 = 23.0;
/// The most moves of the solver's own.
const LONGEST: usize = 4;
/// A puzzle wins at least so many pawns.
const WORTHWHILE: i32 = 2;

const GLANCE_NODES: u64 = 160;
const DRAFT_NODES: u64 = 1_300;
const PROOF_NODES: [u64; 3] = [400, 4_000, 22_000];

pub struct Prover(Engine);

impl Prover {
    /// Its searches share one table, so each builds on the last.
    pub fn new() -> Self {
        Self(Engine::new(2))
    }

    /// Best play, if the side to move seems to win.
    pub fn glance_at_win(&mut self, position: &Position) -> Option<Line> {
        Some(self.search(position, GLANCE_NODES, Vec::new())).filter(|seen| seen.score.centipawns() >= WINNING)
    }

    pub fn seems_alone(&mut self, position: &Position, seen: &Line) -> bool {
        seen.moves.first().is_some_and(|&first| self.is_alone(position, first, seen.score, GLANCE_NODES))
    }

    /// The mate or the gain of material that `lead_in` seems to allow.
    pub fn draft_win(&mut self, before: &Position, lead_in: Move) -> Option<Puzzle> {
        let start = before.play_unchecked(lead_in);
        let mut position = start;
        let mut solution = Vec::new();
        for _ in 0..LONGEST {
            let best = self.only_move(&position, DRAFT_NODES, WINNING)?;
            let line = [&solution[..], &best.moves].concat();
            let plies = solution.len() + 1;
            // Counted from before the lead-in, so that merely taking back is no puzzle.
            let won = Combination::find(&start, &line, Some(before))?;
            let is_all = matches!(won.prize, Prize::Mate { .. }) || matches!(best.score, Score::Centipawns(_));
            if is_all && won.points() >= WORTHWHILE && won.moves.len() <= plies + 1 {
                return Puzzle::new(before, lead_in, &line, plies).filter(|puzzle| puzzle.combination().is_some());
            }
            let &[own, answer, ..] = &best.moves[..] else { return None };
            solution.extend([own, answer]);
            position = position.play_unchecked(own).play_unchecked(answer);
        }
        None
    }

    /// The one move that seems to meet the threat of `lead_in`, without capturing.
    pub fn draft_defence(&mut self, before: &Position, lead_in: Move) -> Option<Puzzle> {
        let start = before.play_unchecked(lead_in);
        if before.captured_by(lead_in).is_some() {
            return None;
        }
        let best = self.only_move(&start, DRAFT_NODES, HOLDING)?;
        let is_defence = start.captured_by(best.moves[0]).is_none();
        Puzzle::new(before, lead_in, &best.moves[..1], 1).filter(|_| is_defence && best.score.centipawns() < UNDECIDED)
    }

    pub fn proves(&mut self, puzzle: &Puzzle) -> bool {
        let end = puzzle.solution().iter().fold(puzzle.start(), |position, &played| position.play_unchecked(played));
        let least = if puzzle.combination().is_some() { WINNING } else { HOLDING };
        let turns: Vec<_> =
            (0..).map_while(|found| puzzle.turn(found)).zip(puzzle.solution().iter().step_by(2)).collect();
        PROOF_NODES.into_iter().all(|nodes| {
            // From the end, so that the table knows how the line goes on. Later moves have less to hide.
            turns.iter().enumerate().rev().all(|(found, (turn, played))| {
                let nodes = if found == 0 { nodes } else { nodes / 2 };
                let best = match turn.position.play_unchecked(**played) {
                    after if after.is_checkmate() => return true,
                    _ if end.is_checkmate() => Score::Mate(1),
                    _ => self.search(&turn.position, nodes / 2, vec![**played]).score,
                };
                let promises_too_little = matches!(best, Score::Mate(_)) && !end.is_checkmate();
                best.centipawns() >= least
                    && !promises_too_little
                    && self.is_alone(&turn.position, **played, best, nodes)
            })
        })
    }

    fn only_move(&mut self, position: &Position, nodes: u64, least: i32) -> Option<Line> {
        let best = Some(self.search(position, nodes, Vec::new())).filter(|best| best.score.centipawns() >= least)?;
        let first = *best.moves.first()?;
        (best.score == Score::Mate(1) || self.is_alone(position, first, best.score, nodes)).then_some(best)
    }

    fn is_alone(&mut self, position: &Position, played: Move, score: Score, nodes: u64) -> bool {
        let others: Vec<_> = position.legal_moves().into_iter().filter(|&other| other != played).collect();
        !others.is_empty() && {
            let second = self.search(position, nodes, others).score;
            second.centipawns() <= UNDECIDED && chances(score) - chances(second) >= CLEAR_LEAD
        }
    }

    /// Only a depth that was searched to its end has a whole line and an exact score, so the search ends between two.
    fn search(&mut self, position: &Position, nodes: u64, root_moves: Vec<Move>) -> Line {
        let mut limits = Limits::nodes(2 * nodes);
        limits.root_moves = root_moves;
        let is_enough = AtomicBool::new(false);
        let mut finished = None;
        let mut note = |analysis: &Analysis| {
            if !is_enough.load(Relaxed) {
                let is_short_mate = matches!(analysis.score(), Score::Mate(-2..=2)) && analysis.depth >= 6;
                is_enough.store(4 * analysis.nodes >= 3 * nodes || is_short_mate, Relaxed);
                finished = Some(analysis.clone());
            }
        };
        let control = Control::untimed().stopped_by(&is_enough).reporting_to(&mut note);
        let last = self.0.search(position, &[], &limits, control);
        finished.unwrap_or(last).lines.swap_remove(0)
    }
}
