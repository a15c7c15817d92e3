//! Exercises that the host makes in the page, and lesson files that pass between teachers.

use std::fs;

use serde_json::{Value, json};

use crate::club::{Club, HOST, NOTHING, items, text};

const BACK_RANK: &str = "6k1/5ppp/8/8/8/8/8/R5K1 w";
const FORK: &str = "r3k3/7p/8/1N6/8/8/2B5/4K3 w - - 0 1";
const FILES: &str = "/api/own-lessons";

impl Club {
    pub fn add_exercise(&self, lesson: Value, title: &str, draft: Value) -> crate::club::Answer {
        self.ask(HOST, "POST", "/api/own-exercises", json!({"lesson": lesson, "title": title, "draft": draft}))
    }
}

#[test]
fn a_draft_gets_a_goal_that_fits_and_its_solution_or_the_reason_why_it_has_none() {
    let club = Club::of("");
    let check = |draft| club.ask(HOST, "POST", "/api/own-exercises/check", draft).ok();
    let task = |draft| check(draft)["solution"]["task"].clone();
    assert_eq!(check(json!({"fen": BACK_RANK}))["solution"]["text"], "Ra8#");
    assert_eq!(task(json!({"fen": "7k/8/8/8/8/8/R7/1R4K1 w"})), "Give checkmate in 2 moves.");
    assert_eq!(task(json!({"fen": FORK})), "Win 5 points or more.");
    assert_eq!(task(json!({"fen": FORK, "answers": ["b5c7"]})), "Find the best move.");
    assert_eq!(task(json!({"fen": "8/8/8/8/8/8/8/N7 w", "squares": ["c5"]})), "Collect all the stars.");
    for (draft, fault) in [
        (json!({"fen": "8/8/8/8/8/8/8/N7 w"}), "get a star"),
        (json!({"fen": "8/8/8/8/8/8/8/B7 w", "squares": ["a2"]}), "cannot reach this goal"),
        (json!({"fen": "8/p7/8/8/8/8/8/R7 w", "goal": "mate"}), "needs a white and a black king"),
        (json!({"fen": "8/8/8/8/3Kk3/8/8/R7 w", "goal": "check"}), "king"),
        (json!({"fen": "k7/p7/8/8/8/8/P7/K7 w", "goal": "mate"}), "cannot force checkmate"),
    ] {
        let checked = check(draft.clone());
        assert!(text(&checked["fault"]).contains(fault) && checked["solution"].is_null(), "{checked}");
        club.add_exercise(NOTHING, "Unsound", draft).refused(400, fault);
    }
    assert_eq!(club.get(FILES), json!([]));
}

#[test]
fn a_lesson_from_the_page_is_a_file_on_the_path_and_passes_to_a_colleague() {
    let club = Club::of("Anna");
    let task = "Say \"mate\" \\ „Matt“\n[[exercise]] # it's <b>";
    let made = club.add_exercise(NOTHING, "../Rook", json!({"fen": BACK_RANK, "task": task})).ok();
    assert_eq!([&made["id"], &made["exercises"][0]["task"]], ["rook-2", &task.replace('\n', " ")]);
    for fen in [FORK, "6k1/5ppp/8/8/8/8/8/1R4K1 w"] {
        club.add_exercise(made["id"].clone(), "", json!({"fen": fen})).ok();
    }
    let solve =
        |number, step| club.ask("Anna", "POST", &format!("/api/lessons/rook-2/{number}"), json!({"step": step}));
    assert_eq!(solve(3, "Rb8").ok()["stars"], 3);
    club.ask(HOST, "DELETE", &format!("{FILES}/rook-2/2"), NOTHING).ok();
    assert_eq!(club.ask("Anna", "GET", "/api/lessons/rook-2", NOTHING).ok()["card"]["earned"], json!([0, 3]));

    let file = club.file(&format!("{FILES}/rook-2"));
    assert_eq!(fs::read_to_string(club.folder.path().join("lessons/rook-2.toml")).unwrap(), file);
    let colleague = Club::of("");
    for _ in 0..2 {
        colleague.ask(HOST, "POST", FILES, file.clone().into()).ok();
    }
    assert_eq!(colleague.get(FILES), club.get(FILES));
    club.ask(HOST, "DELETE", &format!("{FILES}/rook-2"), NOTHING).ok();
    club.ask("Anna", "GET", "/api/lessons/rook-2", NOTHING).refused(404, "lesson");
}

#[test]
fn a_text_from_a_word_processor_gives_the_clean_lesson_or_names_its_fault() {
    let clean =
        "title = \"Anna’s mate\"\n[[exercise]]\ngoal = \"mate\"\nwhite = \"Kg1 Ra1\"\nblack = \"Kg8 f7 g7 h7\"\n";
    let typed = "\u{feff}Title\u{a0}= “Anna’s mate”\r[[exercise]]\u{b}Goal = „mate“\u{2028}\
                 White = “Kg1\u{a0}Ra1”\r\nBlack = “Kg8 f7 g7 h7”";
    let [one, other] = [Club::of(""), Club::of("")];
    let paste = |club: &Club, text: &str| club.ask(HOST, "POST", FILES, text.into());
    assert_eq!(paste(&one, typed).ok(), paste(&other, clean).ok());
    let longer =
        one.add_exercise(json!("anna-s-mate"), "", json!({"fen": FORK, "task": "A \"fork\", it's there"})).ok();
    assert_eq!(longer["exercises"][1]["task"], "A \"fork\", it's there");

    paste(&one, &typed.replace("Ra1", "Rz1")).refused(400, "Line 4");
    paste(&one, "PK\u{3}\u{4}word/document.xml").refused(400, "word processor");
    paste(&one, &"#".repeat(100_001)).refused(400, "100 kB");
    one.ask(HOST, "PUT", &format!("{FILES}/anna-s-mate"), "title = 1".into()).refused(400, "Nothing was saved");
    assert_eq!(items(&one.get(FILES)), [longer]);
}

#[test]
fn only_the_host_makes_reads_or_changes_lesson_files() {
    let club = Club::of("Anna");
    let made = club.add_exercise(NOTHING, "Mate", json!({"fen": BACK_RANK})).ok();
    let routes = "GET own-lessons,POST own-lessons,GET own-lessons/mate,PUT own-lessons/mate,DELETE own-lessons/mate,\
                  DELETE own-lessons/mate/1,POST own-exercises,POST own-exercises/check";
    for (method, path) in routes.split(',').map(|route| route.split_once(' ').unwrap()) {
        club.ask("Anna", method, &format!("/api/{path}"), NOTHING).refused(403, "Only the host");
    }
    assert_eq!(items(&club.get(FILES)), [made]);
}
