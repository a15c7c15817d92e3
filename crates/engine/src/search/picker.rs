//! Hands out a node's moves, the most promising first, and generates no more of them than are asked for.

use touchmove_rules::{Bitboard, Move, Position, Rank, Role, attacks};

use super::{Searcher, is_noisy};
use crate::exchange;

/// A centipawn captured counts as this much history.
const RANK_PER_CENTIPAWN: i32 = 16;
const KILLER_RANK: i32 = 1 << 20;
/// For a piece that steps out of a pawn's attack, and against one that steps into it.
const PAWN_THREAT_RANK: i32 = 10_000;

#[derive(Clone, Copy)]
pub(super) struct Ranked {
    legal: Move,
    rank: i32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Hinted,
    ListNoisy,
    Winning,
    Quiet,
    Losing,
}

/// Its moves are in the frame of its ply: first the captures found to lose material, then those handed out, then
/// those still to come.
pub(super) struct Picker {
    stage: Stage,
    ply: usize,
    hinted: Option<Move>,
    next: usize,
    losing: usize,
    wants_quiet: bool,
    wants_losing: bool,
}

impl Picker {
    pub fn all(ply: usize, hinted: Option<Move>) -> Self {
        Self { stage: Stage::Hinted, ply, hinted, next: 0, losing: 0, wants_quiet: true, wants_losing: true }
    }

    pub fn skip_quiet(&mut self) {
        self.wants_quiet = false;
    }

    pub fn skip_losing(&mut self) {
        self.wants_losing = false;
    }

    pub fn next(&mut self, searcher: &mut Searcher, position: &Position) -> Option<Move> {
        loop {
            let moves = &mut searcher.frame(self.ply).moves;
            match self.stage {
                Stage::Hinted => {
                    self.stage = Stage::ListNoisy;
                    if self.hinted.is_some() {
                        return self.hinted;
                    }
                }
                Stage::ListNoisy => {
                    self.list_noisy(searcher, position);
                    self.stage = Stage::Winning;
                }
                Stage::Winning => match self.take_best(moves) {
                    Some(best) if exchange::gains_at_least(position, best.legal, 0) => return Some(best.legal),
                    Some(best) => {
                        moves[self.losing] = best;
                        self.losing += 1;
                    }
                    None => {
                        if self.wants_quiet {
                            self.list_quiet(searcher, position);
                        }
                        self.stage = Stage::Quiet;
                    }
                },
                Stage::Quiet => {
                    if self.wants_quiet
                        && let Some(best) = self.take_best(moves)
                    {
                        return Some(best.legal);
                    }
                    self.stage = Stage::Losing;
                    self.next = 0;
                }
                Stage::Losing => {
                    self.next += 1;
                    return (self.wants_losing && self.next <= self.losing).then(|| moves[self.next - 1].legal);
                }
            }
        }
    }

    /// Most nodes need only a few moves, so picking the best each time is cheaper than sorting.
    fn take_best(&mut self, moves: &mut [Ranked]) -> Option<Ranked> {
        let rest = &mut moves[self.next..];
        // Rank and index in one number, so that the loop has no branch.
        let keyed = rest.iter().enumerate().map(|(index, ranked)| i64::from(ranked.rank) << 16 | index as i64);
        rest.swap(0, usize::from(keyed.max()? as u16));
        self.next += 1;
        Some(rest[0])
    }

    fn list_noisy(&self, searcher: &mut Searcher, position: &Position) {
        let board = position.board();
        let us = position.turn();
        let memory = &mut *searcher.memory;
        let promotions = board.pieces(us, Role::Pawn).forward(us) & Bitboard::rank(Rank::Eighth.seen_by(us));
        let moves = &mut memory.frames[self.ply].moves;
        moves.clear();
        for &legal in &position.legal_moves_onto(board.side(!us) | promotions) {
            if is_noisy(position, legal) && Some(legal) != self.hinted {
                let material = RANK_PER_CENTIPAWN * exchange::immediate_gain(position, legal);
                moves.push(Ranked { legal, rank: material + memory.histories.of_noisy(position, legal) });
            }
        }
    }

    fn list_quiet(&self, searcher: &mut Searcher, position: &Position) {
        let board = position.board();
        let us = position.turn();
        let recent = searcher.recent(self.ply);
        let histories = &searcher.memory.histories;
        let frame = &mut searcher.memory.frames[self.ply];
        let threatened = attacks::pawns(!us, board.pieces(!us, Role::Pawn));
        for &legal in &position.legal_moves_onto(!board.side(!us)) {
            if legal.promotion() != Some(Role::Queen) && Some(legal) != self.hinted {
                let escapes = i32::from(threatened.contains(legal.from())) - i32::from(threatened.contains(legal.to()));
                let rank = histories.of_quiet(us, legal, frame.threats, recent)
                    + PAWN_THREAT_RANK * escapes * i32::from(legal.role() != Role::Pawn)
                    + KILLER_RANK * i32::from(Some(legal) == frame.killer);
                frame.moves.push(Ranked { legal, rank });
            }
        }
    }
}
