//! What can change a table.

use std::time::Duration;

use touchmove_arbiter::mate;
use touchmove_notation::read_move;
use touchmove_rules::Side;

use super::computer::Reply;
use crate::table::{Command, Rejection, Step, Table};

pub enum Cause {
    /// Only time has passed, which may be enough for a flag to fall.
    Time,
    /// The players are leaving, so the clocks must stand.
    Adjournment,
    Player(Command),
    Computer(Reply),
    /// The host of the game's tournament has entered its result.
    Decision {
        winner: Option<Side>,
    },
}

impl Cause {
    pub fn act(&self, table: &mut Table, now: Duration) -> Result<(), Rejection> {
        table.tick(now);
        match self {
            Self::Time => {}
            Self::Adjournment => table.adjourn(now),
            Self::Player(command) => table.take(command, now)?,
            Self::Computer(reply) => reply.give(table, now),
            Self::Decision { winner } => table.overrule(*winner, now),
        }
        Ok(())
    }

    /// Whether acting may take a search for a mate, and so more than microseconds.
    pub fn may_search(&self, table: &Table, now: Duration) -> bool {
        let position = table.position();
        let leads_to_search = |command: &Command| match command.step.typed_move() {
            Some(typed) => read_move(position, typed, command.letters)
                .is_ok_and(|legal| !mate::is_plainly_alive(&position.play_unchecked(legal))),
            None => matches!(command.step, Step::Resign(_) | Step::Abandon { .. }),
        };
        match self {
            _ if table.flagged(now).is_some() => true,
            Self::Player(command) | Self::Computer(Reply::Step(command)) => leads_to_search(command),
            _ => false,
        }
    }
}
