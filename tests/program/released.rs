//! Data folders as released builds wrote them, with the answers that those builds gave. `scripts/pin-format` adds one.

use std::{fs, path::Path};

use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{Server, finish, program};

const RELEASED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/released");

#[test]
fn what_was_released_opens_whole() {
    for fixture in fs::read_dir(RELEASED).unwrap().map(|entry| entry.unwrap().path()) {
        let server = Server::start_in(copy_of(&fixture), &["--patience", "86400"]);
        let mut changes = Vec::new();
        for (number, line) in (1..).zip(fs::read_to_string(fixture.join("answers.jsonl")).unwrap().lines()) {
            let mut then: Value = serde_json::from_str(line).unwrap();
            if then["request"].as_str().is_some_and(|request| request.contains("/review")) {
                forget_sentences(&mut then["answer"]);
            }
            let (status, text) = ask_again(&server, &then);
            let now = serde_json::from_str(&text).unwrap_or(json!(text));
            compare(&then["status"], Some(&json!(status)), &format!("line {number}: status"), &mut changes);
            compare(&then["answer"], Some(&now), &format!("line {number}: answer"), &mut changes);
        }
        assert!(changes.is_empty(), "{}/answers.jsonl:\n{}", fixture.display(), changes.join("\n"));
    }
}

#[test]
fn the_current_format_has_a_fixture_with_a_row_in_every_table() {
    let server = Server::start();
    let fresh = Connection::open(server.folder.path().join("touchmove.db")).unwrap();
    let version: u32 = fresh.pragma_query_value(None, "user_version", |row| row.get(0)).unwrap();
    let fixture = Path::new(RELEASED).join(format!("format-{version}"));
    assert!(fixture.exists(), "make {} with scripts/pin-format", fixture.display());

    let folder = copy_of(&fixture);
    let filled = Connection::open(folder.path().join("touchmove.db")).unwrap();
    let mut tables = fresh.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").unwrap();
    for table in tables.query_map([], |row| row.get::<_, String>(0)).unwrap().map(Result::unwrap) {
        assert!(filled.prepare(&format!("SELECT * FROM {table}")).unwrap().exists([]).unwrap(), "{table} is empty");
    }
}

/// A review stores what the search found. The coach's sentences are made from that anew, and may get better.
fn forget_sentences(review: &mut Value) {
    for (list, field) in [("moves", "text"), ("nodes", "comment")] {
        let entries = review.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten();
        entries.filter_map(Value::as_object_mut).for_each(|entry| drop(entry.remove(field)));
    }
}

fn copy_of(fixture: &Path) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("lessons")).unwrap();
    for file in ["touchmove.db", "backup.db", "lessons/club.toml"] {
        fs::copy(fixture.join(file), folder.path().join(file)).unwrap();
    }
    folder
}

fn ask_again(server: &Server, then: &Value) -> (i32, String) {
    if let Some(command) = then["command"].as_str() {
        let arguments: Vec<_> = command.split(' ').collect();
        let finished = finish(program(&arguments).current_dir(&server.folder), then["input"].as_str().unwrap());
        return (finished.status, finished.out);
    }
    let (method, path) = then["request"].as_str().unwrap().split_once(' ').unwrap();
    let (name, value) = then["headers"].as_object().unwrap().iter().next().unwrap();
    let body = then.get("body").map(Value::to_string).unwrap_or_default();
    let answer = server.ask(method, path, &[(name, value.as_str().unwrap())], &body);
    (answer.status.into(), answer.text)
}

/// Every value of then must be there now. An object may have gained fields.
fn compare(then: &Value, now: Option<&Value>, place: &str, changes: &mut Vec<String>) {
    match (then, now) {
        (Value::Object(then), Some(Value::Object(now))) => {
            then.iter().for_each(|(key, then)| compare(then, now.get(key), &format!("{place}.{key}"), changes));
        }
        (Value::Array(then), Some(Value::Array(now))) if then.len() == now.len() => {
            (0..then.len()).for_each(|at| compare(&then[at], now.get(at), &format!("{place}[{at}]"), changes));
        }
        (Value::String(then), Some(Value::String(now))) if with_sorted_tags(then) == with_sorted_tags(now) => {}
        _ if now == Some(then) => {}
        _ => changes.push(format!("{place} was {then}, and is {}", now.map_or("missing".into(), Value::to_string))),
    }
}

/// The order of a game's tags says nothing, and a TRF file may have gained the lines about its clock.
fn with_sorted_tags(text: &str) -> Vec<&str> {
    let mut lines: Vec<_> = text.split('\n').collect();
    lines.retain(|line| !line.starts_with("222 ") && !line.starts_with("### Touchmove "));
    lines.chunk_by_mut(|first, second| first.starts_with('[') && second.starts_with('[')).for_each(<[_]>::sort);
    lines
}
