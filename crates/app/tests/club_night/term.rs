//! A teacher sets work, sees who is stuck, and ends the year.

use std::fs;

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::club::{Answer, Club, HOST, MATE, NOTHING, game_path, items, text};

const OWN_LESSON: &str = "title.en = '=Jumps'\n[[exercise]]\ngoal = 'stars'\nwhite = 'Na1'\nsquares = 'b3'\n";

pub fn lesson(id: &str) -> Value {
    json!({"kind": "lesson", "lesson": id})
}

impl Club {
    /// Anna and Ben in 3a, Cleo in 4a.
    fn with_classes() -> Self {
        let club = Self::of("Anna Ben Cleo");
        for (name, class) in [("Anna", "3a"), ("Ben", "3a"), ("Cleo", "4a")] {
            club.ask(HOST, "PATCH", &format!("/api/players/{}", club.id(name)), json!({"class": class})).ok();
        }
        club
    }

    pub fn set_work(&self, work: Value) -> Answer {
        self.ask(HOST, "POST", "/api/assignments", work)
    }

    /// Such as "The rook 1/6".
    fn work(&self, device: &str) -> Vec<String> {
        let line = |card: &Value| {
            format!(
                "{} {}/{}",
                text(&card["assignment"]["title"]),
                card["progress"]["solved"],
                card["progress"]["count"]
            )
        };
        items(&self.ask(device, "GET", "/api/work", NOTHING).ok()["work"]).iter().map(line).collect()
    }

    fn try_steps(&self, device: &str, exercise: &str, steps: &str) {
        for step in steps.split(' ') {
            self.ask(device, "POST", &format!("/api/lessons/{exercise}"), json!({"step": step})).ok();
        }
    }

    fn next_puzzle(&self, device: &str, query: &str) -> Value {
        self.ask(device, "GET", &format!("/api/practice/next?{query}"), NOTHING).ok()["puzzle"].take()
    }

    fn try_puzzle(&self, device: &str, puzzle: &Value, attempt: &Value) -> Value {
        let path = format!("/api/puzzles/{}/tries", text(&puzzle["id"]));
        self.ask(device, "POST", &path, json!({"found": 0, "attempt": attempt})).ok()
    }

    fn solve_mate_in_one(&self, device: &str, difficulty: &str) {
        let puzzle = self.next_puzzle(device, &format!("theme=mate-in-1&difficulty={difficulty}"));
        let arrow = &items(&puzzle["turn"]["hints"]).last().unwrap()["marks"]["arrows"][0];
        let is_hinted = |legal: &&Value| text(&legal["uci"]).starts_with(&(text(&arrow["from"]) + &text(&arrow["to"])));
        let mut hinted = items(&puzzle["turn"]["legal"]).iter().filter(is_hinted);
        assert!(hinted.any(|legal| self.try_puzzle(device, &puzzle, &legal["uci"])["outcome"] == "solved"));
    }

    fn stuck(&self, name: &str) -> Answer {
        self.ask(HOST, "GET", &format!("/api/players/{}/stuck", self.id(name)), NOTHING)
    }

    fn new_year(&self, mut year: Value) -> Value {
        year["roster_version"] = self.room(HOST)["roster_version"].take();
        year
    }

    fn classes(&self) -> Vec<String> {
        let line = |person: &Value| format!("{} {}", text(&person["name"]), text(&person["class"]));
        items(&self.get("/api/players")["players"]).iter().map(line).collect()
    }

    fn rows(&self, table: &str) -> u32 {
        let stored = Connection::open(self.folder.path().join("touchmove.db")).unwrap();
        stored.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0)).unwrap()
    }

    fn write_lesson(&self) -> std::path::PathBuf {
        let file = self.folder.path().join("lessons/jumps.toml");
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(&file, OWN_LESSON).unwrap();
        self.get("/api/lessons/jumps");
        file
    }
}

