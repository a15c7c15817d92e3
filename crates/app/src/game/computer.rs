//! The computer as a player at a table: when it has to act, and what it does.

use std::{sync::atomic::AtomicBool, time::Duration};

use touchmove_arbiter::Game;
use touchmove_engine::{Level, pace};
use touchmove_notation::Letters;
use touchmove_rules::{Move, Side};

use super::searches::{Decision, Thinking, Thought};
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
    /// `None` for the guest engine.
    strength: Option<Level>,
    seed: u32,
    since: Duration,
}

/// What comes of a turn.
pub enum Reply {
    Step {
        command: Command,
        /// What it meant to take. The rest is the slowness of the machine, and like a player's network lag it is free.
        most_charged: Option<Duration>,
    },
    /// The engine failed at this version of the table.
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
            strength: computer.strength(),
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

    /// When the reply is due, even if it is ready sooner. `time` is what it means to spend of a running clock.
    pub fn due_at(&self, time: Option<Duration>) -> Duration {
        let rest = |time: Duration| time.saturating_sub(self.table.spent(self.since).unwrap_or_default());
        let moment = || pace::moment(self.table.position(), self.seed.into()).min(self.time_for_move() / 2);
        self.since + time.map_or_else(moment, rest)
    }

    pub fn thinking(&self) -> Thinking {
        Thinking {
            game: MoveList::of(&self.table.to_record()),
            side: self.side.into(),
            rating: self.level().rating(),
            seed: self.seed,
            time: self.time_for_move(),
            clock: self.clock(),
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
            Ok(decision) => self.reply(decision.into()),
            Err(fault) => self.failure(fault),
        }
    }

    pub fn reply(&self, Thought { decision, time }: Thought) -> Reply {
        let is_own_move = matches!(decision, Decision::Move(_)) && self.strength.is_some();
        let most_charged = is_own_move.then(|| time.unwrap_or_else(|| self.time_for_move()));
        let command = self.table.command(self.side, decision.into_step(self.side), Letters::English);
        Reply::Step { command, most_charged }
    }

    /// The game waits, with its clocks stopped, until the player asks again.
    pub fn failure(&self, fault: EngineFault) -> Reply {
        Reply::Failed(fault, self.table.version())
    }

    /// A guest engine has no manners of its own in UCI, so it borrows those of full strength.
    fn level(&self) -> Level {
        self.strength.unwrap_or(Level::FULL)
    }

    /// What its running clock had at the start of the turn, and what each move adds.
    fn clock(&self) -> Option<(Duration, Duration)> {
        let mut clock = *self.table.running_clock().filter(|clock| clock.running() == Some(self.side))?;
        clock.set_spent(Duration::ZERO, self.since);
        let control = clock.control(self.side);
        Some((clock.until_flag(self.since)?, control.increment + control.delay))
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
            Self::Step { command, most_charged } => {
                let is_fresh = command.version == Some(table.version());
                if let Some((spent, most)) = table.spent(now).zip(*most_charged).filter(|_| is_fresh) {
                    table.set_spent(spent.min(most), now);
                }
                drop(table.take(command, now));
            }
            Self::Failed(fault, version) if *version == table.version() => table.engine_failed(*fault, now),
            Self::Failed(..) => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::jobs::{Pace, Search};
    use crate::table::{Settings, Step};

    /// White is to move, and the clock runs from time zero.
    fn turn_of(computer: serde_json::Value, seconds: u32) -> (Table, Turn) {
        let request = json!({"computer": computer, "clock": {"seconds": seconds}});
        let settings = Settings::new(&serde_json::from_value(request).unwrap(), Some("Guest"), 7).unwrap();
        let mut table = Table::open(settings, Duration::ZERO);
        for (side, typed) in [(Side::White, "e4"), (Side::Black, "e5")] {
            table.take(&table.command(side, Step::read(typed, side), Letters::English), Duration::ZERO).unwrap();
        }
        let turn = Turn::due(&table, Duration::ZERO).unwrap();
        (table, turn)
    }

    fn think(turn: &Turn) -> Thought {
        turn.thinking().run(Pace { stop: &AtomicBool::new(false), load: &|| 1.0 }).unwrap()
    }

    #[test]
    fn a_machine_that_is_minutes_late_costs_the_computer_only_what_it_meant_to_spend() {
        let late = Duration::from_secs(600);
        for (level, seconds) in [(1, 1), (5, 60), (10, 1)] {
            let (mut table, turn) = turn_of(json!({"side": "white", "level": level}), seconds);
            table.tick(late);
            turn.reply(think(&turn)).give(&mut table, late);
            assert_eq!((table.ply(), table.is_over()), (3, false), "level {level}");
            let left = table.clock().unwrap().left(Side::White, late);
            assert!(left > Duration::from_secs(seconds.into()) * 4 / 5, "level {level} has {left:?}");
        }
    }

    #[test]
    fn the_hosts_engine_can_lose_on_time() {
        let (table, _) = turn_of(json!({"side": "white", "guest_engine": true}), 60);
        assert_eq!(table.flagged(Duration::from_secs(60)), Some(Side::White));
    }

    #[test]
    fn a_turn_that_is_taken_up_again_is_due_when_it_was() {
        let (table, first) = turn_of(json!({"side": "white", "rating": 1500}), 600);
        let again = Turn::due(&table, Duration::from_millis(400)).unwrap();
        assert_eq!(again.due_at(think(&again).time), first.due_at(think(&first).time));
    }
}
