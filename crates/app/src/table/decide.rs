//! Decides what a command does: who may take which step, and which events follow.

use std::time::Duration;

use touchmove_arbiter as arbiter;
use touchmove_arbiter::Game;
use touchmove_notation::Letters;
use touchmove_rules::Side;

use super::event::{EngineFault, Event, Offer, Reading};
use super::loss::Loss;
use super::ruling::Ruling;
use super::seating::SeatState;
use super::step::{Refusal, Step, put_to_arbiter};
use super::{Table, milliseconds, reading};
use crate::words::Message;

/// The rules end every game within 18,000 plies, but offers and takebacks could make one grow for ever.
const EVENTS_WITH_OFFERS: u32 = 10_000;

#[derive(Clone, Debug)]
pub struct Command {
    pub side: Side,
    /// The number of moves that the sender has seen.
    pub ply: usize,
    /// The version that the sender has seen, if they say.
    pub version: Option<u32>,
    pub step: Step,
    /// The piece letters of a typed move.
    pub letters: Letters,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Rejection {
    Refused(Refusal),
    /// The sender has not seen the game as it stands.
    Stale,
    /// The step is not the sender's to take.
    Forbidden(Message),
}

/// Why the table does not allow a step just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unavailable {
    Paused,
    OfferOpen,
    NoOffer,
    DrawTooEarly,
    DrawStands,
    NothingToTakeBack,
    ClockStands,
    NotNow,
    TooManyOffers,
    InTournament,
    NoCoach,
}

impl Table {
    /// A command from somebody who sees the table as it stands.
    pub fn command(&self, side: Side, step: Step, letters: Letters) -> Command {
        Command { side, ply: self.ply(), version: Some(self.version), step, letters }
    }

    /// Takes a step. One that was taken before changes nothing. Even a rejection can leave events behind: a flag that
    /// had fallen, or the move and the penalty of a wrong claim.
    pub fn take(&mut self, command: &Command, now: Duration) -> Result<(), Rejection> {
        self.tick(now);
        let Command { side, step, .. } = command;
        match *step {
            Step::Flag(_) => return Err(Rejection::Forbidden(Message::new("flag-is-the-clocks"))),
            Step::Resign(loser) if loser != *side => return Err(Rejection::Forbidden(Message::new("not-your-side"))),
            _ if self.is_repeat(command) => return Ok(()),
            _ if self.is_stale(command) => return Err(Rejection::Stale),
            // Two who ask for the same at the same moment agree.
            Step::Offer(offer) if offer != Offer::Takeback && self.is_open(offer, !*side) => {
                self.grant(!*side, offer, now);
                return Ok(());
            }
            _ => self.allows(*side, step)?,
        }
        match *step {
            Step::Offer(offer) => self.make_offer(*side, offer, now),
            Step::Accept(offer) => self.grant(!*side, offer, now),
            Step::Decline(offer) => self.record(Event::Declined { by: (*side).into(), offer }, now),
            Step::Withdraw(offer) => self.record(Event::Withdrawn { by: (*side).into(), offer }, now),
            Step::Resign(side) => self.lose(Loss::Resignation(side.into()), now),
            Step::Abandon { asks_for_win } => self.lose(Loss::Abandoned { left: (!*side).into(), asks_for_win }, now),
            Step::Resume => self.record(Event::Resumed { by: (*side).into() }, now),
            Step::RetryEngine => self.record(Event::EngineRetried { by: (*side).into() }, now),
            Step::DismissCoach => self.record(Event::CoachDismissed { by: (*side).into() }, now),
            _ => return self.ask_arbiter(command, now).map_err(Rejection::Refused),
        }
        Ok(())
    }

    /// Lets a flag fall, if its time has come.
    pub fn tick(&mut self, now: Duration) {
        if let Some(flagged) = self.flagged(now) {
            self.lose(Loss::Flag(flagged.into()), now);
        }
    }

    /// The loss that a command would lead to, or without one the time alone.
    pub fn loss_ahead(&self, command: Option<&Command>, now: Duration) -> Option<Loss> {
        let by_command = || {
            let command = command.filter(|command| self.allows(command.side, &command.step).is_ok())?;
            match command.step {
                Step::Resign(side) if side == command.side => Some(Loss::Resignation(side.into())),
                Step::Abandon { asks_for_win } => Some(Loss::Abandoned { left: (!command.side).into(), asks_for_win }),
                _ => None,
            }
        };
        self.flagged(now).map(|side| Loss::Flag(side.into())).or_else(by_command).filter(|_| !self.is_over())
    }

    /// Spares the table the search, if this loss is the next thing to happen.
    pub fn foresee(&mut self, loss: Loss, ruling: Ruling) {
        self.foreseen = Some((loss, self.version, ruling));
    }

