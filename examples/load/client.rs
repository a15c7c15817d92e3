//! What a player's browser does: one connection for steps, and a WebSocket for views.

use std::{net::SocketAddr, time::Instant};

use futures_util::{SinkExt, StreamExt};
use http_body_util::BodyExt;
use hyper::{Request, body::Bytes, client::conn::http1};
use hyper_util::rt::TokioIo;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};
use touchmove_arbiter::{Game, RuleSet};
use touchmove_rules::{Move, Position, Side};

use crate::Outcome;

pub struct Client {
    sender: http1::SendRequest<String>,
}

pub struct Watcher(WebSocketStream<TcpStream>);

/// A game on the server, and the load generator's own copy of it.
pub struct Seats {
    pub path: String,
    pub tokens: [String; 2],
    pub game: Game,
}

async fn connect(address: SocketAddr) -> Outcome<TcpStream> {
    let stream = TcpStream::connect(address).await?;
    stream.set_nodelay(true)?;
    Ok(stream)
}

impl Client {
    pub async fn connect(address: SocketAddr) -> Outcome<Self> {
        let (sender, connection) = http1::handshake(TokioIo::new(connect(address).await?)).await?;
        tokio::spawn(connection);
        Ok(Self { sender })
    }

    /// A POST if there is a body. Any answer but a success is an error.
    pub async fn ask(&mut self, path: &str, header: (&str, &str), body: Option<Value>) -> Outcome<Bytes> {
        let request = if body.is_some() { Request::post(path) } else { Request::get(path) };
        self.send(request.header(header.0, header.1), body.map(|body| body.to_string()).unwrap_or_default()).await
    }

    pub async fn send(&mut self, request: hyper::http::request::Builder, body: String) -> Outcome<Bytes> {
        let request = request.header("host", "127.0.0.1").body(body)?;
        let path = request.uri().clone();
        self.sender.ready().await?;
        let response = self.sender.send_request(request).await?;
        let status = response.status();
        let body = response.into_body().collect().await?.to_bytes();
        if status.is_success() {
            Ok(body)
        } else {
            Err(format!("{path}: {status} {}", String::from_utf8_lossy(&body)).into())
        }
    }

    pub async fn json(&mut self, path: &str, body: Option<Value>) -> Outcome<Value> {
        Ok(serde_json::from_slice(&self.ask(path, ("accept-language", "en"), body).await?)?)
    }

    /// Starts a game, and takes its invitation if it has one.
    pub async fn new_game(&mut self, request: Value) -> Outcome<Seats> {
        let mut seated = self.json("/api/games", Some(request)).await?;
        let path = format!("/api/games/{}", seated["id"].as_str().ok_or("no id")?);
        if seated["invitation"].is_string() {
            let taken = self.json(&format!("{path}/seats"), Some(json!({"invitation": seated["invitation"]}))).await?;
            seated["seats"]["black"] = taken["seats"]["black"].clone();
        }
        let tokens = Side::ALL.map(|side| seated["seats"][side.name()].as_str().unwrap_or_default().to_owned());
        Ok(Seats { path, tokens, game: Game::new(Position::start(), RuleSet::Fide) })
    }

    /// Takes a step for the side to move, and returns once it is acknowledged.
    pub async fn step(&mut self, seats: &Seats, step: impl ToString) -> Outcome {
        let bearer = format!("Bearer {}", seats.tokens[seats.game.position().turn().index()]);
        let body = json!({"ply": seats.game.moves().len(), "step": step.to_string()});
        self.ask(&format!("{}/steps?history=recent", seats.path), ("authorization", &bearer), Some(body))
            .await
            .map(drop)
    }
}

impl Seats {
    /// `None` once the game is over.
    pub fn random_move(&self, rng: &mut fastrand::Rng) -> Option<Move> {
        rng.choice(self.game.position().legal_moves()).filter(|_| self.game.ending().is_none())
    }

    pub fn note(&mut self, uci: impl ToString) -> Outcome {
        Ok(self.game.play(uci.to_string().parse()?).map(drop)?)
    }
}

impl Watcher {
    pub async fn open(address: SocketAddr, path: &str) -> Outcome<Self> {
        let url = format!("ws://{address}{path}");
        let config = WebSocketConfig::default().read_buffer_size(16 << 10);
        Ok(Self(tokio_tungstenite::client_async_with_config(url, connect(address).await?, Some(config)).await?.0))
    }

    pub async fn sit(address: SocketAddr, seats: &Seats, side: Side) -> Outcome<Self> {
        let Self(mut socket) = Self::open(address, &format!("{}/live?history=recent", seats.path)).await?;
        socket.send(json!({"token": seats.tokens[side.index()]}).to_string().into()).await?;
        Ok(Self(socket))
    }

    /// With the time at which it came.
    pub async fn next_view(&mut self) -> Outcome<(Instant, Value)> {
        loop {
            let Message::Text(view) = self.0.next().await.ok_or("the server hung up")?? else { continue };
            return Ok((Instant::now(), serde_json::from_str(&view)?));
        }
    }

    /// The next view that has at least so many moves, or an ending. Reading all of each view would cost the load
    /// generator more than writing it costs the server, with which it shares the machine.
    pub async fn until_ply(&mut self, ply: usize) -> Outcome<Utf8Bytes> {
        loop {
            let Message::Text(view) = self.0.next().await.ok_or("the server hung up")?? else { continue };
            let (moves, rest) =
                view.split_once("\"moves\":[").and_then(|(_, rest)| rest.split_once(']')).ok_or("no moves")?;
            if moves.split_terminator(',').count() >= ply || !rest.starts_with(",\"result\":\"*\"") {
                return Ok(view);
            }
        }
    }
}
