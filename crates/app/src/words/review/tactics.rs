//! Tactics and material in words.

use touchmove_coach::motif::{Haul, Pattern, is_bargain};
use touchmove_rules::Role;

use super::{Language, Message, Teller};

/// The message still needs the `line` that leads to the pattern. `None` if naming the prize says it all.
pub(super) fn pattern(pattern: Pattern, teller: Teller) -> Option<Message> {
    let (message, attacker, victim) = match pattern {
        Pattern::Unprotected { attacker, victim } if is_bargain(attacker.piece.role, victim.piece.role) => return None,
        Pattern::Unprotected { attacker, victim } => (Message::new("review-is-unprotected"), attacker, victim),
        Pattern::CheapAttacker { .. } => return None,
        Pattern::Fork { attacker, victims: [victim, second] } => {
            (Message::new("review-fork").piece("second", second), attacker, victim)
        }
        Pattern::Pin { attacker, victim } => (Message::new("review-pin"), attacker, victim),
        Pattern::PinnedGuard { attacker, victim, safe } => {
            (Message::new("review-pinned-guard").piece("safe", safe), attacker, victim)
        }
        Pattern::Skewer { attacker, front, victim } => {
            (Message::new("review-skewer").piece("second", victim), attacker, front)
        }
        Pattern::Discovery { opener, attacker, victim } => {
            (Message::new("review-discovery").piece("opener", opener), attacker, victim)
        }
        Pattern::Trap { attacker, victim } => (Message::new("review-trap"), attacker, victim),
        Pattern::BackRank { attacker, victim } => (Message::new("review-back-rank"), attacker, victim),
    };
    Some(teller.pieces(message, attacker, victim))
}

/// Gives a message what is `won` and `given`, and the `deal` that says which of them it should name.
pub(super) fn haul(message: Message, haul: &Haul, language: Language) -> Message {
    let deal = match (haul.promotion, haul.counter_promotion, &haul.given[..]) {
        _ if !haul.is_exact => "unclear",
        (Some(_), None, _) => "promotion",
        (_, Some(_), _) => "unclear",
        (None, None, []) => "free",
        (None, None, _) => "trade",
    };
    let named = |roles: &[Role]| {
        let groups = roles.chunk_by(|one, other| one == other);
        let pieces = |group: &[Role]| Message::new("review-pieces").with("role", group[0]).number("count", group.len());
        groups.map(|group| language.say(&pieces(group))).collect::<Vec<_>>()
    };
    let message = message.with("deal", deal).with("role", haul.promotion.unwrap_or(Role::Queen));
    message.list("won", named(&haul.won)).list("given", named(&haul.given))
}
