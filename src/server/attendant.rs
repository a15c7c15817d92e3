//! Looks after a game while it is in memory: lets its flag fall, notes its clock, plays the computer's side, and sees
//! the game out when it is idle.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tokio::time::sleep;
use touchmove_app::game::{Cause, Change, Turn, Written};
use touchmove_app::platform;
use touchmove_app::table::SeatState;
use touchmove_rules::Side;

use super::{Failure, Room, sitting::Sitting};

/// After this long without a step, a running clock or a watcher, a game leaves memory.
const IDLE: Duration = Duration::from_secs(60);

/// How long to wait before trying again when the disk fails.
const RETRY: Duration = Duration::from_secs(5);

pub async fn attend(room: Arc<Room>, sitting: Arc<Sitting>) {
    let mut changes = sitting.watch();
    loop {
        let table = changes.borrow_and_update().clone();
        if table.is_gone {
            return;
        }
        let turn = Turn::due(&table, platform::now());
        let is_idle = turn.is_none() && table.running_clock().is_none();
        let away = Side::ALL
            .into_iter()
            .filter(|&side| !table.is_over() && table.seating()[side].presence == Some(SeatState::Away));
        let until_gone = away
            .filter_map(|side| sitting.attendance().gone_at(side))
            .min()
            .map(|at| at.saturating_sub(platform::now()));
        // Any change makes all of these start again from the new table.
        let outcome = tokio::select! {
            _ = changes.changed() => Ok(()),
            outcome = keep_time(&room, &sitting), if table.running_clock().is_some() => outcome,
            Some(outcome) = async { Some(play(&room, &sitting, turn?).await) } => outcome,
            Some(()) = async { sleep(until_gone?).await; Some(()) } => {
                sitting.note(|_| {});
                Ok(())
            }
            outcome = follow_the_disk(&room, &sitting), if !table.settings().across_devices && !table.is_over() => outcome,
            () = sleep(IDLE), if is_idle => if room.dismiss(&sitting) { return } else { Ok(()) },
        };
        if let Err(failure) = outcome {
            failure.log();
            sleep(RETRY).await;
        }
    }
}

/// Notes the running clock on disk at each heartbeat, until its flag falls.
async fn keep_time(room: &Arc<Room>, sitting: &Arc<Sitting>) -> Result<(), Failure> {
    while let Some(&clock) = sitting.table().running_clock() {
        let (table, before) = (sitting.table(), platform::now());
        // A move that was made in time may still be on its way.
        let lag = sitting.attendance().lag(table.position().turn());
        sleep((clock.until_flag(before).unwrap_or_default() + lag).min(platform::until_heartbeat(before))).await;
        let now = platform::now();
        if clock.flagged(now.saturating_sub(lag)).is_some() {
            sitting.change(room, Cause::Time).await?;
            continue;
        }
        let noted = room.writer.save(sitting.key, Change::of_clock(&table, now, true)).await;
        let was_failing = room.is_disk_failing.swap(noted.is_err(), Ordering::Relaxed);
        match noted {
            Ok(Written::Saved) => {}
            Ok(Written::Overtaken) => drop(sitting.latest(room).await?),
            // While no move can be saved, nobody can move, and so the clock must not run down.
            Err(fault) => {
                if !was_failing {
                    Failure::from(fault).log();
                }
                sitting.give_back_time(table.version(), clock.spent(before)).await;
            }
        }
    }
    Ok(())
}

/// Shows watchers the moves that are made in the terminal.
async fn follow_the_disk(room: &Room, sitting: &Sitting) -> Result<(), Failure> {
    loop {
        sleep(platform::until_heartbeat(platform::now())).await;
        if sitting.is_watched() {
            sitting.latest(room).await?;
        }
    }
}

async fn play(room: &Arc<Room>, sitting: &Arc<Sitting>, turn: Turn) -> Result<(), Failure> {
    let (stop, moment) = (StopWhenDropped::default(), turn.natural_moment());
    let (flag, guest) = (stop.0.clone(), room.terms.guest.clone());
    let pool = if turn.is_long() { &room.searches } else { &room.levels };
    let reply = pool.run(move || turn.think(guest.as_deref(), &flag)).await?;
    sleep(moment.saturating_sub(platform::now())).await;
    sitting.change(room, Cause::Computer(reply)).await.map(drop)
}

/// Ends a search whose answer nobody waits for any more.
#[derive(Default)]
struct StopWhenDropped(Arc<AtomicBool>);

impl Drop for StopWhenDropped {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}
