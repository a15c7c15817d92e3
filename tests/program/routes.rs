//! The routes of a game.

use serde_json::json;

use crate::harness::{Server, plies};

#[test]
fn a_game_is_played_to_mate_and_exported() {
    let server = Server::start();
    let game = server.new_game(json!({"white": "Anna \"]", "black": "Ben"}));
    let view = server.play(&game, "f2f3 e5 g4 Qh4#");
    assert_eq!(view["moves"], json!(["f2f3", "e7e5", "g2g4", "d8h4"]));
    assert_eq!([&view["result"], &view["ending"], &view["status"]], ["0-1", "checkmate", "Checkmate! Ben wins."]);
    assert_eq!(view["verdict"]["marks"]["crosses"], json!(["f2"]));
    assert_eq!(server.step(&game, "white", 4, "a3").json["refused"]["reason"], "game-over");
    let pgn = server.get(&format!("{}/pgn", game.path)).text;
    assert!(
        pgn.contains(r#"[White "Anna \"]"]"#) && pgn.contains("1. f3 e5 2. g4 Qh4# { Checkmate! Black wins. } 0-1"),
        "{pgn}"
    );
}

#[test]
fn a_refusal_comes_with_its_marks_in_the_asked_language() {
    let server = Server::start();
    let game = server.new_game(json!({"fen": "4k3/8/8/b7/8/2N5/8/4K3 w - - 0 1"}));
    let answer = server.step(&game, "white", 0, "c3e4");
    assert_eq!((answer.status, &answer.json["refused"]["reason"]), (422, &json!("pinned")));
    assert_eq!(answer.json["refused"]["marks"]["arrows"], json!([{"from": "a5", "to": "e1"}]));
    let status = |query, accepted| {
        server.ask("GET", &format!("{}{query}", game.path), &[("Accept-Language", accepted)], "").json["status"].clone()
    };
    assert_eq!([status("", "de-AT"), status("?lang=en", "de-AT")], ["Weiß ist am Zug.", "White to move."]);
}

#[test]
fn the_same_step_again_changes_nothing_and_another_is_stale() {
    let server = Server::start();
    let game = server.new_game(json!({}));
    let version = server.play(&game, "e4 e5")["version"].clone();
    let again = server.step(&game, "white", 0, "e2e4");
    assert_eq!((again.status, &again.json["version"]), (200, &version));
    assert_eq!([0, 3, usize::MAX].map(|ply| server.step(&game, "white", ply, "d4").status), [409; 3]);
}

#[test]
fn a_watcher_gets_the_view_at_once_and_after_every_change() {
    let server = Server::start();
    let game = server.new_game(json!({}));
    let mut watcher = server.watch(&game);
    assert_eq!(plies(&watcher.until(|_| true)), 0);
    server.play(&game, "e4");
    assert_eq!(watcher.until(|_| true)["last_move"], "White moves the pawn from e2 to e4.");
}

#[test]
fn the_flag_falls_with_no_step_sent() {
    let server = Server::start();
    let game = server.new_game(json!({"fen": "8/p3k3/8/8/8/2N5/8/4K3 b", "clock": {"seconds": 1}}));
    server.play(&game, "Kd7 Kd2");
    let view = server.watch(&game).until(|view| view["ending"] == "timeout");
    assert_eq!((&view["result"], &view["clock"]["left_ms"]["black"]), (&json!("1-0"), &json!(0)));
    assert!(
        view["verdict"]["line"]["plies"].as_array().unwrap().last().unwrap()["san"].as_str().unwrap().ends_with('#')
    );
}

#[test]
fn every_error_is_json_that_says_why() {
    let server = Server::start();
    let long = format!("{{\"white\": \"{}\"}}", "x".repeat(17_000));
    for (method, path, body, status, cause) in [
        ("POST", "/api/games", "{", 400, "EOF"),
        ("POST", "/api/games", r#"{"clock": {"seconds": "five"}}"#, 400, "clock.seconds"),
        ("POST", "/api/games", r#"{"fen": "8/8/8/8/8/8/8/8 w"}"#, 400, "king is missing"),
        ("POST", "/api/games", &long, 413, "16384"),
        ("GET", "/api/games/nothing", "", 404, "no such game"),
        ("GET", "/api/games/%ff", "", 400, "UTF-8"),
        ("GET", "/api/games?limit=-1", "", 400, "limit"),
        ("PUT", "/api/games", "", 405, "kind of request"),
        ("GET", "/assets/..%2F..%2Fpackage.json", "", 404, "nothing at this address"),
    ] {
        let answer = server.ask(method, path, &[], body);
        assert_eq!(answer.status, status, "{path}");
        assert!(answer.json["error"].as_str().unwrap().contains(cause), "{}", answer.text);
    }
}

#[test]
fn a_screen_that_knows_the_earlier_moves_can_ask_for_just_the_last_two() {
    let server = Server::start();
    let game = server.new_game(json!({}));
    let whole = server.play(&game, "e4 e5 Nf3");
    let recent = server.get(&format!("{}?history=recent", game.path)).json;
    assert_eq!(
        (&recent["moves"], &recent["history"]),
        (&whole["moves"], &json!(whole["history"].as_array().unwrap()[1..]))
    );
}

#[test]
fn the_pages_words_are_packed_only_for_a_browser_that_takes_that() {
    let server = Server::start();
    let encoding = |wish| {
        server.ask("GET", "/api/words", &[("Accept-Encoding", wish)], "").headers.get("content-encoding").cloned()
    };
    assert_eq!(encoding("br;q=1.0, gzip;q=0.8").unwrap(), "gzip");
    assert_eq!(encoding("gzip;q=0"), None);
}
