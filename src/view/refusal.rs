//! A refusal, with the marks that show it.

use touchmove_arbiter as arbiter;
use touchmove_notation::MoveFault;
use touchmove_rules::{Bitboard, Illegal, Position, Square};

use super::{arrows, squares};
use crate::{
    api::{Marks, Refused},
    table::{Refusal, Unavailable},
    words::{Language, Message, refusals},
};

/// `step` is the step's index in its request, and `position` the one in which it was tried.
pub fn refused(step: usize, refusal: &Refusal, position: &Position, language: Language) -> Refused {
    let (reason, message) = match refusal {
        Refusal::Arbiter(refusal) => (refusal.reason(), refusals::refusal(*refusal, position)),
        Refusal::Move { fault, typed } => (fault.reason(), refusals::move_fault(*fault, typed, position)),
        Refusal::Unavailable(Unavailable::Paused) => ("paused", Message::new("refused-paused")),
        Refusal::Unavailable(why) => ("not-available", unavailable(*why)),
    };
    let (evidence, marks) = match *refusal {
        Refusal::Arbiter(arbiter::Refusal::Illegal(illegal))
        | Refusal::Move { fault: MoveFault::Illegal(illegal), .. } => (illegal.squares(), marks(illegal, position)),
        Refusal::Move { fault, .. } => (fault.squares(), Marks { rings: squares(fault.squares()), ..Marks::default() }),
        _ => (Bitboard::EMPTY, Marks::default()),
    };
    Refused { step, reason, squares: squares(evidence), text: language.say(&message), marks }
}

fn unavailable(why: Unavailable) -> Message {
    match why {
        Unavailable::OfferOpen => Message::new("refused-offer-open"),
        Unavailable::NoOffer => Message::new("refused-no-offer"),
        Unavailable::DrawTooEarly => Message::new("refused-draw-too-early"),
        Unavailable::DrawStands => Message::new("refused-draw-stands"),
        Unavailable::NothingToTakeBack => Message::new("refused-nothing-to-take-back"),
        Unavailable::ClockStands => Message::new("refused-clock-stands"),
        Unavailable::TooManyOffers => Message::new("refused-too-long"),
        Unavailable::Paused | Unavailable::NotNow => Message::new("refused-not-now"),
    }
}

fn marks(illegal: Illegal, position: &Position) -> Marks {
    if let Some((attackers, target)) = illegal.threat() {
        let forbidden = Bitboard::of(target) & !Bitboard::of(position.king(position.turn()));
        let (rings, crosses) = (squares(attackers), squares(forbidden));
        return Marks { rings, crosses, arrows: arrows(attackers, target), ..Marks::default() };
    }
    let reach = |from: Square| {
        let ways = position.legal_moves().into_iter().map(|legal| legal.uci(position.variant()));
        squares(ways.filter(|way| way.from == from).map(|way| way.to).collect())
    };
    let dots = match illegal {
        Illegal::WrongShape { mover, .. } => reach(mover.square),
        Illegal::PawnBackward { from } | Illegal::PawnDoubleStep { from } => reach(from),
        _ => Vec::new(),
    };
    Marks { rings: squares(illegal.squares()), dots, ..Marks::default() }
}