#[test]
fn a_child_has_the_work_of_everybody_of_their_class_and_their_own_with_the_latest_first() {
    let mut club = Club::with_classes();
    let version = club.room("Anna")["work_version"].clone();
    club.set_work(json!({"to": "everybody", "tasks": [lesson("pawn")]})).ok();
    club.set_work(json!({"to": {"class": "3a"}, "tasks": [lesson("rook"), lesson("bishop")]})).ok();
    club.set_work(json!({"to": {"player": club.id("Ben")}, "tasks": [lesson("queen")]})).ok();
    assert_ne!(club.room("Anna")["work_version"], version);
    club.try_steps("Anna", "rook/1", "Re7");
    club.restart();
    assert_eq!(club.work("Anna"), ["The rook 1/6", "The bishop 0/6", "The pawn 0/6"]);
    assert_eq!(club.work("Ben"), ["The queen 0/6", "The rook 0/6", "The bishop 0/6", "The pawn 0/6"]);
    assert_eq!([club.work("Cleo"), club.work("nameless")], [["The pawn 0/6"]; 2]);
    assert_eq!(club.work(HOST), [""; 0]);

    club.set_work(json!({"to": "everybody", "tasks": [lesson("pawn")]})).ok();
    let bishop = club.get("/api/class")["assignments"][3]["id"].take();
    club.ask(HOST, "DELETE", &format!("/api/assignments/{bishop}"), NOTHING).ok();
    assert_eq!(club.work("Anna"), ["The pawn 0/6", "The rook 1/6"]);
    assert_eq!(items(&club.get("/api/class?class=4a")["assignments"]).len(), 1);
}

#[test]
fn only_puzzles_of_the_theme_and_level_count_and_only_from_when_they_were_set() {
    let club = Club::of("Anna");
    let puzzles = |theme, difficulty| json!({"kind": "puzzles", "theme": theme, "difficulty": difficulty, "count": 2});
    club.solve_mate_in_one("Anna", "easy");
    let tasks = [puzzles("mate-in-1", "easy"), puzzles("mate-in-1", "medium"), puzzles("mate-in-2", "easy")];
    club.set_work(json!({"to": "everybody", "tasks": tasks})).ok();
    club.solve_mate_in_one("Anna", "easy");
    assert_eq!(club.work("Anna"), ["Checkmate in one 1/2", "Checkmate in one 0/2", "Checkmate in two 0/2"]);
    club.solve_mate_in_one("Anna", "easy");
    club.solve_mate_in_one("Anna", "easy");
    assert_eq!(club.work("Anna")[0], "Checkmate in one 2/2");
}

#[test]
fn a_teachers_own_lesson_is_work_for_as_long_as_its_file_is_there() {
    let club = Club::of("Anna");
    let file = club.write_lesson();
    club.set_work(json!({"to": "everybody", "tasks": [lesson("jumps")]})).ok();
    club.try_steps("Anna", "jumps/1", "a1a2 a1a3 a1a4");
    assert_eq!(club.work("Anna"), ["=Jumps 0/1"]);
    assert_eq!(club.stuck("Anna").ok()["title"], "=Jumps, exercise 1");
    fs::remove_file(file).unwrap();
    assert_eq!(club.work("Anna"), [""; 0]);
    let class = club.get("/api/class");
    assert_eq!([&class["assignments"][0]["is_missing"], &class["children"][0]["stuck"]], [&json!(true), &NOTHING]);
}

#[test]
fn work_that_cannot_be_done_is_refused_with_its_cause() {
    let club = Club::with_classes();
    let set = |task: Value| club.set_work(json!({"to": "everybody", "tasks": [lesson("rook"), task]}));
    set(lesson("roock")).refused(404, "roock");
    set(json!({"kind": "puzzles", "theme": "spoon", "count": 5})).refused(404, "spoon");
    set(json!({"kind": "puzzles", "count": 0})).refused(400, "1 to 50 puzzles");
    club.set_work(json!({"to": "everybody", "tasks": []})).refused(400, "1 to 20 tasks");
    for (key, status, words) in [("class", 404, "9z"), ("player", 404, "no such player"), ("klass", 400, "klass")] {
        club.set_work(json!({"to": {key: "9z"}, "tasks": [lesson("rook")]})).refused(status, words);
    }
    club.set_work(json!({"to": {"class": " "}, "tasks": [lesson("rook")]})).refused(404, "Nobody is in a class");
    assert_eq!(club.rows("assignments"), 0);
}

