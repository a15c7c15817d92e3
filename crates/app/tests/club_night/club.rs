//! The application with its routes, and what the tests do with it again and again.

use std::collections::HashMap;
use std::fs;
use std::time::{Duration, Instant};

use axum::body::{Body, to_bytes};
use axum::http::Request;
use axum::response::Response;
use futures_util::StreamExt;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::runtime::{Builder, Runtime};
use touchmove_app::app::App;
use touchmove_app::game::Terms;
use touchmove_app::request::{Failure, Live, Visitor};
use touchmove_app::words::Language;
use tower_service::Service;

/// The name of the host's device. A child's own device has the child's name.
pub const HOST: &str = "teacher";
/// The name of a device that is set to German.
pub const GERMAN: &str = "German tablet";
pub const NOTHING: Value = Value::Null;
pub const MATE: &str = "f3 e5 g4 Qh4";
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Club {
    /// The open page of each device.
    pages: HashMap<String, Live>,
    app: App,
    runtime: Runtime,
    pub folder: TempDir,
    away_limit: Duration,
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub text: String,
    pub json: Value,
}

impl Answer {
    pub fn is_ok(&self) -> bool {
        self.status < 300
    }

    #[track_caller]
    pub fn ok(self) -> Value {
        assert!(self.is_ok(), "{self:?}");
        self.json
    }

    #[track_caller]
    pub fn refused(self, status: u16, words: &str) {
        assert!(self.status == status && self.text.contains(words), "{self:?}");
    }
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is no text")).to_owned()
}

pub fn items(value: &Value) -> &[Value] {
    value.as_array().unwrap_or_else(|| panic!("{value} is no list"))
}

fn start(folder: &TempDir, away_limit: Duration) -> (App, Runtime) {
    let runtime = Builder::new_current_thread().enable_time().build().unwrap();
    let terms = Terms { is_served: true, is_unhurried: false, patience: away_limit, ..Terms::default() };
    let app = runtime.block_on(App::open(folder.path(), terms)).unwrap();
    runtime.block_on(app.resume()).unwrap();
    (app, runtime)
}

impl Club {
    pub fn of(children: &str) -> Self {
        Self::where_gone_after(Duration::from_secs(3_600), children)
    }

    pub fn where_gone_after(away_limit: Duration, children: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let (app, runtime) = start(&folder, away_limit);
        let mut club = Self { pages: HashMap::new(), app, runtime, folder, away_limit };
        children.split_whitespace().for_each(|name| club.arrive(name, name));
        club
    }

    pub fn arrive(&mut self, device: &str, name: &str) {
        self.ask(device, "POST", "/api/players", json!({"name": name})).ok();
        self.open_page(device);
    }

    pub fn open_page(&mut self, device: &str) {
        let page = self.watch(device, "/api/room/live");
        self.pages.insert(device.to_owned(), page);
    }

    /// Every task ends with its runtime, and every page comes back.
    pub fn restart(&mut self) {
        let devices: Vec<_> = self.pages.drain().map(|(device, _)| device).collect();
        self.runtime.block_on(self.app.close());
        (self.app, self.runtime) = start(&self.folder, self.away_limit);
        devices.iter().for_each(|device| self.open_page(device));
    }

    fn send(&self, device: &str, bearer: Option<String>, method: &str, path: &str, body: String) -> Response {
        let language = if device == GERMAN { Language::German } else { Language::English };
        let visitor = Visitor { device: device.to_owned(), is_host: device == HOST, bearer, language, allowance: None };
        let request = Request::builder().method(method).uri(path).extension(visitor).body(Body::from(body)).unwrap();
        let response = self.runtime.block_on(async { self.app.routes.clone().call(request).await });
        Failure::put_in_words(response.unwrap(), language)
    }

    /// A body that is text is sent as it is.
    pub fn ask_with(&self, device: &str, token: Option<String>, method: &str, path: &str, body: Value) -> Answer {
        let body = match body {
            Value::Null => String::new(),
            Value::String(text) => text,
            json => json.to_string(),
        };
        let response = self.send(device, token, method, path, body);
        let status = response.status().as_u16();
        let bytes = self.runtime.block_on(to_bytes(response.into_body(), usize::MAX)).unwrap();
        let text = String::from_utf8(bytes.into()).unwrap();
        assert!(status < 500, "{method} {path}: {text}");
        Answer { status, json: serde_json::from_str(&text).unwrap_or_default(), text }
    }

    pub fn ask(&self, device: &str, method: &str, path: &str, body: Value) -> Answer {
        self.ask_with(device, None, method, path, body)
    }

    #[track_caller]
    pub fn get(&self, path: &str) -> Value {
        self.ask(HOST, "GET", path, NOTHING).ok()
    }

    pub fn file(&self, path: &str) -> String {
        self.ask(HOST, "GET", path, NOTHING).text
    }

    pub fn room(&self, device: &str) -> Value {
        self.ask(device, "GET", "/api/room", NOTHING).ok()
    }

    pub fn watch(&self, device: &str, path: &str) -> Live {
        Live::take_from(&mut self.send(device, None, "GET", path, String::new())).expect(path)
    }

