//! The room's code, the host link, and cookies. Behind a proxy, every request is another device's.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{Answer, Server, run};

const PROXIED: [&str; 2] = ["--public-url", "https://chess.example"];

fn ask(server: &Server, cookie: &str, request: &str, body: Value) -> Answer {
    let (method, path) = request.split_once(' ').unwrap();
    server.ask(method, path, &[("Cookie", cookie)], &if body.is_null() { String::new() } else { body.to_string() })
}

fn room(server: &Server, cookie: &str) -> Answer {
    ask(server, cookie, "GET /api/room", Value::Null)
}

fn scan(server: &Server, code: &str) -> String {
    server.get(&format!("/room?code={code}")).cookie()
}

fn secret_of(cookie: &str) -> &str {
    cookie.split_once('=').unwrap().1
}

fn started_again(server: &Server, arguments: &[&str]) -> Server {
    let backups = TempDir::new().unwrap();
    let backup = backups.path().join("club.db");
    assert_eq!(run(&["backup", backup.to_str().unwrap(), "--data", server.data()], "").status, 0);
    let folder = TempDir::new().unwrap();
    assert_eq!(run(&["restore", backup.to_str().unwrap(), "--data", folder.path().to_str().unwrap()], "").status, 0);
    Server::start_in(folder, arguments)
}

#[test]
fn without_the_code_a_device_gets_the_page_and_nothing_else() {
    let server = Server::start_with(&PROXIED);
    let anna = scan(&server, &server.room_code());
    ask(&server, &anna, "POST /api/players", json!({"name": "Anna"}));
    let game = ask(&server, &anna, "POST /api/games", Value::Null).json["id"].as_str().unwrap().to_owned();

    for stranger in [server.get("/room").cookie(), scan(&server, "0000-0000"), String::new()] {
        for request in ["GET /api/players", "GET /api/room", "POST /api/games", "POST /api/library", "GET /api/x"] {
            let answer = ask(&server, &stranger, request, Value::Null);
            assert_eq!((answer.status, &answer.json["field"]), (403, &json!("code")), "{request}");
        }
        assert_eq!(server.refusal_of_call(&format!("/api/games/{game}/live"), ("Cookie", &stranger)), Some(403));
    }
    assert_eq!(server.get("/api/words").status, 200);
    assert_eq!(ask(&server, &anna, "GET /api/players", Value::Null).json["players"][0]["name"], "Anna");
}

#[test]
fn the_code_may_be_typed_in_any_way_and_guessing_it_is_stopped() {
    let server = Server::start_with(&PROXIED);
    let code = server.room_code();
    let known = scan(&server, &code);
    let typed = code.to_uppercase().replace('-', "+").replace('0', "O").replace('1', "l");
    let status = |code: &str| server.get(&format!("/api/players?code={code}")).status;
    assert_eq!((code.len(), status(&typed), status(&code[..8]), status("")), (9, 200, 403, 403));
    assert!((0..70).any(|guess| status(&format!("{guess:08}")) == 429));
    assert_eq!(room(&server, &known).status, 200);
}

#[test]
fn known_devices_stay_in_when_the_code_changes_unless_the_host_shuts_them_out() {
    let server = Server::start_with(&PROXIED);
    let host = server.host();
    let old = server.room_code();
    let tablet = scan(&server, &old);
    assert_eq!(ask(&server, &tablet, "POST /api/room/code", Value::Null).status, 403);
    let mut line = server.listen("/api/room/live", &tablet);
    assert_eq!(ask(&server, &host, "POST /api/room/code", Value::Null).status, 204);
    line.until(|view| view["room_code"] != old);
    assert_eq!([&tablet, &scan(&server, &old)].map(|device| room(&server, device).status), [200, 403]);
    assert_eq!(room(&started_again(&server, &PROXIED), &tablet).status, 200);

    ask(&server, &host, "POST /api/room/code", json!({"shut_all_out": true}));
    assert!(line.is_hung_up_on());
    assert_eq!(room(&server, &tablet).status, 403);
}

