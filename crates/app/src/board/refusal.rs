//! A refusal, with the marks that show it.

use touchmove_arbiter as arbiter;
use touchmove_notation::MoveFault;
use touchmove_rules::{Bitboard, Illegal, Placed, Position, Square};

use super::api::{Marks, Refused};
use super::moves::reach;
use super::rule_ids::{rule_broken, rule_of};
use super::{arrows, squares};
use crate::table::{Refusal, Unavailable};
use crate::words::{Language, Message, refusals};

/// `step` is the step's index in its request, and `position` the one in which it was tried.
pub fn refused(step: usize, refusal: &Refusal, position: &Position, language: Language) -> Refused {
    let (reason, message) = match refusal {
        Refusal::Arbiter(refusal) => (refusal.reason(), refusals::refusal(*refusal, position)),
        Refusal::Move { fault, typed } => (fault.reason(), refusals::move_fault(*fault, typed, position)),
        Refusal::Unavailable(Unavailable::Paused) => ("paused", Message::new("refused-paused")),
        Refusal::Unavailable(why) => ("not-available", unavailable(*why)),
    };
    let fault = match *refusal {
        Refusal::Arbiter(arbiter::Refusal::Illegal(illegal)) => Some(illegal.into()),
        Refusal::Move { fault, .. } => Some(fault),
        _ => None,
    };
    let rule = match (fault, refusal) {
        (Some(fault), _) => rule_broken(fault, position.variant()),
        (_, Refusal::Unavailable(Unavailable::DrawTooEarly | Unavailable::DrawStands)) => rule_of("agreement"),
        (_, Refusal::Unavailable(Unavailable::ClockStands)) => rule_of("paused"),
        _ => rule_of(reason),
    };
    let marks = fault.map(|fault| marks(fault, position.king(position.turn()).into(), |from| reach(position, from)));
    let evidence = squares(fault.map_or(Bitboard::EMPTY, |fault| fault.squares()));
    Refused { step, reason, rule, squares: evidence, text: language.say(&message), marks: marks.unwrap_or_default() }
}

fn unavailable(why: Unavailable) -> Message {
    match why {
        Unavailable::OfferOpen => Message::new("refused-offer-open"),
        Unavailable::NoOffer => Message::new("refused-no-offer"),
        Unavailable::DrawTooEarly => Message::new("refused-draw-too-early"),
        Unavailable::DrawStands => Message::new("refused-draw-stands"),
        Unavailable::NothingToTakeBack => Message::new("refused-nothing-to-take-back"),
        Unavailable::ClockStands => Message::new("refused-clock-stands"),
        Unavailable::InTournament => Message::new("refused-in-tournament"),
        Unavailable::TooManyOffers => Message::new("refused-too-long"),
        Unavailable::NoCoach => Message::new("refused-no-coach"),
        Unavailable::Paused | Unavailable::NotNow => Message::new("refused-not-now"),
    }
}

/// `king` is the mover's, and `reach` tells where a piece could go instead.
pub(super) fn marks(fault: MoveFault, king: Bitboard, reach: impl Fn(Square) -> Bitboard) -> Marks {
    let blamed = Marks { rings: squares(fault.squares()), ..Marks::default() };
    let MoveFault::Illegal(illegal) = fault else { return blamed };
    if let Some((attackers, target)) = illegal.threat() {
        let rings = squares(attackers);
        let crosses = squares(Bitboard::of(target) & !king);
        return Marks { rings, crosses, arrows: arrows(attackers, target), ..Marks::default() };
    }
    match illegal {
        Illegal::WrongShape { mover: Placed { square: from, .. }, .. }
        | Illegal::PawnBackward { from }
        | Illegal::PawnDoubleStep { from } => Marks { dots: squares(reach(from)), ..blamed },
        _ => blamed,
    }
}
