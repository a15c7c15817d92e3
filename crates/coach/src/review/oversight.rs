//! What the mover has overlooked, when a move loses something.

use touchmove_rules::{Placed, Position, Role};

use super::Judgement;
use crate::motif::{Combination, Prize, holds, safety::is_exposed};

/// How a piece came to stand where the reply takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Oversight {
    /// It has made a capture there.
    Captured,
    /// It has moved there.
    MovedThere,
    /// It was in danger before the move.
    Ignored,
    /// This piece protected it, and has moved away.
    GuardLeft(Role),
}

impl Judgement {
    /// Why `victim`, a piece of the mover as it stands after the move, can be taken.
    pub fn oversight(&self, victim: Placed) -> Option<Oversight> {
        let before = self.before.board();
        let played = self.played;
        if played.castling().is_some() && before.piece_at(victim.square) != Some(victim.piece) {
            None
        } else if victim.square == played.to() {
            Some(if self.before.captured_by(played).is_some() { Oversight::Captured } else { Oversight::MovedThere })
        } else if is_exposed(before, victim) {
            Some(Oversight::Ignored)
        } else {
            let guards = before.attackers(victim.square, victim.piece.side, before.occupied());
            guards.contains(played.from()).then_some(Oversight::GuardLeft(played.role()))
        }
    }

    /// Whether the first move of `loss` would have won as much before this move, had it been the other side's turn.
    pub fn was_threatened(&self, loss: &Combination) -> bool {
        let first = loss.moves[0];
        let is_same = |passed: &Position| {
            passed.legal_moves().contains(&first) && passed.captured_by(first) == loss.start.captured_by(first)
        };
        self.before.pass().filter(is_same).is_some_and(|passed| match &loss.prize {
            Prize::Mate { .. } => passed.play_unchecked(first).is_checkmate(),
            Prize::Material(haul) => holds(&passed, &loss.moves, haul.points),
        })
    }
}
