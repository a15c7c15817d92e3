//! A review, with its sentences, arrows and lines.

use touchmove_coach::motif::{Combination, Pattern};
use touchmove_rules::{Bitboard, Placed};

use super::{arrow, squares};
use crate::api::Marks;

/// The first move of a combination and what it then attacks, for the position in which it begins.
pub fn marks(combination: &Combination) -> Marks {
    let first = combination.moves[0];
    let mut marks = Marks { arrows: vec![arrow(first.from(), first.to())], ..Marks::default() };
    let Some(key) = combination.key().filter(|key| key.ply == 0) else { return marks };
    let (attacker, victims): (Placed, &[Placed]) = match &key.pattern {
        Pattern::Fork { attacker, victims } => (*attacker, victims),
        Pattern::Skewer { attacker, front, victim } => (*attacker, &[*front, *victim]),
        Pattern::Unprotected { attacker, victim }
        | Pattern::CheapAttacker { attacker, victim }
        | Pattern::Pin { attacker, victim }
        | Pattern::PinnedGuard { attacker, victim, .. }
        | Pattern::Discovery { attacker, victim, .. }
        | Pattern::Trap { attacker, victim }
        | Pattern::BackRank { attacker, victim } => (*attacker, &[*victim]),
    };
    let attacks = victims.iter().map(|victim| arrow(attacker.square, victim.square));
    marks.arrows.extend(attacks.filter(|attack| attack.to.0 != first.to()));
    marks.rings = squares(victims.iter().map(|victim| victim.square).collect::<Bitboard>());
    marks
}
