//! Players, challenges and the host's roster.

use std::fs;

use serde_json::{Value, json};

use crate::harness::{Answer, Game, Server};

struct Device<'a> {
    server: &'a Server,
    cookie: String,
}

impl<'a> Device<'a> {
    fn new(server: &'a Server) -> Self {
        Self { server, cookie: server.get("/api/room").cookie() }
    }

    /// A device, and the id of its player.
    fn of(server: &'a Server, name: &str) -> (Self, String) {
        let device = Self::new(server);
        let id = device.add(name);
        (device, id)
    }

    fn ask(&self, method: &str, path: &str, body: Value) -> Answer {
        self.server.ask(method, path, &[("Cookie", &self.cookie)], &body.to_string())
    }

    fn get(&self, path: &str) -> Value {
        self.server.ask("GET", path, &[("Cookie", &self.cookie)], "").json
    }

    fn add(&self, name: &str) -> String {
        self.ask("POST", "/api/players", json!({"name": name})).json["me"]["id"].as_str().unwrap().to_owned()
    }

    fn game(&self, id: &Value) -> Game {
        let path = format!("/api/games/{}", id.as_str().unwrap());
        Game { created: self.get(&format!("{path}/seats")), path, cookie: self.cookie.clone() }
    }

    fn games(&self) -> usize {
        self.get("/api/games")["games"].as_array().unwrap().len()
    }

    /// Posts an open game as White, which `other` takes.
    fn play_against(&self, other: &Self) -> Game {
        let mut room = self.server.listen("/api/room/live", &self.cookie);
        room.until(|_| true);
        let posted = self.ask("POST", "/api/challenges", json!({"game": {"seat": "white"}})).json;
        let accept = format!("/api/challenges/{}/accept", posted["challenges"][0]["id"].as_str().unwrap());
        assert!(other.ask("POST", &accept, json!({})).json["seats"]["black"].is_string());
        self.game(&room.until(|room| room["outcome"].is_object())["outcome"]["game"])
    }
}

#[test]
fn two_players_meet_in_the_room_and_get_one_seat_each() {
    let server = Server::start();
    let (anna, _) = Device::of(&server, "Anna");
    let (ben, _) = Device::of(&server, "Ben");
    let mut bens_room = server.listen("/api/room/live", &ben.cookie);
    let game = anna.play_against(&ben);
    assert_eq!(game.created["seats"].as_object().unwrap().keys().collect::<Vec<_>>(), ["white"]);
    assert_eq!(server.play(&game, "e4")["status"], "Ben to move.");
    let _anna_is_here = (server.listen("/api/room/live", &anna.cookie), server.sit(&game, "white"));
    assert_eq!(bens_room.until(|room| room["here"][0]["is_playing"] == true)["here"][0]["person"]["name"], "Anna");
}

#[test]
fn a_challenge_to_chess960_keeps_its_number_or_hides_its_position_until_it_is_accepted() {
    let server = Server::start();
    let (anna, _) = Device::of(&server, "Anna");
    let (ben, _) = Device::of(&server, "Ben");
    let mut annas_room = server.listen("/api/room/live", &anna.cookie);
    annas_room.until(|room| room["me"]["name"] == "Anna");
    let start = |game: Value| {
        let challenge = &anna.ask("POST", "/api/challenges", json!({"game": game})).json["challenges"][0];
        assert_eq!(challenge["game"]["fen"], Value::Null);
        let accept = format!("/api/challenges/{}/accept", challenge["id"].as_str().unwrap());
        let game = ben.game(&ben.ask("POST", &accept, json!({})).json["id"]);
        let view = server.view(&game);
        server.ask("DELETE", &game.path, &[("Cookie", &server.host())], "");
        view
    };
    assert_eq!(start(json!({"start_number": 0}))["fen"], "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1");
    assert_eq!(start(json!({"chess960": true}))["chess960"], true);
}

#[test]
fn children_share_a_tablet_and_each_sees_their_own_games() {
    let server = Server::start();
    let (tablet, anna) = Device::of(&server, "Änne");
    let (stranger, _) = Device::of(&server, "Cleo");
    tablet.ask("POST", "/api/games", json!({"computer": {"side": "black"}}));
    tablet.add("Ben");
    assert_eq!(tablet.games(), 0);
    tablet.ask("PUT", "/api/room/me", json!({"player": anna}));
    assert_eq!(tablet.get("/api/games")["games"][0]["labels"]["white"], "Änne");
    assert_eq!(stranger.ask("PUT", "/api/room/me", json!({"player": anna})).status, 403);
    assert_eq!(stranger.ask("POST", "/api/players", json!({"name": " änne "})).status, 409);
}

