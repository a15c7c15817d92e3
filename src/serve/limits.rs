//! How much one device, one address and everybody together may ask. `docs/reference/self-hosting.md` lists it.

use std::collections::HashMap;
use std::io;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::http::StatusCode;
use futures_util::{StreamExt, stream};
use governor::{DefaultKeyedRateLimiter, Quota};
use tokio::time::{Instant, timeout_at};
use touchmove_app::common::lock;
use touchmove_app::request::{Asking, Failure};
use touchmove_app::words::{Language, Message};

/// In a request's address and headers.
pub const HEAD_BYTES: usize = 32 * 1024;
/// For a request's head, and again for its body. A connection that is idle this long is closed.
pub const REQUEST_TIME: Duration = Duration::from_secs(30);
/// In a file for the library, which is read while it arrives.
const UPLOAD_BYTES: u64 = 1_000_000_000;
const UPLOAD_TIME: Duration = Duration::from_secs(30 * 60);
const CONNECTIONS: usize = 16_000;
/// A whole school may share one address.
const CONNECTIONS_OF_ADDRESS: usize = 2_000;
const SHARE_OF_ADDRESS: u32 = 20;

/// For each kind of [`Asking`]: so many at once, and then so many a minute.
const ALLOWANCES: [(u32, u32); 3] = [(300, 1_800), (60, 12), (120, 240)];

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
        let quota = |(at_once, a_minute), share: u32| {
            let count = |count: u32| NonZeroU32::new(count * share).unwrap_or(NonZeroU32::MIN);
            Quota::per_minute(count(a_minute)).allow_burst(count(at_once))
        };
        Arc::new(Self {
            of_devices: ALLOWANCES.map(|allowance| DefaultKeyedRateLimiter::keyed(quota(allowance, 1))),
            of_addresses: ALLOWANCES
                .map(|allowance| DefaultKeyedRateLimiter::keyed(quota(allowance, SHARE_OF_ADDRESS))),
            connections: Mutex::default(),
        })
    }

    pub fn allow(&self, device: &String, address: IpAddr, asking: Asking) -> bool {
        // The device first, so that one that floods does not use up the share of its neighbours.
        self.of_devices[asking as usize].check_key(device).is_ok()
            && self.of_addresses[asking as usize].check_key(&address).is_ok()
    }

    /// Forgets those who have been quiet for so long that they would start afresh anyway.
    pub fn tidy(&self) {
        self.of_devices.iter().for_each(DefaultKeyedRateLimiter::retain_recent);
        self.of_addresses.iter().for_each(DefaultKeyedRateLimiter::retain_recent);
    }

    pub fn connect(self: &Arc<Self>, address: Option<IpAddr>) -> Option<Slot> {
        let mut connections = lock(&self.connections);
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
        let mut connections = lock(&self.limits.connections);
        connections.all -= 1;
        if let Some((address, own @ 2..)) =
            self.address.and_then(|address| connections.by_address.remove_entry(&address))
        {
            connections.by_address.insert(address, own - 1);
        }
    }
}

/// The same body, which breaks off if it comes too slowly or grows too long.
pub fn bounded(body: Body, is_upload: bool, language: Language) -> Result<Body, Failure> {
    let too_large =
        || Message::new("library-upload-too-large").number("megabytes", (UPLOAD_BYTES / 1_000_000) as usize);
    if body.is_end_stream() {
        return Ok(body);
    } else if is_upload && body.size_hint().lower() > UPLOAD_BYTES {
        return Err(Failure::new(StatusCode::PAYLOAD_TOO_LARGE, too_large()));
    }
    let deadline = Instant::now() + if is_upload { UPLOAD_TIME } else { REQUEST_TIME };
    let fault = move |message| Err(io::Error::other(language.say(&message)));
    Ok(Body::from_stream(stream::try_unfold((body.into_data_stream(), 0), move |(mut chunks, received)| async move {
        match timeout_at(deadline.min(Instant::now() + REQUEST_TIME), chunks.next()).await {
            Ok(None) => Ok(None),
            Ok(Some(Ok(chunk))) if received + chunk.len() as u64 > UPLOAD_BYTES => fault(too_large()),
            Ok(Some(Ok(chunk))) => Ok(Some((chunk.clone(), (chunks, received + chunk.len() as u64)))),
            Ok(Some(Err(_))) | Err(_) => fault(Message::new("library-upload-broke")),
        }
    })))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_address_cannot_take_all_connections_and_gets_back_those_that_it_closes() {
        let limits = Limits::new();
        let address = Some(IpAddr::from([192, 0, 2, 1]));
        let mut own: Vec<_> = std::iter::from_fn(|| limits.connect(address)).collect();
        assert_eq!(own.len(), CONNECTIONS_OF_ADDRESS);
        own.pop();
        own.extend(limits.connect(address));
        let others: Vec<_> = std::iter::from_fn(|| limits.connect(None)).collect();
        assert_eq!((own.len(), own.len() + others.len()), (CONNECTIONS_OF_ADDRESS, CONNECTIONS));
    }
}
