//! The coach at a table.

use serde_json::{Value, json};

use crate::harness::{Answer, Game, Server};

fn ask(server: &Server, game: &Game, side: &str, about: &str, body: Value) -> Answer {
    let bearer = format!("Bearer {}", game.token(side));
    server.ask("POST", &format!("{}/coach/{about}", game.path), &[("Authorization", &bearer)], &body.to_string())
}

#[test]
fn two_people_have_the_coach_only_while_both_want_it() {
    let mut server = Server::start();
    assert_eq!(server.post("/api/games", json!({"coach": true})).json["field"], "coach");
    let game = server.new_game_across_devices(json!({}));
    let statuses = |server: &Server| {
        let body = json!({"ply": 0, "attempt": "e4"});
        ["advice", "hints", "check"].map(|about| ask(server, &game, "white", about, body.clone()).status)
    };
    assert_eq!(server.step(&game, "white", 0, "offer:coach").json["coach"], false);
    assert_eq!(server.step(&game, "white", 0, "accept:coach").status, 422);
    assert_eq!(statuses(&server), [403; 3]);
    let declined = server.step(&game, "black", 0, "decline:coach").json;
    assert_eq!(
        (&declined["coach"], &declined["notice"]),
        (&json!(false), &json!("Black wants to play without the coach."))
    );

    server.step(&game, "black", 0, "offer:coach");
    assert_eq!(server.step(&game, "white", 0, "accept:coach").json["coach"], true);
    server.restart();
    assert_eq!(statuses(&server), [200; 3]);
    assert_eq!(ask(&server, &game, "black", "hints", json!({"ply": 0})).status, 403);
    assert_eq!(ask(&server, &game, "white", "hints", json!({"ply": 1})).status, 409);
    assert_eq!(ask(&server, &game, "white", "check", json!({"ply": 0})).status, 400);
    assert_eq!(server.post(&format!("{}/coach/hints", game.path), json!({"ply": 0})).status, 401);

    assert_eq!(server.step(&game, "black", 0, "dismiss-coach").json["coach"], false);
    assert_eq!(statuses(&server), [403; 3]);
}

#[test]
fn against_the_computer_it_warns_asks_and_hints_in_both_languages() {
    let server = Server::start();
    let fen = "rnb1kbnr/ppp1pppp/8/3q4/8/2N5/PPPP1PPP/R1BQKBNR b KQkq - 1 3";
    let game = server.new_game(json!({"fen": fen, "computer": {"side": "white"}}));
    let view = server.step(&game, "black", 0, "offer:coach").json;
    assert_eq!((&view["coach"], &view["rematch"]["coach"]), (&json!(true), &json!(true)));

    let advice = ask(&server, &game, "black", "advice?lang=de", json!({"ply": 0})).json;
    assert_eq!((&advice["phase"], &advice["remark"]["marks"]["rings"]), (&json!("Eröffnung"), &json!(["d5"])));
    let said = "Der weiße Springer auf c3 greift deine Dame auf d5 an, und die ist mehr wert.";
    assert_eq!(advice["remark"]["text"], said);

    let check = |attempt| ask(&server, &game, "black", "check", json!({"ply": 0, "attempt": attempt})).json;
    let warning = &check("Nf6")["warning"];
    assert_eq!(warning["uci"], "g8f6");
    assert!(warning["remark"]["text"].as_str().unwrap().contains("queen"), "{warning}");
    assert_eq!(["Qa5", "Qh8", ""].map(check), [(); 3].map(|()| json!({"warning": null})));

    let hints = ask(&server, &game, "black", "hints", json!({"ply": 0})).json;
    assert_eq!(hints["hints"][1]["text"], "Use your queen on d5.");
    assert_eq!(hints["hints"][2]["marks"]["arrows"][0]["from"], "d5");
    assert_eq!(server.view(&game)["moves"], json!([]));
}
