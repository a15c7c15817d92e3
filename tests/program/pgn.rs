//! `touchmove pgn`

use std::collections::BTreeMap;
use std::fs;
use std::io::{Read, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::harness::{finish, program, run};

const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/pgn");

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn every_case_is_read_as_expected_and_its_export_is_the_same_game() {
    let cases: BTreeMap<String, Value> =
        serde_json::from_slice(&fs::read(format!("{CASES}/expected.json")).unwrap()).unwrap();
    let on_all = |arguments: &[&str]| finish(program(arguments).current_dir(CASES).args(cases.keys()), "");
    let expected: Vec<_> = (cases.iter())
        .flat_map(|(name, case)| case["games"].as_array().unwrap().iter().map(move |game| (name, game)))
        .collect();
    let read = json_lines(&on_all(&["pgn", "--json", "--lang", "de"]).out);
    assert_eq!(read.len(), expected.len());
    for ((name, want), got) in expected.iter().zip(&read) {
        assert_eq!(got.get("error").is_some(), want.get("error").is_some(), "{name}: {got}");
        for key in ["plies", "fen"].into_iter().filter(|key| want.get(key).is_some()) {
            assert_eq!(got[key], want[key], "{name}");
        }
        for (tag, value) in want["tags"].as_object().into_iter().flatten() {
            assert_eq!(&got["tags"][tag], value, "{name}");
        }
    }

    let whole = read.iter().filter(|game| game.get("error").is_none());
    let again = json_lines(&run(&["pgn", "--json"], on_all(&["pgn"]).out).out);
    assert!(whole.map(|game| &game["fen"]).eq(again.iter().map(|game| &game["fen"])));
    assert!(again.iter().all(|game| game["warnings"] == json!([])));
}

#[test]
fn a_fault_is_named_with_its_place_and_reason_and_the_other_games_are_written() {
    let text = "1. e4 e5 2. Sf3 1:0\n\n1. d4 Nc6 2. Nf6 *\n";
    let done = run(&["pgn"], text);
    assert!(done.out.ends_with("[Result \"1-0\"]\n\n1. e4 e5 2. Nf3 1-0\n\n"), "{}", done.out);
    let fault = "<stdin>:3:14: 2. Nf6 is not legal. None of your knights can get to f6 in one move.";
    assert_eq!(
        done.err.lines().collect::<Vec<_>>(),
        [
            "<stdin>:1:13: warning: I read the piece letters as German.",
            "<stdin>:1:17: warning: I read the result \"1:0\" as 1-0.",
            fault,
            "touchmove: One game has a fault and was not written."
        ]
    );
    assert_eq!(done.status, 1);

    let counted = run(&["pgn", "--count", "-"], text);
    assert_eq!((counted.status, counted.out.trim(), counted.err.trim()), (1, "2 games, 3 plies, 1 faulty", fault));
    assert_eq!(json_lines(&run(&["pgn", "--json"], text).out)[1], json!({"tags": {}, "error": fault}));
}

#[test]
fn a_missing_file_is_named_and_the_others_are_read() {
    let done = run(&["pgn", "--count", "no-such.pgn", "-"], "1. e4 *");
    assert_eq!((done.status, done.out.trim()), (1, "1 games, 1 plies, 0 faulty"));
    assert!(done.err.starts_with("touchmove: no-such.pgn can't be read: "), "{}", done.err);
    assert_eq!(run(&["pgn", "--count", "--json"], "").status, 2);
}

#[test]
fn an_empty_file_is_no_fault_but_gets_a_warning() {
    let done = run(&["pgn"], "");
    assert_eq!((done.status, done.out.as_str(), done.err.trim()), (0, "", "<stdin>: warning: There is no game here."));
}

fn long_file() -> String {
    let note = "x".repeat(500);
    (0..3000).map(|round| format!("[Round \"{round}\"]\n[Note \"{note}\"]\n\n1. e4 *\n\n")).collect()
}

#[test]
fn threads_keep_the_order_of_a_long_file() {
    let read = json_lines(&run(&["pgn", "--json", "--threads", "4"], long_file()).out);
    assert!(read.iter().map(|game| game["tags"]["Round"].as_str().unwrap().parse::<u32>().unwrap()).eq(0..3000));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(long_file().as_bytes()).unwrap();
    let mut child = program(&["pgn"]).arg(file.path()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let done = child.wait_with_output().unwrap();
    assert_eq!((done.status.code(), done.stderr), (Some(0), vec![]));
}

#[test]
fn play_takes_a_fen_as_it_is_pasted_and_says_what_it_dropped() {
    let folder = tempfile::tempdir().unwrap();
    let fen = "[FEN \"4k3/8/8/8/8/8/8/R3K3 w KQ -\"]";
    let done = finish(program(&["play", "--plain", "--fen", fen, "--data"]).arg(folder.path()), "O-O-O\n");
    assert!(done.err.starts_with("The FEN lets White castle with a rook on h1, but"), "{}", done.err);
    assert!(done.out.contains("White castles on the queen's side."), "{}", done.out);
}

#[test]
fn what_broadcasts_servers_and_word_processors_write_is_read() {
    let in_folder = |arguments: &[&str]| finish(program(arguments).current_dir(format!("{CASES}/../faults")), "");
    for (file, games) in [
        ("pgn-double-loss.pgn", json!([[6, "*", "0-0"], [2, "*", "0-0"]])),
        ("pgn-half-nought.pgn", json!([[4, "*", "1/2-0"]])),
        ("pgn-forfeit-after-moves.pgn", json!([[1, "1-0", null]])),
        ("pgn-scid-diagram.pgn", json!([[7, "1-0", null]])),
        ("pgn-wild.pgn", json!([[3, "*", null]])),
        ("pgn-novelty.pgn", json!([[6, "*", null]])),
        ("pgn-position-list.txt", json!([[0, null, null], [0, null, null], [0, null, null]])),
        ("pgn-zip.zip", json!([[4, "0-1", null], [5, "1/2-1/2", null]])),
    ] {
        let gist = |game: &Value| json!([game["plies"], game["tags"]["Result"], game["tags"]["OfficialResult"]]);
        assert_eq!(json_lines(&in_folder(&["pgn", "--json", file]).out).iter().map(gist).collect::<Value>(), games);
    }
    assert!(in_folder(&["lesson", "lesson-pasted.toml"]).out.ends_with("Ra8# (fewest moves: 1)\n"));
}
