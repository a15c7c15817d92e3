//! A whole game: accuracy, the moments that decided it, and the moves that deserve credit.

use std::cmp::Reverse;

use touchmove_engine::Score;
use touchmove_rules::{Move, Position, Side};

use super::{Finding, Judgement, Reason, Remark, Verdict, Watch, chances, scale, survey};
use crate::motif::{Combination, Prize};

const MOMENTS: usize = 3;
const CREDITS_A_SIDE: usize = 3;
/// A drop that the mover never recovers from counts this many times over.
const LASTING: f64 = 1.5;
/// A side's faults this many plies apart or fewer, which turn on the same move, tell the same story.
const SAME_STORY: usize = 6;
/// A fault that tells the story of a chosen one again counts only this much.
const RETOLD: f64 = 0.4;

/// The moves of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The first position.
    pub start: Position,
    /// Legal moves from there, one after the other.
    pub moves: Vec<Move>,
    /// Whether the game is drawn once each side has its king and at most one more piece.
    pub few_pieces_draw: bool,
}

impl Record {
    /// A game under the usual rules.
    pub fn new(start: Position, moves: Vec<Move>) -> Self {
        Self { start, moves, few_pieces_draw: false }
    }

    /// The start, and the position after each move.
    pub fn positions(&self) -> Vec<Position> {
        let later = self.moves.iter().scan(self.start, |position, &played| {
            *position = position.play_unchecked(played);
            Some(*position)
        });
        [self.start].into_iter().chain(later).collect()
    }
}

/// A game with every move judged.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// The game.
    pub record: Record,
    /// One for each position. All else follows from these without a search, so they are what is worth keeping.
    pub findings: Vec<Finding>,
    /// One for each move.
    pub moves: Vec<Judgement>,
}

impl Review {
    /// Searches the game, which takes seconds. `None` if it was stopped.
    pub fn search(record: &Record, watch: &Watch) -> Option<Self> {
        survey::on_threads(record, watch)
    }

    /// The review that these findings make. `None` unless there is one for each position.
    pub fn from_findings(record: &Record, findings: Vec<Finding>) -> Option<Self> {
        let positions = Some(record.positions()).filter(|positions| positions.len() == findings.len())?;
        let judge = |(ply, &played): (usize, &Move)| {
            Judgement::new(&positions[..ply], &positions[ply], played, &findings[ply], &findings[ply + 1])
        };
        let mut moves: Vec<_> = record.moves.iter().enumerate().map(judge).collect();
        join_runs_of_mates(&mut moves);
        Some(Self { record: record.clone(), findings, moves })
    }

    /// A side's winning chances at the start and after each move.
    pub fn chances(&self, side: Side) -> Vec<f64> {
        let first = (self.record.start.turn(), chances(self.findings[0].score));
        let later = self.moves.iter().map(|judged| (judged.before.turn(), judged.chances_after));
        [first]
            .into_iter()
            .chain(later)
            .map(|(of, chances)| if of == side { chances } else { 100.0 - chances })
            .collect()
    }

    /// The same for a graph, in which checkmate on the board leaves no chance at all.
    pub fn graph(&self, side: Side) -> Vec<f64> {
        let mut chances = self.chances(side);
        if self.findings[self.moves.len()].score == Score::Mate(0) {
            chances[self.moves.len()] = if chances[self.moves.len()] > 50.0 { 100.0 } else { 0.0 };
        }
        chances
    }

    /// From 0 to 100. `None` if the side made no move.
    pub fn accuracy(&self, side: Side) -> Option<f64> {
        let chances = self.chances(side);
        let own = self.moves.iter().zip(scale::swings(&chances)).filter(|(judged, _)| judged.before.turn() == side);
        scale::game_accuracy(&own.map(|(judged, swing)| (judged.accuracy(), swing)).collect::<Vec<_>>())
    }

    /// The plies of up to three faults that decided the game, in the order of the game.
    pub fn moments(&self) -> Vec<usize> {
        let mut faults: Vec<_> = (0..self.moves.len()).filter(|&ply| self.changes_chances(ply)).collect();
        let mut chosen = Vec::new();
        while chosen.len() < MOMENTS {
            let weight = |&ply: &usize| {
                let is_retold = chosen.iter().any(|&other| self.is_same_story(ply, other));
                self.weight(ply) * if is_retold { RETOLD } else { 1.0 }
            };
            let Some(&next) = faults.iter().max_by(|one, other| weight(one).total_cmp(&weight(other))) else { break };
            faults.retain(|&ply| ply != next);
            chosen.push(next);
        }
        chosen.sort();
        chosen
    }