#[test]
fn a_child_who_fails_five_times_comes_first_with_the_position_and_what_they_tried() {
    let mut club = Club::with_classes();
    club.set_work(json!({"to": "everybody", "tasks": [lesson("rook")]})).ok();
    let mut live = club.watch(HOST, "/api/class/live?class=3a");
    assert_eq!(club.hear(&mut live)["children"][0]["person"]["name"], "Anna");
    club.try_steps("Ben", "rook/1", "e2f3 e2d3 e2g4 e2f3 e2c4");
    let children = club.hear(&mut live)["children"].take();
    assert_eq!([&children[0]["person"]["name"], &children[0]["stuck"]["wrong_tries"]], [&json!("Ben"), &json!(5)]);
    assert_eq!([&children[0]["work"][0]["wrong_tries"], &children[1]["work"][0]["wrong_tries"]], [5, 0]);
    drop(live);

    club.restart();
    let stuck = club.stuck("Ben").ok();
    assert_eq!(stuck["title"], "The rook, exercise 1");
    assert_eq!(stuck["tried"], json!(["Re2-f3", "Re2-d3", "Re2-g4", "Re2-f3", "Re2-c4"]));
    assert_eq!(stuck["marks"]["arrows"][0], json!({"from": "e2", "to": "f3"}));
    assert!(text(&stuck["fen"]).starts_with("8/8/8/8/8/8/4R3/8") && text(&stuck["solution"]).contains("e7"), "{stuck}");
    club.stuck("Anna").refused(404, "not stuck");

    club.ask(HOST, "DELETE", &format!("/api/players/{}/stuck", club.id("Ben")), NOTHING).ok();
    club.try_steps("Ben", "rook/1", "e2f3 e2f3");
    club.stuck("Ben").refused(404, "not stuck");
    assert_eq!(club.get("/api/progress")["learners"][1]["wrong_tries"][0], 7);
    club.try_steps("Ben", "rook/1", "e2f3");
    club.stuck("Ben").ok();
    club.try_steps("Ben", "rook/1", "Re7");
    club.stuck("Ben").refused(404, "not stuck");
}

#[test]
fn wrong_answers_squares_and_puzzles_show_too_and_follow_a_child_who_gives_a_name() {
    let mut club = Club::of("Ben Cleo");
    club.try_steps("tablet", "knight/4", "1 1 1");
    club.arrive("tablet", "Anna");
    assert_eq!(club.stuck("Anna").ok()["tried"], json!(["On light", "On light", "On light"]));
    club.try_steps("Ben", "rook/3", "h7 g7 f7");
    assert_eq!(club.stuck("Ben").ok()["marks"]["crosses"], json!(["h7", "g7", "f7"]));

    let puzzle = club.next_puzzle("Cleo", "theme=mate-in-1");
    let hinted = &items(&puzzle["turn"]["hints"]).last().unwrap()["marks"]["arrows"][0];
    let wrong = items(&puzzle["turn"]["legal"]).iter().find(|legal| legal["from"] != hinted["from"]).unwrap();
    for _ in 0..3 {
        assert_eq!(club.try_puzzle("Cleo", &puzzle, &wrong["uci"])["outcome"], "wrong");
    }
    let stuck = club.stuck("Cleo").ok();
    assert_eq!([&stuck["fen"], &stuck["near"]], [&puzzle["turn"]["last"]["fen"], &puzzle["side"]]);
    assert_eq!(stuck["marks"]["arrows"][2]["from"], wrong["from"]);
    club.solve_mate_in_one("Cleo", "easy");
    club.stuck("Cleo").refused(404, "not stuck");
}

#[test]
fn a_childs_device_can_do_nothing_of_the_hosts_and_sees_no_other_childs_work() {
    let club = Club::with_classes();
    let ben = club.id("Ben");
    club.set_work(json!({"to": {"player": ben}, "tasks": [lesson("rook")]})).ok();
    club.try_steps("Ben", "rook/1", "e2f3 e2f3 e2f3");
    let before = club.get("/api/class");
    for (method, path, body) in [
        ("POST", "assignments".to_owned(), json!({"to": "everybody", "tasks": [lesson("pawn")]})),
        ("DELETE", "assignments/1".to_owned(), NOTHING),
        ("GET", "class".to_owned(), NOTHING),
        ("GET", "class/live".to_owned(), NOTHING),
        ("GET", format!("players/{ben}/stuck"), NOTHING),
        ("DELETE", format!("players/{ben}/stuck"), NOTHING),
        ("GET", "progress".to_owned(), NOTHING),
        ("GET", "progress/csv".to_owned(), NOTHING),
        ("GET", format!("my-chess?player={ben}"), NOTHING),
        ("POST", "new-year".to_owned(), club.new_year(json!({"leaving": ["3a"]}))),
    ] {
        for device in ["Anna", "nameless"] {
            club.ask(device, method, &format!("/api/{path}"), body.clone()).refused(403, "Only the host");
        }
    }
    assert_eq!(club.ask("Anna", "GET", &format!("/api/work?player={ben}"), NOTHING).ok(), json!({"work": []}));
    assert_eq!(club.get("/api/class"), before);
    club.ask("Ben", "POST", "/api/players", json!({"name": "Next on the tablet"})).ok();
    assert_eq!(club.work("Ben"), [""; 0]);
}

