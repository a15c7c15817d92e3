//! Starts the program and talks to it.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::{Message, WebSocket, client::IntoClientRequest, stream::MaybeTlsStream};

/// Only a broken program takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub fn program(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_touchmove"));
    command.args(arguments).env_remove("LC_ALL").env_remove("LC_MESSAGES").env("LANG", "C").env("TZ", "UTC");
    // A test that names no data folder must not reach the developer's own games.
    command.env("HOME", env!("CARGO_TARGET_TMPDIR")).env_remove("XDG_DATA_HOME");
    command
}

pub struct Finished {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Finished {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let input = input.as_ref().to_vec();
    thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Finished { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

pub fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Finished {
    finish(&mut program(arguments), input)
}

pub struct Server {
    child: Mutex<Child>,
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
        Self::start_in(TempDir::new().unwrap(), arguments)
    }

    pub fn start_in(folder: TempDir, arguments: &[&str]) -> Self {
        let (child, address) = serve(folder.path(), arguments);
        Self { child: child.into(), address, folder }
    }

    pub fn data(&self) -> &str {
        self.folder.path().to_str().unwrap()
    }

    /// With no chance to tidy up.
    pub fn kill(&self) {
        let mut child = self.child.lock().unwrap();
        child.kill().unwrap();
        child.wait().unwrap();
    }

    #[cfg(unix)]
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.child.lock().unwrap().id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// Sends a signal, and says whether the server has then ended well.
    #[cfg(unix)]
    pub fn end_by(&self, name: &str) -> bool {
        self.signal(name);
        self.child.lock().unwrap().wait().unwrap().success()
    }

    pub fn restart(&mut self) {
        self.kill();
        (*self.child.get_mut().unwrap(), self.address) = serve(self.folder.path(), &[]);
    }

    pub fn ask(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &str) -> Answer {
        self.try_to_ask(method, path, headers, body).expect("an answer")
    }

    pub fn try_to_ask(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &str) -> Option<Answer> {
        let config = ureq::Agent::config_builder().http_status_as_error(false).max_redirects(0).proxy(None);
        let request = ureq::http::Request::builder().method(method).uri(format!("{}{path}", self.address));
        let request = headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let response = config.timeout_global(Some(PATIENCE)).build().new_agent().run(request.body(body).unwrap());
        let (parts, mut body) = response.ok()?.into_parts();
        let text = String::from_utf8_lossy(&body.read_to_vec().ok()?).into_owned();
        Some(Answer {
            status: parts.status.as_u16(),
            headers: parts.headers,
            json: serde_json::from_str(&text).unwrap_or_default(),
            text,
        })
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
        self.listen(&format!("{}/live", game.path), "")
    }

    /// Watches a game as the holder of a seat.
    pub fn sit(&self, game: &Game, side: &str) -> Watcher {
        let mut watcher = self.watch(game);
        watcher.0.send(json!({"token": game.token(side)}).to_string().into()).unwrap();
        watcher
    }

    /// A game for two devices, with the invitation taken.
    pub fn new_game_across_devices(&self, mut request: Value) -> Game {
        request["seat"] = json!("white");
        let mut game = self.new_game(request);
        let taken = self.post(&format!("{}/seats", game.path), json!({"invitation": game.created["invitation"]}));
        game.created["seats"]["black"] = taken.json["seats"]["black"].clone();
        game
    }

    /// The cookie that the host link gives.
    pub fn host(&self) -> String {
        let link = run(&["host-link", "--data", self.data()], "").out;
        self.get(link[link.find("/host/").unwrap()..].trim()).cookie()
    }

    pub fn room_code(&self) -> String {
        self.ask("GET", "/api/room", &[("Cookie", &self.host())], "").json["room_code"].as_str().unwrap().to_owned()
    }

    pub fn listen(&self, path: &str, cookie: &str) -> Watcher {
        let (socket, _) = tungstenite::connect(self.call(path, ("Cookie", cookie))).unwrap();
        let MaybeTlsStream::Plain(stream) = socket.get_ref() else { unreachable!("the address is plain ws") };
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        Watcher(socket)
    }

    /// The status with which a WebSocket is refused.
    pub fn refusal_of_call(&self, path: &str, header: (&'static str, &str)) -> Option<u16> {
        match tungstenite::connect(self.call(path, header)) {
            Err(tungstenite::Error::Http(answer)) => Some(answer.status().as_u16()),
            _ => None,
        }
    }

    fn call(&self, path: &str, (name, value): (&'static str, &str)) -> tungstenite::handshake::client::Request {
        let mut request = format!("{}{path}", self.address.replace("http", "ws")).into_client_request().unwrap();
        request.headers_mut().insert(name, value.parse().unwrap());
        request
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

pub struct Watcher(pub WebSocket<MaybeTlsStream<TcpStream>>);

impl Watcher {
    /// The first view from now on that is as wanted.
    pub fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        let start = Instant::now();
        while start.elapsed() < PATIENCE {
            let Message::Text(text) = self.0.read().unwrap() else { continue };
            let view = serde_json::from_str(&text).unwrap();
            if is_wanted(&view) {
                return view;
            }
        }
        panic!("the view never came");
    }

    /// Whether the server hangs up, rather than going on.
    pub fn is_hung_up_on(&mut self) -> bool {
        (0..10).any(|_| !self.0.read().is_ok_and(|message| !message.is_close()))
    }
}

pub fn plies(view: &Value) -> usize {
    view["moves"].as_array().unwrap().len()
}
