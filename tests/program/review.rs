//! `touchmove review`, and a review over HTTP.

use serde_json::{Value, json};

use crate::harness::{Answer, Server, run};

/// Short, and with mates, which end a search early.
const FOOLS_MATE: &str = "[White \"Anna\"]\n[Black \"Ben\"]\n\n1. f3 e5 2. g4 { Oops } Qh4# 0-1\n";
const BACK_RANK: &str = "4r1k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1";

fn from_position(fen: &str, moves: &str) -> String {
    format!("[SetUp \"1\"]\n[FEN \"{fen}\"]\n\n{moves} *\n\n")
}

fn lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Asks until the review is ready.
fn review(server: &Server, path: &str, cookie: &str) -> Answer {
    let ask = || server.ask("GET", &format!("{path}/review"), &[("Cookie", cookie)], "");
    std::iter::repeat_with(ask).find(|answer| answer.status != 202).unwrap()
}

fn stored_reviews(server: &Server) -> u32 {
    let store = rusqlite::Connection::open(server.folder.path().join("touchmove.db")).unwrap();
    store.query_row("SELECT count(*) FROM reviews", [], |row| row.get(0)).unwrap()
}

#[test]
fn json_has_a_line_for_each_game_and_goes_on_after_a_faulty_one() {
    let chess960 = format!("[Variant \"Chess960\"]\n{}", from_position("5k2/4p1p1/8/8/8/8/8/6KR w H - 0 1", "1. O-O+"));
    let input = [from_position(BACK_RANK, "1. Rd7"), "[Event \"?\"]\n\n1. e5 *\n\n".to_owned(), chess960].concat();
    let done = run(&["review", "-", "--json", "--lang", "en"], input);
    let [blunder, faulty, castling] = &lines(&done.out)[..] else { panic!("{}{}", done.out, done.err) };
    let entry = &blunder["moves"][0];
    assert_eq!([&entry["move"], &entry["verdict"], &entry["reason"]], ["d1d7", "blunder", "allows-mate"]);
    assert_eq!([&entry["reply"], &entry["motifs"]], [&json!(["e8e1"]), &json!(["mate", "back-rank-mate"])]);
    assert!(entry["text"].as_str().unwrap().starts_with("This allows checkmate with Re1#. Your king is shut in"));
    assert!(blunder["accuracy"]["white"].as_f64().unwrap() < 20.0 && blunder["accuracy"]["black"].is_null());
    assert!(faulty["error"].as_str().unwrap().starts_with("<stdin>:8:4: "), "{faulty}");
    assert_eq!((castling["moves"][0]["move"].as_str(), done.status), (Some("g1h1"), 1));
}

#[test]
fn json_names_the_opening_if_there_is_one() {
    let input = format!("{FOOLS_MATE}\n{}", from_position(BACK_RANK, "1. h3"));
    let games = lines(&run(&["review", "-", "--json", "--lang", "en"], input).out);
    assert_eq!(games[0]["opening"], json!({"eco": "A00", "name": "Barnes Opening: Fool's Mate"}));
    assert_eq!(games[1].get("opening"), Some(&Value::Null));
}

#[test]
fn a_person_is_told_what_decided_the_game_in_their_language() {
    let done = run(&["review", "-", "--lang", "de"], FOOLS_MATE);
    for part in [
        "Anna – Ben  0-1",
        "2. g4??  Grober Fehler (Anna",
        "Das lässt ein Matt mit Dh4# zu.",
        "Gute Züge",
        "Anna: Matt zugelassen",
    ] {
        assert!(done.out.contains(part), "{part} in {}", done.out);
    }
    assert_eq!((done.status, done.err.as_str()), (0, ""));
}

#[test]
fn only_the_player_who_is_named_is_called_you() {
    let game = "[White \"Müller, Anna\"]\n[Black \"Ben\"]\n\n1. e4 e5 2. Ba6 Nxa6 3. Nf3 Qg5 *\n";
    let yours = |player: &[&str]| {
        let done = run(&[&["review", "-", "--json", "--lang", "en"], player].concat(), game);
        let moves = &lines(&done.out)[0]["moves"];
        [2, 5].map(|ply| moves[ply]["text"].as_str().unwrap().contains("your "))
    };
    assert_eq!([yours(&[]), yours(&["--player", "anna müller"])], [[false, false], [true, false]]);
}

#[test]
fn annotated_pgn_keeps_the_games_comments_and_is_not_annotated_twice() {
    let annotate = |pgn: &str| run(&["review", "-", "--pgn", "--lang", "en"], pgn).out;
    let once = annotate(FOOLS_MATE);
    let flat = once.replace('\n', " ");
    for part in ["[Annotator \"Touchmove\"]", "g4 $4 { Oops", "[%eval #-1]", "[%cal Rd8h4,", "(2. g4 Qh4#)"] {
        assert!(flat.contains(part), "{part} in {once}");
    }
    assert_eq!(annotate(&once), once);
}

#[test]
fn no_game_and_a_game_that_is_too_long_are_refused() {
    let refusal =
        |input: String| Some(run(&["review", "-", "--lang", "en"], input)).map(|done| (done.status, done.err));
    assert_eq!(refusal(String::new()), Some((1, "touchmove: There is no game in <stdin>.\n".to_owned())));
    let too_long = "<stdin>:1:1: This game is too long for a review, which takes up to 600 moves.\n";
    assert_eq!(refusal("Nf3 Nf6 Ng1 Ng8 ".repeat(301)), Some((1, too_long.to_owned())));
}

#[test]
fn a_game_is_reviewed_once_it_is_over_and_the_review_lasts_as_long_as_the_game() {
    let mut server = Server::start();
    let game = server.new_game(json!({"fen": BACK_RANK}));
    server.play(&game, "Rd7");
    assert_eq!(review(&server, &game.path, &game.cookie).status, 409);
    assert_eq!(server.get(&format!("{}/review/pgn", game.path)).status, 409);

    assert_eq!(server.step(&game, "black", 1, "Re1").status, 200);
    let first = review(&server, &game.path, &game.cookie).json;
    assert_eq!([&first["moments"], &first["credits"]], [&json!([0]), &json!([1])]);
    assert!(first["moves"][0]["text"].as_str().unwrap().contains("Your king"));
    assert!(review(&server, &game.path, "").json["moves"][0]["text"].as_str().unwrap().contains("The white king"));
    assert!(server.get(&format!("{}/review/pgn", game.path)).text.contains("1. Rd7 $4"));

    server.restart();
    let again = server.ask("GET", &format!("{}/review", game.path), &[("Cookie", &game.cookie)], "");
    assert_eq!((stored_reviews(&server), again.json), (1, first));
    assert_eq!(server.ask("DELETE", &game.path, &[("Cookie", &server.host())], "").status, 204);
    assert_eq!((stored_reviews(&server), review(&server, &game.path, "").status), (0, 404));
}

#[test]
fn an_imported_game_is_reviewed_only_for_those_who_may_see_it() {
    let server = Server::start();
    let host = server.host();
    let imported = server.ask("POST", "/api/library", &[("Cookie", &host)], &from_position(BACK_RANK, "1. Rd7 Re1#"));
    assert_eq!(imported.json["added"], 1);
    let blunder = &review(&server, "/api/library/1", &host).json["moves"][0];
    assert_eq!(blunder["verdict"], "blunder");
    assert!(blunder["text"].as_str().unwrap().contains("The white king"), "the host has not played it: {blunder}");
    assert_eq!((stored_reviews(&server), review(&server, "/api/library/1", "").status), (1, 404));
}
