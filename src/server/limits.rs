//! How much one device, one address and everybody together may ask. `docs/reference/self-hosting.md` lists it.

use std::collections::HashMap;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::http::StatusCode;
use governor::{DefaultKeyedRateLimiter, Quota};
use touchmove_app::words::Message;

use super::{Failure, visitor::Visitor};

/// In a request's body or a WebSocket message.
pub const BODY_BYTES: usize = 16 * 1024;
/// In a class list, a list of players or a TRF file.
pub const LIST_BYTES: usize = 1024 * 1024;
/// In a request's address and headers.
pub const HEAD_BYTES: usize = 32 * 1024;
/// For a request's head, and again for its body. A connection that is idle this long is closed.
pub const REQUEST_TIME: Duration = Duration::from_secs(30);
/// In a file for the library, which is read while it arrives.
pub const UPLOAD_BYTES: u64 = 1_000_000_000;
pub const UPLOAD_TIME: Duration = Duration::from_secs(30 * 60);
pub const GAMES_IN_MEMORY: usize = 10_000;
/// Questions about a flag that wait for a search, and games against full strength that do.
pub const WAITING_SEARCHES: usize = 64;

const CONNECTIONS: usize = 16_000;
/// A whole school may share one address.
const CONNECTIONS_OF_ADDRESS: usize = 2_000;
const SHARE_OF_ADDRESS: u32 = 20;

/// What is counted for each device.
#[derive(Clone, Copy)]
pub enum Asking {
    Request,
    /// A new game, challenge or player.
    Creation,
    /// A question for the referee, which may take a search, or a file for the library.
    Ruling,
}

impl Asking {
    const ALL: [Self; 3] = [Self::Request, Self::Creation, Self::Ruling];

    /// So many at once, and then so many a minute.
    fn allowance(self) -> (u32, u32) {
        match self {
            Self::Request => (300, 1_800),
            Self::Creation => (60, 12),
            Self::Ruling => (120, 240),
        }
    }
}

pub struct Limits {
    of_devices: [DefaultKeyedRateLimiter<String>; 3],
    /// A device names itself, so its address gets a limit too.
    of_addresses: [DefaultKeyedRateLimiter<IpAddr>; 3],
    connections: Mutex<Connections>,
}

#[derive(Default)]
struct Connections {
    all: usize,
    by_address: HashMap<IpAddr, usize>,
}

/// Counts as one connection until it is dropped.
pub struct Slot {
    limits: Arc<Limits>,
    address: Option<IpAddr>,
}

impl Limits {
    pub fn new() -> Arc<Self> {
        let quota = |asking: Asking, share: u32| {
            let count = |count: u32| NonZeroU32::new(count * share).unwrap_or(NonZeroU32::MIN);
            let (at_once, a_minute) = asking.allowance();
            Quota::per_minute(count(a_minute)).allow_burst(count(at_once))
        };
        Arc::new(Self {
            of_devices: Asking::ALL.map(|asking| DefaultKeyedRateLimiter::keyed(quota(asking, 1))),
            of_addresses: Asking::ALL.map(|asking| DefaultKeyedRateLimiter::keyed(quota(asking, SHARE_OF_ADDRESS))),
            connections: Mutex::default(),
        })
    }

    pub fn allow(&self, visitor: &Visitor, asking: Asking) -> Result<(), Failure> {
        let Some(address) = visitor.address else { return Ok(()) };
        let device = if visitor.is_new { address.to_string() } else { visitor.device.clone() };
        // The device first, so that one that floods does not use up the share of its neighbours.
        let checked = self.of_devices[asking as usize]
            .check_key(&device)
            .and_then(|()| self.of_addresses[asking as usize].check_key(&address));
        checked.map_err(|_| Failure::new(StatusCode::TOO_MANY_REQUESTS, Message::new("too-many-requests")))
    }

    /// Forgets those who have been quiet for so long that they would start afresh anyway.
    pub fn tidy(&self) {
        self.of_devices.iter().for_each(DefaultKeyedRateLimiter::retain_recent);
        self.of_addresses.iter().for_each(DefaultKeyedRateLimiter::retain_recent);
    }

    pub fn connect(self: &Arc<Self>, address: Option<IpAddr>) -> Option<Slot> {
        let mut connections = self.connections.lock().unwrap_or_else(PoisonError::into_inner);
        let own = address.and_then(|address| connections.by_address.get(&address)).copied().unwrap_or(0);
        if connections.all >= CONNECTIONS || own >= CONNECTIONS_OF_ADDRESS {
            return None;
        }
        connections.all += 1;
        connections.by_address.extend(address.map(|address| (address, own + 1)));
        Some(Slot { limits: self.clone(), address })
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let mut connections = self.limits.connections.lock().unwrap_or_else(PoisonError::into_inner);
        connections.all -= 1;
        if let Some((address, own @ 2..)) =
            self.address.and_then(|address| connections.by_address.remove_entry(&address))
        {
            connections.by_address.insert(address, own - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_address_cannot_take_all_connections_and_gets_back_those_that_it_closes() {
        let (limits, address) = (Limits::new(), Some(IpAddr::from([192, 0, 2, 1])));
        let mut own: Vec<_> = std::iter::from_fn(|| limits.connect(address)).collect();
        assert_eq!(own.len(), CONNECTIONS_OF_ADDRESS);
        own.pop();
        own.extend(limits.connect(address));
        let others: Vec<_> = std::iter::from_fn(|| limits.connect(None)).collect();
        assert_eq!((own.len(), own.len() + others.len()), (CONNECTIONS_OF_ADDRESS, CONNECTIONS));
    }
}
