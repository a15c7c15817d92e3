//! Exams and diplomas.

use serde_json::{Value, json};
use touchmove_coach::lesson::Stage;

use crate::harness::{Answer, Server};

struct Child<'a>(&'a Server, String);

impl Child<'_> {
    fn ask(&self, method: &str, path: &str, body: Value) -> Answer {
        self.0.ask(method, &format!("/api/{path}"), &[("Cookie", &self.1)], &body.to_string())
    }

    fn exam(&self) -> Value {
        self.ask("GET", "diplomas/pawn", Value::Null).json
    }

    fn answer(&self, number: usize, steps: &Value, step: &str) -> Answer {
        self.ask("POST", &format!("diplomas/pawn/{number}"), json!({"steps": steps, "step": step}))
    }

    /// Gets the first questions wrong, by a move that no piece can make.
    fn sit(&self, wrong: usize) -> Value {
        self.ask("POST", "diplomas/pawn", json!({}));
        for number in 1..=8 {
            let question = self.exam()["question"].clone();
            let from = question["start"]["legal"][0]["from"].as_str().unwrap_or_default();
            let tries = if number <= wrong { vec![format!("{from}{}", out_of_reach(from))] } else { solved(&question) };
            tries.iter().fold(json!([]), |steps, step| {
                self.answer(number, &steps, step).json["reaction"]["scene"]["steps"].clone()
            });
        }
        self.exam()
    }
}

/// One file and three ranks away.
fn out_of_reach(from: &str) -> String {
    let &[file, rank] = from.as_bytes() else { panic!("{from} is no square") };
    let file = if file == b'h' { file - 1 } else { file + 1 };
    let rank = if rank > b'4' { rank - 3 } else { rank + 3 };
    String::from_utf8(vec![file, rank]).unwrap()
}

/// Writes what the screen shows as an exercise of its own, and solves that.
fn solved(question: &Value) -> Vec<String> {
    let start = &question["start"];
    let words = |list: &Value| list.as_array().unwrap().iter().flat_map(Value::as_str).collect::<Vec<_>>().join(" ");
    let key = match question["goal"].as_str().unwrap() {
        "stars" => format!("squares = '{}'", words(&start["stars"])),
        "reach" => format!("squares = '{}'", words(&start["marks"]["rings"])),
        "win" => format!("points = {}", question["count"]),
        _ => String::new(),
    };
    let source =
        format!("title = 'x'\n[[exercise]]\ngoal = {}\nfen = {}\n{key}", question["goal"], start["frame"]["fen"]);
    Stage::read(&source).unwrap().exercises[0].solve().unwrap().steps.iter().map(ToString::to_string).collect()
}

#[test]
fn six_right_answers_of_eight_win_a_diploma_that_stays_until_the_child_is_erased() {
    let server = Server::start();
    let child = Child(&server, server.get("/api/room").cookie());
    let failed = child.sit(3);
    assert_eq!(failed["answers"], json!([false, false, false, true, true, true, true, true]));
    assert!(failed["diploma"]["passed_on"].is_null() && failed["question"].is_null());
    let passed_on = child.sit(2)["diploma"]["passed_on"].clone();
    assert!(passed_on.is_string());

    let anna = child.ask("POST", "players", json!({"name": "Anna"})).json["me"]["id"].clone();
    assert_eq!(child.ask("POST", "diplomas/pawn", json!({})).json["diploma"]["passed_on"], passed_on);
    let host = Child(&server, server.host());
    assert_eq!(host.ask("GET", "progress", Value::Null).json["learners"][0]["diplomas"], json!(["pawn"]));
    host.ask("DELETE", &format!("players/{}", anna.as_str().unwrap()), Value::Null);
    let stored = rusqlite::Connection::open(server.folder.path().join("touchmove.db")).unwrap();
    assert_eq!(stored.query_row("SELECT count(*) FROM exams", [], |row| row.get(0)), Ok(0));
}

#[test]
fn a_question_is_asked_once_and_in_its_turn_and_a_slip_of_the_finger_is_no_answer() {
    let server = Server::start();
    let child = Child(&server, server.get("/api/room").cookie());
    let none = json!([]);
    assert_eq!(child.answer(1, &none, "a1a2").status, 409);
    assert_eq!(child.ask("POST", "diplomas/queen", json!({})).status, 404);
    let exam = child.ask("POST", "diplomas/pawn", json!({})).json;
    assert_eq!(child.answer(1, &none, "zz").json["exam"]["answers"], none);
    assert_eq!([0, 2, 9].map(|number| child.answer(number, &none, "a1a2").status), [409; 3]);

    let from = exam["question"]["start"]["legal"][0]["from"].as_str().unwrap();
    let missed = child.answer(1, &none, &format!("{from}{}", out_of_reach(from))).json;
    assert_eq!(missed["exam"]["answers"], json!([false]));
    assert!(missed["reaction"]["text"].as_str().unwrap().contains("The arrows show the solution."), "{missed}");
    assert_eq!(child.answer(1, &none, "a1a2").status, 409);
}