#[test]
fn the_term_has_each_childs_lessons_puzzles_games_and_mistake_and_its_file_has_no_formula() {
    let club = Club::of("=Anna Ben");
    club.write_lesson();
    club.set_work(json!({"to": "everybody", "tasks": [lesson("jumps"), lesson("rook")]})).ok();
    club.try_steps("=Anna", "jumps/1", "Nb3");
    club.try_steps("=Anna", "rook/1", "e2f3 e2f3");
    club.solve_mate_in_one("=Anna", "easy");
    for _ in 0..5 {
        club.play(&club.challenge("=Anna", "Ben", json!({})), ["=Anna", "Ben"], MATE);
    }
    assert_eq!(club.get("/api/progress")["learners"][0]["unsearched"], 5);
    let search = format!("/api/my-chess/search?player={}", club.id("=Anna"));
    while club.ask(HOST, "POST", &search, NOTHING).ok()["unsearched"] != 0 {}

    let file = club.file("/api/progress/csv");
    let lines: Vec<_> = file.lines().collect();
    assert!(lines[0].starts_with("\u{feff}Name,Class,Lessons finished,Stars,"), "{file}");
    assert!(lines[0].ends_with(",'=Jumps (solved of 1)"), "{file}");
    assert!(lines[1].starts_with("'=Anna,,1,3,,1,5,1,2,2,allowed a checkmate (5 of 5),0,,"), "{file}");
    assert!(lines[2].starts_with("Ben,,0,0,,0,5,0,2,0,,,,"), "{file}");
}

#[test]
fn erasing_a_child_erases_their_work_and_their_tries() {
    let club = Club::of("Anna");
    club.set_work(json!({"to": {"player": club.id("Anna")}, "tasks": [lesson("rook")]})).ok();
    club.try_steps("Anna", "rook/1", "Zyxwv");
    assert_eq!([club.rows("assignments"), club.rows("wrong_tries")], [1, 1]);
    club.erase("Anna");
    assert_eq!([club.rows("assignments"), club.rows("wrong_tries")], [0, 0]);
    assert!(!club.is_on_disk("Zyxwv"));
}

#[test]
fn at_the_end_of_the_year_one_class_leaves_and_another_takes_its_name_once() {
    let club = Club::with_classes();
    club.set_work(json!({"to": {"class": "3a"}, "tasks": [lesson("rook")]})).ok();
    club.set_work(json!({"to": {"class": "4a"}, "tasks": [lesson("fork")]})).ok();
    club.set_work(json!({"to": "everybody", "tasks": [lesson("pin")]})).ok();
    club.try_steps("Anna", "rook/1", "Re7");
    club.try_steps("Cleo", "rook/1", "e2f3");
    let begin = |year: Value| club.ask(HOST, "POST", "/api/new-year", year);
    begin(club.new_year(json!({"leaving": ["4a", "5a"]}))).refused(404, "5a");
    begin(club.new_year(json!({"leaving": ["4a"], "moving": [{"from": "4a", "to": "5a"}]}))).refused(400, "twice");
    begin(club.new_year(json!({"moving": [{"from": "4a", "to": " "}]}))).refused(400, "needs a new name");
    assert_eq!(club.classes(), ["Anna 3a", "Ben 3a", "Cleo 4a"]);

    let year = club.new_year(json!({"leaving": ["4a"], "moving": [{"from": "3a", "to": "4a"}]}));
    begin(year.clone()).ok();
    begin(year).refused(409, "nothing was done");
    assert_eq!(club.classes(), ["Anna 4a", "Ben 4a"]);
    assert_eq!(club.work("Anna"), ["The rook 1/6"]);
    assert_eq!([club.rows("assignments"), club.rows("wrong_tries")], [1, 0]);
    assert!(!club.is_on_disk("Cleo"));
}

#[test]
fn the_next_child_on_a_tablet_cannot_act_in_a_game_that_the_last_began_without_a_name() {
    let mut club = Club::of("");
    let created = club.ask("tablet", "POST", "/api/games", json!({})).ok();
    let game = game_path(&created["id"]);
    club.arrive("tablet", "Anna");
    club.play(&game, ["tablet"; 2], "e4 e5");
    club.arrive("tablet", "Ben");
    assert_eq!(club.token("tablet", &game, "white"), None);
    let kept_token = Some(text(&created["seats"]["white"]));
    let step = json!({"ply": 2, "step": "resign"});
    assert_eq!(club.ask_with("tablet", kept_token, "POST", &format!("{game}/steps"), step).status, 403);
}