fn released_club() -> (TempDir, Vec<String>) {
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/released/format-6");
    let folder = TempDir::new().unwrap();
    fs::copy(released.join("touchmove.db"), folder.path().join("touchmove.db")).unwrap();
    let answers = fs::read_to_string(released.join("answers.jsonl")).unwrap();
    let cookie = |line: &str| Some(serde_json::from_str::<Value>(line).ok()?["headers"]["Cookie"].as_str()?.to_owned());
    let mut cookies: Vec<_> = answers.lines().filter_map(cookie).collect();
    cookies.sort();
    cookies.dedup();
    (folder, cookies)
}

#[test]
fn the_devices_and_the_host_of_a_released_club_need_no_code() {
    let (folder, cookies) = released_club();
    let server = Server::start_in(folder, &PROXIED);
    let statuses: Vec<_> = cookies.iter().map(|cookie| room(&server, cookie).status).collect();
    // The third has only ever looked, so nothing was stored about it.
    assert_eq!(statuses, [200, 200, 403, 200, 200, 200, 200, 200]);
}

#[test]
fn a_backup_holds_no_link_code_or_cookie_and_still_knows_them() {
    let secrets_in_backup = |data: &Path, secrets: &[String]| {
        let backups = TempDir::new().unwrap();
        let backup = backups.path().join("club.db");
        run(&["backup", backup.to_str().unwrap(), "--data", data.to_str().unwrap()], "");
        let text = String::from_utf8_lossy(&fs::read(backup).unwrap()).into_owned();
        secrets.iter().filter(|&secret| text.contains(secret)).count()
    };
    let (folder, cookies) = released_club();
    let mut secrets: Vec<_> = cookies.iter().map(|cookie| secret_of(cookie).to_owned()).collect();
    assert_eq!(secrets_in_backup(folder.path(), &secrets), 0);

    let server = Server::start_in(folder, &[]);
    let device = server.post("/api/players", json!({"name": "Newcomer"})).cookie();
    secrets.extend([secret_of(&device).to_owned(), server.room_code()]);
    assert_eq!(secrets_in_backup(server.folder.path(), &secrets), 0);

    let restored = started_again(&server, &[]);
    assert_eq!(room(&restored, &device).json["me"]["name"], "Newcomer");
    assert_eq!([server.host(), restored.host()].map(|host| room(&restored, &host).json["is_host"] == true), [true; 2]);
}

#[test]
fn a_new_host_link_signs_the_others_out_at_once() {
    let mut server = Server::start();
    let is_host = |server: &Server, cookie: &str| room(server, cookie).json["is_host"] == true;
    let first = server.host();
    let mut wall = server.listen("/api/wall/live", &first);
    let link = run(&["host-link", "--new", "--data", server.data()], "").out;
    assert!(link.starts_with(&format!("{}/host/", server.address)), "{link}");
    assert!(wall.is_hung_up_on());
    let second = server.get(link.trim().strip_prefix(&server.address).unwrap()).cookie();
    assert_eq!([&first, &second].map(|cookie| is_host(&server, cookie)), [false, true]);

    assert_eq!(ask(&server, &first, "POST /api/host/link", Value::Null).status, 403);
    let third = ask(&server, &second, "POST /api/host/link", Value::Null).cookie();
    assert_eq!([&second, &third].map(|cookie| is_host(&server, cookie)), [false, true]);
    assert_eq!(server.host(), third);

    server.kill();
    assert!(run(&["host-link", "--new", "--data", server.data()], "").out.starts_with("http://127.0.0.1:8064/host/"));
    server.restart();
    assert_eq!([third, server.host()].map(|cookie| is_host(&server, &cookie)), [false, true]);
}

#[test]
fn two_clubs_have_a_host_cookie_each_and_signing_out_removes_one() {
    let [school, club] = [Server::start(), Server::start()];
    let cookies = [school.host(), club.host()];
    let [schools_name, clubs_name] = cookies.each_ref().map(|cookie| cookie.split_once('=').unwrap().0);
    assert_ne!(schools_name, clubs_name);
    let both = cookies.join("; ");
    assert_eq!([&school, &club].map(|server| room(server, &both).json["is_host"] == true), [true; 2]);

    let signed_out = ask(&club, &both, "DELETE /api/host", Value::Null);
    let removals: Vec<_> = signed_out.headers.get_all("set-cookie").iter().map(|set| set.to_str().unwrap()).collect();
    assert_eq!(removals, [format!("{clubs_name}=; HttpOnly; SameSite=Lax; Path=/; Max-Age=0")]);
}

