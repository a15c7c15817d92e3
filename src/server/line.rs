//! A WebSocket that is known to be alive, and that no slow reader can hold up.

use std::{sync::Arc, time::Duration};

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use axum::extract::{FromRequestParts, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::Response;
use tokio::time::{Instant, sleep_until, timeout};
use touchmove_app::words;

use super::extract::Visit;
use super::limits::{BODY_BYTES, Slot};
use super::{Failure, Room};

const PING_EVERY: Duration = Duration::from_secs(5);
/// A line that takes this long to answer a ping, or to take one message, is dead.
const PATIENCE: Duration = Duration::from_secs(20);

/// A request for a WebSocket, within the limit on connections.
pub struct Call(WebSocketUpgrade, Slot);

pub struct Line {
    socket: WebSocket,
    next_ping: Instant,
    /// When the ping that is still unanswered was sent.
    pinged: Option<Instant>,
    last_heard: Instant,
    _slot: Slot,
}

pub enum Heard {
    Text(Utf8Bytes),
    /// The time there and back.
    Echo(Duration),
    /// It is time to call [`Line::ping`].
    Silence,
    /// The browser, which cannot see pings, asks for a sign of life.
    Ping,
}

/// The other end has gone.
pub struct Dead;

impl FromRequestParts<Arc<Room>> for Call {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, room: &Arc<Room>) -> Result<Self, Failure> {
        let Visit(_, visitor) = Visit::from_request_parts(parts, room).await?;
        let upgrade = WebSocketUpgrade::from_request_parts(parts, room).await.map_err(Failure::bad_request)?;
        let full = || Failure::new(StatusCode::SERVICE_UNAVAILABLE, words::Message::new("too-many-connections"));
        Ok(Self(upgrade, room.limits.connect(visitor.address).ok_or_else(full)?))
    }
}

impl Call {
    pub fn answer<Talk>(self, talk: impl FnOnce(Line) -> Talk + Send + 'static) -> Response
    where
        Talk: Future<Output = Result<(), Dead>> + Send,
    {
        let Self(upgrade, _slot) = self;
        let upgrade = upgrade.max_message_size(BODY_BYTES).max_frame_size(BODY_BYTES).read_buffer_size(256);
        // Answers to pings pile up here while the other end does not read.
        upgrade.write_buffer_size(0).max_write_buffer_size(8 << 20).on_upgrade(|socket| async move {
            let now = Instant::now();
            let (Ok(()) | Err(Dead)) =
                talk(Line { socket, next_ping: now + PING_EVERY, pinged: None, last_heard: now, _slot }).await;
        })
    }
}

impl Line {
    /// Waits for the other end, and can be given up at any moment. Pass what comes of it to [`Line::attend`].
    pub async fn hear(&mut self) -> Result<Heard, Dead> {
        loop {
            let message = tokio::select! {
                () = sleep_until(self.next_ping) => return Ok(Heard::Silence),
                received = self.socket.recv() => received.ok_or(Dead)?.map_err(|_| Dead)?,
            };
            self.last_heard = Instant::now();
            match message {
                Message::Text(text) if text == "ping" => return Ok(Heard::Ping),
                Message::Text(text) => return Ok(Heard::Text(text)),
                Message::Pong(_) => {
                    if let Some(pinged) = self.pinged.take() {
                        return Ok(Heard::Echo(pinged.elapsed()));
                    }
                }
                _ => {}
            }
        }
    }

    /// Does what keeps the line alive.
    pub async fn attend(&mut self, heard: &Heard) -> Result<(), Dead> {
        match heard {
            Heard::Ping => self.send("pong").await,
            Heard::Silence if self.last_heard.elapsed() > PATIENCE + PING_EVERY => Err(Dead),
            Heard::Silence => self.ping().await,
            Heard::Text(_) | Heard::Echo(_) => Ok(()),
        }
    }

    pub async fn ping(&mut self) -> Result<(), Dead> {
        self.next_ping = Instant::now() + PING_EVERY;
        if self.pinged.is_some() {
            return Ok(());
        }
        self.pinged = Some(Instant::now());
        self.write(Message::Ping(Default::default())).await
    }

    pub async fn send(&mut self, text: impl Into<Utf8Bytes>) -> Result<(), Dead> {
        self.write(Message::Text(text.into())).await
    }

    /// Keeps the line alive until `event` has happened.
    pub async fn until<T>(&mut self, event: impl Future<Output = T>) -> Result<T, Dead> {
        tokio::pin!(event);
        loop {
            tokio::select! {
                happened = &mut event => return Ok(happened),
                heard = self.hear() => self.attend(&heard?).await?,
            }
        }
    }

    async fn write(&mut self, message: Message) -> Result<(), Dead> {
        timeout(PATIENCE, self.socket.send(message)).await.map_err(|_| Dead)?.map_err(|_| Dead)
    }
}
