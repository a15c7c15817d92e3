//! All that the application takes from the machine: time, tasks, threads, randomness and files.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod disk;
#[cfg(not(target_family = "wasm"))]
mod native;

use std::time::Duration;

use jiff::{Timestamp, ZonedDateTime, tz::TimeZone};

#[cfg(target_family = "wasm")]
pub use self::browser::*;
#[cfg(not(target_family = "wasm"))]
pub use self::{disk::*, native::*};

/// What a thread needs for a search, which recurses deeply. Only what is used takes up memory.
pub const STACK_BYTES: usize = 8 << 20;

/// A task or a job has panicked, or the program is ending.
#[derive(Debug)]
pub struct Crashed(pub String);

/// In bytes.
#[derive(Clone, Copy, Debug)]
pub struct DiskSpace {
    pub free: u64,
    pub total: u64,
}

/// The time of day, for records. Clocks go by [`now`].
pub fn timestamp() -> Timestamp {
    Timestamp::now()
}

pub fn local_time() -> ZonedDateTime {
    ZonedDateTime::now()
}

pub fn time_zone() -> TimeZone {
    TimeZone::system()
}

pub fn random<const COUNT: usize>() -> [u8; COUNT] {
    let mut bytes = [0; COUNT];
    getrandom::fill(&mut bytes).expect("every system that Touchmove runs on gives random numbers");
    bytes
}

/// `None` if the future is not done within `limit`.
pub async fn timeout<T>(limit: Duration, future: impl Future<Output = T>) -> Option<T> {
    tokio::select! {
        biased;
        done = future => Some(done),
        () = sleep(limit) => None,
    }
}
