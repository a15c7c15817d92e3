//! Game, board, library and rating are one fact.

use std::time::Duration;

use serde_json::{Value, json};

use crate::club::{Club, HOST, MATE, NOTHING, game_path, text};

fn anna_and_ben(club: &Club) -> Value {
    json!({"white": club.id("Anna"), "black": club.id("Ben")})
}

#[test]
fn a_game_that_loses_its_board_ends_and_says_why() {
    for words in ["wooden board", "changed the boards"] {
        let club = Club::of("Anna Ben");
        let (cup, game) = club.match_on_screens(json!({"clock": {"seconds": 600}}));
        club.play(&game, ["Anna", "Ben"], "e4 e5");
        let command = match words {
            "wooden board" => json!({"do": "venue", "round": 1, "players": anna_and_ben(&club), "venue": "wooden"}),
            _ => json!({"do": "swap", "round": 1, "player": club.id("Anna"), "other": club.id("Ben")}),
        };
        club.order(&cup, command).ok();
        let view = club.get(&game);
        assert!(text(&view["verdict"]["text"]).contains(words), "{}", view["verdict"]);
        assert_eq!(
            [&view["result"], &view["clock"]["running"], &club.board(&cup)["result"]],
            [&json!("*"), &NOTHING, &NOTHING]
        );
    }
}

#[test]
fn a_corrected_result_is_that_of_the_game_and_the_library_even_against_a_mate() {
    let mut club = Club::of("Anna Ben");
    let (cup, game) = club.match_on_screens(json!({}));
    club.play(&game, ["Anna", "Ben"], MATE);
    club.until(|| club.board(&cup)["result"] == "0-1");
    for (result, status, search) in [
        ("1-0", "The host has decided: Anna wins.", "1-0"),
        ("0-0", "The host has decided: both lose.", "*"),
        ("1/2-1/2", "The host has ended the game.", "1/2-1/2"),
    ] {
        club.order(&cup, json!({"do": "result", "round": 1, "players": anna_and_ben(&club), "result": result})).ok();
        assert_eq!(club.get(&game)["status"], status);
        club.restart();
        assert_eq!(club.get(&game)["result"], result);
        assert_eq!(club.get(&format!("/api/library?result={search}"))["games"][0]["result"], result);
        assert!(club.file(&format!("{game}/pgn")).contains(&format!("Result \"{result}\"")));
    }
}

#[test]
fn a_game_that_was_being_played_is_lost_by_leaving_rated_and_exported() {
    let club = Club::of("Anna Ben");
    let (cup, game) = club.match_on_screens(json!({}));
    club.play(&game, ["Anna", "Ben"], "e4 e5");
    club.order(&cup, json!({"do": "withdraw", "player": club.id("Anna")})).ok();
    assert_eq!([&club.board(&cup)["result"], &club.get(&game)["result"]], ["0-1"; 2]);
    assert_eq!(club.ratings()[0], ("Ben".into(), json!(1662), 1));
    assert!(club.file(&format!("{cup}/pgn")).contains("1. e4 e5 0-1"));
}

#[test]
fn black_gets_the_point_of_an_absent_white_only_by_coming() {
    for (comes, result, of_game) in [(false, "--", "0-0"), (true, "-+", "0-1")] {
        let club = Club::of("Anna Ben");
        let (cup, game) = club.match_on_screens(json!({"clock": {"seconds": 1}}));
        let mut seat = club.watch("Ben", &format!("{game}/live"));
        if comes {
            (seat.listener)(touchmove_app::request::Heard::Text(&club.token("Ben", &game, "black").unwrap()));
        }
        club.until(|| club.board(&cup)["result"] != NOTHING);
        assert_eq!(club.board(&cup)["result"], result);
        club.until(|| club.get(&game)["result"] == of_game);
    }
}

#[test]
fn neither_a_rematch_nor_a_game_in_which_one_side_never_moved_is_rated() {
    let club = Club::of("Anna Ben");
    for moves in ["resign", "e4 resign"] {
        club.play(&club.challenge("Anna", "Ben", json!({"rated": true})), ["Anna", "Ben"], moves);
    }
    assert_eq!(club.ratings(), []);
    let first = club.challenge("Anna", "Ben", json!({"rated": true}));
    club.play(&first, ["Anna", "Ben"], MATE);
    club.step("Anna", &first, "white", "offer:rematch").ok();
    club.step("Ben", &first, "black", "accept:rematch").ok();
    let [one, other] =
        ["Anna", "Ben"].map(|device| club.ask(device, "POST", &format!("{first}/rematch"), NOTHING).ok());
    assert_eq!(one["id"], other["id"]);
    club.play(&game_path(&one["id"]), ["Ben", "Anna"], MATE);
    assert_eq!(club.ratings()[0], ("Ben".into(), json!(1662), 1));
}

#[test]
fn there_is_no_help_beside_a_rated_game() {
    let club = Club::of("Anna Ben");
    let coached = json!({"computer": {"side": "black", "level": 1}, "coach": true});
    let earlier = game_path(&club.ask("Anna", "POST", "/api/games", coached.clone()).ok()["id"]);
    let token = club.token("Anna", &earlier, "white");
    let hints = || club.ask_with("Anna", token.clone(), "POST", &format!("{earlier}/coach/hints"), json!({"ply": 0}));
    let rated = club.challenge("Anna", "Ben", json!({"rated": true}));
    hints().refused(403, "Anna is in a game that counts for the rating");
    club.ask("Anna", "POST", "/api/games", coached).refused(403, "counts for the rating");
    club.play(&rated, ["Anna", "Ben"], MATE);
    hints().ok();
}

#[test]
fn there_is_no_help_while_a_rated_game_waits_for_the_opponent() {
    let club = Club::where_gone_after(Duration::ZERO, "Anna Ben");
    let rated = club.challenge("Anna", "Ben", json!({"rated": true}));
    club.play(&rated, ["Anna", "Ben"], "e4 e5 Nf3");
    let practise = || club.ask("Anna", "GET", "/api/practice/next", NOTHING);
    practise().refused(403, "counts for the rating");
    club.ask(HOST, "POST", &format!("{rated}/end"), json!({"result": "*"})).ok();
    practise().ok();
}

#[test]
fn our_own_trf_comes_back_with_its_clock_its_rules_and_unrated() {
    let club = Club::of("");
    let import = |file: String| {
        let imported = club.ask(HOST, "POST", "/api/tournaments/trf", file.into()).ok();
        assert_eq!(imported["warnings"], json!([]));
        format!("/api/tournaments/{}", text(&imported["id"]))
    };
    for clock in [json!({"seconds": 300, "increment": 2}), json!({"seconds": 300, "delay": 3})] {
        let plan = json!({"system": "swiss", "rounds": 2, "clock": clock, "rules": "tcg", "unrated": true});
        let cup = club.tournament(plan, "Anna Ben Cleo Dan");
        let file = club.file(&format!("{cup}/trf"));
        let copy = import(file.clone());
        assert_eq!(club.get(&copy)["plan"], club.get(&cup)["plan"]);
        assert_eq!(club.file(&format!("{copy}/trf")), file);
    }
    let foreign = club.file(&format!("{}/trf", club.tournament(json!({}), "Anna Ben"))) + "222 900+10\r\n";
    assert_eq!(club.get(&import(foreign))["plan"]["clock"]["increment"], 10.0);
}
