//! A game across two devices.

use serde_json::{Value, json};

use crate::harness::{Server, plies};

fn presence(view: &Value) -> [&Value; 2] {
    [&view["players"]["white"]["presence"], &view["players"]["black"]["presence"]]
}

#[test]
fn everybody_sees_who_is_connected_and_a_game_that_was_left_can_be_ended() {
    let server = Server::start_with(&["--patience", "1"]);
    let game = server.new_game_across_devices(json!({"clock": {"seconds": 600}}));
    let mut white = server.sit(&game, "white");
    let black = server.sit(&game, "black");
    white.until(|view| presence(view) == ["connected"; 2]);
    server.play(&game, "e4 e5 Nf3");
    assert_eq!(server.step(&game, "white", 3, "abandon:win").status, 422);
    drop(black);
    white.until(|view| presence(view) == ["connected", "gone"]);
    let view = server.step(&game, "white", 3, "abandon:win").json;
    assert_eq!([&view["ending"], &view["result"]], ["abandoned", "1-0"]);
}

#[test]
fn the_side_that_waits_is_told_its_premoves() {
    let server = Server::start();
    let view = server.play(&server.new_game_across_devices(json!({})), "e4 e5");
    assert_eq!(view["premoves"]["d7"], json!(["d5", "c6", "d6", "e6"]));
    assert_eq!(view["premoves"]["e8"], json!(["d7", "e7", "f7", "c8", "d8", "f8", "g8"]));
}

#[test]
fn a_rematch_needs_both_and_is_one_game_with_sides_swapped() {
    let server = Server::start();
    let game = server.new_game_across_devices(json!({"white": "Anna"}));
    let rematch = |side| {
        let bearer = format!("Bearer {}", game.token(side));
        server.ask("POST", &format!("{}/rematch", game.path), &[("Authorization", &bearer)], "")
    };
    assert_eq!(server.step(&game, "white", 0, "offer:rematch").status, 422);
    server.play(&game, "resign offer:rematch");
    assert_eq!(rematch("white").status, 409);
    assert_eq!(server.step(&game, "black", 0, "accept:rematch").json["rematch_agreed"], true);
    let annas = rematch("white").json;
    let others = rematch("black").json;
    assert!(annas["id"] == others["id"] && annas["seats"]["white"].is_null() && others["seats"]["white"].is_string());
    let path = format!("/api/games/{}", annas["id"].as_str().unwrap());
    assert_eq!(server.get(&path).json["players"]["black"]["name"], "Anna");
    assert_eq!(
        server.ask("GET", &format!("{path}/seats"), &[("Cookie", &game.cookie)], "").json["seats"],
        annas["seats"]
    );
    assert_eq!(server.post(&format!("{}/rematch", game.path), json!({})).json, json!({"id": annas["id"], "seats": {}}));
}

#[test]
fn an_invitation_can_be_called_off_by_whoever_made_it() {
    let server = Server::start();
    let game = server.new_game(json!({"seat": "black"}));
    let mut watcher = server.watch(&game);
    assert_eq!(server.get(&format!("{}/seats", game.path)).json["invitation"], json!(null));
    assert_eq!(
        ["", &game.cookie].map(|cookie| server.ask("DELETE", &game.path, &[("Cookie", cookie)], "").status),
        [403, 204]
    );
    assert!(watcher.is_hung_up_on());
    assert_eq!(server.get(&game.path).status, 404);
}

#[test]
fn a_watcher_that_never_reads_holds_nobody_up() {
    let server = Server::start();
    let game = server.new_game(json!({}));
    let mut stuck = server.watch(&game);
    let mut reader = server.watch(&game);
    // Answers that it never reads fill the network's buffers, until the server no longer reads from it either.
    let tungstenite::stream::MaybeTlsStream::Plain(stream) = stuck.0.get_ref() else { unreachable!() };
    stream.set_nonblocking(true).unwrap();
    (0..2_000_000).take_while(|_| stuck.0.write("ping".into()).is_ok()).for_each(drop);
    server.play(&game, "e4 e5 Nf3 Nc6");
    assert_eq!(reader.until(|view| plies(view) == 4)["moves"][3], "b8c6");
}

#[test]
fn the_wall_shows_the_running_games_as_they_go() {
    let server = Server::start();
    let game = server.new_game_across_devices(json!({}));
    server.new_game(json!({"seat": "white"}));
    let mut wall = server.listen("/api/wall/live", &server.host());
    server.play(&game, "e4");
    let shown = wall.until(|wall| wall["boards"][0]["last_move"]["to"] == "e4");
    assert_eq!(shown["total"], 1);
}
