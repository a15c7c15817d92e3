//! Small games are saved for one child, and go where the child goes.

use serde_json::{Value, json};

use crate::harness::{Answer, Server};

const GAME: &str = "/api/small-games/first-capture";

fn post(server: &Server, cookie: &str, path: &str, body: Value) -> Answer {
    server.ask("POST", path, &[("Cookie", cookie)], &body.to_string())
}

fn saved(server: &Server, cookie: &str) -> Value {
    server.ask("GET", GAME, &[("Cookie", cookie)], "").json["game"].clone()
}

fn step(server: &Server, cookie: &str, step: &str) -> Answer {
    let version = saved(server, cookie)["version"].clone();
    post(server, cookie, &format!("{GAME}/steps"), json!({"version": version, "step": step}))
}

#[test]
fn a_small_game_outlasts_a_restart_follows_a_new_name_and_is_erased_with_it() {
    let mut server = Server::start();
    let cookie = server.post(GAME, json!({})).cookie();
    step(&server, &cookie, "e4");
    assert_eq!(step(&server, &cookie, "d4").json["refused"]["reason"], "wrong-shape");
    assert_eq!(post(&server, &cookie, &format!("{GAME}/steps"), json!({"version": 1, "step": "d5"})).status, 409);
    assert_eq!(server.get(GAME).json["game"], Value::Null);

    server.restart();
    let me = post(&server, &cookie, "/api/players", json!({"name": "Mia"})).json["me"]["id"].clone();
    step(&server, &cookie, "d5");
    assert_eq!(step(&server, &cookie, "exd5").json["views"][0]["ending"]["text"], "White made the first capture.");
    assert_eq!(step(&server, &cookie, "a6").status, 409);

    let path = format!("/api/players/{}", me.as_str().unwrap());
    assert_eq!(server.ask("DELETE", &path, &[("Cookie", &server.host())], "").status, 200);
    let database = rusqlite::Connection::open(server.folder.path().join("touchmove.db")).unwrap();
    assert_eq!(database.query_row("SELECT count(*) FROM small_games", [], |row| row.get(0)), Ok(0));
}

#[test]
fn the_computer_replies_with_the_step_and_a_takeback_undoes_both() {
    let server = Server::start();
    let started = server.post(GAME, json!({"computer": {"side": "white", "level": 1}}));
    let cookie = started.cookie();
    assert_eq!(started.json["views"][1]["ply"], 1);
    assert_eq!(step(&server, &cookie, "take-back").status, 409);
    assert_eq!(step(&server, &cookie, "h6").json["views"][1]["ply"], 3);
    assert_eq!(step(&server, &cookie, "take-back").json["views"][0]["ply"], 1);
    for level in [0, 4] {
        assert_eq!(server.post(GAME, json!({"computer": {"side": "white", "level": level}})).json["field"], "computer");
    }
    assert_eq!(server.get("/api/small-games/dominoes").status, 404);
}
