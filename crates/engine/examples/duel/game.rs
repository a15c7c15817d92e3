//! One game of a match. The first engine has index 0 and the second index 1.

use std::{
    fmt, io,
    time::{Duration, Instant},
};

use touchmove_rules::{Move, Position, Role, Side};

use crate::uci_client::UciClient;

/// A game is won once both engines have seen such a lead for the same side for so many plies in a row,
const WINNING_LEAD: i32 = 700;
const WINNING_PLIES: usize = 6;
/// and drawn once both have seen next to none for so many, but not early on.
const DRAWN_LEAD: i32 = 8;
const DRAWN_PLIES: usize = 16;
const DRAWN_AFTER_PLY: usize = 70;

#[derive(Clone, Copy)]
pub enum Pace {
    Clock { base: Duration, increment: Duration },
    Nodes(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Checkmate,
    DrawByRule,
    Adjudication,
    Timeout,
    IllegalMove,
}

pub struct Record {
    pub winner: Option<usize>,
    pub ending: Ending,
    moves: Vec<Move>,
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({:?})", self.winner.map_or("draw", |winner| ["win", "loss"][winner]), self.ending)?;
        self.moves.iter().try_for_each(|played| write!(f, " {played}"))
    }
}

pub fn play(
    engines: &mut [UciClient; 2],
    first_plays: Side,
    opening: &Position,
    pace: Pace,
    adjudicate: bool,
) -> io::Result<Record> {
    engines.iter_mut().try_for_each(UciClient::new_game)?;
    let mut position = *opening;
    let mut earlier = Vec::new();
    let mut moves = Vec::new();
    let mut spent = [Duration::ZERO; 2];
    let mut first_leads = Vec::new();
    let (winner, ending) = loop {
        let turn = position.turn();
        let mover = usize::from(position.turn() != first_plays);
        if position.is_checkmate() {
            break (Some(1 - mover), Ending::Checkmate);
        } else if is_drawn(&position, &earlier) {
            break (None, Ending::DrawByRule);
        } else if let Some(winner) = adjudication(&first_leads).filter(|_| adjudicate) {
            break (winner, Ending::Adjudication);
        }
        let made = |side| earlier.iter().filter(|seen| seen.turn() == side).count() as u32;
        let clocks = Side::ALL.map(|side| pace.allowance(made(side)).saturating_sub(spent[side.index()]));
        let start = Instant::now();
        let reply = engines[mover].go(opening, &moves, &position, &pace.limits(clocks))?;
        let taken = start.elapsed();
        if taken > clocks[turn.index()] {
            break (Some(1 - mover), Ending::Timeout);
        }
        let Some(best) = reply.best else { break (Some(1 - mover), Ending::IllegalMove) };
        spent[turn.index()] += taken;
        first_leads.push(reply.centipawns.map(|lead| if mover == 0 { lead } else { -lead }));
        earlier.push(position);
        moves.push(best);
        position = position.play_unchecked(best);
    };
    Ok(Record { winner, ending, moves })
}

impl Pace {
    /// All the time that a side has been given once it has made so many moves.
    fn allowance(self, moves: u32) -> Duration {
        match self {
            Self::Clock { base, increment } => base + increment * moves,
            Self::Nodes(_) => Duration::MAX,
        }
    }

    fn limits(self, clocks: [Duration; 2]) -> String {
        match self {
            Self::Clock { increment, .. } => {
                // To some engines a time of zero means that there is no clock.
                let [white, black] = clocks.map(|left| left.as_millis().max(1));
                let increment = increment.as_millis();
                format!("wtime {white} btime {black} winc {increment} binc {increment}")
            }
            Self::Nodes(nodes) => format!("nodes {nodes}"),
        }
    }
}

/// Every draw that could be claimed is.
fn is_drawn(position: &Position, earlier: &[Position]) -> bool {
    let board = position.board();
    let too_little = board.occupied().len() <= 3 && (board.role(Role::Pawn) | board.straight_sliders()).is_empty();
    too_little
        || position.is_stalemate()
        || position.halfmove_clock() >= 100
        || earlier.iter().filter(|seen| seen.repeats(position)).count() >= 2
}

/// The winner, or `Some(None)` for a draw, by the first engine's lead as each mover saw it.
fn adjudication(leads: &[Option<i32>]) -> Option<Option<usize>> {
    let lately = |plies: usize, holds: fn(i32) -> bool| {
        leads.len() >= plies && leads.iter().rev().take(plies).all(|lead| lead.is_some_and(holds))
    };
    if lately(WINNING_PLIES, |lead| lead >= WINNING_LEAD) {
        Some(Some(0))
    } else if lately(WINNING_PLIES, |lead| lead <= -WINNING_LEAD) {
        Some(Some(1))
    } else {
        (leads.len() >= DRAWN_AFTER_PLY && lately(DRAWN_PLIES, |lead| lead.abs() <= DRAWN_LEAD)).then_some(None)
    }
}
