//! Who may do what.

use serde_json::{Value, json};

use crate::harness::Server;

#[test]
fn only_a_seats_token_acts_for_it() {
    let server = Server::start();
    let game = server.new_game(json!({}));
    let other = server.new_game(json!({}));
    let steps = format!("{}/steps", game.path);
    let foreign = format!("Bearer {}", other.token("white"));
    assert_eq!(server.post(&steps, json!({"ply": 0, "step": "e4"})).status, 401);
    assert_eq!(server.ask("POST", &steps, &[("Authorization", &foreign)], r#"{"ply": 0, "step": "e4"}"#).status, 403);
    assert_eq!(
        ["e2e4", "resign:white", "flag:white"].map(|step| server.step(&game, "black", 0, step).status),
        [403; 3]
    );
    for path in [game.path.clone(), format!("{}/pgn", game.path), format!("{}/seats", game.path)] {
        assert!(!server.get(&path).text.contains(game.token("white")), "{path}");
    }
}

#[test]
fn an_invitation_works_once() {
    let server = Server::start();
    let game = server.new_game(json!({"seat": "white"}));
    assert_eq!(game.created["seats"].as_object().unwrap().len(), 1);
    let take = |invitation: &Value| server.post(&format!("{}/seats", game.path), json!({"invitation": invitation}));
    assert_eq!(take(&json!("guess")).status, 403);
    let seats = take(&game.created["invitation"]).json["seats"].clone();
    assert!(seats["black"].is_string() && seats["white"].is_null());
    assert_eq!(take(&game.created["invitation"]).status, 403);
}

#[test]
fn a_device_sees_its_own_games_and_the_host_sees_all() {
    let server = Server::start();
    let own = server.new_game(json!({}));
    let other = server.new_game(json!({}));
    server.play(&other, "resign");
    let host = server.host();
    let get = |path: &str, cookie: &str| server.ask("GET", path, &[("Cookie", cookie)], "").json;
    let ids = |query: &str, cookie: &str| -> Vec<Value> {
        get(&format!("/api/games{query}"), cookie)["games"]
            .as_array()
            .unwrap()
            .iter()
            .map(|game| game["id"].clone())
            .collect()
    };
    let [own_id, other_id] = [&own, &other].map(|game| game.created["id"].clone());
    assert_eq!(ids("", "touchmove-host=guess"), [] as [Value; 0]);
    assert_eq!(ids("", &host), [other_id.clone(), own_id.clone()]);
    assert_eq!((ids("", &own.cookie), ids("?stage=over", &host)), (vec![own_id], vec![other_id]));
    assert_eq!(get("/api/games?limit=1", &host)["more"], true);
    for (cookie, seats) in
        [(&own.cookie, &own.created["seats"]), (&host, &own.created["seats"]), (&other.cookie, &json!({}))]
    {
        assert_eq!(&get(&format!("{}/seats", own.path), cookie)["seats"], seats);
    }
    assert_eq!(server.get("/host/guess").status, 403);
}

#[test]
fn another_web_page_is_kept_out() {
    let server = Server::start();
    let status = |header| server.ask("POST", "/api/games", &[header], "").status;
    assert_eq!(status(("Origin", &server.address)), 201);
    assert_eq!(
        [("Origin", "http://elsewhere.example"), ("Origin", "null"), ("Host", "elsewhere.example")].map(status),
        [403; 3]
    );

    let live = format!("{}/live", server.new_game(json!({})).path);
    assert_eq!(server.refusal_of_call(&live, ("Origin", "http://elsewhere.example")), Some(403));
    assert!(server.get("/").headers["content-security-policy"].to_str().unwrap().starts_with("default-src 'self'"));
}

#[test]
fn the_hosts_routes_refuse_guests() {
    let server = Server::start();
    let game = server.new_game_across_devices(json!({}));
    for (method, path) in [
        ("DELETE", game.path.as_str()),
        ("PATCH", "/api/players/x"),
        ("DELETE", "/api/players/x"),
        ("POST", "/api/room/knocks"),
    ] {
        assert_eq!(server.ask(method, path, &[("Cookie", &game.cookie)], "").status, 403, "{method} {path}");
    }
    assert_eq!(server.refusal_of_call("/api/wall/live", ("Cookie", &game.cookie)), Some(403));
    let hosts_seats = server.ask("GET", &format!("{}/seats", game.path), &[("Cookie", &server.host())], "");
    assert_eq!(hosts_seats.json["seats"], json!({}));
}

#[test]
fn behind_a_proxy_its_name_is_known_and_cookies_need_tls() {
    let server = Server::start_with(&["--public-url", "https://Chess.example:443/"]);
    let games = format!("/api/games?code={}", server.room_code());
    let from = |origin| server.ask("POST", &games, &[("Host", "chess.example"), ("Origin", origin)], "");
    assert!(from("https://chess.example").headers["set-cookie"].to_str().unwrap().contains("Secure"));
    assert_eq!(["http://chess.example", "https://other.example"].map(|origin| from(origin).status), [403; 2]);
    assert_eq!(server.get(&games.replace("games", "options")).json["addresses"], json!(["https://chess.example"]));
}

#[test]
fn limits_spare_loopback_unless_it_is_a_proxy_and_then_each_device_has_its_own() {
    let home = Server::start();
    let proxied = Server::start_with(&["--public-url", "https://chess.example"]);
    let games = format!("/api/games?code={}", proxied.room_code());
    let create = |server: &Server, forwarded| server.ask("POST", &games, &[("X-Forwarded-For", forwarded)], "");
    assert!((0..80).all(|_| create(&home, "192.0.2.1").status == 201));
    let refused = (0..80).map(|_| create(&proxied, "192.0.2.1")).find(|answer| answer.status != 201).unwrap();
    assert_eq!((refused.status, refused.headers.contains_key("retry-after")), (429, true));
    // Only the last entry is the proxy's word.
    assert!((0..5).any(|_| create(&proxied, "192.0.2.2, 192.0.2.1").status == 429));
    assert_eq!(create(&proxied, "192.0.2.2").status, 201);
}

#[test]
fn a_message_past_the_limit_ends_its_connection() {
    let server = Server::start();
    let mut watcher = server.watch(&server.new_game(json!({})));
    watcher.0.send("x".repeat(17_000).into()).unwrap();
    assert!(watcher.is_hung_up_on());
}
