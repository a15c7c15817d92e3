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
fn the_usual_slips_in_setting_up_are_named() {
    let server = Server::start();
    for (fen, slip) in [
        ("RNBKQBNR/PPPPPPPP/8/8/8/8/pppppppp/rnbkqbnr w", Some("wrong-ends")),
        ("RNBQKBNR/PPPPPPPP/8/8/8/8/pppppppp/rnbqkbnr b", Some("wrong-ends")),
        ("R1BKQBNR/PPP1PPPP/2N5/3P4/3p4/8/ppp1pppp/rnbkqbnr b", Some("wrong-ends")),
        ("RP4pr/NP4pn/BP4pb/QP4pq/KP4pk/BP4pb/NP4pn/RP4pr w", Some("sideways")),
        ("rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w", Some("king-and-queen")),
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKNBR w", Some("knight-and-bishop")),
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w", None),
        ("rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBKQBNR w", None),
        ("K7/PPP5/8/8/8/8/5ppp/7k w", None),
    ] {
        assert_eq!(ask(&server, json!({"fen": fen}))["slip"].as_str(), slip, "{fen}");
    }
    let turned = ask(&server, json!({"fen": "RNBKQBNR/PPPPPPPP/8/8/8/8/pppppppp/rnbkqbnr w"}));
    assert_eq!(turned["headline"], "The armies are at the wrong ends.");
    let shuffled = json!({"fen": "rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR w", "chess960": true});
    assert_eq!(ask(&server, shuffled)["slip"], Value::Null);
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

fn open_doubts(server: &Server, question: Value) -> Vec<String> {
    let doubts = ask(server, question)["doubts"].as_array().unwrap().clone();
    doubts.iter().filter(|doubt| doubt["open"] == true).map(|doubt| doubt["id"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn an_answer_holds_whichever_moves_are_tried_and_nothing_known_is_asked() {
    let server = Server::start();
    let fen = "4k2r/8/8/8/8/8/6P1/6K1 w";
    assert_eq!(open_doubts(&server, json!({"fen": fen, "moves": ["g2g3"]})), ["castling:h8"]);
    let denied = json!({"fen": fen, "answers": {"castling:h8": false}, "moves": ["g2g4"], "attempt": "O-O"});
    assert_eq!(ask(&server, denied.clone())["attempt"]["rule"], "no-castling");
    let seen_moving = json!({"fen": fen, "moves": ["g2g3", "h8h7", "g3g4", "h7h8", "g4g5"]});
    let came_home = json!({"fen": "4k3/7r/8/8/8/8/6P1/6K1 b", "moves": ["h7h8", "g2g3"]});
    for known in [denied, seen_moving, came_home, json!({"fen": format!("{fen} k")})] {
        assert!(open_doubts(&server, known.clone()).is_empty(), "{known}");
    }
    assert_eq!(ask(&server, json!({"fen": fen, "moves": ["g2g5"]}))["field"], "moves");

    let fen = "4k3/8/8/3pPp2/8/8/8/4K3 w";
    assert_eq!(open_doubts(&server, json!({"fen": fen, "answers": {"en-passant:d6": false}})), ["en-passant:f6"]);
    assert!(open_doubts(&server, json!({"fen": fen, "answers": {"en-passant:d6": true}})).is_empty());
}

#[test]
fn the_waiting_side_is_shown_to_castle_only_once_that_is_known() {
    let server = Server::start();
    let answer = |answers| ask(&server, json!({"fen": "4k2r/8/8/8/8/8/6P1/6K1 w", "answers": answers}));
    let castles = |answer: Value| answer["waiting"].as_array().unwrap().iter().any(|legal| legal["uci"] == "e8g8");
    assert_eq!(answer(json!({}))["doubts"][0]["matters_to"], "e8");
    assert_eq!([json!({}), json!({"castling:h8": true})].map(answer).map(castles), [false, true]);
}

#[test]
fn the_fifty_moves_are_told_of() {
    let server = Server::start();
    for (rest, ending) in [
        (" - - 100 90", "White may claim a draw."),
        (" - - 98 90", "49 moves with no capture and no pawn move. At fifty you may claim a draw."),
        (" - - 0 90", "moves to choose from."),
        ("", "After fifty moves each with no capture and no pawn move, you may claim a draw."),
    ] {
        let text = ask(&server, json!({"fen": format!("4k3/8/8/8/8/8/7R/4K3 w{rest}")}))["text"].clone();
        assert!(text.as_str().unwrap().ends_with(ending), "{text}");
    }
}

#[test]
fn a_refusal_is_true_of_its_position_and_spells_moves_as_people_do() {
    let server = Server::start();
    for (language, fen, attempt, ending) in [
        ("en", "R5k1/5ppp/8/8/8/8/8/6K1 b", "h6", "No move helps: it is checkmate."),
        ("en", "4k3/8/8/8/8/8/8/4K2R w", "O-O-O", "because you have no rook there."),
        ("en", "r4rk1/8/8/8/8/8/8/6K1 b", "Rd8", "like this: Rad8."),
        ("de", "6k1/8/8/R7/8/p7/8/R5K1 w", "Ta3", "zum Beispiel T1xa3."),
    ] {
        let answer = server.post(&format!("/api/referee?lang={language}"), json!({"fen": fen, "attempt": attempt}));
        let text = &answer.json["attempt"]["text"];
        assert!(text.as_str().unwrap().ends_with(ending), "{text}");
    }
    let rulebook = |rules| server.get(&format!("/api/rulebook?rules={rules}")).text;
    assert_eq!(["schmidt", "fide"].map(|rules| rulebook(rules).contains("gives check must say")), [true, false]);
}
