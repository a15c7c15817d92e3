//! Tells a new command from one that arrives again or too late.

use touchmove_notation::read_move;
use touchmove_rules::Side;

use super::Table;
use super::decide::Command;
use super::event::{Event, Offer};
use super::step::Step;

/// A step that was taken. Moves are not listed with their text, since the game itself has them.
#[derive(Clone, Debug)]
pub struct Taken {
    /// The version that the step led to.
    version: u32,
    side: Side,
    ply: usize,
    step: Option<Step>,
}

impl Table {
    /// Notes the step behind an event that is about to be applied. Working it out from the event makes a retry
    /// harmless after a restart too.
    pub(super) fn note_step(&mut self, event: &Event) {
        let turn = self.position().turn();
        let accepted = |offer: Offer| self.open_offer(offer).map(|open| (!open.by, Some(Step::Accept(offer))));
        let taken = match *event {
            Event::Moved { .. } => Some((turn, None)),
            Event::Offered { by, offer } => Some((by.into(), Some(Step::Offer(offer)))),
            Event::Declined { by, offer } => Some((by.into(), Some(Step::Decline(offer)))),
            Event::Withdrawn { by, offer } => Some((by.into(), Some(Step::Withdraw(offer)))),
            Event::Resumed { by } => Some((by.into(), Some(Step::Resume))),
            Event::EngineRetried { by } => Some((by.into(), Some(Step::RetryEngine))),
            Event::TookBack { .. } => accepted(Offer::Takeback),
            Event::RematchAgreed => accepted(Offer::Rematch),
            Event::CoachAgreed => accepted(Offer::Coach),
            Event::CoachDismissed { by } => Some((by.into(), Some(Step::DismissCoach))),
            Event::Paused { .. } => accepted(Offer::Pause),
            Event::Ended { ref ruling, .. } => match (ruling.ending.as_str(), ruling.against.map(Side::from)) {
                ("agreement", _) => accepted(Offer::Draw),
                ("resignation", Some(side)) => Some((side, Some(Step::Resign(side)))),
                ("abandoned", Some(left)) => Some((!left, Some(Step::Abandon { asks_for_win: ruling.has_proof() }))),
                ("threefold" | "fifty-moves", _) => Some((turn, Some(Step::Claim))),
                _ => None,
            },
            Event::Decided { .. } => None,
            Event::Started(_) | Event::WrongClaim { .. } | Event::EngineFailed { .. } => None,
        };
        if let Some((side, step)) = taken {
            self.taken.push(Taken { version: self.version, side, ply: self.ply(), step });
        }
    }

    /// Since the last move, whatever the answer was.
    pub fn has_just_offered_draw(&self, side: Side) -> bool {
        let is_offer = |taken: &Taken| taken.side == side && taken.step == Some(Step::Offer(Offer::Draw));
        self.taken.iter().rev().take_while(|taken| taken.ply == self.ply()).any(is_offer)
    }

    pub(super) fn is_repeat(&self, command: &Command) -> bool {
        if let Some(typed) = command.step.typed_move() {
            let mut played = self.game.positions().iter().zip(self.game.moves());
            return played.nth(command.ply).is_some_and(|(before, &played)| {
                before.turn() == command.side && read_move(before, typed, command.letters) == Ok(played)
            });
        }
        let is_same = |taken: &Taken| taken.ply == command.ply && taken.step.as_ref() == Some(&command.step);
        let mut own = self.taken.iter().rev().filter(|taken| taken.side == command.side);
        match command.version {
            Some(seen) => own.take_while(|taken| taken.version > seen).any(is_same),
            None => own.next().is_some_and(is_same),
        }
    }

    /// An offer that crosses a move does not make the move stale; a takeback does, though the ply may be the same.
    pub(super) fn is_stale(&self, command: &Command) -> bool {
        let answered = match command.step {
            Step::Accept(offer) | Step::Decline(offer) => self.open_offer(offer).or(self.offer()),
            _ => None,
        };
        let needed = answered.map_or(self.taken_back_at, |open| open.version);
        command.ply != self.ply() || command.version.is_some_and(|seen| seen < needed)
    }
}
