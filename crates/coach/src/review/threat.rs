//! What a move threatens, at a glance.

use std::cmp::Reverse;

use touchmove_rules::{Placed, Role, Square, attacks};

use super::features::is_taken_at_once;
use crate::motif::{
    Course,
    safety::{attackers, is_exposed, mate_in_one, targets},
    worth,
};

/// What the other side has to see to after a move. The pieces are as they stand then.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Threat {
    /// Checkmate with the next move.
    Mate,
    /// The piece attacks two that are worth more or have no protection. The first may be the king.
    Fork { attacker: Placed, victims: [Placed; 2] },
    /// The king is in check.
    Check,
    /// A piece can now be taken for nothing, or by one of less worth.
    Attack { victim: Placed },
    /// The victim shields its king or queen from the piece.
    Pin { attacker: Placed, victim: Placed, behind: Role },
}

impl Threat {
    /// The gravest that the first move of a line makes.
    pub(super) fn made_by(line: &Course) -> Option<Self> {
        let attacker = line.mover(0)?;
        let after = line.position(1);
        let check = after.is_check().then_some(Self::Check);
        if is_taken_at_once(line) {
            return check;
        }
        let is_new_mate = after.pass().is_some_and(|again| mate_in_one(&again).is_some());
        let mate = (is_new_mate && mate_in_one(line.position(0)).is_none()).then_some(Self::Mate);
        mate.or_else(|| fork(line, attacker)).or(check).or_else(|| attack(line)).or_else(|| pin(line, attacker))
    }

    /// Whether it is against the piece on this square.
    pub(super) fn hits(self, square: Square) -> bool {
        match self {
            Self::Fork { victims, .. } => victims.iter().any(|victim| victim.square == square),
            Self::Attack { victim } | Self::Pin { victim, .. } => victim.square == square,
            Self::Mate | Self::Check => false,
        }
    }
}

fn fork(line: &Course, attacker: Placed) -> Option<Threat> {
    let board = line.board_after(0);
    let is_prey = |target: &Placed| {
        target.piece.role == Role::King || (target.piece.role != Role::Pawn && is_exposed(board, *target))
    };
    let mut victims: Vec<_> = targets(board, attacker).filter(is_prey).collect();
    victims.sort_by_key(|victim| Reverse(victim.piece.role));
    Some(Threat::Fork { attacker, victims: *victims.first_chunk()? })
}

fn attack(line: &Course) -> Option<Threat> {
    let before = line.position(0).board();
    let after = line.board_after(0);
    let mover = line.mover(0)?;
    let from = line.played(0)?.from();
    let is_threatened = |target: &Placed| {
        let mut earlier = attackers(before, *target);
        if earlier.contains(from) {
            earlier |= mover.square;
        }
        let is_new = (attackers(after, *target) & !earlier).any();
        let is_lost = line.fate(0, target.square) == Some(2);
        // A pawn is attacked all the time. That counts only if the line then sees to it, or takes it.
        let matters = target.piece.role != Role::Pawn || is_lost || !is_exposed_after_answer(line, *target);
        target.piece.role != Role::King && is_new && (is_exposed(after, *target) || is_lost) && matters
    };
    let victims = after.placed(after.side(!line.side())).filter(is_threatened);
    victims.max_by_key(|victim| victim.piece.role).map(|victim| Threat::Attack { victim })
}

fn is_exposed_after_answer(line: &Course, piece: Placed) -> bool {
    line.played(1).is_none_or(|answer| answer.from() != piece.square && is_exposed(line.board_after(1), piece))
}

fn pin(line: &Course, attacker: Placed) -> Option<Threat> {
    let board = line.board_after(0);
    let shielded = |victim: Placed| {
        let through = attacks::of(attacker.piece, attacker.square, board.occupied() ^ victim.square);
        let is_behind = |piece: &Placed| attacks::between(attacker.square, piece.square).contains(victim.square);
        let behind = board.placed(through & board.side(victim.piece.side)).find(is_behind)?.piece.role;
        let is_pin = behind >= Role::Queen
            && worth(behind) > worth(attacker.piece.role)
            && victim.piece.role != Role::Pawn
            && !attackers(board, attacker).contains(victim.square);
        is_pin.then_some(Threat::Pin { attacker, victim, behind })
    };
    targets(board, attacker).find_map(shielded)
}
