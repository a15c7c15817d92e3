//! Talks to a Touchmove server, as the page does.

use std::net::{TcpStream, ToSocketAddrs};
use std::sync::Weak;
use std::time::Duration;
use std::{io, thread};

use serde::Deserialize;
use serde_json::{Value, json};
use touchmove_app::board::{Marks, Told};
use touchmove_app::words::{Language, Message};
use tungstenite::{WebSocket, client::IntoClientRequest, handshake::HandshakeError};
use ureq::{Agent, http};

use crate::terminal::bell::Post;
use crate::terminal::sight::{Sight, unreadable};

/// For a connection. Short, because the keys wait meanwhile, and a step can safely be sent again.
const PATIENCE: Duration = Duration::from_secs(6);
/// For the answer of a server that is there, but may be busy.
const LONGEST_ANSWER: Duration = Duration::from_secs(30);
/// The server pings every five seconds.
const SILENCE: Duration = Duration::from_secs(16);
const RETRY: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Client {
    agent: Agent,
    server: String,
    /// The name by which the server knows this terminal again.
    device: String,
    language: Language,
}

pub enum Trouble {
    Unreachable(Message),
    /// The server said no.
    Refused(Box<Told>),
}

/// What comes over a game's WebSocket.
pub enum News {
    View(Box<Sight>),
    Lost,
    /// There is no point in trying again.
    Gone(Message),
}

#[derive(Deserialize)]
struct Failure {
    error: String,
    refused: Option<Refused>,
}

#[derive(Deserialize)]
struct Refused {
    marks: Marks,
}

impl From<Trouble> for Message {
    fn from(trouble: Trouble) -> Self {
        match trouble {
            Trouble::Unreachable(message) => message,
            Trouble::Refused(told) => Self::new("link-refused").text("text", told.text),
        }
    }
}

impl Client {
    pub fn new(server: String, device: String, language: Language) -> Self {
        let config = Agent::config_builder().http_status_as_error(false).max_redirects(0).proxy(None);
        let config = config.timeout_connect(Some(PATIENCE)).timeout_global(Some(LONGEST_ANSWER));
        Self { agent: config.build().new_agent(), server, device, language }
    }

    fn address(&self, scheme: &str, route: &str) -> String {
        let joint = if route.contains('?') { '&' } else { '?' };
        format!("{scheme}://{}/api/{route}{joint}history=recent&lang={}", self.server, self.language.tag())
    }

    fn cookie(&self) -> String {
        format!("{}={}", crate::serve::DEVICE_COOKIE, self.device)
    }

    /// With a body it is a POST.
    pub fn ask(&self, route: &str, token: Option<&str>, body: Option<Value>) -> Result<String, Trouble> {
        let unreachable = || Trouble::Unreachable(Message::new("link-unreachable").text("server", &self.server));
        let request = http::Request::builder()
            .method(if body.is_some() { "POST" } else { "GET" })
            .uri(self.address("http", route))
            .header(http::header::COOKIE, self.cookie());
        let request =
            token.iter().fold(request, |request, token| request.header("Authorization", format!("Bearer {token}")));
        let request = request.body(body.map(|body| body.to_string()).unwrap_or_default());
        let mut response = self.agent.run(request.map_err(|_| unreachable())?).map_err(|_| unreachable())?;
        let text = response.body_mut().read_to_string().map_err(|_| unreachable())?;
        if response.status().is_success() {
            return Ok(text);
        }
        let failure: Failure =
            serde_json::from_str(&text).map_err(|_| Trouble::Unreachable(unreadable(response.status())))?;
        let marks = failure.refused.map(|refused| refused.marks).unwrap_or_default();
        Err(Trouble::Refused(Told { text: failure.error, marks }.into()))
    }

    /// Posts each view of a game, and calls again when the line breaks, for as long as `wanted` lives.
    pub fn follow(self, id: String, token: Option<String>, post: Post<News>, wanted: Weak<()>) {
        thread::spawn(move || {
            let is_wanted = || wanted.strong_count() > 0;
            while is_wanted() {
                let news = match self.call(&id, token.as_deref()) {
                    Ok(mut socket) => relay(&mut socket, &post, is_wanted),
                    Err(tungstenite::Error::Http(answer)) if answer.status() == http::StatusCode::NOT_FOUND => {
                        News::Gone(Message::new("no-such-game"))
                    }
                    Err(_) => News::Lost,
                };
                post.send(news);
                thread::sleep(RETRY);
            }
        });
    }

    fn call(&self, id: &str, token: Option<&str>) -> tungstenite::Result<WebSocket<TcpStream>> {
        let mut request = self.address("ws", &format!("games/{id}/live")).into_client_request()?;
        request.headers_mut().insert(http::header::COOKIE, self.cookie().parse()?);
        let host = request.uri().host().unwrap_or_default().trim_matches(['[', ']']);
        let mut addresses = (host, request.uri().port_u16().unwrap_or(80)).to_socket_addrs()?;
        let stream = addresses.find_map(|address| TcpStream::connect_timeout(&address, PATIENCE).ok());
        let stream = stream.ok_or(io::Error::from(io::ErrorKind::NotConnected))?;
        stream.set_read_timeout(Some(SILENCE))?;
        stream.set_nodelay(true)?;
        let (mut socket, _) = tungstenite::client(request, stream).map_err(|error| match error {
            HandshakeError::Failure(error) => error,
            HandshakeError::Interrupted(_) => io::Error::from(io::ErrorKind::TimedOut).into(),
        })?;
        if let Some(token) = token {
            socket.send(json!({ "token": token }).to_string().into())?;
        }
        Ok(socket)
    }
}

/// Passes views on until the line ends, and says why it did.
fn relay(socket: &mut WebSocket<TcpStream>, post: &Post<News>, is_wanted: impl Fn() -> bool) -> News {
    while is_wanted() {
        match socket.read() {
            Ok(tungstenite::Message::Text(json)) => match Sight::read(&json) {
                Ok(sight) => _ = post.send(News::View(sight.into())),
                Err(message) => return News::Gone(message),
            },
            Ok(_) => {}
            Err(tungstenite::Error::Io(error)) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(_) => break,
        }
    }
    News::Lost
}
