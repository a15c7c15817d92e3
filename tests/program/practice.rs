//! Shipped puzzles, and a player's own mistakes.

use serde_json::{Value, json};

use crate::harness::{Answer, Game, Server};

struct Device<'a>(&'a Server, String);

impl<'a> Device<'a> {
    fn at(server: &'a Server) -> Self {
        Self(server, server.get("/api/room").cookie())
    }

    fn ask(&self, method: &str, path: &str, body: Value) -> Answer {
        self.0.ask(method, &format!("/api/{path}"), &[("Cookie", &self.1)], &body.to_string())
    }

    fn get(&self, path: &str) -> Value {
        self.ask("GET", path, Value::Null).json
    }

    fn try_move(&self, puzzle: &Value, found: usize, attempt: &str) -> Answer {
        let path = format!("puzzles/{}/tries", puzzle["id"].as_str().unwrap());
        self.ask("POST", &path, json!({"found": found, "attempt": attempt}))
    }

    fn solved(&self) -> u64 {
        self.get("practice")["sets"].as_array().unwrap().iter().map(|set| set["solved"].as_u64().unwrap()).sum()
    }

    /// White misses a mate in one, and resigns.
    fn play_badly(&self) -> Game {
        let created = self.ask("POST", "games", json!({"black": "Ben"})).json;
        let game =
            Game { path: format!("/api/games/{}", created["id"].as_str().unwrap()), created, cookie: String::new() };
        self.0.play(&game, "e4 e5 Bc4 Nc6 Qh5 Nf6 Qd1 Nxe4 resign");
        game
    }

    fn search(&self) -> Value {
        self.ask("POST", "practice/search", json!({})).json["mistakes"].clone()
    }
}

/// The move that the last hint shows.
fn hinted(turn: &Value) -> String {
    let arrow = &turn["hints"][2]["marks"]["arrows"][0];
    format!("{}{}", arrow["from"].as_str().unwrap(), arrow["to"].as_str().unwrap())
}

#[test]
fn solved_puzzles_and_own_mistakes_stay_when_a_child_first_gives_a_name() {
    let server = Server::start();
    let tablet = Device::at(&server);
    let puzzle = tablet.get("practice/next?theme=mate")["puzzle"].clone();
    assert_eq!(tablet.try_move(&puzzle, 0, &hinted(&puzzle["turn"])).json["outcome"], "solved");
    tablet.play_badly();
    assert_eq!(tablet.search()["due"], 1);
    tablet.play_badly();

    tablet.ask("POST", "players", json!({"name": "Anna"}));
    let mistakes = tablet.get("practice")["mistakes"].clone();
    assert_eq!((tablet.solved(), &mistakes["due"], &mistakes["unsearched"]), (1, &json!(1), &json!(1)));
}

#[test]
fn a_puzzle_is_solved_move_by_move_and_progress_stays_with_its_solver() {
    let server = Server::start();
    let tablet = Device::at(&server);
    let next = |query: &str| tablet.get(&format!("practice/next?theme=fork{query}"))["puzzle"].clone();
    let puzzle = next("");
    assert_ne!(next(&format!("&skip={}", puzzle["id"].as_str().unwrap()))["id"], puzzle["id"]);

    let refused = tablet.try_move(&puzzle, 0, "zz");
    assert_eq!((refused.status, &refused.json["refused"]["reason"]), (422, &json!("unreadable")));
    assert_eq!(tablet.try_move(&puzzle, 9, "e4").status, 400);
    assert_eq!(tablet.try_move(&json!({"id": "own-1"}), 0, "e4").status, 404);
    assert_eq!(tablet.ask("GET", "practice/next?theme=luck", Value::Null).status, 404);
    let legal = puzzle["turn"]["legal"].as_array().unwrap().iter().map(|one| one["uci"].as_str().unwrap());
    let other = legal.into_iter().find(|&uci| uci != hinted(&puzzle["turn"])).unwrap();
    let wrong = tablet.try_move(&puzzle, 0, other).json;
    assert_eq!((&wrong["outcome"], wrong["plies"].as_array().unwrap().len()), (&json!("wrong"), 2));

    let right = tablet.try_move(&puzzle, 0, &hinted(&puzzle["turn"])).json;
    assert_eq!((&right["outcome"], tablet.solved()), (&json!("right"), 0));
    for _ in 0..2 {
        assert_eq!(tablet.try_move(&puzzle, 1, &hinted(&right["turn"])).json["outcome"], "solved");
    }
    assert_eq!((tablet.solved(), Device::at(&server).solved()), (1, 0));
    assert_ne!(next("")["id"], puzzle["id"]);
    tablet.ask("POST", "players", json!({"name": "Anna"}));
    tablet.ask("POST", "players", json!({"name": "Ben"}));
    assert_eq!((tablet.solved(), &next("")["id"]), (0, &puzzle["id"]));
}

#[test]
fn a_mistake_comes_back_without_a_review_and_goes_with_its_game_or_its_player() {
    let server = Server::start();
    let tablet = Device::at(&server);
    let host = Device(&server, server.host());
    let anna = tablet.ask("POST", "players", json!({"name": "Anna"})).json["me"]["id"].clone();
    let first = tablet.play_badly();
    assert_eq!(tablet.get("practice")["mistakes"]["unsearched"], 1);
    assert_eq!(tablet.search(), json!({"due": 1, "waiting": 0, "learnt": 0, "days_to_wait": null, "unsearched": 0}));

    let puzzle = tablet.get("practice/next")["puzzle"].clone();
    assert_eq!(puzzle["headline"], "Find checkmate in one move");
    assert!(puzzle["text"].as_str().unwrap().contains("went on with Qd1"));
    assert_eq!(Device::at(&server).try_move(&puzzle, 0, "Qxf7").status, 404);
    assert!(tablet.try_move(&puzzle, 0, "Qxf7").json["text"].as_str().unwrap().ends_with("comes back tomorrow."));
    assert_eq!(host.ask("DELETE", &first.path["/api/".len()..], json!({})).status, 204);
    assert_eq!(tablet.try_move(&puzzle, 0, "Qxf7").status, 404);
    assert_eq!(tablet.get("practice/next?theme=mistakes"), json!({"puzzle": null}));

    tablet.play_badly();
    assert_eq!(tablet.search()["due"], 1);
    assert_eq!(host.ask("DELETE", &format!("players/{}", anna.as_str().unwrap()), json!({})).status, 200);
    assert_eq!(tablet.search()["due"], 0);
}
