//! Erasing removes that child, and touches nobody else.

use rusqlite::Connection;
use serde_json::json;

use crate::club::{Club, HOST, MATE, NOTHING, game_path, items};

#[test]
fn their_running_game_ends_and_they_do_not_win_it() {
    let club = Club::of("Anna Ben Cleo Dan");
    let timed = json!({"rated": true, "clock": {"seconds": 600}});
    let in_room = club.challenge("Cleo", "Dan", timed.clone());
    club.play(&in_room, ["Cleo", "Dan"], "e4 e5 Nf3");
    let (cup, at_board) = club.match_on_screens(timed);
    club.play(&at_board, ["Anna", "Ben"], "e4 e5 Nf3");
    club.erase("Cleo");
    club.erase("Anna");
    assert_eq!([&club.get(&in_room)["result"], &club.get(&in_room)["ending"]], ["*", "decision"]);
    assert_eq!([&club.get(&at_board)["result"], &club.board(&cup)["result"]], ["0-1", "-+"]);
    assert!(club.file(&format!("{cup}/pgn")).contains("Nf3"));
    assert_eq!(club.ratings(), []);
    club.challenge("Ben", "Dan", json!({}));
}

#[test]
fn their_typed_name_goes_and_the_games_of_others_at_their_screen_stay() {
    let club = Club::of("Zyxwv Ben");
    let at_one_screen = |device: &str, names| {
        let game = game_path(&club.ask(device, "POST", "/api/games", names).ok()["id"]);
        club.play(&game, [device; 2], MATE);
        game
    };
    let on_bens = at_one_screen("Ben", json!({"white": "Ben", "black": "ZYXWV"}));
    let with_ben = at_one_screen("Zyxwv", json!({"white": "Zyxwv", "black": "Ben"}));
    let of_others = at_one_screen("Zyxwv", json!({"white": "Cleo", "black": "Dan"}));
    let alone = at_one_screen("Zyxwv", json!({"white": "Zyxwv"}));
    assert_eq!(club.get("/api/library")["total"], 4);
    club.erase("Zyxwv");
    let labels = |game: &str| ["white", "black"].map(|side| club.get(game)["players"][side]["label"].clone());
    assert_eq!(
        [&on_bens, &with_ben, &of_others].map(|game| labels(game)),
        [["Ben", "Black"], ["White", "Ben"], ["Cleo", "Dan"]]
    );
    assert_eq!(club.ask(HOST, "GET", &alone, NOTHING).status, 404);
    assert!(!club.is_on_disk("Zyxwv"));
    assert_eq!(club.ask("Ben", "GET", "/api/library", NOTHING).ok()["total"], 2);
}

#[test]
fn their_name_leaves_the_log_once_a_backup_has_stopped_reading() {
    let club = Club::of("Zyxwv");
    let backup = Connection::open(club.folder.path().join("touchmove.db")).unwrap();
    backup.execute_batch("BEGIN; SELECT * FROM players").unwrap();
    club.erase("Zyxwv");
    backup.execute_batch("COMMIT").unwrap();
    club.until(|| !club.is_on_disk("Zyxwv"));
}

#[test]
fn erasing_two_leaves_the_rating_of_a_third() {
    let mut club = Club::of("Anna Ben Cleo");
    for pair in [["Anna", "Ben"], ["Ben", "Cleo"]] {
        club.play(&club.challenge(pair[0], pair[1], json!({"rated": true})), pair, MATE);
    }
    let cleo: Vec<_> = club.ratings().into_iter().filter(|line| line.0 == "Cleo").collect();
    club.erase("Anna");
    club.erase("Ben");
    club.restart();
    assert_eq!(club.ratings(), cleo);
}

#[test]
fn an_erased_player_cannot_come_back_to_a_tournament() {
    let club = Club::of("Anna Ben");
    let (cup, _) = club.match_on_screens(json!({}));
    club.erase("Anna");
    let former = &club.get(&cup)["entrants"][0];
    assert_eq!(former["is_erased"], true);
    club.enter(&cup, json!([former["person"]])).refused(404, "no such player");
    assert_eq!(items(&club.get("/api/players")["players"]).len(), 1);
}

#[test]
fn deleting_the_imports_of_anna_leaves_those_of_hannah() {
    let club = Club::of("");
    let pairs = [("Berg, Anna", "Tom"), ("Tom", "Anna Klein"), ("Hannah", "Annabel"), ("Anna Klein", "Tom Berg")];
    let file = pairs.map(|(white, black)| format!("[White \"{white}\"]\n[Black \"{black}\"]\n\n1. e4 *\n\n")).concat();
    club.ask(HOST, "POST", "/api/library", file.into()).ok();
    assert_eq!(club.get("/api/library/deletable?player=anna+berg")["games"], 1);
    assert_eq!(club.ask(HOST, "DELETE", "/api/library?player=Anna", NOTHING).ok()["games"], 3);
    assert_eq!(club.get("/api/library")["games"][0]["labels"]["white"], "Hannah");
}