#[test]
fn a_player_comes_to_another_device_by_a_pass_or_by_the_hosts_leave() {
    let mut server = Server::start();
    let (phone, anna) = Device::of(&server, "Anna");
    let id = phone.ask("POST", "/api/games", json!({})).json["id"].clone();
    let tablet = Device::new(&server);
    let laptop = Device::new(&server);
    let host = Device { server: &server, cookie: server.host() };
    let pass = phone.ask("POST", "/api/room/pass", json!({})).json;
    assert_eq!(
        [&tablet, &laptop].map(|device| device.ask("POST", "/api/room/arrive", pass.clone()).status),
        [200, 403]
    );
    assert_eq!(tablet.game(&id).created, phone.game(&id).created);

    laptop.ask("PUT", "/api/room/knock", json!({"player": anna}));
    assert_eq!(laptop.games(), 0);
    host.ask("POST", "/api/room/knocks", json!({"knocks": [host.get("/api/room")["knocks"][0]["id"]], "admit": true}));
    let cookie = laptop.cookie;
    server.restart();
    assert_eq!(Device { server: &server, cookie }.games(), 1);
}

#[test]
fn the_host_renames_a_player_and_erases_one_with_all_their_data() {
    let server = Server::start();
    let (anna, id) = Device::of(&server, "Anna");
    let (ben, _) = Device::of(&server, "Ben");
    let host = Device { server: &server, cookie: server.host() };
    let player = format!("/api/players/{id}");
    let shared = anna.play_against(&ben);
    let alone = anna.game(&anna.ask("POST", "/api/games", json!({"white": "Annabella"})).json["id"]);

    assert_eq!(host.ask("PATCH", &player, json!({"name": "BEN"})).status, 409);
    host.ask("PATCH", &player, json!({"name": "Annabella", "class": "3b"}));
    assert_eq!(ben.get("/api/players")["players"][0], json!({"id": id, "name": "Annabella", "class": "3b"}));
    assert_eq!(server.view(&shared)["status"], "Annabella to move.");

    assert_eq!(host.ask("DELETE", &player, json!({})).status, 200);
    assert_eq!((server.get(&alone.path).status, server.step(&shared, "white", 0, "e4").status), (404, 403));
    assert_eq!(
        (&server.view(&shared)["status"], ben.games(), &anna.get("/api/room")["me"]),
        (&json!("This game has ended without a result."), 1, &json!(null))
    );
    for file in fs::read_dir(server.data()).unwrap() {
        assert!(
            !String::from_utf8_lossy(&fs::read(file.unwrap().path()).unwrap()).to_lowercase().contains("annabella")
        );
    }
}

#[test]
fn a_picture_is_picked_by_its_player_shown_to_all_and_kept() {
    let mut server = Server::start();
    let pick = |device: &Device, picture| device.ask("PUT", "/api/room/picture", json!({"picture": picture}));
    assert_eq!(pick(&Device::new(&server), "fox").status, 409);
    let (anna, _) = Device::of(&server, "Anna");
    assert_eq!(pick(&anna, "dragon").status, 400);
    assert_eq!(pick(&anna, "fox").json["me"]["picture"], "fox");
    server.restart();
    assert_eq!(Device::new(&server).get("/api/players")["players"][0]["picture"], "fox");
}

#[test]
fn the_host_is_offered_neither_an_empty_game_nor_that_of_another_child_at_the_device() {
    let server = Server::start();
    let host = Device { server: &server, cookie: format!("{}; {}", Device::new(&server).cookie, server.host()) };
    let start = |white: &str| host.game(&host.ask("POST", "/api/games", json!({"white": white})).json["id"]);
    let offered = || {
        let games = host.get("/api/games?stage=playing&resumable=true")["games"].take();
        games.as_array().unwrap().iter().map(|game| game["labels"]["white"].clone()).collect::<Vec<_>>()
    };
    let anna = host.add("Anna");
    server.play(&start("Anna"), "e4");
    start("Empty");
    assert_eq!(offered(), ["Anna"]);
    host.add("Ben");
    server.play(&start("Ben"), "d4");
    assert_eq!(offered(), ["Ben"]);
    host.ask("PUT", "/api/room/me", json!({"player": anna}));
    assert_eq!(offered(), ["Anna"]);
    assert_eq!(host.games(), 3);
}
