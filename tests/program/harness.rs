//! Starts the program and talks to it.

use std::{
    io::{BufRead, BufReader, Write},
    net::TcpStream,
    path::Path,
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::{WebSocket, stream::MaybeTlsStream};

/// Only a broken program takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub fn program(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_touchmove"));
    command.args(arguments).env_remove("LC_ALL").env_remove("LC_MESSAGES").env("LANG", "C");
    command
}

pub struct Finished {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Finished {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Finished { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

pub fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Finished {
    finish(&mut program(arguments), input)
}

pub struct Server {
    child: Child,
    pub address: String,
    pub folder: TempDir,
}

pub struct Answer {
    pub status: u16,
    pub headers: ureq::http::HeaderMap,
    pub text: String,
    pub json: Value,
}

fn serve(folder: &Path, arguments: &[&str]) -> (Child, String) {
    let mut command = program(&["serve", "--port", "0", "--data"]);
    let mut child = command.arg(folder).args(arguments).stdout(Stdio::piped()).spawn().unwrap();
    let mut greeting = String::new();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut greeting).unwrap();
    (child, greeting.split_whitespace().find(|word| word.starts_with("http://")).expect("an address").to_owned())
}

impl Server {
    pub fn start() -> Self {
        Self::start_with(&[])
    }

    pub fn start_with(arguments: &[&str]) -> Self {
        let folder = TempDir::new().unwrap();
        let (child, address) = serve(folder.path(), arguments);
        Self { child, address, folder }
    }

    pub fn data(&self) -> &str {
        self.folder.path().to_str().unwrap()
    }

    /// With no chance to tidy up.
    pub fn kill(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }

    pub fn restart(&mut self) {
        self.kill();
        (self.child, self.address) = serve(self.folder.path(), &[]);
    }

    pub fn ask(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &str) -> Answer {
        let config = ureq::Agent::config_builder().http_status_as_error(false).max_redirects(0).proxy(None);
        let request = ureq::http::Request::builder().method(method).uri(format!("{}{path}", self.address));
        let request = headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let response = config.timeout_global(Some(PATIENCE)).build().new_agent().run(request.body(body).unwrap());
        let (parts, mut body) = response.unwrap().into_parts();
        let text = String::from_utf8_lossy(&body.read_to_vec().unwrap()).into_owned();
        Answer {
            status: parts.status.as_u16(),
            headers: parts.headers,
            json: serde_json::from_str(&text).unwrap_or_default(),
            text,
        }
    }

    pub fn get(&self, path: &str) -> Answer {
        self.ask("GET", path, &[], "")
    }

    pub fn post(&self, path: &str, body: Value) -> Answer {
        self.ask("POST", path, &[], &body.to_string())
    }

    pub fn new_game(&self, request: Value) -> Game {
        let answer = self.post("/api/games", request);
        assert_eq!(answer.status, 201, "{}", answer.text);
        Game {
            path: format!("/api/games/{}", answer.json["id"].as_str().unwrap()),
            cookie: answer.cookie(),
            created: answer.json,
        }
    }

    pub fn view(&self, game: &Game) -> Value {
        self.get(&game.path).json
    }

    pub fn step(&self, game: &Game, side: &str, ply: usize, step: &str) -> Answer {
        let bearer = format!("Bearer {}", game.token(side));
        let body = json!({"ply": ply, "step": step}).to_string();
        self.ask("POST", &format!("{}/steps", game.path), &[("Authorization", &bearer)], &body)
    }

    /// Takes steps for whichever side is to move, and returns the last view.
    pub fn play(&self, game: &Game, steps: &str) -> Value {
        steps.split_whitespace().fold(self.view(game), |view, step| {
            let answer = self.step(game, view["turn"].as_str().unwrap(), plies(&view), step);
            assert_eq!(answer.status, 200, "{step}: {}", answer.text);
            answer.json
        })
    }

    pub fn watch(&self, game: &Game) -> Watcher {
        let (socket, _) = tungstenite::connect(self.live_address(game)).unwrap();
        let MaybeTlsStream::Plain(stream) = socket.get_ref() else { unreachable!("the address is plain ws") };
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        Watcher(socket)
    }

    pub fn live_address(&self, game: &Game) -> String {
        format!("{}{}/live", self.address.replace("http", "ws"), game.path)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

impl Answer {
    pub fn cookie(&self) -> String {
        self.headers["set-cookie"].to_str().unwrap().split(';').next().unwrap().to_owned()
    }
}

pub struct Game {
    pub path: String,
    pub created: Value,
    /// Of the device that started it.
    pub cookie: String,
}

impl Game {
    pub fn token(&self, side: &str) -> &str {
        self.created["seats"][side].as_str().unwrap()
    }
}

pub struct Watcher(WebSocket<MaybeTlsStream<TcpStream>>);

impl Watcher {
    /// The first view from now on that is as wanted.
    pub fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let message = self.0.read().unwrap();
            assert!(message.is_text(), "the line fell silent");
            let view = serde_json::from_str(message.to_text().unwrap()).unwrap();
            if is_wanted(&view) {
                return view;
            }
        }
    }
}

pub fn plies(view: &Value) -> usize {
    view["moves"].as_array().unwrap().len()
}
