//! Questions from a wooden board.

use serde_json::{Value, json};

use crate::harness::Server;

fn ask(server: &Server, question: Value) -> Value {
    server.post("/api/referee", question).json
}

#[test]
fn questions_are_answered_about_any_board_and_about_a_game() {
    let server = Server::start();
    let told = |question| server.post("/api/questions", question).json["told"].clone();
    let lesson = told(json!({"text": "where can my knight go", "fen": "8/8/8/8/8/8/8/N7"}));
    assert_eq!(lesson["text"], "The white knight on a1 can go to c2 and b3.");
    assert_eq!(lesson["marks"]["dots"], json!(["c2", "b3"]));
    assert_eq!(told(json!({"text": "Nf3", "fen": "8/8/8/8/8/8/8/N7 w"})), Value::Null);
    assert_eq!(server.post("/api/questions", json!({"text": "l", "fen": "8/8"})).json["field"], "fen");

    let game = server.new_game(json!({"white": "Anna", "clock": {"seconds": 90}})).created;
    assert_eq!(
        told(json!({"text": "clocks", "game": game["id"], "side": "black"}))["text"],
        "Black has 1 minute and 30 seconds left. Anna has 1 minute and 30 seconds left."
    );
    assert_eq!(server.post("/api/questions", json!({"text": "l", "game": game["id"], "ply": 1})).status, 409);
}

#[test]
fn a_position_is_named_for_what_it_is() {
    let server = Server::start();
    for (fen, finding) in [
        ("4k3/8/8/8/8/8/4P3/4K3 w", "playing"),
        ("4k3/8/8/8/8/8/8/K3R3 b", "check"),
        ("R5k1/5ppp/8/8/8/8/8/6K1 b", "checkmate"),
        ("k7/8/1Q6/8/8/8/8/5K2 b", "stalemate"),
        ("8/2k5/8/p2p2p1/P2P2P1/8/5K2/8 b", "dead-position"),
        ("4k3/8/8/8/8/8/8/K3R3 w", "impossible"),
    ] {
        assert_eq!(ask(&server, json!({"fen": fen}))["finding"], finding, "{fen}");
    }
    assert_eq!(ask(&server, json!({"fen": "8/8"}))["field"], "fen");
}

#[test]
fn castling_is_asked_about_only_where_it_matters() {
    let server = Server::start();
    assert_eq!(ask(&server, json!({"fen": "r2k4/8/8/8/8/8/7R/4K3 w"}))["doubts"], json!([]));
    let doubts = ask(&server, json!({"fen": "4k3/8/8/8/8/8/8/RN2K2R w"}))["doubts"].clone();
    assert_eq!([&doubts[0]["matters_now"], &doubts[1]["matters_now"], &doubts[1]["yes"]], [false, true, true]);
    let answer = ask(&server, json!({"fen": doubts[1]["otherwise"], "attempt": "e1g1"}));
    assert!(answer["attempt"]["text"].as_str().unwrap().starts_with("You can't castle on this side"));
}

#[test]
fn the_last_move_is_asked_about_where_it_decides_a_mate() {
    let server = Server::start();
    let answer = ask(&server, json!({"fen": "8/8/R7/7k/6Pp/7K/8/2B5 b"}));
    assert_eq!(answer["finding"], "checkmate");
    assert_eq!(ask(&server, json!({"fen": answer["doubts"][0]["otherwise"]}))["finding"], "check");
    // Here a pin forbids the capture, and there the check shows that the pawn did not move last.
    for fen in ["7k/8/8/1K1pP2r/8/8/8/8 w", "7k/8/8/3pP3/8/2n5/4K3/8 w"] {
        assert_eq!(ask(&server, json!({"fen": fen}))["doubts"], json!([]), "{fen}");
    }
}

#[test]
fn a_flag_is_ruled_on_for_either_side() {
    let server = Server::start();
    let winner =
        |side| ask(&server, json!({"fen": "8/4k3/2n5/8/8/8/7Q/4K3 w", "flag": side}))["flag"]["winner"].clone();
    assert_eq!([winner("white"), winner("black")], [json!(null), json!("white")]);
}
