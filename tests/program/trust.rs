//! Who may do what.

use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;

use crate::harness::{Server, run};

#[test]
fn only_a_seats_token_acts_for_it() {
    let server = Server::start();
    let (game, other) = (server.new_game(json!({})), server.new_game(json!({})));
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
    let (own, other) = (server.new_game(json!({})), server.new_game(json!({})));
    server.play(&other, "resign");
    let link = run(&["host-link", "--data", server.data()], "").out;
    let host = server.get(link[link.find("/host/").unwrap()..].trim()).cookie();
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

    let mut request = server.live_address(&server.new_game(json!({}))).into_client_request().unwrap();
    request.headers_mut().insert("Origin", "http://elsewhere.example".parse().unwrap());
    assert!(matches!(tungstenite::connect(request), Err(tungstenite::Error::Http(answer)) if answer.status() == 403));
    assert!(server.get("/").headers["content-security-policy"].to_str().unwrap().starts_with("default-src 'self'"));
}
