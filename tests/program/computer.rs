//! The computer at a table.

use serde_json::{Value, json};

use crate::harness::{Server, plies, run};

fn against(level: u8, fen: &str) -> Value {
    json!({"fen": fen, "computer": {"side": "black", "level": level}})
}

#[test]
fn the_computer_has_no_token_and_replies_even_after_a_restart() {
    let mut server = Server::start();
    let game = server.new_game(against(3, ""));
    assert!(game.created["seats"]["black"].is_null());
    server.play(&game, "e4");
    server.restart();
    assert_eq!(server.watch(&game).until(|view| plies(view) == 2)["status"], "White to move.");
}

#[test]
fn full_strength_mates_when_it_can() {
    let server = Server::start();
    let game = server.new_game(against(10, "r5k1/8/8/8/8/8/5PPP/6K1 b"));
    assert_eq!(server.watch(&game).until(|view| plies(view) == 1)["ending"], "checkmate");
}

#[test]
fn it_follows_the_rule_set() {
    let server = Server::start();
    // Winning the rook at once would leave too few pieces under Schmidt's rules.
    let reply = |rules| {
        let mut request = against(10, "3qk3/8/8/8/8/8/P7/K2R4 b");
        request["rules"] = json!(rules);
        server.watch(&server.new_game(request)).until(|view| plies(view) == 1)["moves"][0].clone()
    };
    assert_eq!(reply("fide"), "d8d1");
    assert_ne!(reply("schmidt"), "d8d1");
}

#[test]
fn it_takes_a_draw_only_when_it_has_no_more_to_hope_for() {
    let server = Server::start();
    let answer = |fen| {
        let game = server.new_game(against(8, fen));
        server.step(&game, "white", 0, "a3");
        server.watch(&game).until(|view| view["turn"] == "white");
        assert_eq!(server.step(&game, "white", 2, "offer:draw").status, 200);
        server.watch(&game).until(|view| view["offer"].is_null())["result"].clone()
    };
    assert_eq!(answer("3qk3/pp6/8/8/8/8/PP6/4K3 w - - 0 40"), "*");
    assert_eq!(answer("4k3/pp6/8/8/8/8/PP6/3QK3 w - - 0 40"), "1/2-1/2");
}

#[test]
fn a_level_is_suggested_after_three_games() {
    let folder = tempfile::tempdir().unwrap();
    let lose = || run(&["play", "--level", "4", "--data", folder.path().to_str().unwrap()], "Nf3\nNg1\nresign\n").out;
    assert_eq!(
        [lose(), lose(), lose()].map(|said| said.contains("level 2 should give you an even game")),
        [false, false, true]
    );
}

#[test]
fn any_rating_can_be_chosen_and_is_kept_and_tagged() {
    let mut server = Server::start();
    let game = server.new_game(json!({"computer": {"side": "white", "rating": 1234}}));
    server.restart();
    let view = server.watch(&game).until(|view| plies(view) == 1);
    let white = &view["players"]["white"];
    assert_eq!(json!([white["label"], white["level"], white["rating"]]), json!(["Computer (about 1234)", null, 1234]));
    assert_eq!(view["rematch"]["computer"]["rating"], 1234);
    let pgn = server.get(&format!("/api/games/{}/pgn", view["id"].as_str().unwrap())).text;
    assert!(["[White \"Touchmove 1234\"]", "[WhiteElo \"1234\"]"].iter().all(|tag| pgn.contains(tag)), "{pgn}");

    let third = &server.get("/api/options").json["levels"][2]["rating"];
    assert!(third.is_u64() && server.view(&server.new_game(against(3, "")))["players"]["black"]["rating"] == *third);
}

#[test]
fn a_strength_that_there_is_not_is_refused() {
    let server = Server::start();
    for (mut computer, cause) in [
        (json!({"rating": 99}), "from 100 to 2200"),
        (json!({"rating": 2201}), "from 100 to 2200"),
        (json!({"rating": 800, "level": 3}), "only one"),
        (json!({"rating": 800, "match_me": true}), "only one"),
    ] {
        computer["side"] = json!("black");
        let refused = server.post("/api/games", json!({"computer": computer})).json;
        assert!(refused["field"] == "computer" && refused["error"].as_str().unwrap().contains(cause), "{refused}");
    }
}

