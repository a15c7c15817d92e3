//! The demonstration board, as the host and the tablets see it.

use serde_json::{Value, json};

use crate::club::{Answer, Club, GERMAN, HOST, MATE, NOTHING, items, text};

pub const BOARD: &str = "/api/demonstration";
const PAWNS: &str = "8/3p4/8/4P3/8/8/8/8 b";

impl Club {
    pub fn demonstrate(&self, command: Value) -> Answer {
        self.ask(HOST, "POST", BOARD, command)
    }

    fn put_up(&self, kind: &str, id: &str) -> Value {
        self.demonstrate(json!({"do": "open", "material": {"kind": kind, "id": id}})).ok()["view"].clone()
    }

    fn order_board(&self, command: &str, key: &str, value: Value) -> Value {
        self.demonstrate(json!({"do": command, key: value})).ok()["view"].clone()
    }

    fn go(&self, to: &str) -> Value {
        self.order_board("go", "to", json!(to))
    }

    pub fn would_play(&self, device: &str, step: &str) -> Answer {
        let answer = json!({"fen": self.get(BOARD)["fen"], "step": step});
        self.ask(device, "POST", &format!("{BOARD}/answer"), answer)
    }

    pub fn board_on(&self, device: &str) -> Value {
        self.ask(device, "GET", BOARD, NOTHING).ok()
    }
}

fn pieces(view: &Value) -> String {
    text(&view["fen"]).split(' ').next().unwrap().to_owned()
}

#[test]
fn any_board_may_stand_and_either_side_may_move_by_the_rules() {
    let club = Club::of("");
    let play = |step: &str| club.demonstrate(json!({"do": "move", "step": step})).ok();
    club.put_up("fen", PAWNS);
    play("d5");
    assert_eq!(pieces(&play("exd6")["view"]), "8/8/3P4/8/8/8/8/8");
    assert_eq!(play("d7")["view"]["fen"], "8/3P4/8/8/8/8/8/8 w - - 0 1");
    assert_eq!(play("d7d6")["refused"]["reason"], "pawn-backward");

    club.put_up("fen", "r3k3/8/8/8/8/8/8/4K2R w");
    assert_eq!(pieces(&play("O-O-O")["view"]), "2kr4/8/8/8/8/8/8/4K2R");
    assert_eq!(play("c8c6")["refused"]["reason"], "wrong-shape");
    assert_eq!(pieces(&play("O-O")["view"]), "2kr4/8/8/8/8/8/8/5RK1");

    club.put_up("fen", "P6n/8/8/8/3KK3/8/8/K6p w");
    assert_eq!(club.order_board("reach", "from", json!("h8"))["reach"]["squares"], json!(["g6", "f7"]));
    club.put_up("fen", "8/8/8/8/8/8/8/8");
    club.demonstrate(json!({"do": "ask"})).refused(409, "no move");
    club.demonstrate(json!({"do": "set-up", "fen": "8/8/8"})).refused(400, "3");
}

#[test]
fn a_try_and_a_change_of_the_board_lead_back_to_the_game_which_names_no_child() {
    let club = Club::of("Zephyrine Ben");
    let game = club.challenge("Zephyrine", "Ben", json!({}));
    club.play(&game, ["Zephyrine", "Ben"], MATE);
    let start = club.put_up("game", game.rsplit('/').next().unwrap());
    assert_eq!((&start["title"], &start["presenter"]["can_go_back"]), (&json!("A game"), &json!(false)));
    assert_eq!(club.order_board("move", "step", json!("f3"))["headline"], "1. f3");
    let ring = json!([{"colour": "red", "from": "e1", "to": "e1"}]);
    club.order_board("draw", "shapes", ring.clone());
    assert_eq!(club.order_board("move", "step", json!("d5"))["shapes"], json!([]));
    for fen in ["8/8/8/8/8/8/8/N7 w", "8/8/8/8/8/8/8/NN6 w"] {
        club.order_board("set-up", "fen", json!(fen));
    }
    assert_eq!(club.go("back")["headline"], "d5");
    assert_eq!(club.go("back")["shapes"], ring);
    assert_eq!(club.go("on")["headline"], "1... e5");
    assert_eq!(club.go("far-on")["text"], "Black moves the queen from d8 to h4. Checkmate!");
    assert_eq!(club.go("far-back")["fen"], start["fen"]);
    club.erase("Zephyrine");
    assert!(!club.is_on_disk("Zephyrine"));
}

#[test]
fn the_hosts_own_game_brings_the_comments_and_arrows_of_its_main_line() {
    let club = Club::of("");
    let pgn = "[Event \"Centre\"]\n\n1. e4 (1. d4 {Other} d5) 1... e5 {Both hold it. [%cal Rd1h5]} *";
    club.ask(HOST, "POST", "/api/library", pgn.into()).ok();
    let title = club.put_up("game", &text(&club.get("/api/library")["games"][0]["id"]))["title"].clone();
    let end = club.go("far-on");
    assert_eq!([&title, &end["text"], &end["shapes"][0]["to"]], ["Centre", "Both hold it.", "h5"]);
}

