//! Another device gets in only with the room's code, and is known from then on.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::{Query, State};
use axum::http::{StatusCode, Uri};
use axum::routing::post;
use serde::Deserialize;
use touchmove_app::access::NewRoomCode;
use touchmove_app::common::{lock, secret};
use touchmove_app::platform;
use touchmove_app::request::{Body, Failure, Host};
use touchmove_app::words::Message;

use super::Server;

/// A school shares an address, and its children mistype. At the rate for all, half the codes take 1,700 years.
const WRONG_CODES_OF_ADDRESS: u32 = 30;
const WRONG_CODES: u32 = 600;
const WINDOW: Duration = Duration::from_secs(60);

#[derive(Deserialize)]
struct Offered {
    code: String,
}

/// The wrong codes of the current minute.
pub struct Guesses {
    since: Instant,
    by_address: HashMap<IpAddr, u32>,
}

impl Guesses {
    pub fn none() -> Mutex<Self> {
        Mutex::new(Self { since: Instant::now(), by_address: HashMap::new() })
    }

    /// Past the limit the right code is refused too, or the refusal would tell it from the wrong ones.
    fn judge(&mut self, address: IpAddr, is_right: bool, now: Instant) -> Result<(), Failure> {
        if now >= self.since + WINDOW {
            self.since = now;
            self.by_address.clear();
        }
        let own = self.by_address.get(&address).copied().unwrap_or(0);
        if own >= WRONG_CODES_OF_ADDRESS || self.by_address.values().sum::<u32>() >= WRONG_CODES {
            return Err(refusal(StatusCode::TOO_MANY_REQUESTS, "room-code-wait"));
        } else if is_right {
            return Ok(());
        }
        self.by_address.insert(address, own + 1);
        Err(refusal(StatusCode::FORBIDDEN, "room-code-wrong"))
    }
}

/// The page knows it by its `field`, and asks for the code.
fn refusal(status: StatusCode, key: &'static str) -> Failure {
    Failure::Plain { status, message: Message::new(key), field: Some("code") }
}

/// Whether the address has the room's code as `?code=`.
pub fn check(server: &Server, uri: &Uri, address: IpAddr) -> Result<(), Failure> {
    let offered =
        Query::<Offered>::try_from_uri(uri).map_err(|_| refusal(StatusCode::FORBIDDEN, "room-code-needed"))?;
    let is_right = server.access.room_code().is_some_and(|code| secret::matches_typed(&code, &offered.code));
    lock(&server.guesses).judge(address, is_right, Instant::now())
}

pub fn routes(server: Arc<Server>) -> Router {
    Router::new().route("/api/room/code", post(replace)).with_state(server)
}

async fn replace(
    State(server): State<Arc<Server>>,
    _: Host,
    Body(wish): Body<NewRoomCode>,
) -> Result<StatusCode, Failure> {
    let shuts_all_out = wish.shut_all_out.unwrap_or(false);
    // In a task of its own, which runs to its end even if the host hangs up.
    let replace = async move {
        server.access.replace_room_code(shuts_all_out).await?;
        if shuts_all_out {
            server.guests_sockets.close_all();
        }
        Ok(StatusCode::NO_CONTENT)
    };
    platform::spawn(replace).await?
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn guesses_are_counted_for_each_address_and_for_all_until_the_minute_is_over() {
        let mut guesses = Guesses::none().into_inner().unwrap();
        let start = guesses.since;
        let mut status = |last: u8, is_right, now| {
            guesses.judge(IpAddr::from([192, 0, 2, last]), is_right, now).err().map(|failure| failure.status().as_u16())
        };
        assert!((0..1000).all(|_| status(0, true, start).is_none()));
        for last in 0..20 {
            assert!((0..30).all(|_| status(last, false, start) == Some(403)));
            assert_eq!(status(last, true, start), Some(429));
        }
        assert_eq!(status(99, true, start), Some(429));
        assert_eq!(status(0, true, start + WINDOW), None);
    }
}
