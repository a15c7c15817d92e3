//! Nothing is lost.

use std::{fs, thread, time::Duration};

use serde_json::{Value, json};

use crate::harness::{Game, Server, plies, run};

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
    let folder = tempfile::tempdir().unwrap();
    let second = run(&["serve", "--port", port, "--data", folder.path().to_str().unwrap()], "");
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

/// Plays until the server stops answering or the game ends, and returns the last view that was acknowledged.
fn play_on(server: &Server, game: &Game, mut view: Value, seed: u64) -> Value {
    let mut rng = fastrand::Rng::with_seed(seed);
    while let Some(legal) = rng.choice(view["legal"].as_array().unwrap()) {
        let bearer = format!("Bearer {}", game.token(view["turn"].as_str().unwrap()));
        let step = json!({"ply": plies(&view), "step": legal["uci"]}).to_string();
        let Some(answer) =
            server.try_to_ask("POST", &format!("{}/steps", game.path), &[("Authorization", &bearer)], &step)
        else {
            break;
        };
        assert_eq!(answer.status, 200, "{}", answer.text);
        view = answer.json;
    }
    view
}

/// Lets all games run until `interrupt` has returned and the server is killed.
fn under_load(server: &Server, games: &[Game], interrupt: impl FnOnce()) -> Vec<Value> {
    let views: Vec<_> = games.iter().map(|game| server.view(game)).collect();
    thread::scope(|scope| {
        let players: Vec<_> = (0..)
            .zip(games.iter().zip(views))
            .map(|(seed, (game, view))| scope.spawn(move || play_on(server, game, view, seed)))
            .collect();
        interrupt();
        server.kill();
        players.into_iter().map(|player| player.join().unwrap()).collect()
    })
}

fn goes_on_from(later: &Value, earlier: &Value) -> bool {
    later["moves"].as_array().unwrap().starts_with(earlier["moves"].as_array().unwrap())
}

#[test]
fn no_acknowledged_move_is_lost_when_the_server_is_killed_under_load() {
    let mut server = Server::start();
    for round in 1..=6 {
        let games: Vec<_> = (0..8).map(|_| server.new_game(json!({}))).collect();
        let mut watcher = server.watch(&games[0]);
        let acknowledged = under_load(&server, &games, || drop(watcher.until(|view| plies(view) >= 3 * round)));
        server.restart();
        assert!(games.iter().zip(&acknowledged).all(|(game, seen)| goes_on_from(&server.view(game), seen)));
    }
}

#[test]
fn a_backup_taken_while_games_run_is_restored_whole() {
    let server = Server::start();
    let shelf = tempfile::tempdir().unwrap();
    let new_home = tempfile::tempdir().unwrap();
    let file = shelf.path().join("club backup.db").to_str().unwrap().to_owned();
    let games: Vec<_> = (0..4).map(|_| server.new_game(json!({}))).collect();
    let before: Vec<_> = games.iter().map(|game| server.play(game, "e4 e5")).collect();
    let quiet = server.new_game(json!({}));
    under_load(&server, &games, || {
        assert!(run(&["backup", &file, "--data", server.data()], "").out.contains("5 games"))
    });
    assert!(run(&["backup", &file, "--data", server.data()], "").err.contains("already there"));
    assert!(run(&["restore", &file, "--data", server.data()], "").err.contains("already holds a database"));

    assert_eq!(run(&["restore", &file, "--data", new_home.path().to_str().unwrap()], "").status, 0);
    let restored = Server::start_in(new_home, &[]);
    assert!(games.iter().zip(&before).all(|(game, seen)| goes_on_from(&restored.view(game), seen)));
    assert_eq!(plies(&restored.play(&quiet, "d4")), 1);
}

#[test]
fn a_mistyped_folder_gets_no_host_link_and_no_database() {
    let home = tempfile::tempdir().unwrap();
    let mistyped = home.path().join("clbu");
    let done = run(&["host-link", "--data", mistyped.to_str().unwrap()], "");
    assert_eq!((done.status, done.out.as_str(), done.err.contains("clbu"), mistyped.exists()), (1, "", true, false));
}

#[test]
fn a_watcher_sees_a_move_from_the_terminal_and_leaving_it_stops_the_clock() {
    let server = Server::start();
    let game = server.new_game(json!({"clock": {"seconds": 600}}));
    let mut watcher = server.watch(&game);
    run(&["play", "--continue", "--data", server.data()], "e4\ne5\n");
    assert_eq!(plies(&watcher.until(|view| view["clock"]["paused"] == true)), 2);
    assert!(run(&["play", "--continue", "--data", server.data()], "Nf3\n").out.contains("White moves the knight"));
}

#[test]
fn a_clock_does_not_run_down_while_no_move_can_be_saved() {
    let server = Server::start();
    let game = server.new_game(json!({"clock": {"seconds": 4}}));
    server.play(&game, "e4 e5");
    let database = rusqlite::Connection::open(server.folder.path().join("touchmove.db")).unwrap();
    database
        .execute_batch("CREATE TRIGGER broken BEFORE UPDATE ON games BEGIN SELECT raise(ABORT, 'no room'); END")
        .unwrap();
    assert_eq!(server.step(&game, "white", 2, "d4").status, 500);
    thread::sleep(Duration::from_millis(4_200));
    database.execute_batch("DROP TRIGGER broken").unwrap();
    assert_eq!(server.step(&game, "white", 2, "d4").json["result"], "*");
}
