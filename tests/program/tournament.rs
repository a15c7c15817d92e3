//! Tournaments and the club rating.

use std::fs;

use serde_json::{Value, json};

use crate::harness::{Answer, Game, Server};

/// A server with one tournament, and the host's cookie.
struct Club {
    server: Server,
    host: String,
    path: String,
}

impl Club {
    fn open(plan: Value) -> Self {
        let server = Server::start();
        let mut club = Self { host: server.host(), server, path: "/api/tournaments".to_owned() };
        club.path += &format!("/{}", club.ask("POST", "", plan).json["id"].as_str().unwrap());
        club
    }

    fn as_device(&self, cookie: &str, method: &str, path: &str, body: Value) -> Answer {
        let body = if body.is_null() { String::new() } else { body.to_string() };
        self.server.ask(method, path, &[("Cookie", cookie)], &body)
    }

    fn ask(&self, method: &str, rest: &str, body: Value) -> Answer {
        self.as_device(&self.host, method, &format!("{}{rest}", self.path), body)
    }

    fn get(&self, rest: &str) -> Answer {
        self.ask("GET", rest, Value::Null)
    }

    fn order(&self, command: Value) -> Value {
        let answer = self.ask("POST", "/commands", command);
        assert_eq!(answer.status, 200, "{}", answer.text);
        answer.json
    }

    /// The cookie of a new player's device.
    fn device(&self, name: &str) -> String {
        self.server.post("/api/players", json!({"name": name})).cookie()
    }

    /// Returns the ids of all entrants.
    fn enter(&self, names: &[&str]) -> Vec<Value> {
        let players: Vec<_> = names.iter().map(|name| json!({"name": name})).collect();
        let view = self.ask("POST", "/players", json!({"players": players})).json;
        view["entrants"].as_array().unwrap().iter().map(|entrant| entrant["person"]["id"].clone()).collect()
    }

    /// Starts a round with every board on screens, and returns the game on the first.
    fn start_on_screens(&self, round: usize, devices: [&str; 2]) -> Game {
        self.order(json!({"do": "pair", "round": round}));
        self.order(json!({"do": "venue", "round": round, "venue": "screens"}));
        self.game(
            &self.order(json!({"do": "start", "round": round}))["rounds"][round - 1]["boards"][0]["game"],
            devices,
        )
    }

    fn game(&self, id: &Value, [white, black]: [&str; 2]) -> Game {
        let path = format!("/api/games/{}", id.as_str().unwrap());
        let token = |cookie, side| {
            self.as_device(cookie, "GET", &format!("{path}/seats"), Value::Null).json["seats"][side].clone()
        };
        let created = json!({"seats": {"white": token(white, "white"), "black": token(black, "black")}});
        Game { path, created, cookie: white.to_owned() }
    }

    fn ratings(&self) -> Value {
        let list = self.as_device(&self.host, "GET", "/api/ratings", Value::Null).json;
        list["players"].as_array().unwrap().iter().map(|one| json!([one["person"]["name"], one["rating"]])).collect()
    }
}

