//! The computer as a player at a table: when it has to act, and what it does.

use std::{sync::atomic::AtomicBool, time::Duration};

use touchmove_arbiter::Game;
use touchmove_engine::Level;
use touchmove_notation::Letters;
use touchmove_rules::{Move, Side};

use super::searches::{Decision, Thinking};
use crate::jobs::Priority;
use crate::table::{Command, EngineFault, MoveList, Opponent, Table};

/// The longest that full strength and a guest engine think, so that nobody waits long for a move.
const THINKING_TIME: Duration = Duration::from_secs(2);
/// With less time than this for a move, the computer cannot wait for other searches.
const HURRY: Duration = Duration::from_millis(200);

/// Another engine, which the host has named as an opponent.
pub trait GuestEngine: Send + Sync {
    fn name(&self) -> &str;
    fn plays_chess960(&self) -> bool;
    /// Blocks for about `time`. `left` is what its clock shows.
    fn best_move(
        &self,
        game: &Game,
        time: Duration,
        left: Option<Duration>,
        stop: &AtomicBool,
    ) -> Result<Move, EngineFault>;
}

/// Something that the computer has to do at a table.
pub struct Turn {
    table: Table,
    side: Side,
    opponent: Opponent,
    seed: u32,
    since: Duration,
}

/// What comes of a turn.
pub enum Reply {
    Step(Command),
    /// The guest engine failed at this version of the table.
    Failed(EngineFault, u32),
}

impl Turn {
    /// `None` unless the computer has to move, or to answer the offer of a draw.
    pub fn due(table: &Table, now: Duration) -> Option<Self> {
        let computer =
            table.settings().computer.as_ref().filter(|_| !table.is_over() && table.engine_fault().is_none())?;
        let side = computer.side.into();
        let has_to_move = table.position().turn() == side && !table.is_paused();
        (has_to_move || table.offer().is_some()).then(|| Self {
            table: table.clone(),
            side,
            opponent: computer.opponent.clone(),
            seed: computer.seed,
            since: now,
        })
    }

    /// `None` if it is the guest engine that thinks, which is a wait and no job.
    pub fn priority(&self) -> Option<Priority> {
        match self.opponent {
            Opponent::Guest(_) => None,
            _ if self.level() == Level::FULL && self.time_for_move() >= HURRY => Some(Priority::Search),
            _ => Some(Priority::Move),
        }
    }

    /// When the reply is due, even if it is ready sooner: an instant answer hurries a child, and is easy to miss.
    pub fn natural_moment(&self) -> Duration {
        let is_obvious = self.table.position().count_legal_moves() == 1 || self.table.ply() < 6;
        let whim = (u64::from(self.seed) ^ self.table.position().key()) % 600;
        let pause = Duration::from_millis(if is_obvious { 450 + whim / 3 } else { 600 + whim });
        self.since + pause.min(self.time_for_move() / 2)
    }

    pub fn thinking(&self) -> Thinking {
        Thinking {
            game: MoveList::of(&self.table.to_record()),
            side: self.side.into(),
            level: self.level().number(),
            seed: self.seed,
            time: self.time_for_move(),
            is_offered_draw: self.table.offer().is_some(),
            may_claim: !self.table.game().claims().is_empty(),
        }
    }

    /// Blocks until the guest engine has made up its mind, or `stop` is set.
    pub fn ask_guest(&self, guest: Option<&dyn GuestEngine>, stop: &AtomicBool) -> Reply {
        let game = self.table.game();
        let best_move = || {
            let is_opponent =
                |guest: &&dyn GuestEngine| matches!(&self.opponent, Opponent::Guest(name) if name == guest.name());
            let guest = guest.filter(is_opponent).ok_or(EngineFault::Missing)?;
            let chosen = guest.best_move(game, self.time_for_move(), self.time_left(), stop)?;
            Ok(Decision::Move(chosen.uci(game.position().variant()).to_string()))
        };
        match self.thinking().about_a_draw().map_or_else(best_move, Ok) {
            Ok(decision) => self.reply(decision),
            Err(fault) => Reply::Failed(fault, self.table.version()),
        }
    }

    pub fn reply(&self, decision: Decision) -> Reply {
        Reply::Step(self.table.command(self.side, decision.into_step(self.side), Letters::English))
    }

    /// A guest engine has no manners of its own in UCI, so it borrows those of full strength.
    fn level(&self) -> Level {
        match self.opponent {
            Opponent::Level(number) => Level::new(number).unwrap_or(Level::FULL),
            Opponent::Guest(_) => Level::FULL,
        }
    }

    /// Until the computer's flag would fall, if its clock runs.
    fn time_left(&self) -> Option<Duration> {
        self.table.running_clock().filter(|clock| clock.running() == Some(self.side))?.until_flag(self.since)
    }

    fn time_for_move(&self) -> Duration {
        let (Some(left), Some(clock)) = (self.time_left(), self.table.clock()) else { return THINKING_TIME };
        let control = clock.control(self.side);
        (left / 30 + (control.increment + control.delay) / 2).min(left / 3).min(THINKING_TIME)
    }
}

impl Reply {
    /// Gives the reply to a table. If that has moved on in the meantime, the reply is stale and does nothing.
    pub fn give(&self, table: &mut Table, now: Duration) {
        match self {
            Self::Step(command) => drop(table.take(command, now)),
            Self::Failed(fault, version) if *version == table.version() => table.engine_failed(*fault, now),
            Self::Failed(..) => {}
        }
    }
}