#[test]
fn a_lesson_shows_each_task_before_its_solution_in_the_language_of_each_tablet() {
    let club = Club::of("");
    let file = "title.en = 'Jumps'\ntitle.de = 'Sprünge'\n\
                [[exercise]]\ngoal = 'stars'\nwhite = 'Na1'\nsquares = 'b3 c5'\n\
                [[exercise]]\ngoal = 'reach'\nblack = 'Nh8'\nturn = 'black'\nsquares = 'h8'\n";
    club.ask(HOST, "POST", "/api/own-lessons", file.into()).ok();
    let first = club.put_up("lesson", "jumps");
    assert_eq!([&first["headline"], &first["text"]], ["Exercise 1 of 2", "Collect all the stars."]);
    assert_eq!([&first["stars"], &club.go("on")["stars"]], [&json!(["b3", "c5"]), &json!(["c5"])]);
    assert_eq!(club.go("far-on")["near"], "black");
    assert_eq!(club.go("on")["text"], "g6, f7");
    club.order_board("tablets", "on", json!(true));
    let german = club.board_on(GERMAN);
    assert_eq!([&german["title"], &german["headline"]], ["Sprünge", "Die Lösung"]);
}

#[test]
fn a_theme_gives_puzzles_that_end_as_they_promise() {
    let club = Club::of("");
    assert_eq!(club.put_up("theme", "mate-in-1")["headline"], "Find checkmate in one move");
    assert!(text(&club.go("on")["text"]).ends_with("Checkmate!"));
    let puzzle = club.get("/api/practice/next?theme=fork")["puzzle"].clone();
    let shown = club.put_up("puzzle", &text(&puzzle["id"]));
    assert_eq!([&shown["fen"], &shown["near"]], [&puzzle["turn"]["last"]["fen"], &puzzle["side"]]);
    club.demonstrate(json!({"do": "open", "material": {"kind": "theme", "id": "forks"}})).refused(404, "forks");
}

#[test]
fn the_wall_counts_the_answers_and_a_tablet_sees_only_its_own() {
    let club = Club::of("Anna Ben");
    club.would_play("Anna", "e4").refused(409, "over");
    club.demonstrate(json!({"do": "ask"})).ok();
    let unanswered = club.board_on("Ben");
    for (device, step) in [("Anna", "a3"), ("Anna", "e4"), ("nameless", "e2e4"), ("another", "Nf3")] {
        club.would_play(device, step).ok();
    }
    assert_eq!(club.would_play("Ben", "e7e5").ok()["refused"]["reason"], "not-your-piece");
    let hidden = club.get(BOARD)["presenter"].clone();
    assert_eq!([&hidden["answered"], &hidden["answers"]], [&json!(3), &NOTHING]);

    let answers = json!([
        {"written": "e4", "way": {"from": "e2", "to": "e4"}, "count": 2},
        {"written": "Nf3", "way": {"from": "g1", "to": "f3"}, "count": 1},
    ]);
    assert_eq!(club.demonstrate(json!({"do": "reveal"})).ok()["view"]["presenter"]["answers"], answers);
    assert_eq!(club.board_on("Ben"), unanswered);
    assert_eq!(club.board_on("another")["my_answer"], answers[1]);

    assert_eq!(club.order_board("move", "step", json!("e4"))["is_asking"], false);
    club.would_play("Ben", "e5").refused(409, "over");
    assert_eq!(club.go("back")["presenter"]["answers"], answers);
    assert_eq!(club.demonstrate(json!({"do": "ask"})).ok()["view"]["presenter"]["answered"], 0);
}

#[test]
fn tablets_see_the_board_only_while_the_host_shows_it_and_also_after_a_restart() {
    let mut club = Club::of("Anna");
    club.put_up("fen", PAWNS);
    let mut tablet = club.watch("Anna", &format!("{BOARD}/live"));
    assert_eq!([club.hear(&mut tablet), club.room("Anna")["demonstration"].clone()], [NOTHING; 2]);
    for command in [json!({"do": "tablets", "on": true}), json!({"do": "reveal"}), json!({"do": "flip"})] {
        club.ask("Anna", "POST", BOARD, command).refused(403, "Only the host");
    }
    assert_eq!(club.order_board("tablets", "on", json!(true))["presenter"]["tablets"], 1);
    let shown = club.hear(&mut tablet);
    assert_eq!((pieces(&shown), items(&shown["legal"]).len()), ("8/3p4/8/4P3/8/8/8/8".to_owned(), 0));
    drop(tablet);

    club.restart();
    assert_eq!((club.board_on("late"), &club.room("late")["demonstration"]), (shown.clone(), &json!(1)));
    let store = rusqlite::Connection::open(club.folder.path().join("touchmove.db")).unwrap();
    store.execute("UPDATE demonstration SET changed_at = changed_at - 86400", []).unwrap();
    club.restart();
    assert_eq!([club.board_on("Anna"), club.room("Anna")["demonstration"].clone()], [NOTHING; 2]);
    assert_eq!(club.get(BOARD)["fen"], shown["fen"]);
}
