//! What the other side would do if it were its turn.

use std::cmp::Reverse;

use touchmove_engine::Score;
use touchmove_rules::{Move, Placed, Position, Role};

use super::{Sight, Tip};
use crate::motif::{Combination, safety, worth};

/// An attack is a danger if it wins so many pawns,
const LOSS: i32 = 2;
/// and if the best move is this many centipawns better than letting it happen.
const AVOIDABLE: i32 = 150;
/// With more rings and arrows than this, a child sees none of them.
const MOST_SHOWN: usize = 2;

/// One piece can capture another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attack {
    /// The cheapest piece that can.
    pub attacker: Placed,
    /// The piece in danger.
    pub victim: Placed,
    /// Whether a piece protects the victim. If so, the attacker is worth less than the victim.
    pub is_protected: bool,
}

pub fn find(sight: &mut Sight) -> Option<Tip> {
    let passed = sight.position().pass()?;
    let mate = safety::mate_in_one(&passed);
    let attacks = exposed(&passed);
    // Where either side has a forced mate, no other threat matters.
    if (mate.is_none() && attacks.is_empty()) || matches!(sight.best().score, Score::Mate(_)) {
        return None;
    }
    if let Some(mate) = mate {
        return Some(Tip::MateThreat(mate));
    }
    let real = attacks.into_iter().filter(|(attack, capture)| is_real(sight, &passed, attack, *capture));
    let dangers: Vec<_> = real.map(|(attack, _)| attack).take(MOST_SHOWN).collect();
    (!dangers.is_empty()).then_some(Tip::Danger(dangers))
}

/// The pieces other than pawns that the side to move seems able to win, the greatest first.
pub fn exposed(position: &Position) -> Vec<(Attack, Move)> {
    let board = position.board();
    let moves = position.legal_moves();
    let pieces = board.side(!position.turn()) & !board.role(Role::Pawn) & !board.role(Role::King);
    let attack_on = |victim: Placed| {
        let captures = moves.iter().filter(|legal| legal.to() == victim.square);
        let &capture = captures.min_by_key(|legal| worth(legal.role()))?;
        let attacker = capture.role().of(position.turn()).on(capture.from());
        let is_protected = safety::is_protected(board, victim);
        (!is_protected || worth(capture.role()) < worth(victim.piece.role))
            .then_some((Attack { attacker, victim, is_protected }, capture))
    };
    let mut attacks: Vec<_> = board.placed(pieces).filter_map(attack_on).collect();
    attacks.sort_by_key(|(attack, _)| Reverse(worth(attack.victim.piece.role)));
    attacks
}

fn is_real(sight: &mut Sight, passed: &Position, attack: &Attack, capture: Move) -> bool {
    // A warning would lead the eye away from something better to do.
    if sight.gain_at_hand() >= worth(attack.victim.piece.role) {
        return false;
    }
    let then = sight.imagine(&passed.play_unchecked(capture));
    let loss = Combination::certain(passed, &[&[capture], &then.line[..]].concat(), None);
    loss.is_some_and(|loss| loss.points() >= LOSS)
        && sight.best().score.centipawns() - then.score.centipawns() >= AVOIDABLE
}
