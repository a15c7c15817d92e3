//! One game at one table: a command and the time go in, events come out. No I/O.
//!
//! A table changes only by applying an [`Event`], whether that was just decided or is read from the store.

pub(crate) mod api;
mod decide;
mod decision;
mod event;
mod hold;
mod loss;
mod moves;
mod opponent;
mod pgn;
mod repeat;
mod ruling;
mod seating;
mod settings;
mod start;
mod step;
mod stored;
#[cfg(test)]
mod tests;

use std::time::Duration;

use touchmove_arbiter::{Clock, Game};
use touchmove_coach::review::Record;
use touchmove_rules::{Position, Side};

pub(crate) use self::api::Odds;
pub use self::api::{ClockRequest, ComputerRequest, NewGame};
pub(crate) use self::decide::{Command, Rejection, Unavailable};
pub use self::decision::Decision;
pub(crate) use self::event::Event;
pub use self::event::{EngineFault, Offer};
pub(crate) use self::loss::Loss;
pub(crate) use self::moves::MoveList;
pub use self::opponent::rating_range;
pub(crate) use self::opponent::{FIRST_MATCH, Opponent};
pub use self::ruling::with_short_line;
pub(crate) use self::ruling::{Ruling, shows_mate_line};
pub(crate) use self::seating::Occupant;
pub use self::seating::SeatState;
pub use self::settings::Settings;
pub(crate) use self::start::variant;
pub use self::start::{mend_fen, numbered_start, read_start};
pub(crate) use self::step::Refusal;
pub use self::step::{Step, put_to_arbiter};
pub(crate) use self::stored::StoredClock;
use self::{event::Reading, repeat::Taken};
use crate::{common::BySide, words::Message};

#[derive(Clone, Debug)]
pub struct Table {
    settings: Settings,
    game: Game,
    clock: Option<Clock>,
    /// The clocks after each move.
    readings: Vec<Option<Reading>>,
    /// Since when the clock stands, though the game is not paused.
    held_at: Option<Duration>,
    awaited: BySide<bool>,
    /// It outlasts a pause, so it has a place of its own.
    draw_offer: Option<OpenOffer>,
    /// Any other offer.
    question: Option<OpenOffer>,
    paused: bool,
    decision: Option<Decision>,
    is_rematch_agreed: bool,
    is_coached: bool,
    seating: BySide<Occupant>,
    lag: Duration,
    engine_fault: Option<EngineFault>,
    /// The number of events so far.
    version: u32,
    last_event: Option<Event>,
    /// The version just after the latest takeback.
    taken_back_at: u32,
    /// Who made the latest wrong claim, and at which ply.
    wrong_claim_at: Option<(Side, usize)>,
    taken: Vec<Taken>,
    unsaved: Vec<Event>,
    /// A ruling that was searched for elsewhere, and the version that it is about.
    foreseen: Option<(Loss, u32, Ruling)>,
}

#[derive(Clone, Copy, Debug)]
pub struct OpenOffer {
    pub by: Side,
    pub offer: Offer,
    version: u32,
}

/// A stored event that cannot be read, or does not fit the game.
#[derive(Debug)]
pub struct Unreplayable {
    pub sequence: u32,
    pub detail: String,
}

impl Unreplayable {
    pub fn message(&self) -> Message {
        Message::new("game-damaged").with("sequence", self.sequence).text("detail", &self.detail)
    }
}

impl Table {
    /// A new game, which may be over at once.
    pub fn open(settings: Settings, now: Duration) -> Self {
        let mut table = Self::before_any_move(settings.clone());
        table.unsaved.push(Event::Started(Box::new(settings)));
        let judged = Game::new(*table.game.position(), table.game.rules());
        table.end_as(&judged, now);
        table.start_clock_if_due(now);
        table
    }

    /// A stored game. If its clock runs, the turn has taken `spent` by `now`, however long ago that was stored.
    pub fn replay(events: Vec<Event>, spent: Duration, now: Duration) -> Result<Self, Unreplayable> {
        let mut events = events.into_iter();
        let Some(Event::Started(settings)) = events.next() else {
            return Err(Unreplayable { sequence: 1, detail: "the game has no start".to_owned() });
        };
        let mut table = Self::before_any_move(*settings);
        table.start_clock_if_due(now);
        for event in events {
            table.apply(event, now).map_err(|detail| Unreplayable { sequence: table.version, detail })?;
        }
        table.set_spent(spent, now);
        Ok(table)
    }