    fn lose(&mut self, loss: Loss, now: Duration) {
        let foreseen = self.foreseen.take().filter(|&(known, version, _)| known == loss && version == self.version);
        if let Some(ruling) = foreseen.map(|(.., ruling)| ruling).or_else(|| loss.rule(self.game.clone())) {
            self.record(Event::Ended { ruling, clocks: self.clocks_at(now) }, now);
        }
    }

    /// Stops a running clock because the players are leaving together.
    pub fn adjourn(&mut self, now: Duration) {
        if self.started_clock().is_some() {
            self.record(Event::Paused { clocks: self.clocks_at(now) }, now);
        }
    }

    pub fn engine_failed(&mut self, fault: EngineFault, now: Duration) {
        self.record(Event::EngineFailed { fault, clocks: self.clocks_at(now) }, now);
    }

    pub(super) fn clocks_at(&self, now: Duration) -> Option<Reading> {
        self.clock().map(|clock| reading(&clock, now))
    }

    pub fn flagged(&self, now: Duration) -> Option<Side> {
        self.clock?.flagged(self.clock_time(now).saturating_sub(self.lag)).filter(|&side| self.can_lose_on_time(side))
    }

    /// The built-in computer keeps within its time, so only a slow machine could make it late.
    pub fn can_lose_on_time(&self, side: Side) -> bool {
        self.settings.computer_on(side).is_none_or(|computer| computer.strength().is_none())
    }

    /// The steps other than moves that would succeed for `side`.
    pub fn steps_for(&self, side: Side) -> Vec<Step> {
        let answers = [Step::Offer, Step::Accept, Step::Decline, Step::Withdraw];
        let offers = answers.into_iter().flat_map(|step| Offer::ALL.map(step));
        let claim = (!self.game.claims().is_empty()).then_some(Step::Claim);
        let abandon = [true, false].map(|asks_for_win| Step::Abandon { asks_for_win });
        let others = [Step::Resume, Step::RetryEngine, Step::DismissCoach, Step::Resign(side)];
        let steps = claim.into_iter().chain(offers).chain(abandon).chain(others);
        steps.filter(|step| self.allows(side, step).is_ok()).collect()
    }

    fn allows(&self, side: Side, step: &Step) -> Result<(), Rejection> {
        let is_about_rematch = matches!(
            step,
            Step::Offer(Offer::Rematch)
                | Step::Accept(Offer::Rematch)
                | Step::Decline(Offer::Rematch)
                | Step::Withdraw(Offer::Rematch)
        );
        if self.is_over() && !is_about_rematch {
            return Err(Rejection::Refused(arbiter::Refusal::GameOver.into()));
        }
        let obstacle = match *step {
            Step::Move(_) | Step::Claim | Step::ClaimWith(_) if side != self.position().turn() => {
                return Err(Rejection::Forbidden(Message::new("not-your-turn")));
            }
            Step::Move(_) | Step::Claim | Step::ClaimWith(_) => self.paused.then_some(Unavailable::Paused),
            // What becomes of a game whose player has left is for the clock or the host to say.
            Step::Offer(Offer::Takeback | Offer::Rematch) | Step::Abandon { .. }
                if self.settings.tournament.is_some() =>
            {
                Some(Unavailable::InTournament)
            }
            Step::Offer(offer) => self.obstacle_to_offer(side, offer),
            Step::Accept(offer) | Step::Decline(offer) => (!self.is_open(offer, !side)).then_some(Unavailable::NoOffer),
            Step::Withdraw(offer) if !self.is_open(offer, side) => Some(Unavailable::NoOffer),
            Step::Withdraw(offer) => (offer == Offer::Draw).then_some(Unavailable::DrawStands),
            Step::Resume => (!self.paused).then_some(Unavailable::NotNow),
            Step::RetryEngine => self.engine_fault.is_none().then_some(Unavailable::NotNow),
            Step::DismissCoach => (!self.is_coached).then_some(Unavailable::NotNow),
            Step::Abandon { asks_for_win } => {
                (!self.is_left_by(!side) || (asks_for_win && !self.have_both_moved())).then_some(Unavailable::NotNow)
            }
            Step::Resign(_) | Step::Flag(_) => None,
        };
        obstacle.map_or(Ok(()), |obstacle| Err(Rejection::Refused(Refusal::Unavailable(obstacle))))
    }

    fn is_open(&self, offer: Offer, by: Side) -> bool {
        self.open_offer(offer).is_some_and(|open| open.by == by)
    }

    /// Whether a player has been away for long, and the game waits for them. Without a clock, or with one that
    /// stands, it just goes on waiting.
    fn is_left_by(&self, side: Side) -> bool {
        let is_gone = self.seating[side].presence == Some(SeatState::Gone);
        is_gone && self.position().turn() == side && self.clock.is_some() && !self.paused && !self.is_held()
    }

