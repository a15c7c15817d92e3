//! The analysis board, over HTTP.

use serde_json::{Value, json};

use crate::harness::{Answer, Server};

const ITALIAN: &str = "[White \"Anna\"]\n[Black \"Ben\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bc4 { Aims at f7 } 1-0";

/// Somebody with a cookie, at the analysis of one game.
struct Analyst<'a> {
    server: &'a Server,
    cookie: String,
    id: String,
}

impl<'a> Analyst<'a> {
    fn of_game(server: &'a Server, id: &str) -> Self {
        Self { server, cookie: server.get("/api/room").cookie(), id: id.to_owned() }
    }

    fn of_import(server: &'a Server, pgn: &str) -> Self {
        let analyst = Self::of_game(server, "");
        analyst.ask("POST", "/api/library", pgn);
        let id = analyst.ask("GET", "/api/library", "").json["games"][0]["id"].as_str().unwrap().to_owned();
        Self { id, ..analyst }
    }

    fn of_position(server: &'a Server, fen: &str) -> Self {
        let analyst = Self::of_game(server, "");
        Self { id: analyst.keep(fen).json["id"].as_str().unwrap().to_owned(), ..analyst }
    }

    fn ask(&self, method: &str, path: &str, body: &str) -> Answer {
        self.server.ask(method, path, &[("Cookie", &self.cookie)], body)
    }

    fn keep(&self, fen: &str) -> Answer {
        self.ask("POST", "/api/analysis", &json!({"fen": fen}).to_string())
    }

    fn get(&self, rest: &str) -> Answer {
        self.ask("GET", &format!("/api/analysis/{}{rest}", self.id), "")
    }

    fn post(&self, rest: &str, body: Value) -> Answer {
        self.ask("POST", &format!("/api/analysis/{}{rest}", self.id), &body.to_string())
    }

    fn edit(&self, at: &str, edit: Value) -> Answer {
        self.post("/edits", json!({"at": at, "edit": edit}))
    }

    fn play(&self, at: &str, typed: &str) -> Answer {
        self.edit(at, json!({"kind": "play", "move": typed}))
    }

    fn movetext(&self) -> String {
        self.get("/pgn").text.split("\n\n").nth(1).unwrap().replace('\n', " ")
    }
}

fn last(list: &Value) -> &Value {
    list.as_array().unwrap().last().unwrap()
}

#[test]
fn a_tried_move_gets_its_chances_a_reason_and_arrows() {
    let server = Server::start();
    let anna = Analyst::of_import(&server, ITALIAN);
    let review = anna.post("/move", json!({"at": "e2e4 e7e5 g1f3 b8c6 f3e5", "side": "white"})).json;
    let tried = last(&review["moves"]);
    assert_eq!([&tried["verdict"], &tried["reason"], &tried["reply"][0]], ["blunder", "loses-piece", "c6e5"]);
    assert!(tried["text"].as_str().unwrap().contains("your knight on e5"), "{tried}");
    assert!(last(&review["chances"]).as_f64().unwrap() < 35.0);
    assert_eq!(review["nodes"][1]["shapes"][0]["to"], "e5");

    let taking_back = anna.post("/move", json!({"at": "e2e4 d7d5 e4d5 d8d5"})).json;
    assert_eq!(last(&taking_back["moves"])["label"], Value::Null);
}

#[test]
fn the_coach_names_the_threat_and_the_moves_that_meet_it() {
    let server = Server::start();
    let anna = Analyst::of_import(&server, ITALIAN);
    let at = json!({"at": "e2e4 e7e5 f1c4 b8c6 d1h5"});
    let threat = anna.post("/threat", at.clone()).json;
    assert_eq!(threat["text"], "Suppose that White could move now. Qxf7# is checkmate.");
    assert_eq!(threat["marks"]["arrows"][0], json!({"from": "h5", "to": "f7"}));
    for good in anna.post("/best?lang=de", at).json["moves"].as_array().unwrap() {
        assert!(["g6", "De7", "Df6", "Sh6"].contains(&good["nodes"][1]["played"]["san"].as_str().unwrap()), "{good}");
        assert!(good["text"].as_str().unwrap().starts_with("Das wehrt die Drohung Dxf7# ab."), "{good}");
    }
    let said = |at: &str| anna.post("/threat", json!({"at": at})).json["text"].clone();
    assert_eq!(said("a2a3"), "I see nothing that White threatens to win right away.");
    assert_eq!(said("g2g4 e7e5 f2f3"), "It is too late for threats: Black can give checkmate right now.");
    assert!(said("e2e4 f7f6 d1h5").as_str().unwrap().starts_with("Check!"));
    assert_eq!(anna.post("/best", json!({"at": "f2f3 e7e5 g2g4 d8h4"})).json["moves"], json!([]));
}

#[test]
fn a_review_leads_to_the_practice_of_what_cost_most() {
    let server = Server::start();
    for (fen, played, place, route) in [
        ("4r1k1/5ppp/8/8/8/8/5PPP/3R2K1 w", "d1d7", "back-rank-mate", "/api/practice/next?theme="),
        ("7k/8/8/6Q1/8/8/8/K7 w", "g5g6", "stalemate", "/api/lessons/"),
    ] {
        let anna = Analyst::of_position(&server, fen);
        let practice = &anna.post("/move", json!({"at": played})).json["practice"];
        assert_eq!((&practice["white"]["place"]["id"], &practice["black"]), (&json!(place), &Value::Null));
        assert_eq!(anna.ask("GET", &format!("{route}{place}"), "").status, 200);
    }
}