    fn before_any_move(settings: Settings) -> Self {
        Self {
            game: Game::restore(settings.start.0, settings.rules.into()),
            clock: settings.new_clock(),
            is_coached: settings.coach,
            settings,
            readings: Vec::new(),
            held_at: None,
            awaited: BySide::default(),
            draw_offer: None,
            question: None,
            paused: false,
            decision: None,
            is_rematch_agreed: false,
            seating: BySide::default(),
            lag: Duration::ZERO,
            engine_fault: None,
            version: 1,
            last_event: None,
            taken_back_at: 0,
            wrong_claim_at: None,
            taken: Vec::new(),
            unsaved: Vec::new(),
            foreseen: None,
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn position(&self) -> &Position {
        self.game.position()
    }

    /// The game as a review needs it.
    pub fn to_record(&self) -> Record {
        let mut record = Record::new(self.game.positions()[0], self.game.moves().to_vec());
        record.few_pieces_draw = self.game.rules().few_pieces_draw();
        record
    }

    pub fn ply(&self) -> usize {
        self.game.moves().len()
    }

    pub fn is_over(&self) -> bool {
        self.game.ending().is_some()
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn is_rematch_agreed(&self) -> bool {
        self.is_rematch_agreed
    }

    /// Whether the players may have the coach's help.
    pub fn is_coached(&self) -> bool {
        self.is_coached
    }

    /// While there is one, the game waits and the clocks stand.
    pub fn engine_fault(&self) -> Option<EngineFault> {
        self.engine_fault
    }

    /// Both sides have moved, whatever number the first move had.
    pub fn have_both_moved(&self) -> bool {
        self.ply() >= 2
    }

    /// The offer that is to be answered first.
    pub fn offer(&self) -> Option<OpenOffer> {
        self.question.or(self.draw_offer)
    }

    pub fn has_taken_back(&self) -> bool {
        self.taken_back_at > 0
    }

    pub fn version(&self) -> u32 {
        self.version
    }

    pub fn last_event(&self) -> Option<&Event> {
        self.last_event.as_ref()
    }

    /// Hands over the events decided since the last call. They count only once they are stored.
    pub fn take_unsaved(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.unsaved)
    }

    fn record(&mut self, event: Event, now: Duration) {
        let applied = self.apply(event.clone(), now);
        debug_assert_eq!(applied, Ok(()), "{event:?} was decided for this very table");
        self.unsaved.push(event);
    }

    fn apply(&mut self, event: Event, now: Duration) -> Result<(), String> {
        self.version += 1;
        self.note_step(&event);
        self.release(now);
        match &event {
            Event::Started(_) => return Err("the game starts twice".to_owned()),
            Event::Moved { uci, clocks } => {
                let mover = self.position().turn();
                let attempt = uci.parse().map_err(|fault| format!("{fault}"))?;
                self.game.restore_move(attempt).map_err(|refusal| refusal.to_string())?;
                self.readings.push(*clocks);
                self.set_clocks(*clocks);
                self.question = None;
                // A draw offer stands until the other side moves (Laws, Article 9.1.2.1).
                self.draw_offer.take_if(|open| open.by != mover);
            }
            Event::Offered { by, offer } => {
                *self.place_of(*offer) = Some(OpenOffer { by: (*by).into(), offer: *offer, version: self.version });
            }
            Event::Declined { offer, .. } | Event::Withdrawn { offer, .. } => *self.place_of(*offer) = None,
            Event::TookBack { plies } => self.take_back(*plies)?,
            Event::Paused { clocks } => {
                self.paused = true;
                self.question = None;
                self.set_clocks(*clocks);
            }
            Event::Resumed { .. } => self.paused = false,
            Event::WrongClaim { by, penalty_ms } => {
                self.wrong_claim_at = Some(((*by).into(), self.ply()));
                if let Some(clock) = &mut self.clock {
                    clock.add(!Side::from(*by), Duration::from_millis((*penalty_ms).into()));
                }
            }
            Event::EngineFailed { fault, clocks } => {
                self.engine_fault = Some(*fault);
                self.set_clocks(*clocks);
            }
            Event::RematchAgreed => (self.is_rematch_agreed, self.question) = (true, None),
            Event::CoachAgreed => (self.is_coached, self.question) = (true, None),
            Event::CoachDismissed { .. } => self.is_coached = false,
            Event::EngineRetried { .. } => self.engine_fault = None,
            Event::Decided { decision, clocks } => {
                self.game.decide(decision.winner());
                self.decision = Some(*decision);
                self.come_to_rest(*clocks);
            }
            Event::Ended { ruling, clocks } => {
                let ending = ruling.to_ending(self.position())?;
                self.game.restore_ending(ending).map_err(|refusal| refusal.to_string())?;
                self.come_to_rest(*clocks);
            }
        }
        self.last_event = Some(event);
        self.start_clock_if_due(now);
        self.hold_if_due(now);
        Ok(())
    }

    fn place_of(&mut self, offer: Offer) -> &mut Option<OpenOffer> {
        if offer == Offer::Draw { &mut self.draw_offer } else { &mut self.question }
    }

    fn open_offer(&self, offer: Offer) -> Option<OpenOffer> {
        [self.question, self.draw_offer].into_iter().flatten().find(|open| open.offer == offer)
    }

    fn come_to_rest(&mut self, clocks: Option<Reading>) {
        self.paused = false;
        self.question = None;
        self.draw_offer = None;
        self.engine_fault = None;
        self.set_clocks(clocks);
    }

    fn take_back(&mut self, plies: usize) -> Result<(), String> {
        for _ in 0..plies {
            self.game.take_back().ok_or("there is no move to take back")?;
            self.readings.pop();
        }
        self.question = None;
        self.draw_offer = None;
        self.engine_fault = None;
        self.wrong_claim_at = None;
        self.taken_back_at = self.version;
        self.clock = self.settings.new_clock();
        self.set_clocks(self.readings.last().copied().flatten());
        Ok(())
    }

    fn set_clocks(&mut self, reading: Option<Reading>) {
        if let (Some(clock), Some(reading)) = (&mut self.clock, reading) {
            clock.set(Side::ALL.map(|side| Duration::from_millis(reading[side].into())));
        }
    }

    /// The clocks start once both sides have moved, and in a tournament with the round.
    fn start_clock_if_due(&mut self, now: Duration) {
        let waits = self.paused || self.engine_fault.is_some();
        let has_begun = self.have_both_moved() || self.settings.tournament.is_some();
        let due = has_begun && !waits && !self.is_over();
        let turn = self.position().turn();
        if let Some(clock) = self.clock.as_mut().filter(|clock| due && clock.running().is_none()) {
            clock.start(turn, now);
        }
    }
}

/// What both clocks show.
pub fn reading(clock: &Clock, now: Duration) -> BySide<u32> {
    BySide::each(|side| milliseconds(clock.left(side, now)))
}

pub fn milliseconds(time: Duration) -> u32 {
    time.as_millis().try_into().unwrap_or(u32::MAX)
}
