//! Chess960 in `judge`, at a table and against the computer.

use serde_json::{Value, json};

use crate::harness::{Server, plies, run};

/// White's king castles by one step or by three; Black's by none or by four.
const OPEN: &str = "1r4kr/8/8/8/8/8/8/R4K1R w HAhb - 0 1";

fn judged(fen: &str, steps: &[&str]) -> Value {
    let request = json!({"chess960": true, "fen": fen, "steps": steps});
    serde_json::from_str(&run(&["judge", "--batch"], request.to_string()).out).unwrap()
}

#[test]
fn a_king_castles_onto_its_rook_however_far_it_goes() {
    assert_eq!(judged(OPEN, &["f1g1"])["fen"], "1r4kr/8/8/8/8/8/8/R5KR b kq - 1 1");
    assert_eq!(judged(OPEN, &["f1h1"])["fen"], "1r4kr/8/8/8/8/8/8/R4RK1 b kq - 1 1");
    assert_eq!(judged(OPEN, &["O-O-O", "g8h8"])["fen"], "1r3rk1/8/8/8/8/8/8/2KR3R w - - 2 2");
    assert_eq!(judged("4k3/8/8/8/8/8/8/5KR1 w K", &["f1g1"])["fen"], "4k3/8/8/8/8/8/8/5RK1 b - - 1 1");
    assert_eq!(judged("4k3/8/8/8/8/8/8/RR2K3 w B", &[])["fen"], "4k3/8/8/8/8/8/8/RR2K3 w B - 0 1");
    let numbered = run(&["judge", "--start-number", "3", "O-O"], "");
    assert!(numbered.out.contains("bqnnrkrb/pppppppp/8/8/8/8/PPPPPPPP/BQNNRRKB b kq"), "{}", numbered.out);
}

#[test]
fn each_refused_castling_has_its_reason() {
    for (fen, step, reason, text) in [
        ("4k3/8/8/8/8/8/8/5KR1 w -", "f1g1", "castle-no-right", "never moved"),
        ("4k3/8/8/8/8/8/8/RK1N4 w A", "b1a1", "castle-blocked", "knight on d1 is in the way. All squares"),
        ("1r2k3/8/8/8/8/8/8/RK6 w A", "b1a1", "castle-in-check", "rook on b8"),
        ("3rk3/8/8/8/8/8/8/1K5R w H", "b1h1", "castle-through-check", "cross d1"),
        ("4k3/8/8/8/8/8/8/rRK5 w B", "c1b1", "castle-into-check", "rook on a1 would attack your king on c1"),
        (OPEN, "f1c1", "wrong-shape", "on its rook, here on a1. You can also type O-O-O."),
    ] {
        let refused = &judged(fen, &[step])["refused"];
        assert_eq!(refused["reason"], reason, "{fen}");
        assert!(refused["text"].as_str().unwrap().contains(text), "{refused}");
    }
    assert!(run(&["judge", "--fen", OPEN], "").err.contains("Choose Chess960"));
}

#[test]
fn a_table_keeps_the_variant_through_a_restart_in_its_pgn_and_for_the_rematch() {
    let mut server = Server::start();
    let game = server.new_game_across_devices(json!({"chess960": true, "fen": OPEN}));
    let view = server.play(&game, "O-O-O");
    assert_eq!(view["last_move"], "White castles on the queen's side. The king is on c1 and the rook on d1.");
    assert_eq!(view["castlings"], json!([{"from": "g8", "to": "b8"}, {"from": "g8", "to": "h8"}]));
    server.play(&game, "O-O");
    server.restart();
    let view = server.view(&game);
    assert_eq!((&view["chess960"], &view["moves"]), (&json!(true), &json!(["f1a1", "g8h8"])));
    let pgn = server.get(&format!("{}/pgn", game.path)).text;
    assert!(pgn.contains("[Variant \"Chess960\"]") && pgn.contains("1. O-O-O O-O"), "{pgn}");

    let rematch = server.view(&server.new_game_across_devices(view["rematch"].clone()));
    assert_eq!(rematch["fen"], "1r4kr/8/8/8/8/8/8/R4K1R w KQkq - 0 1");
    assert_eq!(rematch["premoves"]["g8"], json!(["f7", "g7", "h7", "b8", "f8", "h8"]));
}

#[test]
fn a_start_is_drawn_or_numbered_and_the_computer_plays_it() {
    let server = Server::start();
    let drawn = server.view(&server.new_game(json!({"chess960": true})));
    let number = drawn["notice"].as_str().unwrap().split([' ', '.']).nth(4).unwrap();
    assert_eq!(server.get(&format!("/api/chess960/{number}")).json["fen"], drawn["fen"]);
    assert_eq!(server.get("/api/chess960/960").status, 404);
    for (request, field) in [
        (json!({"start_number": 960}), "start_number"),
        (json!({"start_number": 1, "fen": OPEN}), "start_number"),
        (json!({"chess960": true, "odds": {"by": "white", "piece": "queen"}}), "odds"),
    ] {
        assert_eq!(server.post("/api/games", request).json["field"], field);
    }
    for level in [1, 9] {
        let game = server.new_game(json!({"start_number": 3, "computer": {"side": "black", "level": level}}));
        server.play(&game, "O-O");
        assert_eq!(server.watch(&game).until(|view| plies(view) == 2)["moves"][0], "f1g1");
    }
}

#[cfg(unix)]
#[test]
fn a_guest_engine_is_told_the_variant_or_is_not_asked_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let play_against = |name: &str, option: &str| {
        let engine = folder.path().join(name);
        let script = format!(
            "#!/bin/sh
            while read line; do case $line in
                uci) echo id name {name}; echo {option}; echo uciok;;
                isready) echo readyok;;
                'setoption name UCI_Chess960 value true') told=yes;;
                position*'moves f1a1') seen=yes;;
                go*) [ $told$seen = yesyes ] && echo bestmove g8h8 || exit;;
            esac; done"
        );
        // Written by a child, so that no other test's fork holds the file open when it is run.
        let mut write = std::process::Command::new("sh");
        crate::harness::finish(write.args(["-c", "cat > \"$0\" && chmod +x \"$0\""]).arg(&engine), script);
        let engine = engine.to_str().unwrap();
        let data = folder.path().to_str().unwrap();
        run(&["play", "--chess960", "--fen", OPEN, "--engine", engine, "--data", data], "O-O-O\n")
    };
    let played = play_against("Able", "option name UCI_Chess960 type check default false");
    assert!(played.out.contains("Able castles on the king's side."), "{}", played.out);
    assert!(play_against("Old", "").err.contains("Old can't play Chess960."));
}
