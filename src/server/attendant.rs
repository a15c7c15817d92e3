//! Looks after a game while it is in memory: lets its flag fall, notes its clock, and sees it out when it is idle.

use std::{sync::Arc, time::Duration};

use tokio::time::sleep;

use super::{Failure, Room, sitting::Sitting};
use crate::{
    store::{Change, Written},
    uptime,
};

/// After this long without a step, a running clock or a watcher, a game leaves memory.
const IDLE: Duration = Duration::from_secs(60);

/// How long to wait before trying again when the disk fails.
pub const RETRY: Duration = Duration::from_secs(5);

pub async fn attend(room: Arc<Room>, sitting: Arc<Sitting>) {
    let mut changes = sitting.watch();
    loop {
        let now = uptime::now();
        let until_flag = changes.borrow_and_update().clock().and_then(|clock| clock.until_flag(now));
        tokio::select! {
            _ = changes.changed() => continue,
            () = sleep(until_flag.map_or(IDLE, |until_flag| until_flag.min(uptime::until_heartbeat(now)))) => {}
        }
        if until_flag.is_none() {
            if room.dismiss(&sitting) {
                return;
            }
        } else if let Err(failure) = keep_time(&room, &sitting).await {
            failure.log();
            sleep(RETRY).await;
        }
    }
}

async fn keep_time(room: &Arc<Room>, sitting: &Arc<Sitting>) -> Result<(), Failure> {
    let (table, now) = (sitting.table(), uptime::now());
    if table.flagged(now).is_some() {
        sitting.change(room, None).await?;
    } else if room.keeper.save(sitting.key, Change::of_clock(&table, now, true)).await? == Written::Overtaken {
        sitting.latest(room).await?;
    }
    Ok(())
}
