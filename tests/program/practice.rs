//! Shipped and imported puzzles, a player's own mistakes, and "My chess".

use std::fs;

use serde_json::{Value, json};

use crate::harness::{Answer, Game, Server, run};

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
        self.get("practice")["stars"].as_u64().unwrap()
    }

    /// White misses a mate in one, and resigns.
    fn play_badly(&self) -> Game {
        self.play(json!({"black": "Ben"}), "e4 e5 Bc4 Nc6 Qh5 Nf6 Qd1 Nxe4 resign")
    }

    fn play(&self, request: Value, steps: &str) -> Game {
        let created = self.ask("POST", "games", request).json;
        let game =
            Game { path: format!("/api/games/{}", created["id"].as_str().unwrap()), created, cookie: String::new() };
        self.0.play(&game, steps);
        game
    }

    /// By the hints, but as if without them. Returns the last answer.
    fn solve(&self, puzzle: &Value, streak: bool) -> Value {
        let mut answer = puzzle.clone();
        while !answer["turn"].is_null() {
            let tried = json!({"found": answer["turn"]["found"], "attempt": hinted(&answer["turn"]), "streak": streak});
            answer = self.ask("POST", &format!("puzzles/{}/tries", puzzle["id"].as_str().unwrap()), tried).json;
        }
        assert_eq!(answer["outcome"], "solved");
        answer
    }

    /// Returns the ids in the order of the games.
    fn import(&self, games: &[String]) -> Vec<u64> {
        self.0.ask("POST", "/api/library", &[("Cookie", &self.1)], &games.join("\n\n"));
        let page = self.get("library?source=imported");
        let mut ids: Vec<u64> = page["games"]
            .as_array()
            .unwrap()
            .iter()
            .map(|game| game["id"].as_str().unwrap().parse().unwrap())
            .collect();
        ids.sort();
        ids
    }

    fn search(&self) -> Value {
        self.ask("POST", "practice/search", json!({})).json["mistakes"].clone()
    }
}

/// The move that the last hint shows.
fn hinted(turn: &Value) -> String {
    let arrow = &turn["hints"][2]["marks"]["arrows"][0];
    let way = format!("{}{}", arrow["from"].as_str().unwrap(), arrow["to"].as_str().unwrap());
    let is_plain = turn["legal"].as_array().unwrap().iter().any(|legal| legal["uci"] == way);
    if is_plain { way } else { way + "q" }
}