    fn changes_chances(&self, ply: usize) -> bool {
        self.moves[ply].remark.is_fault() && Verdict::of(self.moves[ply].drop()).is_some()
    }

    fn weight(&self, ply: usize) -> f64 {
        let judged = &self.moves[ply];
        let halfway = judged.chances_before - judged.drop() / 2.0;
        let mut own_later = self.moves[ply..].iter().step_by(2).skip(1);
        judged.drop() * if own_later.any(|later| later.chances_before > halfway) { 1.0 } else { LASTING }
    }

    /// As when a queen hangs for several moves, and its owner never sees it.
    fn is_same_story(&self, one: usize, other: usize) -> bool {
        let turning_move = |ply: usize| match &self.moves[ply].remark {
            Remark::Allows(combination) | Remark::Misses(combination) => combination.moves.first().copied(),
            _ => self.moves[ply].reply.first().copied(),
        };
        let apart = one.abs_diff(other);
        apart <= SAME_STORY && apart.is_multiple_of(2) && turning_move(one) == turning_move(other)
    }

    /// The plies of each side's finest moves, in the order of the game.
    pub fn credits(&self) -> Vec<usize> {
        let finest_of = |side| {
            let own = (0..self.moves.len()).filter(|&ply| self.moves[ply].before.turn() == side);
            let mut ranked: Vec<_> = own.filter_map(|ply| Some((Reverse(self.merit(ply)?), ply))).collect();
            ranked.sort();
            ranked.into_iter().take(CREDITS_A_SIDE).map(|(_, ply)| ply)
        };
        let mut credits: Vec<_> = Side::ALL.into_iter().flat_map(finest_of).collect();
        credits.sort();
        credits
    }

    /// Whether the move at this ply stands out as good.
    pub fn earns_credit(&self, ply: usize) -> bool {
        self.merit(ply).is_some()
    }

    /// `None` for an ordinary move, and for one that only carries out what the last move began.
    fn merit(&self, ply: usize) -> Option<i32> {
        let judged = &self.moves[ply];
        let is_follow_up = ply.checked_sub(2).is_some_and(|last| match &self.moves[last].remark {
            Remark::Wins(begun) => begun.moves.len() > 2,
            _ => false,
        });
        match &judged.remark {
            Remark::Wins(_) if judged.after().is_checkmate() => Some(20),
            Remark::Wins(_) | Remark::OnlyMove if is_follow_up => None,
            Remark::Wins(win) => match &win.prize {
                Prize::Mate { moves } => (*moves <= 3).then_some(10),
                Prize::Material(haul) => Some(haul.points + if win.moves.len() > 2 { 4 } else { 0 }),
            },
            Remark::OnlyMove => Some(3),
            Remark::Rescues(_) => Some(1),
            _ => None,
        }
    }
}

/// A player who misses a checkmate move after move, or leaves one open, hears of it once. A move that also throws the
/// game away, or after which the mate really comes, keeps its own remark.
fn join_runs_of_mates(moves: &mut [Judgement]) {
    for first in 0..moves.len() {
        let Some((reason, _)) = mate_of(&moves[first]) else { continue };
        for later in (first + 2..moves.len()).step_by(2) {
            let verdict = Verdict::of(moves[later].drop());
            let again =
                mate_of(&moves[later]).filter(|(other, _)| *other == reason && verdict < Some(Verdict::Mistake));
            let next = moves.get(later + 1).map(|judged| judged.played);
            let Some((_, mate)) = again.filter(|(_, mate)| next != Some(mate.moves[0])) else { break };
            moves[later].remark = Remark::Repeats(mate.clone());
            moves[later].verdict = None;
            moves[first].repeats += 1;
        }
    }
}

fn mate_of(judged: &Judgement) -> Option<(Reason, &Combination)> {
    let (Remark::Allows(mate) | Remark::Misses(mate)) = &judged.remark else { return None };
    matches!(mate.prize, Prize::Mate { .. }).then(|| judged.reason())?.map(|reason| (reason, mate))
}
