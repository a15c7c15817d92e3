//! Mending a scoresheet, by HTTP and with `pgn --mend`, and changing a game's tags.

use serde_json::{Value, json};

use crate::harness::{Answer, Server, run};

/// The knight went to f3, which only White's fourth move shows.
const SLIPPED: &str = "[White \"Anna\"]\n\n1. e4 e5 2. Sh3 Sc6 3. d4 exd4 4. Sxd4 1-0\n\n";

fn cells(text: &str) -> Vec<&str> {
    text.split(' ').collect()
}

#[test]
fn mend_adds_repairs_to_a_game_with_a_faulty_move_and_to_no_other() {
    let file = format!("{SLIPPED}1. e4 d5 2. PxP *\n\n1. d4 *\n\n1. e4 {{ e5");
    let mended = run(&["pgn", "--json", "--mend"], &file);
    let games: Vec<Value> = mended.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let text = "2. Sh3 was Nf3: a file's letter is wrong.";
    assert_eq!(games[0]["repairs"][0], json!({"moves": cells("e2e4 e7e5 g1f3 b8c6 d2d4 e5d4 f3d4"), "text": text}));
    assert_eq!(games[1]["repairs"][0]["moves"], json!(cells("e2e4 d7d5 e4d5")));
    let has = |key| games.iter().map(|game| game.get(key).is_some()).collect::<Vec<_>>();
    assert_eq!([has("error"), has("repairs")], [[true, true, false, true], [true, true, false, false]]);
    assert!(!run(&["pgn", "--json"], &file).out.contains("repairs"));

    let told = run(&["pgn", "--mend", "--lang", "de"], SLIPPED);
    assert!(told.err.contains("\n  Vorschlag 1: 2. Sh3 war Sf3: "), "{}", told.err);
    assert_eq!((told.out.as_str(), told.status, mended.status), ("", 1, 1));
}

#[test]
fn a_sheet_is_read_shown_and_mended_and_kept_only_when_it_is_whole() {
    let server = Server::start();
    let sheet = server.ask("POST", "/api/scoresheet/text?game=2", &[], &format!("1. d4 *\n\n{SLIPPED}")).json;
    assert_eq!(sheet["cells"], json!(cells("e4 e5 Sh3 Sc6 d4 exd4 Sxd4")));
    assert_eq!(sheet["tags"], json!({"White": "Anna", "Result": "1-0"}));
    let view = server.post("/api/scoresheet?at=0", sheet.clone()).json;
    assert_eq!(["plies", "legal"].map(|key| view[key].as_array().unwrap().len()), [6, 20]);
    assert!(view["fault"]["text"].as_str().unwrap().starts_with("4. Sxd4 is not legal. "), "{view}");
    let refused = server.post("/api/scoresheet/game", sheet.clone());
    assert_eq!(refused.json["error"], "The scoresheet can't be played from 4. Sxd4 on. Mend it first.");

    let repair = &server.post("/api/scoresheet/repairs", sheet.clone()).json[0];
    assert_eq!(repair["changes"][0]["at"], 2);
    let kept = server.post("/api/scoresheet/game", json!({"cells": repair["cells"], "tags": sheet["tags"]}));
    let path = format!("/api/library/{}/pgn", kept.json["id"].as_str().unwrap());
    let pgn = server.ask("GET", &path, &[("Cookie", &kept.cookie())], "").text;
    assert!(pgn.contains("[White \"Anna\"]") && pgn.contains("2. Nf3 Nc6 3. d4 exd4 4. Nxd4 1-0"), "{pgn}");

    let unclear = server.post("/api/scoresheet", json!({"cells": cells("e4 d5 c4 a6 PxP")})).json;
    assert_eq!(unclear["fault"]["text"], "3. PxP fits more than one move: cxd5 and exd5.");
    let doubtful = server.post("/api/scoresheet", json!({"cells": cells("e4 d6 Nh3 Bg4 d4 Bxf3")})).json;
    assert_eq!(doubtful["doubt"], "3... Bxf3 captures nothing, so there may be a slip before it.");
    let endless = server.post("/api/scoresheet/repairs", json!({"cells": vec!["?"; 601]}));
    assert_eq!(endless.json["error"], "A scoresheet may have at most 300 moves for each side.");
}

#[test]
fn an_imports_tags_are_changed_by_its_owner_and_it_is_found_by_them() {
    let server = Server::start();
    let sheet = json!({"cells": cells("f3 e5 g4 Qh4"), "tags": {"White": "Ana", "Event": "Cup"}});
    let kept = server.post("/api/scoresheet/game", sheet);
    let cookie = kept.cookie();
    let path = format!("/api/library/{}", kept.json["id"].as_str().unwrap());
    let ask = |method, path: &str, body: Value| server.ask(method, path, &[("Cookie", &cookie)], &body.to_string());
    let set = |tags: Value| -> Answer { ask("PUT", &format!("{path}/tags"), json!({"tags": tags})) };
    ask("PUT", &format!("{path}/side"), json!({"side": "white"}));

    let game = set(json!({"White": "Anna \"]\nBerg", "Date": "31.5.2024", "Event": "", "FEN": "8/8 w"})).json;
    let listed = [&game["labels"]["white"], &game["date"], &game["event"], &game["result"], &game["plies"]];
    assert_eq!(json!(listed), json!(["Anna \"] Berg", "2024-05-31", null, "0-1", 4]));
    let found =
        |query| server.ask("GET", &format!("/api/library?{query}"), &[("Cookie", &cookie)], "").json["total"].clone();
    assert_eq!(["player=berg&to=2024", "event=cup"].map(found), [1, 0]);
    let store = rusqlite::Connection::open(format!("{}/touchmove.db", server.data())).unwrap();
    let counted_from = "SELECT datetime(played_at / 1000, 'unixepoch') FROM own_games";
    assert_eq!(store.query_row(counted_from, [], |row| row.get::<_, String>(0)).unwrap(), "2024-05-31 12:00:00");

    for (tags, field) in
        [(json!({"Date": "soon"}), "Date"), (json!({"Result": "2-0"}), "Result"), (json!({"a b": "c"}), "tags")]
    {
        assert_eq!(set(tags).json["field"], field);
    }
    assert_eq!(server.ask("PUT", &format!("{path}/tags"), &[], r#"{"tags": {"White": "Ben"}}"#).status, 404);
}
