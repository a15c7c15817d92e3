//! Stars, and a teacher's own lessons.

use std::fs;

use serde_json::{Value, json};

use crate::harness::{Answer, Server, run};

const KNIGHT: &str = "title.de = 'Springer'\n[[exercise]]\ngoal = 'stars'\nwhite = 'Na1'\nsquares = 'b2'\n";

fn take(server: &Server, cookie: &str, place: &str, body: Value) -> Answer {
    server.ask("POST", &format!("/api/lessons/{place}"), &[("Cookie", cookie)], &body.to_string())
}

fn earned(server: &Server, cookie: &str) -> Value {
    server.ask("GET", "/api/lessons/rook", &[("Cookie", cookie)], "").json["card"]["earned"].clone()
}

#[test]
fn the_best_stars_stay_with_the_child_until_it_is_erased() {
    let mut server = Server::start();
    let device = take(&server, "", "rook/1", json!({"step": "Re7", "wrong_tries": 1})).cookie();
    assert_eq!(take(&server, &device, "rook/1", json!({"step": "Re7", "hint": 3})).json["stars"], 1);
    assert_eq!((earned(&server, &device), earned(&server, "")), (json!([2, 0, 0, 0, 0, 0]), json!([0, 0, 0, 0, 0, 0])));

    let name =
        |name: &str| server.ask("POST", "/api/players", &[("Cookie", &device)], &json!({"name": name}).to_string());
    let anna = name("Anna").json["me"]["id"].as_str().unwrap().to_owned();
    take(&server, &device, "rook/2", json!({"steps": ["c2c7", "c7g7"], "step": "g7g3"}));
    name("Ben");
    assert_eq!(earned(&server, &device), json!([0, 0, 0, 0, 0, 0]));

    server.restart();
    assert_eq!(server.get("/api/progress").status, 403);
    let host = server.host();
    let as_host = |method, path: &str| server.ask(method, path, &[("Cookie", &host)], "");
    let learners = as_host("GET", "/api/progress").json["learners"].clone();
    assert_eq!(
        (&learners[0]["person"]["name"], &learners[0]["earned"][0]),
        (&json!("Anna"), &json!([2, 3, 0, 0, 0, 0]))
    );
    as_host("DELETE", &format!("/api/players/{anna}"));
    let stored = rusqlite::Connection::open(server.folder.path().join("touchmove.db")).unwrap();
    assert_eq!(stored.query_row("SELECT count(*) FROM lesson_stars", [], |row| row.get(0)), Ok(0));
}

#[test]
fn hints_and_wrong_tries_cost_stars_even_after_another_exercise_and_a_name() {
    let server = Server::start();
    let device = take(&server, "", "rook/1/hint", json!({"hint": 3})).cookie();
    assert_eq!(take(&server, &device, "knight/4", json!({"step": "1"})).json["outcome"], "wrong");
    assert_eq!(take(&server, &device, "bishop/1", json!({"step": "Bg5"})).json["stars"], 3);
    server.ask("POST", "/api/players", &[("Cookie", &device)], r#"{"name": "Anna"}"#);
    assert_eq!(earned(&server, &device), json!([0, 0, 0, 0, 0, 0]));
    let stars = |place, step| take(&server, &device, place, json!({"step": step})).json["stars"].clone();
    assert_eq!([stars("rook/1", "Re7"), stars("knight/4", "2"), stars("rook/1", "Re7")], [1, 2, 3]);
}

#[test]
fn the_next_lesson_is_the_first_that_is_not_finished() {
    let server = Server::start();
    let next = |cookie: &str| server.ask("GET", "/api/next-lesson", &[("Cookie", cookie)], "").json;
    let device = take(&server, "", "rook/1", json!({"step": "Re7"})).cookie();
    assert_eq!((&next("")["stage"]["id"], &next("")["is_new"]), (&json!("rook"), &json!(true)));
    let begun = next(&device);
    assert_eq!((&begun["stage"]["earned"], &begun["is_new"]), (&json!([3, 0, 0, 0, 0, 0]), &json!(false)));
}

#[test]
fn a_child_who_first_picks_a_name_from_the_roster_keeps_the_better_stars() {
    let server = Server::start();
    let phone = take(&server, "", "rook/1", json!({"step": "Re7", "hint": 3})).cookie();
    let at = |cookie: &str, path, body: Value| server.ask("POST", path, &[("Cookie", cookie)], &body.to_string());
    at(&phone, "/api/players", json!({"name": "Anna"}));
    let tablet = take(&server, "", "rook/1", json!({"step": "Re7"})).cookie();
    take(&server, &tablet, "rook/2", json!({"steps": ["c2c7", "c7g7"], "step": "g7g3", "hint": 2}));
    at(&tablet, "/api/room/arrive", at(&phone, "/api/room/pass", json!({})).json);
    assert_eq!(earned(&server, &phone), json!([3, 2, 0, 0, 0, 0]));
}

#[test]
fn stars_stay_on_a_teachers_exercise_when_one_is_inserted_and_the_file_is_renamed() {
    let server = Server::start();
    let folder = server.folder.path().join("lessons");
    let star = |square| format!("[[exercise]]\ngoal = 'stars'\nwhite = 'Ra1'\nsquares = '{square}'\n");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("old.toml"), format!("title = 'Rooks'\n{}{}", star("a5"), star("a6"))).unwrap();
    let device = take(&server, "", "old/1", json!({"step": "Ra5"})).cookie();

    fs::remove_file(folder.join("old.toml")).unwrap();
    let changed = format!("title = 'Towers'\n{}{}task = 'Go!'\n{}", star("a4"), star("a5"), star("a5"));
    fs::write(folder.join("new.toml"), changed).unwrap();
    let stage = server.ask("GET", "/api/lessons/new", &[("Cookie", &device)], "").json;
    assert_eq!(stage["card"]["earned"], json!([0, 3, 0]));
}