    fn obstacle_to_offer(&self, side: Side, offer: Offer) -> Option<Unavailable> {
        let in_the_way = if offer == Offer::Pause { self.question } else { self.offer() };
        match offer {
            _ if in_the_way.is_some() => Some(Unavailable::OfferOpen),
            _ if self.version >= EVENTS_WITH_OFFERS => Some(Unavailable::TooManyOffers),
            Offer::Draw if self.engine_fault.is_some() => Some(Unavailable::NotNow),
            // Laws, Article 5.2.3.
            Offer::Draw => (!self.have_both_moved()).then_some(Unavailable::DrawTooEarly),
            // No link can take back what the other home has played.
            Offer::Takeback if self.settings.is_far(!side) && self.position().turn() == side => {
                Some(Unavailable::NotNow)
            }
            Offer::Takeback => (self.ply() < self.plies_to_undo(side)).then_some(Unavailable::NothingToTakeBack),
            Offer::Rematch => {
                let is_taken = self.seating[!side].presence.is_some_and(|presence| presence != SeatState::Invited);
                (!self.is_over() || !is_taken || self.is_rematch_agreed).then_some(Unavailable::NotNow)
            }
            Offer::Coach if self.settings.by_link.is_some() => Some(Unavailable::NotNow),
            Offer::Coach if !self.settings.allows_coach() => Some(Unavailable::NoCoach),
            Offer::Coach => self.is_coached.then_some(Unavailable::NotNow),
            Offer::Pause => self.started_clock().is_none().then_some(Unavailable::ClockStands),
        }
    }

    /// A takeback goes back to before the last move of the side that asks.
    fn plies_to_undo(&self, side: Side) -> usize {
        if self.position().turn() == side { 2 } else { 1 }
    }

    fn make_offer(&mut self, by: Side, offer: Offer, now: Duration) {
        self.record(Event::Offered { by: by.into(), offer }, now);
        if offer != Offer::Draw && (self.settings.computer_on(!by).is_some() || self.settings.is_far(!by)) {
            self.grant(by, offer, now);
        }
    }

    fn grant(&mut self, asker: Side, offer: Offer, now: Duration) {
        let clocks = self.clocks_at(now);
        let event = match offer {
            Offer::Draw => Event::Ended { ruling: Ruling::of(&arbiter::Ending::Agreement), clocks },
            Offer::Takeback => Event::TookBack { plies: self.plies_to_undo(asker) },
            Offer::Pause => Event::Paused { clocks },
            Offer::Rematch => Event::RematchAgreed,
            Offer::Coach => Event::CoachAgreed,
        };
        self.record(event, now);
    }

    /// Lets the arbiter rule on a copy of the game, and records what it did there.
    fn ask_arbiter(&mut self, command: &Command, now: Duration) -> Result<(), Refusal> {
        let mut judged = self.game.clone();
        let answer = put_to_arbiter(&mut judged, &command.step, command.letters);
        if let Some(played) = judged.moves().get(self.ply()) {
            let clocks = self.clock.map(|mut clock| {
                let sent = self.clock_time(now).saturating_sub(self.lag);
                clock.press(sent);
                reading(&clock, sent)
            });
            self.record(Event::Moved { uci: played.uci(self.position().variant()).to_string(), clocks }, now);
        }
        self.end_as(&judged, now);
        if matches!(answer, Err(Refusal::Arbiter(arbiter::Refusal::NoClaim { .. }))) {
            self.follow_wrong_claim(command, now);
        }
        answer
    }

    /// A claim is also an offer (Laws, Article 9.1.2.3), and a wrong one is penalised (9.5.3). Sent twice, it counts once.
    fn follow_wrong_claim(&mut self, command: &Command, now: Duration) {
        let again = command.step == Step::Claim && self.wrong_claim_at == Some((command.side, self.ply()));
        if again || self.is_over() {
            return;
        }
        if self.obstacle_to_offer(command.side, Offer::Draw).is_none() {
            self.make_offer(command.side, Offer::Draw, now);
        }
        if let Some(clock) = self.clock {
            let penalty_ms = milliseconds(clock.wrong_claim_penalty());
            self.record(Event::WrongClaim { by: command.side.into(), penalty_ms }, now);
        }
    }

    /// Records the ending that the arbiter gave to a copy of the game, if any.
    pub(super) fn end_as(&mut self, judged: &Game, now: Duration) {
        if let Some(ruling) = Ruling::of_game(judged) {
            self.record(Event::Ended { ruling, clocks: self.clocks_at(now) }, now);
        }
    }
}
