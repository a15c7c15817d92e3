//! A child has one running game, and nothing pulls them out of it.

use std::time::Duration;

use serde_json::json;

use crate::club::{Club, HOST, MATE, NOTHING, game_path, text};

#[test]
fn a_challenge_from_before_a_round_is_gone_in_it() {
    let club = Club::of("Anna Ben Cleo");
    let by_anna = club.offer("Anna", json!({}));
    let by_cleo = club.offer("Cleo", json!({}));
    club.match_on_screens(json!({}));
    club.ask("Cleo", "POST", &by_anna, NOTHING).refused(404, "no longer on offer");
    club.ask("Ben", "POST", &by_cleo, NOTHING).refused(409, "Ben still has a game in “Cup”");
    club.ask("Cleo", "POST", "/api/challenges", json!({"to": club.id("Anna")})).refused(409, "Anna still has a game");
    let invited = club.ask("Cleo", "POST", "/api/games", json!({"seat": "white"})).ok();
    let seats = format!("{}/seats", game_path(&invited["id"]));
    club.ask("Anna", "POST", &seats, json!({"invitation": invited["invitation"]}))
        .refused(409, "Anna still has a game");
}

#[test]
fn a_round_waits_for_a_game_in_the_room_which_the_host_can_end() {
    let mut club = Club::of("Anna Ben Cleo");
    let game = club.challenge("Anna", "Cleo", json!({"rated": true, "clock": {"seconds": 600}}));
    club.play(&game, ["Anna", "Cleo"], "e4 e5");
    let cup = club.tournament(json!({}), "Anna Ben");
    club.restart();
    club.start_round(&cup, 1).refused(409, "Anna is still in another game");

    let end = format!("{game}/end");
    club.ask("Anna", "POST", &end, json!({"result": "1-0"})).refused(403, "Only the host");
    club.ask(HOST, "POST", &end, json!({"result": "*"})).ok();
    assert_eq!(club.get(&game)["status"], "This game has ended without a result.");
    assert_eq!(club.ask(HOST, "POST", &end, json!({"result": "1-0"})).status, 409);
    assert_eq!(club.ratings(), []);
    club.start_round(&cup, 1).ok();
    let end = format!("{}/end", game_path(&club.board(&cup)["game"]));
    club.ask(HOST, "POST", &end, json!({"result": "*"})).refused(409, "belongs to a tournament");
}

#[test]
fn a_child_in_two_tournaments_plays_in_one_round_at_a_time() {
    let club = Club::of("Anna Ben Cleo");
    let (first, game) = club.match_on_screens(json!({"clock": {"seconds": 600}}));
    let second = club.tournament(json!({"clock": {"seconds": 600}}), "Anna Cleo");
    club.start_round(&second, 1).refused(409, "Anna still has a game in “Cup”");
    club.play(&game, ["Anna", "Ben"], MATE);
    club.until(|| club.get(&first)["stage"] == "between");
    club.start_round(&second, 1).ok();
}

#[test]
fn a_game_that_waits_keeps_nobody_and_its_clock_cannot_start_beside_another() {
    let club = Club::where_gone_after(Duration::ZERO, "Anna Ben Cleo");
    let timed = json!({"clock": {"seconds": 600}});
    let waiting = club.challenge("Anna", "Ben", timed.clone());
    club.play(&waiting, ["Anna", "Ben"], "e4");
    let running = club.challenge("Anna", "Cleo", timed);
    club.play(&running, ["Anna", "Cleo"], "d4 d5");
    club.step("Ben", &waiting, "black", "e5").refused(409, "Anna is still in another game");
    club.step("Cleo", &running, "black", "resign").ok();
    club.step("Ben", &waiting, "black", "e5").ok();
}

#[test]
fn a_child_finds_a_game_to_watch() {
    let club = Club::of("Anna Ben Cleo");
    let game = club.challenge("Anna", "Ben", json!({}));
    let listed = &club.room("Cleo")["games"][0];
    assert_eq!((game_path(&listed["id"]), text(&listed["players"]["black"]["name"])), (game.clone(), "Ben".into()));
    club.play(&game, ["Anna", "Ben"], MATE);
    assert_eq!(club.room("Cleo")["games"], json!([]));
}