#[test]
fn a_try_that_fits_no_exercise_is_refused() {
    let server = Server::start();
    for (place, steps, status) in [
        ("rook/0", json!([]), 404),
        ("rook/7", json!([]), 404),
        ("rook/x", json!([]), 404),
        ("nothing/1", json!([]), 404),
        ("rook/1", json!(["e2d3"]), 409),
        ("fork/1", json!(["d5c7"]), 409),
    ] {
        let answer = take(&server, "", place, json!({"steps": steps, "step": "e2e7"}));
        assert_eq!((answer.status, answer.json["error"].is_string()), (status, true), "{place}");
    }
}

#[test]
fn a_teachers_file_appears_once_it_is_sound_and_until_then_its_fault_is_named() {
    let server = Server::start();
    let file = server.folder.path().join("lessons").join("Klasse 3b.toml.txt");
    let host = server.host();
    let path = || server.ask("GET", "/api/lessons", &[("Cookie", &host)], "").json;
    fs::create_dir(file.parent().unwrap()).unwrap();

    fs::write(&file, format!("{KNIGHT}moves = 2")).unwrap();
    let fault = format!("{}:2: `moves` says 2, but the fewest moves that solve this exercise are 4.", file.display());
    assert_eq!((&path()["faults"], &server.get("/api/lessons").json["faults"]), (&json!([fault]), &json!([])));
    let checked = run(&["lesson", file.to_str().unwrap()], "");
    assert_eq!((checked.status, checked.out.trim()), (1, fault.as_str()));

    fs::write(&file, format!("{KNIGHT}moves = 4")).unwrap();
    let own = json!({"id": "Klasse 3b", "title": "Springer", "picture": null, "earned": [0]});
    assert_eq!(
        path()["chapters"].as_array().unwrap().last().unwrap(),
        &json!({"title": "From your teacher", "is_own": true, "stages": [own]})
    );
    assert_eq!(take(&server, "", "Klasse%203b/1", json!({"step": "Nb3"})).json["outcome"], "goes-on");
    let checked = run(&["lesson", "--data", server.data()], "");
    assert!(checked.status == 0 && checked.out.ends_with("4. Nd3-b2 (fewest moves: 4)\n"), "{}", checked.out);
}

#[test]
fn a_backup_brings_a_teachers_files_back_and_replaces_none() {
    let server = Server::start();
    let home = tempfile::tempdir().unwrap();
    let old = server.folder.path().join("lessons");
    let new = home.path().join("lessons");
    for (folder, name, text) in [(&old, "3b", KNIGHT), (&old, "draft", "half"), (&new, "draft", "whole")] {
        fs::create_dir_all(folder).unwrap();
        fs::write(folder.join(format!("{name}.toml")), text).unwrap();
    }
    let backup = server.folder.path().join("club.db");
    assert_eq!(run(&["backup", backup.to_str().unwrap(), "--data", server.data()], "").status, 0);
    let astray = "INSERT INTO lesson_files VALUES ('../astray.toml', x'21')";
    rusqlite::Connection::open(&backup).unwrap().execute(astray, []).unwrap();
    assert_eq!(run(&["restore", backup.to_str().unwrap(), "--data", home.path().to_str().unwrap()], "").status, 0);

    let texts = ["3b.toml", "draft.toml", "astray.toml"].map(|name| fs::read_to_string(new.join(name)).unwrap());
    assert_eq!(texts, [KNIGHT, "whole", "!"]);
    assert_eq!(Server::start_in(home, &[]).get("/api/lessons/3b").json["card"]["title"], "Springer");
}

#[test]
fn a_drill_is_played_from_the_position_of_its_deal_and_earns_the_drills_stars() {
    let server = Server::start();
    let dealt = |deal: u32| server.get(&format!("/api/lessons/pawn-square/5?deal={deal}")).json;
    assert_eq!((dealt(7), &dealt(7)["deal"]), (dealt(7), &json!(7)));
    assert_ne!(dealt(7)["start"]["frame"], dealt(0)["start"]["frame"]);
    assert_eq!(server.get("/api/lessons/rook/1?deal=7").json["deal"], Value::Null);

    let device = server.get("/api/room").cookie();
    let mut scene = dealt(7)["start"].clone();
    for _ in 0..6 {
        let mut legal = scene["legal"].as_array().unwrap().iter().map(|legal| legal["uci"].as_str().unwrap());
        let position = scene["frame"]["fen"].as_str().unwrap().parse::<touchmove_rules::Position>().unwrap();
        let king = position.king(position.turn()).to_string();
        let push = legal.find(|uci| !uci.starts_with(&king) && !uci.ends_with(['r', 'b', 'n'])).unwrap();
        let reaction =
            take(&server, &device, "pawn-square/5", json!({"deal": 7, "steps": scene["steps"], "step": push})).json;
        if reaction["outcome"] == "solved" {
            break;
        }
        scene = reaction["scene"].clone();
    }
    let stage = server.ask("GET", "/api/lessons/pawn-square", &[("Cookie", &device)], "").json;
    assert_eq!(stage["card"]["earned"], json!([0, 0, 0, 0, 3, 0]));
}