#[test]
fn another_programs_cookie_hides_none_of_ours() {
    let server = Server::start();
    let mut stream = TcpStream::connect(server.address.strip_prefix("http://").unwrap()).unwrap();
    stream.write_all(b"GET /api/room HTTP/1.0\r\nHost: 127.0.0.1\r\nCookie: a=J\xc3\xb6rg; b=J\xf6rg; ").unwrap();
    write!(stream, "{}\r\n\r\n", server.host()).unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    assert!(answer.contains(r#""is_host":true"#), "{answer}");
}

#[test]
fn a_browser_at_localhost_is_led_to_the_one_address_unless_it_has_its_things_there() {
    let (folder, cookies) = released_club();
    let server = Server::start_in(folder, &[]);
    let open = |accept, cookie| {
        server.ask("GET", "/learn?lang=de", &[("Host", "localhost:9000"), ("Accept", accept), ("Cookie", cookie)], "")
    };
    assert_eq!(open("text/html,*/*", "").headers["location"], "http://127.0.0.1:9000/learn?lang=de");
    assert_eq!([open("*/*", "").status, open("text/html", &cookies[0]).status], [200; 2]);
}

#[test]
fn a_tablet_that_has_changed_hands_acts_only_for_who_has_it_now() {
    let server = Server::start();
    let named = server.post("/api/players", json!({"name": "Anna"}));
    let tablet = named.cookie();
    let game = ask(&server, &tablet, "POST /api/games", json!({"seat": "white"})).json;
    let path = format!("/api/games/{}", game["id"].as_str().unwrap());
    server.post(&format!("{path}/seats"), json!({"invitation": game["invitation"]}));
    let bearer = format!("Bearer {}", game["seats"]["white"].as_str().unwrap());
    let step = |step: &str| {
        let body = json!({"ply": 0, "step": step}).to_string();
        server.ask("POST", &format!("{path}/steps"), &[("Cookie", &tablet), ("Authorization", &bearer)], &body).status
    };
    let seats = || ask(&server, &tablet, &format!("GET {path}/seats"), Value::Null).json["seats"].clone();

    ask(&server, &tablet, "POST /api/players", json!({"name": "Ben"}));
    assert_eq!((seats(), step("e4"), step("resign")), (json!({}), 403, 403));
    ask(&server, &tablet, "PUT /api/room/me", json!({"player": named.json["me"]["id"]}));
    assert_eq!((seats(), step("e4")), (game["seats"].clone(), 200));
}

#[test]
fn a_game_begun_without_a_name_goes_to_the_child_who_gives_one_and_not_to_the_next() {
    let server = Server::start();
    let tablet = server.new_game(json!({})).cookie;
    let games = || ask(&server, &tablet, "GET /api/games", Value::Null).json["games"].as_array().unwrap().len();
    ask(&server, &tablet, "POST /api/players", json!({"name": "Mia"}));
    assert_eq!(games(), 1);
    ask(&server, &tablet, "POST /api/players", json!({"name": "Ben"}));
    assert_eq!(games(), 0);
}

#[test]
fn nothing_that_steers_a_terminal_reaches_an_export() {
    let pgn =
        "[White \"\u{9b}2J\u{202e}Eve\"]\n[Event \"a\u{2066}b\"]\n1. e4 {x\u{202e}y\u{9b}} * 1. e\u{202e}9\u{9b} *";
    let folder = TempDir::new().unwrap();
    let library = |command| vec!["library", command, "--data", folder.path().to_str().unwrap()];
    let as_json = [library("list"), vec!["--json"]].concat();
    let calls =
        [vec!["pgn"], vec!["pgn", "--json"], vec!["review", "-"], library("import"), library("export"), as_json];
    for call in calls {
        let done = run(&call, pgn);
        let said = done.out + &done.err;
        assert!(!said.is_empty() && !said.contains(['\u{9b}', '\u{202e}', '\u{2066}']), "{call:?}: {said:?}");
    }
}
