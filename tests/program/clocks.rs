//! A clock runs only while its player could have played, and a game says what is special about it.

use serde_json::{Value, json};

use crate::harness::{Server, run};

fn stands(view: &Value) -> bool {
    view["clock"]["paused"] == true && view["clock"]["running"].is_null()
}

#[test]
fn after_a_restart_each_clock_stands_until_its_player_is_back() {
    let mut server = Server::start();
    let game = server.new_game_across_devices(json!({"clock": {"seconds": 600}}));
    server.play(&game, "e4 e5");
    server.restart();
    assert!(stands(&server.view(&game)));
    server.sit(&game, "white").until(|view| view["clock"]["running"] == "white");
    let view = server.step(&game, "white", 2, "Nf3").json;
    assert!(stands(&view));
    assert_eq!(view["notice"], "The clock stands until Black is back.");
    server.sit(&game, "black").until(|view| view["clock"]["running"] == "black");
}

#[cfg(unix)]
#[test]
fn a_stopped_process_costs_nobody_their_time() {
    let server = Server::start();
    let game = server.new_game(json!({"clock": {"seconds": 3}}));
    server.play(&game, "e4 e5");
    server.signal("STOP");
    std::thread::sleep(std::time::Duration::from_millis(3_200));
    server.signal("CONT");
    assert!(stands(&server.view(&game)));
    let view = server.step(&game, "white", 2, "Nf3").json;
    assert_eq!([&view["result"], &view["clock"]["running"]], ["*", "black"]);
}

#[test]
fn leaving_a_game_at_one_screen_stops_the_clock_and_coming_back_starts_it() {
    let server = Server::start();
    let game = server.new_game(json!({"clock": {"seconds": 600}}));
    let mut watcher = server.watch(&game);
    server.play(&game, "e4 e5 Nf3");
    for _ in 0..2 {
        let mut player = server.sit(&game, "white");
        player.until(|view| view["clock"]["running"] == "black");
        drop(player);
        watcher.until(stands);
    }
}

#[test]
fn a_game_says_when_its_clocks_start_and_names_unusual_rules() {
    let server = Server::start();
    let game = server.new_game(json!({"clock": {"seconds": 600}}));
    let view = server.view(&game);
    assert_eq!(
        [&view["notice"], &view["rules_note"]],
        [&json!("The clocks start once both sides have moved."), &json!(null)]
    );
    assert!(stands(&server.play(&game, "e4 e5 offer:pause")));
    for (side, ply, step) in
        [("black", 2, "accept:pause"), ("black", 2, "offer:takeback"), ("white", 2, "accept:takeback")]
    {
        assert_eq!(server.step(&game, side, ply, step).status, 200, "{step}");
    }
    assert_eq!(server.step(&game, "white", 1, "resume").json["notice"], "The clocks start once both sides have moved.");

    let game = server.new_game(json!({"rules": "schmidt"}));
    assert!(server.view(&game)["notice"].as_str().unwrap().contains("even king and queen against king"));
    assert_eq!(server.play(&game, "e4 e5")["rules_note"], "Rules: Schmidt leaflet.");
    assert!(run(&["play", "--continue", "--data", server.data()], "").out.contains("Rules: Schmidt leaflet."));
}