#[test]
fn match_me_follows_the_results_between_games_and_never_within_one() {
    let server = Server::start();
    let request = json!({"computer": {"side": "black", "match_me": true}, "coach": true});
    let first = server.new_game(request.clone());
    let as_player =
        |method, path, body: &Value| server.ask(method, path, &[("Cookie", &first.cookie)], &body.to_string()).json;
    let rating_in = |path: &str| server.get(path).json["players"]["black"]["rating"].clone();
    let bearer = format!("Bearer {}", first.token("white"));
    let hints =
        server.ask("POST", &format!("{}/coach/hints", first.path), &[("Authorization", &bearer)], r#"{"ply": 0}"#);
    assert_eq!((hints.status, rating_in(&first.path)), (200, json!(600)));

    // What the computer plays is up to its weights, so the lost game is written into the store.
    let lost = as_player("POST", "/api/games", &request)["id"].as_str().unwrap().to_owned();
    let store = rusqlite::Connection::open(server.folder.path().join("touchmove.db")).unwrap();
    for (sequence, uci) in (2..).zip(["e2e4", "g8f6", "d1h5", "f6h5"]) {
        let event = json!({"event": "moved", "uci": uci}).to_string();
        store
            .execute("INSERT INTO events SELECT key, ?2, 0, ?3 FROM games WHERE id = ?1", (&lost, sequence, event))
            .unwrap();
    }
    store.execute("UPDATE games SET version = 5 WHERE id = ?1", [&lost]).unwrap();
    assert_eq!(store.query_row("SELECT count(*) FROM hinted_games", [], |row| row.get(0)), Ok(1));

    let options = server.ask("GET", "/api/options", &[("Cookie", &first.cookie)], "").json;
    assert_eq!(options["unfinished"], json!([{"id": lost, "level": null, "matched": true}]));
    let next = as_player("POST", "/api/games", &server.view(&first)["rematch"]);
    let next = server.get(&format!("/api/games/{}", next["id"].as_str().unwrap())).json;
    assert_eq!([&options["matching"]["rating"], &next["players"]["white"]["rating"]], [410, 410]);
    assert_eq!(rating_in(&first.path), 600);
    assert_eq!(rating_in(&server.new_game(request).path), 600, "another device has its own results");
}

#[test]
fn uci_and_bench_answer() {
    let said = run(&["uci"], "uci\nposition fen k7/8/1K6/8/8/8/8/7R w - - 0 1\ngo depth 3\n").out;
    assert!(said.contains("option name Level") && said.ends_with("bestmove h1h8\n"), "{said}");
    let bench = run(&["bench"], "").out;
    assert!(
        matches!(bench.lines().last().unwrap().split(' ').collect::<Vec<_>>()[..], [_, "nodes", _, "nps"]),
        "{bench}"
    );
}

#[test]
fn a_program_that_is_no_engine_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let refused = run(&["play", "--engine", "no-such-engine", "--data", folder.path().to_str().unwrap()], "");
    assert!(refused.status == 1 && refused.err.contains("no-such-engine can't be started"), "{}", refused.err);
}

#[cfg(unix)]
#[test]
fn a_guest_engine_that_fails_is_reported_and_can_try_again() {
    for (fault, notice) in
        [("exit", "stopped working"), ("echo bestmove e2e4", "not allowed"), (":", "does not answer")]
    {
        let folder = tempfile::tempdir().unwrap();
        let engine = folder.path().join("engine");
        let tried = folder.path().join("tried");
        let script = format!(
            "#!/bin/sh
            while read command rest; do case $command in
                uci) echo id name Moody; echo uciok;;
                isready) echo readyok;;
                go) if [ -e '{0}' ]; then echo bestmove e7e5; else touch '{0}'; {fault}; fi;;
            esac; done",
            tried.display()
        );
        // Written by a child, so that no other test's fork holds the file open when it is run.
        let mut write = std::process::Command::new("sh");
        crate::harness::finish(write.args(["-c", "cat > \"$0\" && chmod +x \"$0\""]).arg(&engine), script);

        let server = Server::start_with(&["--engine", engine.to_str().unwrap()]);
        let game = server.new_game(json!({"computer": {"side": "black", "guest_engine": true}}));
        server.play(&game, "e4");
        let mut watcher = server.watch(&game);
        let told = watcher.until(|view| view["notice"].is_string())["notice"].to_string();
        assert!(told.contains("Moody") && told.contains(notice), "{told}");
        assert_eq!(server.step(&game, "white", 1, "retry-engine").status, 200);
        assert_eq!(watcher.until(|view| plies(view) == 2)["moves"], json!(["e2e4", "e7e5"]));
    }
}

#[test]
fn uci_skips_a_line_that_is_too_long_and_goes_on() {
    let said =
        run(&["uci"], format!("position startpos moves {}\ngo depth 1\n", "g1f3 g8f6 f3g1 f6g8 ".repeat(60_000))).out;
    assert!(said.starts_with("info string a line of more than") && said.ends_with("bestmove 0000\n"), "{said}");
}

#[cfg(unix)]
#[test]
fn a_guest_engine_hears_of_each_new_game_and_is_ended_with_all_that_it_has_started() {
    let folder = tempfile::tempdir().unwrap();
    let engine = folder.path().join("engine");
    let script = "#!/bin/sh
        while read command rest; do case $command in
            uci) echo uciok;;
            isready) echo readyok;;
            ucinewgame) echo new >> \"$0.heard\";;
            position) echo position >> \"$0.heard\"; last=${rest##* };;
            go) case $last in
                e2e4) echo bestmove e7e5;;
                g1f3) echo bestmove b8c6;;
                *) (echo bestmove nonsense; exec sleep 100) 3> \"$0.pipe\";;
            esac;;
        esac; done";
    let mut write = std::process::Command::new("sh");
    let install = "cat > \"$0\" && chmod +x \"$0\" && mkfifo \"$0.pipe\"";
    crate::harness::finish(write.args(["-c", install]).arg(&engine), script);
    let server = Server::start_with(&["--engine", engine.to_str().unwrap()]);
    let new_game = || server.new_game(json!({"computer": {"side": "black", "guest_engine": true}}));
    let game = new_game();
    for (step, reached) in [("e4", 2), ("Nf3", 4)] {
        server.play(&game, step);
        server.watch(&game).until(|view| plies(view) == reached);
    }
    server.play(&new_game(), "d4");
    // The pipe ends when the script's child does.
    let pipe = engine.with_extension("pipe");
    let (ended, ending) = std::sync::mpsc::channel();
    std::thread::spawn(move || ended.send(std::fs::read(pipe).unwrap()));
    assert_eq!(ending.recv_timeout(std::time::Duration::from_secs(60)), Ok(Vec::new()));
    let heard = std::fs::read_to_string(engine.with_extension("heard")).unwrap();
    assert_eq!(heard, "new\nposition\nposition\nnew\nposition\n");
}
