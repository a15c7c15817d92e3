//! What a search found.

use touchmove_rules::{Move, Position};

use crate::{Score, score::DRAW};

/// What a search has found so far, or in the end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The best lines, best first: as many as [`Limits::lines`](crate::Limits::lines) asked for, if there are that
    /// many moves. Without a legal move there is one line, with a score and no moves.
    pub lines: Vec<Line>,
    /// The last depth that was searched to its end, in plies.
    pub depth: u32,
    /// The length of the longest line that was looked at.
    pub selective_depth: u32,
    /// The positions visited, by all threads.
    pub nodes: u64,
    /// If [`Limits::mate`](crate::Limits::mate) asked for a mate and none was found: it is proven that there is none
    /// in this many moves.
    pub no_mate_within: Option<u32>,
}

/// A move, the best play after it, and where that leads.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// For the side to move in the position that was searched.
    pub score: Score,
    /// Legal moves from that position, one after the other.
    pub moves: Vec<Move>,
}

impl Analysis {
    pub(crate) fn without_moves(position: &Position) -> Self {
        let score = if position.is_check() { Score::Mate(0) } else { Score::Centipawns(DRAW) };
        Self {
            lines: vec![Line { score, moves: Vec::new() }],
            depth: 0,
            selective_depth: 0,
            nodes: 0,
            no_mate_within: None,
        }
    }

    /// The move to play. `None` only in checkmate and stalemate.
    pub fn best_move(&self) -> Option<Move> {
        self.lines.first()?.moves.first().copied()
    }

    /// The score of the best line.
    pub fn score(&self) -> Score {
        self.lines.first().map_or(Score::Centipawns(DRAW), |line| line.score)
    }
}
