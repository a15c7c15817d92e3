//! `-o` of `pgn` and `review`.

use std::fs;

use tempfile::{TempDir, tempdir};

use crate::harness::{Finished, finish, program};

fn folder_with_games() -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("a.pgn"), "[White \"Jörg\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n").unwrap();
    fs::write(folder.path().join("b.pgn"), "1. e4 *\n\n1. e5 *\n").unwrap();
    folder
}

fn run_in(folder: &TempDir, call: &str) -> Finished {
    finish(program(&call.split(' ').collect::<Vec<_>>()).current_dir(folder), "")
}

#[test]
fn the_file_has_what_standard_output_would_have() {
    for command in ["pgn", "review --pgn"] {
        let folder = folder_with_games();
        let shown = run_in(&folder, &format!("{command} a.pgn b.pgn"));
        assert!(shown.out.contains("Jörg") && shown.out.contains("1. e4"), "{}", shown.out);
        let written = run_in(&folder, &format!("{command} a.pgn b.pgn -o out.pgn"));
        assert_eq!((written.status, written.out.as_str(), written.err), (1, "", shown.err));
        assert_eq!(fs::read_to_string(folder.path().join("out.pgn")).unwrap(), shown.out);
    }
}

#[test]
fn no_file_is_replaced_and_none_is_left_half_written() {
    for command in ["pgn", "review"] {
        let folder = folder_with_games();
        for (arguments, fault) in [
            ("b.pgn -o b.pgn", "b.pgn is already there"),
            ("a.pgn missing.pgn -o out.pgn", "missing.pgn can't be read"),
            ("a.pgn -o nowhere/out.pgn", "can't read or write nowhere/out.pgn"),
        ] {
            let done = run_in(&folder, &format!("{command} {arguments}"));
            assert!(done.status == 1 && done.err.contains(fault), "{}", done.err);
        }
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
        assert_eq!(fs::read_to_string(folder.path().join("b.pgn")).unwrap(), "1. e4 *\n\n1. e5 *\n");
    }
}
