//! Asks the engine about one position.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use touchmove_engine::{Analysis, Control, Engine, Limits, Score};
use touchmove_rules::{Move, Position};

use super::{Judgement, chances};
use crate::SURE_MATES;

const HASH_MEGABYTES: usize = 2;
/// Findings are stored, so their centipawns must mean the same under every network. This is chosen so that
/// `review_figures games` fits the factor that `scale.rs` has.
const SCALE_PERCENT: i32 = 93;
/// A move is clearly best if any other would be a blunder.
const CLEAR_LEAD: f64 = 15.0;
/// A mate is believed to be the shortest once the search is this many plies deeper than the mate is long.
const MATE_CONFIRMED: u32 = 4;

/// What a search found in one position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// For the side to move.
    pub score: Score,
    /// Best play. It is empty only in checkmate and stalemate.
    pub line: Vec<Move>,
    /// The score of the second-best move, if that was looked for and there is one.
    pub runner_up: Option<Score>,
}

impl Finding {
    /// A finding that was kept. `line` must be legal moves from the position that it is about.
    pub fn new(score: Score, line: Vec<Move>, runner_up: Option<Score>) -> Self {
        Self { score, line, runner_up }
    }

    /// Whether every other move is known to be much worse, or to miss a mate in one or two.
    pub fn is_clearly_best(&self) -> bool {
        self.runner_up.is_some_and(|second| {
            chances(self.score) - chances(second) >= CLEAR_LEAD
                || (matches!(self.score, Score::Mate(1..=2)) && !matches!(second, Score::Mate(1..)))
        })
    }
}

/// The engine, used so that an answer never depends on what was asked before.
#[derive(Debug)]
pub struct Analyst {
    engine: Engine,
    /// Whether the engine has something to forget. Clearing it takes as long as a short search.
    is_used: bool,
}

impl Analyst {
    /// `few_pieces_draw` is as in [`Engine::set_few_pieces_draw`].
    pub fn new(few_pieces_draw: bool) -> Self {
        let mut engine = Engine::new(HASH_MEGABYTES);
        engine.set_few_pieces_draw(few_pieces_draw);
        Self { engine, is_used: false }
    }

    /// Searches about so many nodes. `earlier` holds the game's positions before this one, oldest first.
    pub fn look(&mut self, position: &Position, earlier: &[Position], nodes: u64) -> Finding {
        self.search(position, earlier, nodes, Vec::new())
    }

    /// As [`look`](Self::look), and also finds how good the second-best move is.
    pub fn look_at_two(&mut self, position: &Position, earlier: &[Position], nodes: u64) -> Finding {
        let finding = self.look(position, earlier, nodes);
        Finding { runner_up: self.runner_up(position, earlier, &finding, nodes / 2), ..finding }
    }

    /// Judges a legal move by searching the positions before and after it.
    pub fn judge(&mut self, position: &Position, earlier: &[Position], played: Move, nodes: u64) -> Judgement {
        let before = self.look(position, earlier, nodes);
        let after = self.look(&position.play_unchecked(played), &[earlier, &[*position]].concat(), nodes);
        Judgement::new(earlier, position, played, &before, &after)
    }

    pub(super) fn runner_up(
        &mut self,
        position: &Position,
        earlier: &[Position],
        finding: &Finding,
        nodes: u64,
    ) -> Option<Score> {
        let others: Vec<_> =
            position.legal_moves().into_iter().filter(|other| finding.line.first() != Some(other)).collect();
        (!others.is_empty()).then(|| self.search(position, earlier, nodes, others).score)
    }

    /// Only a depth that was searched to its end has a whole line and an exact score, so the search ends between two.
    fn search(&mut self, position: &Position, earlier: &[Position], nodes: u64, root_moves: Vec<Move>) -> Finding {
        let mut limits = Limits::nodes(2 * nodes);
        limits.root_moves = root_moves;
        limits.sure_mates = SURE_MATES;
        let is_enough = AtomicBool::new(false);
        let mut finished = None;
        let mut note = |analysis: &Analysis| {
            if !is_enough.load(Relaxed) {
                is_enough.store(4 * analysis.nodes >= 3 * nodes || is_sure_mate(analysis), Relaxed);
                finished = Some(analysis.clone());
            }
        };
        if std::mem::replace(&mut self.is_used, true) {
            self.engine.new_game();
        }
        let control = Control::untimed().stopped_by(&is_enough).reporting_to(&mut note);
        let last = self.engine.search(position, earlier, &limits, control);
        let best = finished.unwrap_or(last).lines.swap_remove(0);
        let score = match best.score {
            Score::Centipawns(centipawns) => Score::Centipawns(centipawns * SCALE_PERCENT / 100),
            mate => mate,
        };
        Finding::new(score, best.moves, None)
    }
}

fn is_sure_mate(analysis: &Analysis) -> bool {
    let Score::Mate(moves) = analysis.score() else { return false };
    let plies = if moves > 0 { 2 * moves - 1 } else { -2 * moves } as u32;
    analysis.lines[0].moves.len() == plies as usize && analysis.depth >= 2 * plies + MATE_CONFIRMED
}
