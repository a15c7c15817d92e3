//! Short mates, proven by trying every move. The ordinary search prunes, and passes to see threats, so it can miss a
//! mate that begins with a sacrifice or a waiting move.

use std::cmp::Reverse;

use touchmove_rules::{Bitboard, Move, MoveList, Position, Role, attacks};

use super::{
    Job, NODES_PER_POLL,
    draws::{FIFTY_MOVES, has_few_pieces},
};
use crate::score::MAX_PLY;

pub(super) struct Prover<'a> {
    job: &'a Job<'a>,
    /// The positions that have been in the game twice.
    drawn_keys: Vec<u64>,
    /// By the moves that the attacker has left, the defence that worked last.
    defences: [Option<Move>; MAX_PLY],
    nodes: u64,
    /// Once this is set, "no mate" proves nothing.
    pub stopped: bool,
}

impl<'a> Prover<'a> {
    pub fn new(job: &'a Job<'a>) -> Self {
        let mut keys = [&job.earlier_keys[..], &[job.position.key()]].concat();
        keys.sort_unstable();
        let drawn_keys = keys.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]).collect();
        Self { job, drawn_keys, defences: [None; MAX_PLY], nodes: 0, stopped: false }
    }

    /// The shortest mate that the side to move has in at most `moves`, against the longest defence.
    pub fn mate(&mut self, position: &Position, moves: usize) -> Option<Vec<Move>> {
        if self.is_draw(position) {
            return None;
        }
        let (length, first) = (1..=moves).find_map(|length| Some((length, self.attack(position, length)?)))?;
        self.line_from(position, first, length)
    }

    /// The whole line, if `first` leads to mate in `moves`, itself included.
    pub fn mate_by(&mut self, position: &Position, first: Move, moves: usize) -> Option<Vec<Move>> {
        self.is_lost(&position.play_unchecked(first), moves - 1).then(|| self.line_from(position, first, moves))?
    }

    fn line_from(&mut self, position: &Position, first: Move, moves: usize) -> Option<Vec<Move>> {
        let after = position.play_unchecked(first);
        let mut longest = Vec::new();
        for defence in after.legal_moves() {
            let rest = self.mate(&after.play_unchecked(defence), moves - 1)?;
            if rest.len() >= longest.len() {
                longest = [&[defence], &rest[..]].concat();
            }
            if longest.len() == 2 * (moves - 1) {
                break;
            }
        }
        Some([&[first], &longest[..]].concat())
    }

    /// A move that mates in at most `moves`.
    fn attack(&mut self, position: &Position, moves: usize) -> Option<Move> {
        self.count_node();
        if self.stopped {
            return None;
        }
        if moves == 1 {
            return possible_checks(position).into_iter().find(|&legal| position.play_unchecked(legal).is_checkmate());
        }
        let mut tries = position.legal_moves();
        tries.sort_by_cached_key(|&legal| !position.play_unchecked(legal).is_check());
        tries.into_iter().find(|&legal| self.is_lost(&position.play_unchecked(legal), moves - 1))
    }

    /// Whether the side to move is mated now, or whatever it plays, by at most `moves` more of the attacker.
    fn is_lost(&mut self, position: &Position, moves: usize) -> bool {
        let mut defences = position.legal_moves();
        if defences.is_empty() {
            return position.is_check();
        }
        if moves == 0 || self.is_draw(position) {
            return false;
        }
        if self.defences[moves].is_some_and(|last| defences.contains(&last) && self.holds(position, last, moves)) {
            return false;
        }
        // A check leaves the attacker few moves to try.
        defences.sort_by_cached_key(|&legal| {
            Reverse((position.play_unchecked(legal).is_check(), position.captured_by(legal)))
        });
        let defence = defences.into_iter().find(|&legal| self.holds(position, legal, moves));
        self.defences[moves] = defence.or(self.defences[moves]);
        defence.is_none()
    }

    fn holds(&mut self, position: &Position, defence: Move, moves: usize) -> bool {
        let after = position.play_unchecked(defence);
        self.is_draw(&after) || self.attack(&after, moves).is_none()
    }

    fn is_draw(&self, position: &Position) -> bool {
        position.halfmove_clock() >= FIFTY_MOVES
            || (self.job.few_pieces_draw && has_few_pieces(position))
            || self.drawn_keys.contains(&position.key())
    }

    fn count_node(&mut self) {
        self.nodes += 1;
        self.stopped |= self.nodes.is_multiple_of(NODES_PER_POLL) && self.job.must_end();
    }
}

/// All checks, and some moves that only might be.
fn possible_checks(position: &Position) -> MoveList {
    let board = position.board();
    let us = position.turn();
    let king = position.king(!us);
    let checking = Role::ALL.map(|role| attacks::of(role.of(!us), king, board.occupied()));
    let aimed =
        (attacks::straight(king) & board.straight_sliders()) | (attacks::diagonal(king) & board.diagonal_sliders());
    let screens =
        (aimed & board.side(us)).into_iter().fold(Bitboard::EMPTY, |all, slider| all | attacks::between(king, slider));
    let mut moves = position.legal_moves();
    moves.retain(|legal| {
        let is_special = legal.promotion().is_some() || legal.castling().is_some() || legal.en_passant().is_some();
        is_special || checking[legal.role().index()].contains(legal.to()) || screens.contains(legal.from())
    });
    moves
}
