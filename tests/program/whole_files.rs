//! A file is whole or absent, and stored data is never replaced by nothing.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;
use tempfile::tempdir;

use crate::harness::{Finished, Server, finish, plies, program, run};

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}

/// Runs the program where no file can grow beyond so many blocks of 512 bytes.
fn run_cramped(blocks: u32, arguments: &[&str]) -> Finished {
    let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$@\"");
    finish(Command::new("sh").args(["-c", &script, "sh", env!("CARGO_BIN_EXE_touchmove")]).args(arguments), "")
}

#[test]
fn no_move_is_acknowledged_while_the_file_or_its_log_is_gone() {
    let server = Server::start();
    let game = server.new_game(json!({}));
    let elsewhere = server.folder.path().join("elsewhere");
    for (ply, name, side, step) in [(0, "touchmove.db", "white", "e4"), (1, "touchmove.db-wal", "black", "e5")] {
        let file = server.folder.path().join(name);
        fs::rename(&file, &elsewhere).unwrap();
        let refused = server.step(&game, side, ply, step);
        assert_eq!((refused.status, plies(&server.view(&game))), (500, ply), "{}", refused.text);
        fs::rename(&elsewhere, &file).unwrap();
        assert_eq!(plies(&server.step(&game, side, ply, step).json), ply + 1);
    }
}

#[test]
fn a_second_server_on_one_folder_is_refused_on_any_port() {
    let server = Server::start();
    let second = run(&["serve", "--port", "0", "--data", server.data()], "");
    assert!(second.status == 1 && second.err.contains(&format!("already running at {}", server.address)));
}

#[test]
fn closing_the_terminal_closes_the_store() {
    let server = Server::start();
    server.play(&server.new_game(json!({})), "e4");
    // Under `nohup` the server would rightly stay, and this test never end.
    let is_under_nohup = Command::new("sh").args(["-c", "kill -HUP $$"]).status().unwrap().success();
    assert!(server.end_by(if is_under_nohup { "TERM" } else { "HUP" }));
    assert_eq!(names_in(server.folder.path()), ["serving.lock", "touchmove.db", "touchmove.spare"]);
}

#[test]
fn while_nothing_can_be_saved_every_game_is_still_found_and_exported() {
    let server = Server::start();
    let host = server.host();
    let ask = |path| server.ask("GET", path, &[("Cookie", &host)], "");
    let play = |white| server.play(&server.new_game(json!({"white": white})), "f3 e5 g4 Qh4");
    play("Anna");
    ask("/api/library");
    play("Ben");
    play("Cleo");
    // As on a full disk, it is the commit that fails.
    let failing_commits = "CREATE TABLE no_room (game REFERENCES games DEFERRABLE INITIALLY DEFERRED);
                           CREATE TRIGGER no_room AFTER INSERT ON library BEGIN INSERT INTO no_room VALUES (-1); END";
    let database = rusqlite::Connection::open(server.folder.path().join("touchmove.db")).unwrap();
    database.execute_batch(failing_commits).unwrap();
    assert_eq!(ask("/api/library/pgn").text.matches("Qh4#").count(), 3);
    assert_eq!(ask("/api/library?player=ben").json["games"][0]["labels"]["white"], "Ben");
    assert_eq!(database.query_row("SELECT count(*) FROM library", [], |row| row.get(0)), Ok(1));
}

#[test]
fn a_write_that_fails_leaves_no_cut_file_and_keeps_the_old_one() {
    let (data, shelf) = (tempdir().unwrap(), tempdir().unwrap());
    let game = format!("1. e4 {{ {} }} *", "word ".repeat(40_000));
    assert_eq!(run(&["library", "import", "--data", text(data.path())], game).status, 0);
    let [old, new] = ["old.svg", "new"].map(|name| shelf.path().join(name));
    fs::write(&old, "the old picture").unwrap();
    for (blocks, arguments) in [
        (128, &["library", "export", "-o", text(&new), "--data", text(data.path())][..]),
        (128, &["backup", text(&new), "--data", text(data.path())]),
        (1, &["diagram", "-o", text(&old)]),
    ] {
        let failed = run_cramped(blocks, arguments);
        assert!(failed.status == 1 && failed.err.contains(text(shelf.path())), "{}", failed.err);
        assert_eq!(names_in(shelf.path()), ["old.svg"]);
    }
    assert_eq!(fs::read_to_string(old).unwrap(), "the old picture");
}

#[test]
fn an_interrupted_write_leaves_nothing_and_what_a_killed_one_leaves_goes_at_the_next() {
    let shelf = tempdir().unwrap();
    let file = shelf.path().join("out.pgn");
    for (signal, left) in [(Signal::TERM, 0), (Signal::KILL, 1)] {
        let mut writing = program(&["pgn", "-o", text(&file)]).stdin(Stdio::piped()).spawn().unwrap();
        let _open_input = writing.stdin.take();
        while names_in(shelf.path()).is_empty() {
            assert_eq!(writing.try_wait().unwrap(), None);
            std::thread::sleep(Duration::from_millis(10));
        }
        kill_process(Pid::from_child(&writing), signal).unwrap();
        assert!(!writing.wait().unwrap().success());
        assert_eq!((names_in(shelf.path()).len(), file.exists()), (left, false));
    }
    assert_eq!(run(&["pgn", "-o", text(&file)], "1. e4 *").status, 0);
    assert_eq!(names_in(shelf.path()), ["out.pgn"]);
}

#[test]
fn a_backup_never_takes_the_name_of_a_file_that_the_store_overwrites() {
    let data = tempdir().unwrap();
    run(&["library", "import", "--data", text(data.path())], "1. e4 *");
    for name in ["touchmove.db-wal", "touchmove.db-shm", "serving.lock"] {
        let refused = run(&["backup", text(&data.path().join(name)), "--data", text(data.path())], "");
        assert!(refused.status == 1 && refused.err.contains("Touchmove's own files"), "{}", refused.err);
    }
}

#[test]
fn a_restore_keeps_both_versions_of_a_lesson_and_says_so() {
    let (old, new) = (tempdir().unwrap(), tempdir().unwrap());
    run(&["library", "import", "--data", text(old.path())], "1. e4 *");
    for (data, content) in [(&old, "the whole lesson"), (&new, "the wh")] {
        fs::create_dir(data.path().join("lessons")).unwrap();
        fs::write(data.path().join("lessons/forks.toml"), content).unwrap();
        fs::write(data.path().join("lessons/pins.toml"), "the same").unwrap();
    }
    let backup = old.path().join("club.db");
    run(&["backup", text(&backup), "--data", text(old.path())], "");
    let restored = run(&["restore", text(&backup), "--data", text(new.path())], "");
    assert_eq!((restored.status, restored.err.lines().count()), (0, 1));
    assert!(restored.err.contains("forks.toml.from-backup"), "{}", restored.err);
    let lessons = new.path().join("lessons");
    let contents: Vec<_> =
        names_in(&lessons).iter().map(|name| fs::read_to_string(lessons.join(name)).unwrap()).collect();
    assert_eq!(contents, ["the wh", "the whole lesson", "the same"]);
}