    /// The next message to each, for which all wait at once.
    pub fn hear_all(&self, watchers: &mut [Live]) -> Vec<Value> {
        let all = futures_util::future::join_all(watchers.iter_mut().map(|live| live.views.next()));
        let messages = self.runtime.block_on(async { tokio::time::timeout(PATIENCE, all).await }).expect("a view");
        messages.into_iter().map(|message| serde_json::from_slice(&message.unwrap()).unwrap()).collect()
    }

    pub fn hear(&self, watcher: &mut Live) -> Value {
        self.hear_all(std::slice::from_mut(watcher)).remove(0)
    }

    /// For what follows in a task of its own.
    #[track_caller]
    pub fn until(&self, is_so: impl Fn() -> bool) {
        let start = Instant::now();
        while !is_so() {
            assert!(start.elapsed() < PATIENCE, "it never came about");
            self.runtime.block_on(async { tokio::time::sleep(Duration::from_millis(5)).await });
        }
    }

    pub fn is_on_disk(&self, text: &str) -> bool {
        let files = fs::read_dir(self.folder.path()).unwrap().flat_map(|file| fs::read(file.unwrap().path()));
        let is_text =
            |bytes: &[u8]| bytes[0] | 32 == text.as_bytes()[0] | 32 && bytes.eq_ignore_ascii_case(text.as_bytes());
        files.into_iter().any(|bytes| bytes.windows(text.len()).any(is_text))
    }

    pub fn id(&self, name: &str) -> String {
        text(&items(&self.get("/api/players")["players"]).iter().find(|one| one["name"] == name).expect(name)["id"])
    }

    pub fn erase(&self, name: &str) {
        self.ask(HOST, "DELETE", &format!("/api/players/{}", self.id(name)), NOTHING).ok();
    }

    /// Each name with its rating and its number of games.
    pub fn ratings(&self) -> Vec<(String, Value, u64)> {
        let line = |one: &Value| (text(&one["person"]["name"]), one["rating"].clone(), one["games"].as_u64().unwrap());
        items(&self.get("/api/ratings")["players"]).iter().map(line).collect()
    }

    /// Posts an open game with White, and gives the address that accepts it.
    pub fn offer(&self, device: &str, mut game: Value) -> String {
        game["seat"] = json!("white");
        let room = self.ask(device, "POST", "/api/challenges", json!({"game": game})).ok();
        let own = items(&room["challenges"]).iter().find(|challenge| challenge["from"] == room["me"]).unwrap();
        format!("/api/challenges/{}/accept", text(&own["id"]))
    }

    /// The address of a new game between two children.
    pub fn challenge(&self, white: &str, black: &str, game: Value) -> String {
        game_path(&self.ask(black, "POST", &self.offer(white, game), NOTHING).ok()["id"])
    }

    pub fn token(&self, device: &str, game: &str, side: &str) -> Option<String> {
        self.ask(device, "GET", &format!("{game}/seats"), NOTHING).json["seats"][side].as_str().map(str::to_owned)
    }

    pub fn step(&self, device: &str, game: &str, side: &str, step: &str) -> Answer {
        let body = json!({"ply": items(&self.get(game)["moves"]).len(), "step": step});
        self.ask_with(device, self.token(device, game, side), "POST", &format!("{game}/steps"), body)
    }

    pub fn play(&self, game: &str, [white, black]: [&str; 2], moves: &str) {
        for step in moves.split(' ') {
            let turn = text(&self.get(game)["turn"]);
            self.step(if turn == "white" { white } else { black }, game, &turn, step).ok();
        }
    }

    /// The address of a new tournament.
    pub fn tournament(&self, mut plan: Value, players: &str) -> String {
        plan["name"] = json!("Cup");
        let path = format!("/api/tournaments/{}", text(&self.ask(HOST, "POST", "/api/tournaments", plan).ok()["id"]));
        self.enter(&path, players.split_whitespace().map(|name| json!({"name": name})).collect()).ok();
        path
    }

    pub fn enter(&self, tournament: &str, players: Value) -> Answer {
        self.ask(HOST, "POST", &format!("{tournament}/players"), json!({"players": players}))
    }

    pub fn order(&self, tournament: &str, command: Value) -> Answer {
        self.ask(HOST, "POST", &format!("{tournament}/commands"), command)
    }

    pub fn start_round(&self, tournament: &str, round: usize) -> Answer {
        self.order(tournament, json!({"do": "pair", "round": round})).ok();
        self.order(tournament, json!({"do": "start", "round": round}))
    }

    /// The first board of the first round.
    pub fn board(&self, tournament: &str) -> Value {
        self.get(tournament)["rounds"][0]["boards"][0].clone()
    }

    /// A tournament of Anna and Ben in its first round, and the address of their game.
    pub fn match_on_screens(&self, plan: Value) -> (String, String) {
        let cup = self.tournament(plan, "Anna Ben");
        self.start_round(&cup, 1).ok();
        let game = game_path(&self.board(&cup)["game"]);
        (cup, game)
    }
}

pub fn game_path(id: &Value) -> String {
    format!("/api/games/{}", text(id))
}