#[test]
fn a_game_on_screens_enters_its_result_and_its_players_get_no_help_meanwhile() {
    let mut club = Club::open(json!({"name": "Cup", "clock": {"seconds": 3600}}));
    let [anna, ben, visitor] = ["Anna", "Ben", "Visitor"].map(|name| club.device(name));
    let against_computer = json!({"computer": {"side": "black", "level": 1}});
    let earlier =
        club.game(&club.as_device(&anna, "POST", "/api/games", against_computer.clone()).json["id"], [&anna; 2]);
    let ids = club.enter(&["anna", "Ben"]);
    let game = club.start_on_screens(1, [&anna, &ben]);

    club.server.restart();
    club.server.sit(&game, "white").until(|view| view["clock"]["running"] == "white");
    let a_try = json!({"ply": 0, "steps": [], "found": 0, "attempt": "e4", "helped": false});
    for (method, path, body) in [
        ("POST", "/api/games", &against_computer),
        ("POST", &format!("{}/coach/hints", earlier.path), &a_try),
        ("GET", &format!("{}/review", earlier.path), &Value::Null),
        ("GET", &format!("{}/review/pgn", earlier.path), &Value::Null),
        ("GET", "/api/library/1/review", &Value::Null),
        ("GET", "/api/library/1/review/pgn", &Value::Null),
        ("POST", "/api/analysis", &json!({"fen": "4k3/8/8/8/8/8/8/R3K3 w"})),
        ("GET", "/api/analysis/1", &Value::Null),
        ("GET", "/api/analysis/1/pgn", &Value::Null),
        ("POST", "/api/analysis/1/edits", &json!({"at": "", "edit": {"kind": "delete"}})),
        ("POST", "/api/analysis/1/move", &json!({"at": "e2e4"})),
        ("POST", "/api/analysis/1/best", &json!({"at": ""})),
        ("POST", "/api/analysis/1/threat", &json!({"at": ""})),
        ("POST", "/api/practice/search", &Value::Null),
        ("GET", "/api/practice/next", &Value::Null),
        ("POST", "/api/puzzles/any/tries", &a_try),
        ("GET", "/api/lessons/any/solutions", &Value::Null),
        ("POST", "/api/lessons/any/1", &a_try),
        ("POST", "/api/lessons/any/1/hint", &a_try),
    ] {
        let Answer { status, text, .. } = club.as_device(&anna, method, path, body.clone());
        assert!(status == 403 && text.contains("Anna is in a tournament round"), "{path}: {text}");
    }
    let headers = [("Cookie", &anna[..]), ("Authorization", &format!("Bearer {}", earlier.token("white")))];
    let step = club.server.ask("POST", &format!("{}/steps", earlier.path), &headers, r#"{"ply": 0, "step": "e4"}"#);
    assert_eq!(step.status, 403);
    assert_eq!(club.as_device(&visitor, "POST", "/api/games", against_computer.clone()).status, 201);
    let forget = format!("/api/room/players/{}", ids[0].as_str().unwrap());
    assert_eq!(club.as_device(&anna, "DELETE", &forget, Value::Null).status, 409);
    let seen = club.as_device(&visitor, "GET", &club.path, Value::Null).json;
    assert_eq!(seen["rounds"][0]["boards"][0]["game"], Value::Null);
    for rest in ["/commands", "/players"] {
        assert_eq!(club.as_device(&anna, "POST", &format!("{}{rest}", club.path), json!({})).status, 403);
    }

    let mut watcher = club.server.listen(&format!("{}/live", club.path), &ben);
    club.server.play(&game, "f3 e5 g4 Qh4#");
    assert_eq!(watcher.until(|view| view["stage"] == "between")["rounds"][0]["boards"][0]["result"], "0-1");
    assert_eq!(club.ratings(), json!([["Ben", 1662], ["Anna", 1338]]));
    club.order(json!({"do": "result", "round": 1, "players": {"white": ids[0], "black": ids[1]}, "result": "1-0"}));
    assert_eq!(club.ratings(), json!([["Anna", 1662], ["Ben", 1338]]));
    assert_eq!(club.as_device(&anna, "POST", "/api/games", against_computer).status, 201);

    let called_off = club.start_on_screens(2, [&ben, &anna]);
    club.order(json!({"do": "unpair", "round": 2}));
    assert_eq!(club.server.get(&called_off.path).status, 404);
    let overruled = club.start_on_screens(2, [&ben, &anna]);
    club.server.play(&overruled, "e4 e5");
    club.order(json!({"do": "result", "round": 2, "players": {"white": ids[1], "black": ids[0]}, "result": "0-1"}));
    club.server.restart();
    assert_eq!(club.server.view(&overruled)["status"], "The host has decided: Anna wins.");
    let pgn = club.get("/pgn").text;
    assert!(pgn.contains("[Event \"Cup\"]") && pgn.contains("[Round \"2.1\"]\n[White \"Ben\"]"), "{pgn}");
}

#[test]
fn a_tournament_says_why_goes_out_as_files_and_forgets_an_erased_name() {
    let club = Club::open(json!({"name": "Cup", "system": "swiss", "rounds": 3}));
    let ids = club.enter(&["=Anna", "Ben", "Cleo", "Dan", "Zyxwv"]);
    for round in 1..=3 {
        club.order(json!({"do": "pair", "round": round}));
        let view = club.order(json!({"do": "start", "round": round}));
        for board in view["rounds"][round - 1]["boards"].as_array().unwrap() {
            let id = |side: &str| &ids[board["players"][side].as_u64().unwrap() as usize];
            let players = json!({"white": id("white"), "black": id("black")});
            club.order(json!({"do": "result", "round": round, "players": players, "result": "1-0"}));
        }
    }
    let why = |player: usize, rest: &str| {
        club.get(&format!("/why?player={}{rest}", ids[player].as_str().unwrap())).json["whys"].clone()
    };
    assert_eq!(why(3, "&round=2")[1]["question"], "Why does Dan have Black?");
    assert_eq!(
        why(3, "&round=2")[1]["text"],
        "Dan had played one game, with White, and was due Black. Cleo had played one game, with Black, and \
         was due White. That fits, so nobody had to give way."
    );
    // In a test build, a sentence that lacks a fact fails.
    for (player, rest) in (0..5).flat_map(|player| ["", "&round=1", "&round=2", "&round=3"].map(|rest| (player, rest)))
    {
        assert!(why(player, &format!("{rest}&lang=de"))[0]["question"].as_str().unwrap().starts_with("Warum"));
    }
    assert!(club.get("/csv").text.contains(",'=Anna,"));

    let trf = club.get("/trf").text;
    let copy = club.server.ask("POST", "/api/tournaments/trf", &[("Cookie", &club.host)], &trf).json;
    let copy = club.server.get(&format!("/api/tournaments/{}", copy["id"].as_str().unwrap())).json;
    assert_eq!(copy["standings"], club.get("").json["standings"]);
    let fault = club.server.ask("POST", "/api/tournaments/trf?file=a.trf", &[("Cookie", &club.host)], "001 one");
    assert!(fault.status == 400 && fault.text.contains("a.trf:1:"), "{}", fault.text);

    let rated_before = club.ratings();
    club.as_device(&club.host, "DELETE", &format!("/api/players/{}", ids[4].as_str().unwrap()), Value::Null);
    assert_eq!(club.get("").json["entrants"][4]["person"]["name"], "A former player");
    let others: Value = rated_before.as_array().unwrap().iter().filter(|one| one[0] != "Zyxwv").cloned().collect();
    assert_eq!(club.ratings(), others);
    for file in fs::read_dir(club.server.folder.path()).unwrap() {
        assert!(!String::from_utf8_lossy(&fs::read(file.unwrap().path()).unwrap()).contains("Zyxwv"));
    }
}

#[test]
fn the_room_names_the_open_tournament_and_a_player_without_a_board_hears_why() {
    let club = Club::open(json!({"name": "Cup", "system": "swiss", "rounds": 2}));
    let [anna, visitor] = ["Anna", "Visitor"].map(|name| club.device(name));
    let open = |cookie: &str| club.as_device(cookie, "GET", "/api/room", Value::Null).json["tournament"].clone();
    assert_eq!(open(&anna), Value::Null);
    let ids = club.enter(&["Anna", "Ben"]);
    assert_eq!([&open(&anna)["has_me"], &open(&visitor)["has_me"]], [true, false]);

    club.order(json!({"do": "pair", "round": 1}));
    club.order(json!({"do": "start", "round": 1}));
    let late = club.enter(&["Cleo"])[2].clone();
    let why = |player: &Value, round: usize| {
        let whys = club.get(&format!("/why?player={}&round={round}", player.as_str().unwrap())).json;
        whys["whys"][0]["text"].as_str().unwrap().to_owned()
    };
    assert!(why(&late, 1).ends_with("The host can still give them a board."));
    club.order(json!({"do": "withdraw", "player": ids[0]}));
    assert!(why(&late, 1).ends_with("was left without an opponent."));
    club.order(json!({"do": "pair", "round": 2}));
    assert_eq!(why(&ids[0], 2), "Anna has left the tournament.");
    assert_eq!(open(&anna)["has_me"], false);

    club.order(json!({"do": "unpair", "round": 2}));
    club.order(json!({"do": "close", "closed": true}));
    assert_eq!(open(&visitor), Value::Null);
}

#[test]
fn only_a_game_that_both_agree_to_rate_counts_and_the_host_can_hide_the_ratings() {
    let mut club = Club::open(json!({"name": "Cup"}));
    let [anna, ben] = ["Anna", "Ben"].map(|name| club.device(name));
    assert_eq!(club.as_device(&anna, "POST", "/api/games", json!({"rated": true})).json["field"], "rated");
    let mut room = club.server.listen("/api/room/live", &anna);
    room.until(|_| true);
    let games = [false, true].map(|rated| {
        let posted =
            club.as_device(&anna, "POST", "/api/challenges", json!({"game": {"seat": "white", "rated": rated}}));
        let accept = format!("/api/challenges/{}/accept", posted.json["challenges"][0]["id"].as_str().unwrap());
        let game = club.game(&club.as_device(&ben, "POST", &accept, Value::Null).json["id"], [&anna, &ben]);
        club.server.play(&game, "f3 e5 g4 Qh4#");
        game
    });
    club.as_device(&club.host, "PUT", "/api/ratings", json!({"hidden": true}));
    club.server.restart();
    assert_eq!(club.ratings(), json!([["Ben", 1662], ["Anna", 1338]]));
    assert_eq!(club.as_device(&anna, "GET", "/api/ratings", Value::Null).status, 403);
    club.as_device(&club.host, "DELETE", &games[1].path, Value::Null);
    assert_eq!(club.ratings(), json!([]));
}

#[test]
fn a_trf_file_keeps_its_players_its_rules_and_their_details_until_they_are_erased() {
    let mut club = Club::open(json!({"name": "Cup"}));
    let ids = club.enter(&["Mina Alder"]);
    let file = "102 Jo Corvin\n192 BERGER_DOUBLEROUNDROBIN\n202 KS,PS\n\
        001    1      Alder, Mina                       1663 GER    12345678 2016/03/02  0.5    1     4 w =\n\
        001    2      Brook, Tobin                      1626                             0.5    2     3 w ?\n\
        001    3      Corvin, Edda                      1589                             0.5    3     2 b ?\n\
        001    4      Dunmore, Pell                     1552                             0.0    4     1 b 0\n";
    let import = |file: &str| club.server.ask("POST", "/api/tournaments/trf", &[("Cookie", &club.host)], file);
    assert!(import(&file.replace("KS", "TPR")).text.contains("TPR"));
    assert!(import(&format!("{file}XXP 1 2")).text.contains("XXP 1 2"));
    club.path = format!("/api/tournaments/{}", import(file).json["id"].as_str().unwrap());
    let view = club.order(json!({"do": "pair", "round": 2}));
    assert_eq!((&view["entrants"][0]["person"]["id"], &view["tie_breaks"][0]["label"]), (&ids[0], &json!("Koya")));
    let why = club.get(&format!("/why?player={}", ids[0].as_str().unwrap())).text;
    assert!(why.contains("Koya decides"), "{why}");
    let written = club.get("/trf").text;
    for kept in ["102 Jo Corvin", "212 PTS,KS,PS", "GER    12345678 2016/03/02", "4 w =     2 w", "3 w ?"] {
        assert!(written.contains(kept), "{kept} in {written}");
    }
    club.as_device(&club.host, "DELETE", &format!("/api/players/{}", ids[0].as_str().unwrap()), Value::Null);
    assert!(!club.get("/trf").text.contains("12345678"));
}
