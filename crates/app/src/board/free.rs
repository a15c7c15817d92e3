//! Moves on a board that is no position, such as that of a lone knight.

use touchmove_coach::lesson::FreeBoard;
use touchmove_notation::MoveFault;
use touchmove_rules::{Attempt, Placed, Role, Variant};

use super::api::{LegalMove, Refused};
use super::rule_ids::rule_broken;
use super::{Speaker, moves, refusal, squares};
use crate::common::SquareName;
use crate::words::{Language, refusals};

/// The piece that a legal move captures.
fn prey(free: &FreeBoard, legal: Attempt) -> Option<Placed> {
    let lost = free.board().side(!free.turn()) & !free.play(legal).ok()?.board().side(!free.turn());
    free.board().placed(lost).next()
}

/// SAN needs a position, so `san` is in UCI too.
pub fn legal_moves(free: &FreeBoard) -> Vec<LegalMove> {
    let describe = |legal: Attempt| LegalMove {
        uci: legal.to_string(),
        san: legal.to_string(),
        from: SquareName(legal.from),
        to: SquareName(legal.to),
        promotion: legal.promotion.map(Into::into),
        captures: prey(free, legal).map(|prey| SquareName(prey.square)),
        rook: None,
        claim: false,
    };
    free.moves().into_iter().map(describe).collect()
}

/// A legal move in words.
pub fn spoken(before: &FreeBoard, played: Attempt, speaker: &Speaker) -> String {
    let role = before.board().role_at(played.from).unwrap_or(Role::Pawn);
    moves::spoken_travel(role.of(before.turn()), played, prey(before, played), speaker)
}

pub fn refused(fault: MoveFault, typed: &str, free: &FreeBoard, language: Language) -> Refused {
    Refused {
        step: 0,
        reason: fault.reason(),
        rule: rule_broken(fault, Variant::Standard),
        squares: squares(fault.squares()),
        text: language.say(&refusals::move_fault_on(fault, typed, free.board())),
        marks: refusal::marks(fault, free.board().pieces(free.turn(), Role::King), |from| free.reach(from)),
    }
}
