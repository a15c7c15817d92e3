//! The task that looks after a game in memory: it lets the flag fall, notes the clock, plays the computer's side, and
//! sees the game out when it is idle.

use std::{sync::Arc, sync::atomic::Ordering, time::Duration};

use touchmove_rules::Side;

use super::computer::Turn;
use super::live_game::{Cause, LiveGame};
use super::store::{Change, Written};
use super::{Games, no_such_game};
use crate::jobs::StopWhenDropped;
use crate::platform::{self, sleep};
use crate::request::Failure;
use crate::table::{EngineFault, SeatState};

/// After this long without a step, a running clock or a watcher, a game leaves memory.
const IDLE: Duration = Duration::from_secs(60);
/// How long to wait before trying again when the disk fails.
const RETRY: Duration = Duration::from_secs(5);
/// How often a running clock is noted on disk, and so the most thinking time that a crash gives back.
const HEARTBEAT: Duration = Duration::from_secs(1);
/// Games whose notes fall due within this time share a commit. With one beat for all, moves would wait behind thousands.
const BEAT: Duration = Duration::from_millis(100);

impl Games {
    pub async fn attend(self: Arc<Self>, game: Arc<LiveGame>) {
        let mut changes = game.changes();
        loop {
            let table = changes.borrow_and_update().clone();
            if table.is_gone {
                return;
            }
            let turn = Turn::due(&table, platform::now());
            let is_idle = turn.is_none() && table.running_clock().is_none();
            let is_shared = !table.settings().across_devices && !table.is_over();
            let is_away = |&side: &Side| !table.is_over() && table.seating()[side].presence == Some(SeatState::Away);
            let gone_at = Side::ALL.into_iter().filter(is_away).filter_map(|side| game.presence().gone_at(side)).min();
            // Any change makes all of these start again from the new table.
            let outcome = tokio::select! {
                _ = changes.changed() => Ok(()),
                outcome = self.keep_time(&game), if table.running_clock().is_some() => outcome,
                outcome = watch_for_stalls(&game), if table.running_clock().is_some() => outcome,
                Some(outcome) = async { Some(self.play(&game, turn?).await) } => outcome,
                Some(()) = async { sleep(gone_at?.saturating_sub(platform::now())).await; Some(()) } => {
                    game.note(|_| {});
                    Ok(())
                }
                outcome = self.follow_the_disk(&game), if is_shared => outcome,
                () = sleep(IDLE), if is_idle => if self.dismiss(&game) { return } else { Ok(()) },
            };
            match outcome {
                Err(failure) if failure == no_such_game() => {
                    self.evict(|other| other.key == game.key);
                    return (self.terms.report)(failure);
                }
                Err(failure) => {
                    (self.terms.report)(failure);
                    sleep(RETRY).await;
                }
                Ok(()) => {}
            }
        }
    }

    /// Notes the running clock on disk at each heartbeat, until its flag falls.
    async fn keep_time(self: &Arc<Self>, game: &Arc<LiveGame>) -> Result<(), Failure> {
        while let Some(&clock) = game.table().running_clock() {
            let table = game.table();
            let before = platform::now();
            // A move that was made in time may still be on its way.
            let lag = game.presence().lag(table.position().turn());
            let until_flag = clock.until_flag(before).filter(|_| table.can_lose_on_time(table.position().turn()));
            sleep(until_flag.map_or(HEARTBEAT, |time| time + lag).min(until_heartbeat(before))).await;
            game.notice_stall();
            if !Arc::ptr_eq(&table, &game.table()) {
                continue;
            }
            let now = platform::now();
            if until_flag.is_some() && clock.flagged(now.saturating_sub(lag)).is_some() {
                self.change(game, Cause::Time).await?;
                continue;
            }
            let noted = self.save(game.key, Change::of_clock(&table, now, self.terms.is_served)).await;
            let was_failing = self.is_disk_failing.swap(noted.is_err(), Ordering::Relaxed);
            match noted {
                Ok(Written::Saved) => {}
                Ok(Written::Overtaken) => self.catch_up(game).await?,
                // While no move can be saved, nobody can move, and so the clock must not run down.
                Err(fault) => {
                    if !was_failing {
                        (self.terms.report)(fault.into());
                    }
                    game.give_back_time(table.version(), clock.spent(before)).await;
                }
            }
        }
        Ok(())
    }

    /// The page and the terminal show each other's moves.
    async fn follow_the_disk(&self, game: &LiveGame) -> Result<(), Failure> {
        loop {
            sleep(until_heartbeat(platform::now())).await;
            if game.is_watched() {
                self.catch_up(game).await?;
            }
        }
    }

    async fn play(self: &Arc<Self>, game: &Arc<LiveGame>, turn: Turn) -> Result<(), Failure> {
        let has_engine = platform::load_engine().await;
        let (due_at, reply) = match turn.priority() {
            Some(_) if !has_engine => (Duration::ZERO, turn.failure(EngineFault::NotLoaded)),
            Some(priority) => {
                let thought = self.jobs.search(priority, turn.thinking()).await?;
                (turn.due_at(thought.time), turn.reply(thought))
            }
            None => {
                let _turn = self.guest_turns.acquire().await;
                let stop = StopWhenDropped::default();
                let flag = stop.0.clone();
                let guest = self.terms.guest.clone();
                (turn.due_at(None), platform::wait_on(move || turn.ask_guest(guest.as_deref(), &flag)).await?)
            }
        };
        if self.terms.is_unhurried {
            sleep(due_at.saturating_sub(platform::now())).await;
        }
        self.change(game, Cause::Computer(reply)).await.map(drop)
    }
}

/// Apart from the clock's notes, so that a slow disk is not taken for a stall.
async fn watch_for_stalls(game: &LiveGame) -> Result<(), Failure> {
    loop {
        sleep(until_heartbeat(platform::now())).await;
        game.notice_stall();
    }
}

/// The time until the next note, if a clock was noted just now, as it is with every step.
fn until_heartbeat(now: Duration) -> Duration {
    HEARTBEAT - Duration::from_nanos((now.as_nanos() % BEAT.as_nanos()) as u64)
}