#[test]
fn changes_are_saved_and_undone_one_by_one_and_the_game_stays() {
    let mut server = Server::start();
    let anna = Analyst::of_import(&server, ITALIAN);
    let as_imported = anna.ask("GET", "/api/library/1/pgn", "").text;
    let untouched = anna.movetext();
    assert_eq!(anna.play("e2e4", "c5").json["at"], "e2e4 c7c5");
    anna.edit("e2e4 c7c5", json!({"kind": "comment", "text": "Sharp", "signs": [5]}));
    let view = anna.edit("e2e4 c7c5", json!({"kind": "draw", "shapes": [{"colour": "red", "from": "c5", "to": "d4"}]}));
    assert_eq!(view.json["nodes"][3]["opening"], json!({"eco": "B20", "name": "Sicilian Defense"}));
    let Analyst { cookie, id, .. } = anna;
    server.restart();

    let anna = Analyst { server: &server, cookie, id };
    assert_eq!(anna.movetext(), "1. e4 e5 (1... c5 $5 { [%cal Rc5d4] Sharp }) 2. Nf3 Nc6 3. Bc4 { Aims at f7 } 1-0");
    assert_eq!(anna.ask("GET", "/api/library/1/pgn", "").text, as_imported);
    assert_eq!(Analyst::of_import(&server, &anna.get("/pgn").text).get("").json["nodes"], view.json["nodes"]);
    let undone = [(); 3].map(|()| anna.post("/undo", Value::Null).json["can_undo"].clone());
    assert_eq!((undone, anna.movetext()), ([true, true, false].map(Value::from), untouched));
    assert_eq!(anna.post("/undo", Value::Null).status, 409);
}

#[test]
fn undoing_ends_at_the_oldest_version_that_is_kept() {
    let server = Server::start();
    let anna = Analyst::of_import(&server, ITALIAN);
    for number in 1..=53 {
        anna.edit("", json!({"kind": "comment", "text": format!("Note {number}"), "signs": []}));
    }
    let undone = (0..60).take_while(|_| anna.post("/undo", Value::Null).status == 200).count();
    assert_eq!((undone, &anna.get("").json["nodes"][0]["comment"]), (50, &json!("Note 3")));
}

#[test]
fn what_cannot_be_done_is_refused_with_its_cause_and_changes_nothing() {
    let server = Server::start();
    let anna = Analyst::of_import(&server, ITALIAN);
    let pink = json!({"kind": "draw", "shapes": [{"colour": "pink", "from": "a1", "to": "a2"}]});
    for (answer, status, cause) in [
        (anna.play("e2e4 e7e5", "e4e5"), 422, "e5"),
        (anna.play("e2e4 e7e4", "d4"), 400, "Move number 2 on the way there, \"e7e4\""),
        (anna.play("0000", "e5"), 409, "changed"),
        (anna.edit("e2e4", json!({"kind": "delete"})), 409, "the game stays as it was"),
        (anna.edit("e2e4", json!({"kind": "comment", "text": "ä".repeat(2001), "signs": []})), 400, "up to 2000"),
        (anna.edit("e2e4", pink), 400, "\"pink\" is not a colour"),
        (anna.post("/move", json!({"at": ""})), 400, "none to judge"),
        (anna.keep("8/8/8/8/8/8/8/K7 w"), 400, "king"),
        (Analyst::of_game(&server, &anna.id).get(""), 404, "belongs to somebody else"),
    ] {
        assert!(answer.status == status && answer.json["error"].as_str().unwrap().contains(cause), "{}", answer.text);
    }
    assert_eq!(anna.get("").json["can_undo"], false);
}

#[test]
fn each_person_has_their_own_analysis_of_a_played_game_and_it_is_erased_with_them() {
    let server = Server::start();
    let game = server.new_game(json!({}));
    let [anna, ben] = [(); 2].map(|()| Analyst::of_game(&server, game.created["id"].as_str().unwrap()));
    assert_eq!(anna.get("").status, 409);
    let over = server.play(&game, "f3 e5 g4 Qh4");
    assert_eq!(over["opening"], json!({"eco": "A00", "name": "Barnes Opening: Fool's Mate"}));

    anna.play("f2f3 e7e5", "e4");
    let room = anna.ask("POST", "/api/players", r#"{"name": "Anna"}"#).json;
    assert_eq!(anna.movetext(), "1. f3 e5 2. g4 (2. e4) 2... Qh4# { Checkmate! Black wins. } 0-1");
    assert_eq!(ben.movetext(), "1. f3 e5 2. g4 Qh4# { Checkmate! Black wins. } 0-1");
    let reviewed = anna.get("/review/pgn").text.replace('\n', " ");
    assert!(reviewed.contains("g4 $4") && reviewed.contains("(2. e4)"), "{reviewed}");

    let player = format!("/api/players/{}", room["me"]["id"].as_str().unwrap());
    assert_eq!(server.ask("DELETE", &player, &[("Cookie", &server.host())], "").status, 200);
    assert_eq!(anna.movetext(), ben.movetext());
}

#[test]
fn a_position_is_kept_in_the_library_once_with_its_analysis() {
    const FEN: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";
    let server = Server::start();
    let anna = Analyst::of_position(&server, FEN);
    anna.play("", "Ra2");
    anna.play("", "Ra8");
    anna.edit("a1a8", json!({"kind": "promote"}));
    assert_eq!(
        (anna.keep(FEN).json["id"].as_str(), anna.movetext()),
        (Some(&anna.id[..]), "1. Ra8# (1. Ra2) *".into())
    );
    let library = anna.ask("GET", "/api/library", "").json;
    assert_eq!((&library["total"], &library["games"][0]["title"]), (&json!(1), &json!("A position")));
    let best = &anna.post("/best", json!({"at": ""})).json["moves"][0];
    assert_eq!((&best["chances"], &best["nodes"][1]["played"]["san"]), (&json!(100.0), &json!("Ra8#")));
}
