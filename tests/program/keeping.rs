//! Nothing is lost.

use std::{fs, thread, time::Duration};

use serde_json::json;

use crate::harness::{Server, plies, run};

#[test]
fn a_game_goes_on_after_the_server_is_killed() {
    let mut server = Server::start();
    let game = server.new_game(json!({"rules": "schmidt", "white": "Änne"}));
    server.play(&game, "e4 e5");
    let before = server.step(&game, "white", 2, "offer:draw").json;
    server.restart();
    assert_eq!(server.view(&game), before);
    assert_eq!(server.step(&game, "black", 2, "accept:draw").json["ending"], "agreement");
}

#[test]
fn a_clock_stands_while_the_server_is_down_and_runs_again_with_nobody_there() {
    let mut server = Server::start();
    let game = server.new_game(json!({"clock": {"seconds": 3}}));
    server.play(&game, "e4 e5");
    server.kill();
    thread::sleep(Duration::from_millis(3_200));
    server.restart();
    let list = || server.ask("GET", "/api/games", &[("Cookie", &game.cookie)], "").json["games"][0]["result"].clone();
    // The list reads the disk and wakes no game.
    assert_eq!(list(), "*");
    assert!((0..600).any(|_| {
        thread::sleep(Duration::from_millis(100));
        list() == "0-1"
    }));
}

#[test]
fn terminal_and_server_share_a_game() {
    let server = Server::start();
    let game = server.new_game(json!({}));
    server.play(&game, "e4");
    run(&["play", "--plain", "--continue", "--data", server.data()], "e5\n");
    assert_eq!(server.step(&game, "black", 1, "c5").status, 409);
    assert_eq!(plies(&server.step(&game, "white", 2, "Nf3").json), 3);
}

#[test]
fn a_taken_port_is_named() {
    let server = Server::start();
    let port = server.address.rsplit(':').next().unwrap();
    let second = run(&["serve", "--port", port, "--data", server.data()], "");
    assert!(second.status == 1 && second.err.contains(&format!("Port {port} is taken")), "{}", second.err);
}

#[test]
fn a_damaged_file_is_named() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("touchmove.db"), "not a database").unwrap();
    for command in [&["serve", "--port", "0"][..], &["play", "--plain"]] {
        let refused = run(&[command, &["--data", folder.path().to_str().unwrap()]].concat(), "");
        assert!(refused.status == 1 && refused.err.contains("touchmove.db is damaged"), "{}", refused.err);
    }
}
