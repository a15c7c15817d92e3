//! A drop-in tournament, a simul and teams, in the room.

use serde_json::{Value, json};

use crate::club::{Answer, Club, HOST, MATE, NOTHING, game_path, items, text};

fn start(club: &Club, plan: Value, players: &str) -> String {
    let cup = club.tournament(plan, players);
    club.order(&cup, json!({"do": "start", "round": 1})).ok();
    cup
}

fn take_part(club: &Club, cup: &str, device: &str, playing: bool) -> Answer {
    club.ask(device, "PUT", &format!("{cup}/me"), json!({"playing": playing}))
}

fn game_of(club: &Club, device: &str) -> String {
    game_path(&club.room(device)["round"]["game"])
}

fn names(club: &Club, game: &str) -> [String; 2] {
    let view = club.get(game);
    ["white", "black"].map(|side| text(&view["players"][side]["label"]))
}

fn boards(club: &Club, cup: &str) -> Vec<Value> {
    items(&club.get(cup)["rounds"][0]["boards"]).to_vec()
}

#[test]
fn children_join_a_drop_in_tournament_themselves_and_the_next_game_follows_the_last_through_a_restart() {
    let mut club = Club::of("Anna Ben Cleo");
    let cup = start(&club, json!({"system": "drop-in", "venue": "screens"}), "");
    take_part(&club, &cup, "a nameless tablet", true).refused(403, "");
    ["Anna", "Ben", "Cleo"].iter().for_each(|child| drop(take_part(&club, &cup, child, true).ok()));
    club.ask("Anna", "POST", &format!("{cup}/commands"), json!({"do": "close", "closed": true})).refused(403, "host");
    club.ask("Anna", "GET", "/api/practice/next", NOTHING).refused(403, "in a tournament round");
    club.ask("Cleo", "GET", "/api/practice/next", NOTHING).ok();
    club.restart();

    take_part(&club, &cup, "Anna", false).ok();
    club.play(&game_of(&club, "Anna"), ["Anna", "Ben"], MATE);
    club.until(|| boards(&club, &cup).len() == 2);
    assert_eq!(names(&club, &game_of(&club, "Cleo")), ["Ben", "Cleo"]);
    assert_eq!(club.room("Anna")["round"], NOTHING);
    assert_eq!(club.ratings()[0], ("Ben".into(), json!(1662), 1));
    let csv = "\u{feff}Place,Name,Class,Points,Games\n1,Ben,,1,1\n2,Anna,,0,1\n2,Cleo,,0,0\n";
    assert_eq!(club.file(&format!("{cup}/csv")), csv);
    assert!(club.file(&format!("{cup}/pgn")).contains("Qh4# 0-1"));
    club.ask(HOST, "GET", &format!("{cup}/trf"), NOTHING).refused(409, "needs rounds");
}

#[test]
fn a_child_in_another_game_is_paired_only_when_that_ends_also_after_a_restart() {
    let mut club = Club::of("Anna Ben Cleo");
    let elsewhere = club.challenge("Anna", "Cleo", json!({"clock": {"seconds": 600}}));
    club.play(&elsewhere, ["Anna", "Cleo"], "e4 e5");
    let cup = start(&club, json!({"system": "drop-in"}), "Anna Ben");
    club.restart();
    assert_eq!(club.enter(&cup, json!([])).ok()["rounds"][0]["boards"], json!([]));
    club.step("Cleo", &elsewhere, "black", "resign").ok();
    club.until(|| !club.room("Ben")["round"]["game"].is_null());
    assert_eq!(game_of(&club, "Anna"), game_of(&club, "Ben"));
}

#[test]
fn the_giver_of_a_simul_is_called_to_the_board_that_has_waited_longest() {
    let mut club = Club::of("Gus Anna Ben Cleo");
    let cup = start(&club, json!({"system": "simul"}), "Gus Anna Ben Cleo");
    let [anna, ben, cleo] = ["Anna", "Ben", "Cleo"].map(|guest| game_of(&club, guest));
    let waiting =
        |club: &Club| items(&club.room("Gus")["round"]["waiting_games"]).iter().map(game_path).collect::<Vec<_>>();
    for game in [&anna, &ben, &cleo] {
        assert_eq!(game_of(&club, "Gus"), *game);
        club.step("Gus", game, "white", "e4").ok();
    }
    assert_eq!(waiting(&club), [""; 0]);
    club.step("Cleo", &cleo, "black", "e5").ok();
    club.step("Anna", &anna, "black", "c5").ok();
    assert_eq!(waiting(&club), [cleo.as_str(), &anna]);
    assert_eq!(club.room(HOST)["games"], json!([]));
    club.restart();
    assert_eq!(waiting(&club), [anna.as_str(), &cleo]);
    club.ask("Gus", "POST", "/api/challenges", json!({})).refused(409, "Gus still has a game");

    club.erase("Anna");
    assert_eq!(waiting(&club), [cleo.as_str()]);
    let view = club.order(&cup, json!({"do": "withdraw", "player": club.id("Gus")})).ok();
    assert_eq!((&view["stage"], &view["simul"]), (&json!("over"), &json!({"giver": "1", "guests": "1"})));
    assert_eq!(club.get(&cleo)["status"], "Gus has left the tournament, so Cleo wins.");
    assert_eq!((club.ask(HOST, "GET", &ben, NOTHING).status, club.ratings()), (404, vec![]));
}

#[test]
fn a_game_says_that_its_player_has_left_until_the_host_corrects_it() {
    let club = Club::of("Anna Ben");
    let (cup, game) = club.match_on_screens(json!({}));
    club.play(&game, ["Anna", "Ben"], "e4 e5");
    club.order(&cup, json!({"do": "withdraw", "player": club.id("Ben")})).ok();
    assert_eq!(club.get(&game)["status"], "Ben has left the tournament, so Anna wins.");
    let players = json!({"white": club.id("Anna"), "black": club.id("Ben")});
    club.order(&cup, json!({"do": "result", "round": 1, "players": players, "result": "0-1"})).ok();
    assert_eq!(club.get(&game)["status"], "The host has decided: Ben wins.");
}

#[test]
fn the_teams_of_a_tournament_that_is_over_stay_when_classes_move_up_and_an_erased_child_leaves_theirs() {
    let mut club = Club::of("");
    let cup = club.tournament(json!({"system": "swiss", "rounds": 1, "teams": true}), "");
    club.enter(&cup, json!([{"name": "Anna", "class": "3a"}, {"name": "Ben", "class": "Wombats"}])).ok();
    club.start_round(&cup, 1).ok();
    let players = json!({"white": club.id("Anna"), "black": club.id("Ben")});
    club.order(&cup, json!({"do": "result", "round": 1, "players": players, "result": "1-0"})).ok();
    club.ask(HOST, "PATCH", &format!("/api/players/{}", club.id("Anna")), json!({"class": "4a"})).ok();
    club.erase("Ben");
    assert!(!club.is_on_disk("Wombats"));
    club.restart();
    let team = json!({"name": "3a", "place": 1, "players": 1, "games": 1, "points": "1", "percent": 100});
    assert_eq!(club.get(&cup)["teams"], json!([team]));
}
