//! Carries a live view over a WebSocket that is known to be alive, and that no slow reader can hold up.

use std::{sync::Mutex, time::Duration};

use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use futures_util::StreamExt;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_util::sync::CancellationToken;
use touchmove_app::common::lock;
use touchmove_app::request::{BODY_BYTES, Heard, Live};

use super::limits::Slot;

const PING_EVERY: Duration = Duration::from_secs(5);
/// A socket that takes this long to answer a ping, or to take one message, is dead.
const PATIENCE: Duration = Duration::from_secs(20);

/// Sockets that were opened by the same right. When that changes they are closed, and each calls again and is checked.
#[derive(Default)]
pub struct Group(Mutex<CancellationToken>);

impl Group {
    pub fn join(&self) -> CancellationToken {
        lock(&self.0).clone()
    }

    pub fn close_all(&self) {
        std::mem::take(&mut *lock(&self.0)).cancel();
    }
}

pub fn carry(
    upgrade: WebSocketUpgrade,
    live: Live,
    slot: Slot,
    [welcome, membership]: [CancellationToken; 2],
) -> Response {
    let upgrade = upgrade.max_message_size(BODY_BYTES).max_frame_size(BODY_BYTES).read_buffer_size(256);
    // Answers to pings pile up here while the other end does not read.
    upgrade.write_buffer_size(0).max_write_buffer_size(8 << 20).on_upgrade(|socket| async move {
        tokio::select! {
            biased;
            () = welcome.cancelled() => {}
            () = membership.cancelled() => {}
            _ = talk(socket, live) => {}
        }
        drop(slot);
    })
}

/// Returns when the view has ended or the other end has gone.
async fn talk(mut socket: WebSocket, mut live: Live) -> Option<()> {
    let mut last_heard = Instant::now();
    let mut next_ping = last_heard + PING_EVERY;
    // When the ping that is still unanswered was sent.
    let mut pinged: Option<Instant> = None;
    loop {
        let answer = tokio::select! {
            biased;
            view = live.views.next() => Message::Text(view?.try_into().ok()?),
            () = sleep_until(next_ping) => {
                next_ping = Instant::now() + PING_EVERY;
                match pinged {
                    Some(_) if last_heard.elapsed() > PATIENCE + PING_EVERY => return None,
                    Some(_) => continue,
                    None => pinged = Some(Instant::now()),
                }
                Message::Ping(Default::default())
            }
            received = socket.recv() => {
                last_heard = Instant::now();
                match received?.ok()? {
                    // The browser, which cannot see pings, asks for a sign of life.
                    Message::Text(text) if text == "ping" => Message::Text("pong".into()),
                    Message::Text(text) => {
                        (live.listener)(Heard::Text(&text));
                        // A player who has just sat down has their network measured at once.
                        next_ping = last_heard;
                        continue;
                    }
                    Message::Pong(_) if let Some(sent) = pinged.take() => {
                        (live.listener)(Heard::RoundTrip(sent.elapsed()));
                        continue;
                    }
                    _ => continue,
                }
            }
        };
        timeout(PATIENCE, socket.send(answer)).await.ok()?.ok()?;
    }
}
