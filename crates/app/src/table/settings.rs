//! What is fixed when a game starts, checked once.

use std::{ops::RangeInclusive, time::Duration};

use serde::{Deserialize, Serialize};
use touchmove_arbiter::{Clock, TimeControl};
use touchmove_rules::{Position, Setup, Side, Square, Variant};

use super::api::{ClockRequest, NewGame, Odds, OddsPiece};
use super::opponent::Computer;
use super::start::{CHESS960_STARTS, Fen, numbered_start, read_start};
use super::stored::{StoredClock, StoredOdds};
use crate::common::{BySide, FieldFault, Rules, SideName, checked_name};
use crate::words::{self, Message};

const CLOCK_SECONDS: RangeInclusive<f64> = 1.0..=86_400.0;
const EXTRA_SECONDS: RangeInclusive<f64> = 0.0..=600.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub rules: Rules,
    pub start: Fen,
    pub names: BySide<Option<String>>,
    pub clock: Option<StoredClock>,
    pub computer: Option<Computer>,
    /// Whether the coach is there from the start.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub coach: bool,
    /// What `start` lacks.
    pub odds: Option<StoredOdds>,
    /// Two people, each with a device and a seat of their own.
    #[serde(default)]
    pub across_devices: bool,
    /// The side that is played at another home, and whose steps come in links.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by_link: Option<SideName>,
    /// The id of the tournament that it belongs to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tournament: Option<String>,
    /// Both players have agreed that it counts for the club rating.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rated: bool,
}

impl Settings {
    /// Checks a request. `guest_engine` is the name of the host's engine, if there is one. `seed` steers the computer
    /// and draws the position of Chess960.
    pub fn new(request: &NewGame, guest_engine: Option<&str>, seed: u32) -> Result<Self, FieldFault> {
        let at = |field| move |message| FieldFault { field, message };
        let start = start_of(request, seed)?;
        let names = BySide {
            white: checked_name(request.white.as_deref()).map_err(at("white"))?,
            black: checked_name(request.black.as_deref()).map_err(at("black"))?,
        };
        request.clock.as_ref().map_or(Ok(()), check_clock).map_err(at("clock"))?;
        let computer =
            request.computer.map(|wish| Computer::new(wish, guest_engine, seed)).transpose().map_err(at("computer"))?;
        if request.seat.is_some() && request.seat == request.computer.map(|wish| wish.side) {
            return Err(at("seat")(Message::new("seat-is-the-computers")));
        }
        let rated = request.rated == Some(true);
        if rated && start != Position::start() {
            return Err(at("rated")(Message::new("rated-needs-usual-start")));
        }
        let coach = request.coach == Some(true);
        if coach && computer.is_none() {
            return Err(at("coach")(Message::new("coach-needs-agreement")));
        }
        if coach && rated {
            return Err(at("coach")(Message::new("refused-no-coach")));
        }
        Ok(Self {
            by_link: None,
            tournament: None,
            rated,
            coach,
            rules: request.rules.unwrap_or_default(),
            start: Fen(start),
            names,
            clock: request.clock.map(Into::into),
            odds: request.odds.map(Into::into),
            across_devices: request.seat.is_some() && computer.is_none(),
            computer,
        })
    }

    /// Whether the players may ask for the coach at all.
    pub fn allows_coach(&self) -> bool {
        !self.rated && self.tournament.is_none() && self.by_link.is_none()
    }

    /// Whether two people play it, each at a screen of their own.
    pub fn is_played_apart(&self) -> bool {
        self.across_devices || self.by_link.is_some()
    }

    /// Whether this side is played at another home.
    pub fn is_far(&self, side: Side) -> bool {
        self.by_link == Some(side.into())
    }

    /// The computer, if it plays this side.
    pub fn computer_on(&self, side: Side) -> Option<&Computer> {
        self.computer.as_ref().filter(|computer| computer.side == side.into())
    }

    pub fn is_chess960(&self) -> bool {
        self.start.0.variant() == Variant::Chess960
    }

    pub(super) fn new_clock(&self) -> Option<Clock> {
        let clock = self.clock?;
        let time = |seconds: Option<f64>| Duration::try_from_secs_f64(seconds.unwrap_or(0.0)).unwrap_or_default();
        Some(Clock::new([clock.white_seconds, clock.black_seconds].map(|own| {
            TimeControl::new(time(own.or(Some(clock.seconds))))
                .with_increment(time(clock.increment))
                .with_delay(time(clock.delay))
        })))
    }

    /// The request for the same game with sides swapped.
    pub fn rematch(&self) -> NewGame {
        let computer = self.computer.as_ref().map(Computer::to_request);
        let fen = (self.odds.is_none() && self.start.0 != Position::start()).then(|| self.start.0.to_string());
        let BySide { white, black } = self.names.clone();
        let clock = self.clock.map(Into::into);
        let odds = self.odds.map(Into::into);
        let rules = Some(self.rules);
        let chess960 = self.is_chess960().then_some(true);
        let rated = self.rated.then_some(true);
        NewGame { rules, fen, chess960, rated, white, black, clock, computer, odds, ..NewGame::default() }
            .with_sides_swapped()
    }
}

fn start_of(request: &NewGame, seed: u32) -> Result<Position, FieldFault> {
    let fen = request.fen.as_deref().filter(|fen| !fen.trim().is_empty());
    let chess960 = request.chess960 == Some(true) || request.start_number.is_some();
    let (field, start) = match (fen, request.start_number, request.odds) {
        (Some(_), _, Some(_)) => ("odds", Err(Message::new("odds-with-fen"))),
        (Some(_), Some(_), _) => ("start_number", Err(Message::new("start-number-with-fen"))),
        (Some(fen), ..) => ("fen", read_start(fen, chess960)),
        (_, _, Some(_)) if chess960 => ("odds", Err(Message::new("odds-with-chess960"))),
        (_, number, _) if chess960 => {
            ("start_number", numbered_start(number.unwrap_or((seed % u32::from(CHESS960_STARTS)) as u16)))
        }
        (_, _, odds) => {
            let setup = odds.map_or(Setup::START, without_piece);
            ("odds", Position::new(setup).map_err(|fault| words::fen_fault(fault.into())))
        }
    };
    start.map_err(|message| FieldFault { field, message })
}

fn without_piece(Odds { by, piece }: Odds) -> Setup {
    let square = match piece {
        OddsPiece::Pawn => Square::F2,
        OddsPiece::Knight => Square::B1,
        OddsPiece::Bishop => Square::C1,
        OddsPiece::Rook => Square::A1,
        OddsPiece::Queen => Square::D1,
    };
    let mut setup = Setup::START;
    let square = square.seen_by(by.into());
    setup.board.remove(square);
    setup.castling_rooks &= setup.board.occupied();
    setup
}

fn check_clock(clock: &ClockRequest) -> Result<(), Message> {
    let times = [Some(clock.seconds), clock.white_seconds, clock.black_seconds];
    if !times.iter().flatten().all(|time| CLOCK_SECONDS.contains(time)) {
        Err(Message::new("clock-time-range"))
    } else if ![clock.increment, clock.delay].iter().flatten().all(|extra| EXTRA_SECONDS.contains(extra)) {
        Err(Message::new("clock-extra-range"))
    } else {
        Ok(())
    }
}