#[test]
fn solved_puzzles_and_own_mistakes_stay_when_a_child_first_gives_a_name() {
    let server = Server::start();
    let tablet = Device::at(&server);
    let puzzle = tablet.get("practice/next?theme=mate")["puzzle"].clone();
    tablet.solve(&puzzle, false);
    let rating = tablet.get("practice")["rating"].as_u64().unwrap();
    tablet.play_badly();
    // Without a name, both sides' mistakes are the device's.
    assert_eq!(tablet.search()["due"], 2);
    tablet.play_badly();
    let ids =
        tablet.import(&["1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 *".to_owned()]);
    tablet.ask("PUT", &format!("library/{}/side", ids[0]), json!({"side": "white"}));

    tablet.ask("POST", "players", json!({"name": "Anna"}));
    let mistakes = tablet.get("practice")["mistakes"].clone();
    assert_eq!((tablet.solved(), &mistakes["due"], &mistakes["unsearched"]), (1, &json!(2), &json!(1)));
    assert_eq!((&tablet.get("my-chess")["games"], &tablet.get("practice")["rating"]), (&json!(1), &json!(rating)));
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
    let found = tablet.search();
    assert_eq!([&found["due"], &found["waiting"], &found["learnt"], &found["unsearched"]], [1, 0, 0, 0]);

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

#[test]
fn a_hung_queen_comes_back_and_a_game_without_a_mistake_says_so() {
    let server = Server::start();
    let tablet = Device::at(&server);
    tablet.play(json!({}), "e4 e5 resign");
    assert_eq!(tablet.search()["latest_gave_nothing"], true);
    let game = tablet.play(json!({}), "e4 d5 Qg4 Bxg4 resign");
    let found = tablet.search();
    assert_eq!((&found["due"], &found["latest_gave_nothing"]), (&json!(1), &json!(false)));
    // Nobody knows who sat on which side.
    assert_eq!(tablet.get("my-chess")["games"], 0);

    server.get(&format!("{}/review/pgn", game.path));
    assert_eq!(tablet.get("practice")["mistakes"]["unsearched"], 1);
    let found = tablet.search();
    assert_eq!([&found["due"], &found["unsearched"]], [1, 0]);

    let puzzle = tablet.get("practice/next?theme=mistakes")["puzzle"].clone();
    assert_eq!(puzzle["headline"], "Find a safe move");
    assert_eq!(tablet.try_move(&puzzle, 0, "Nc3").json["text"], "That move is safe. This one comes back tomorrow.");
    let outcomes = ["exd5", "Qg4", "Ba6"].map(|tried| tablet.try_move(&puzzle, 0, tried).json["outcome"].clone());
    assert_eq!(outcomes, ["solved", "wrong", "wrong"]);
}

#[test]
fn the_first_move_from_a_position_comes_back() {
    let server = Server::start();
    let tablet = Device::at(&server);
    tablet.play(json!({"fen": "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 30", "black": "Ben"}), "h3 h6 resign");
    tablet.search();
    let puzzle = tablet.get("practice/next")["puzzle"].clone();
    assert_eq!(puzzle["text"], "The game went on with h3, but there is something much better.");
    assert_eq!(
        (&puzzle["turn"]["last"], &tablet.try_move(&puzzle, 0, "Ra8").json["outcome"]),
        (&Value::Null, &json!("solved"))
    );
}

#[test]
fn only_the_first_go_moves_the_rating_and_a_streak_leaves_it_alone() {
    let server = Server::start();
    let tablet = Device::at(&server);
    let next = |theme: &str| tablet.get(&format!("practice/next?theme={theme}"))["puzzle"].clone();
    let rating = || tablet.get("practice")["rating"].as_u64();
    let miss = |puzzle: &Value, streak: bool| {
        let mut legal = puzzle["turn"]["legal"].as_array().unwrap().iter().map(|one| one["uci"].as_str().unwrap());
        let tried = json!({"found": 0, "attempt": legal.find(|&uci| uci != hinted(&puzzle["turn"])), "streak": streak});
        tablet.ask("POST", &format!("puzzles/{}/tries", puzzle["id"].as_str().unwrap()), tried).json["text"].to_string()
    };
    assert_eq!(rating(), None);
    tablet.solve(&next("fork"), false);
    let (higher, missed) = (rating(), next("fork"));
    miss(&missed, false);
    let lower = rating();
    tablet.solve(&missed, false);
    assert_eq!((lower < higher, rating(), tablet.solved()), (true, lower, 2));

    tablet.solve(&next("streak"), true);
    let second = next("streak");
    assert!(tablet.solve(&second, true)["text"].as_str().unwrap().ends_with("2 in a row: a new record!"));
    tablet.solve(&second, true);
    assert!(miss(&next("fork"), true).contains("Your streak ends at 2."));
    let now = tablet.get("practice");
    assert_eq!((&now["streak"], &now["best_streak"], rating()), (&json!(0), &json!(2), lower));
}

#[test]
fn my_chess_counts_the_games_whose_side_was_named_and_tells_what_is_getting_better() {
    let server = Server::start();
    let (tablet, other, host) = (Device::at(&server), Device::at(&server), Device(&server, server.host()));
    let anna = tablet.ask("POST", "players", json!({"name": "Anna"})).json["me"]["id"].as_str().unwrap().to_owned();
    let game = |day: u32| {
        let moves = if day <= 5 { "1. e4 d5 2. Qg4 Bxg4" } else { "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qd1" };
        format!("[Date \"2026.03.{day:02}\"]\n\n{moves} 0-1")
    };
    let ids = tablet.import(&(1..=10).map(game).collect::<Vec<_>>());
    let name =
        |device: &Device, id: u64, side: Value| device.ask("PUT", &format!("library/{id}/side"), json!({"side": side}));
    assert_eq!(name(&tablet, ids[0], json!("black")).json, json!({"side": "black", "exercises": 0}));
    for (count, &id) in ids.iter().enumerate() {
        assert_eq!(tablet.get("my-chess")["habits"] == json!([]), count < 5);
        assert_eq!(name(&tablet, id, json!("white")).json, json!({"side": "white", "exercises": 1}));
    }
    assert_eq!([name(&other, ids[0], json!("black")).status, name(&host, ids[0], json!("white")).status], [404, 409]);

    let habits = tablet.get("my-chess")["habits"].clone();
    assert_eq!(habits[0]["text"], "You left a piece unprotected in 5 of your last 10 games.");
    assert_eq!(habits[0]["trend_text"], "It is getting better: 0 of the last 5 games, and 5 of the 5 before.");
    assert_eq!(habits[0]["examples"][0]["text"], "2. Qg4 allowed 2... Bxg4.");
    assert_eq!(
        [&habits[0]["theme"], &habits[1]["habit"], &habits[1]["trend"]],
        ["hanging-piece", "misses-mate", "worse"]
    );
    let of_anna = format!("my-chess?player={anna}&lang=de");
    assert_eq!(host.get(&of_anna)["habits"][1]["text"], "Anna hat in 5 der letzten 10 Partien ein Matt übersehen.");
    assert_eq!(other.ask("GET", &of_anna, Value::Null).status, 403);

    let counts = || [tablet.get("my-chess")["games"].clone(), tablet.get("practice")["mistakes"]["due"].clone()];
    name(&tablet, ids[0], Value::Null);
    tablet.ask("DELETE", &format!("library/{}", ids[1]), json!({}));
    assert_eq!(counts(), [8, 8]);
    tablet.ask("POST", "library/undo", json!({}));
    assert_eq!(counts(), [9, 9]);
    assert_eq!(host.ask("DELETE", &format!("players/{anna}"), json!({})).status, 200);
    assert_eq!((counts(), host.ask("GET", &of_anna, Value::Null).status), ([json!(0), json!(0)], 404));
}

const BACK_RANK: &str = "3r2k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 1";

#[test]
fn imported_puzzles_come_in_practice_and_a_faulty_row_is_named() {
    let server = Server::start();
    let folder = server.folder.path().to_str().unwrap();
    let rows = format!("\u{feff}moves;Rating;FEN\r\nd8d2 e1e8;400;{BACK_RANK}\r\n;;\r\nd8d2 e1e9;;{BACK_RANK}\r\n");
    let imported = run(&["puzzles", "import", "-", "--data", folder], &rows);
    assert_eq!((imported.status, &*imported.out), (1, "<stdin>: 1 added, 0 already there, 1 refused.\n"));
    assert!(imported.err.starts_with("<stdin>:4: \"e1e9\" is no legal move"), "{}", imported.err);
    assert!(run(&["puzzles", "import", "-", "--data", folder], &rows).out.contains("0 added, 1 already there"));

    let tablet = Device::at(&server);
    let next = || tablet.get("practice/next?theme=back-rank-mate")["puzzle"].clone();
    assert_eq!((&next()["turn"]["before"], &next()["rating"]), (&json!(BACK_RANK), &json!(400)));
    tablet.solve(&next(), false);
    assert_eq!((next()["turn"]["before"] == BACK_RANK, &next()["solved"]), (false, &json!(1)));
    assert_eq!(run(&["puzzles", "clear", "--data", folder], "").out, "Imported puzzles removed: 1.\n");
    assert_eq!(tablet.solved(), 1);
}

#[test]
fn exported_puzzles_are_rated_as_they_are_shipped_also_from_a_compressed_file() {
    let exported = run(&["puzzles", "export"], "").out;
    let rows: Vec<_> = exported.lines().step_by(400).collect();
    assert_eq!((rows[0], rows.len() > 20), ("PuzzleId,FEN,Moves,Rating,Themes", true));
    let rated = run(&["puzzles", "rate", "-"], rows.join("\n")).out;
    let shipped = rows[1..].iter().map(|row| row.split(',').nth(3).unwrap().parse::<u16>().unwrap());
    let near = rated.lines().zip(shipped).filter(|(now, then)| now.parse::<u16>().unwrap().abs_diff(*then) < 150);
    assert!(near.count() >= rows.len() - 3, "{rated}");

    // Two frames of Zstandard that hold their text as it is, each after one that is to be skipped.
    let frame = |text: &str| {
        let block = ((text.len() as u32) << 3 | 1).to_le_bytes();
        [&b"\x50\x2a\x4d\x18\x01\0\0\0?\x28\xb5\x2f\xfd\0\0"[..], &block[..3], text.as_bytes()].concat()
    };
    let file = tempfile::NamedTempFile::new().unwrap();
    let rate = |bytes: &[u8]| {
        fs::write(&file, bytes).unwrap();
        run(&["puzzles", "rate", file.path().to_str().unwrap()], "")
    };
    let compressed = [frame(&format!("{}\n", rows[0])), frame(rows[1])].concat();
    assert_eq!(rate(&compressed).out.trim(), rated.lines().next().unwrap());
    assert!(rate(&compressed[..compressed.len() - 9]).err.contains("is damaged or cut short"));
    assert!(rate(rows[1].as_bytes()).err.contains("has no column \"FEN\""));
    assert!(
        rate(format!("FEN,Moves\n\"{}", "x\n".repeat(200_000)).as_bytes()).err.contains(":2: This row does not end")
    );
}
