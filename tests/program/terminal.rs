//! `touchmove play --plain` through a pipe.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::json;
use tempfile::{TempDir, tempdir};

use crate::harness::{Server, finish, plies, program, run};

fn play(folder: &TempDir, arguments: &[&str]) -> Command {
    let mut command = program(&["play", "--plain", "--data", folder.path().to_str().unwrap()]);
    command.args(arguments);
    command
}

fn assert_in_order(said: &str, parts: &[&str]) {
    parts
        .iter()
        .fold(said, |rest, part| rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in order in {said}")).1);
}

#[test]
fn a_refused_move_is_explained_and_the_game_goes_on() {
    let done = finish(&mut play(&tempdir().unwrap(), &[]), b"f3\r\nBc5\ne5\n\n\x1b[2J\xff\ng4\nQh4\na3\n");
    assert_in_order(
        &done.out,
        &["pawn on e7 is in the way", "I can't read", "Checkmate! Black wins.", "0-1", "The game is over"],
    );
    assert!(done.status == 0 && done.err.is_empty() && !done.out.contains('\x1b'));
}

#[test]
fn the_language_is_that_of_lang_unless_a_flag_names_one() {
    let folder = tempdir().unwrap();
    let said = |arguments| finish(play(&folder, arguments).env("LANG", "de_DE.UTF-8"), "Sf3\nhilfe\n").out;
    assert_in_order(&said(&[]), &["Weiß zieht den Springer von g1 nach f3.", "aufgeben"]);
    assert_in_order(&said(&["--lang", "en"]), &["I can't read \"Sf3\""]);
}

#[test]
fn a_pipe_starts_a_new_game_unless_told_to_continue() {
    let folder = tempdir().unwrap();
    let said = |arguments, input| finish(&mut play(&folder, arguments), input).out;
    said(&["--white", "Anna"], "e4\ne5\n");
    assert_in_order(&said(&["--continue"], "pgn\n"), &["Anna to move.", "1. e4 e5 *"]);
    assert_in_order(&said(&[], "d4\npgn\n"), &["1. d4 *"]);
}

#[test]
fn offers_are_made_and_answered_in_words() {
    let said = finish(&mut play(&tempdir().unwrap(), &[]), "e4\ne5\nundo\nno\nundo\nyes\nc5\ndraw\nyes\n").out;
    assert_in_order(
        &said,
        &["White does not allow", "The last move was taken back.", "White offers a draw.", "Draw agreed."],
    );
}

#[test]
fn the_flag_falls_while_nobody_types() {
    let folder = tempdir().unwrap();
    let mut child = play(&folder, &["--clock", "0.02"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    writeln!(child.stdin.as_ref().unwrap(), "e4\ne5").unwrap();
    let mut said = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(said.any(|line| line.unwrap() == "Time is up! Black wins."));
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_computer_answers_each_move() {
    let said = finish(&mut play(&tempdir().unwrap(), &["--level", "2", "--side", "black"]), "Nf6\nundo\nresign\n").out;
    let computer_moves = "Computer (level 2) moves";
    assert_in_order(
        &said,
        &[computer_moves, "Black moves the knight", computer_moves, "each side was taken back", "Black resigns."],
    );
}

#[test]
fn questions_hints_and_the_review_need_no_diagram() {
    let typed = "e4\nwhere is my queen\nhint\nyes\ne5\nQh5\nwhat attacks e5\nKe7\nhint\nhint\nhint\nQxe5\nreview\n";
    let said = finish(&mut play(&tempdir().unwrap(), &["--no-diagrams"]), typed).out;
    let attack = "The black pawn on e5 is attacked by the white queen on h5.";
    assert_in_order(
        &said,
        &["The black queen is on d8.", attack, "e5", "Checkmate!", "2... Ke7: Blunder.", "accuracy"],
    );
    assert!(!said.contains("a b c d"));
}

#[test]
fn a_script_plays_a_seat_on_a_server_and_waits_for_its_turn() {
    let server = Server::start();
    let folder = tempdir().unwrap();
    let game = server.new_game(json!({"seat": "black"}));
    let link = format!("{}{}#invitation=", server.address, &game.path["/api".len()..]);
    let invitation = format!("{link}{}", game.created["invitation"].as_str().unwrap());
    let mut black = server.sit(&game, "black");
    let said = std::thread::scope(|scope| {
        let script = scope.spawn(|| finish(&mut play(&folder, &[&invitation]), "e2e5\ne4\nd4\nlast move\n").out);
        black.until(|view| plies(view) == 1);
        server.step(&game, "black", 1, "c5");
        script.join().unwrap()
    });
    assert_in_order(&said, &["can't get to e5", "from c7 to c5", "from d2 to d4", "from d2 to d4", "Come back with"]);

    let late = finish(&mut play(&tempdir().unwrap(), &[&invitation]), "");
    assert!(late.status == 1 && late.err.contains("somebody has already taken it"), "{}", late.err);
    assert_eq!(finish(&mut play(&folder, &["e4"]), "").status, 2);
}

#[test]
fn completions_and_the_man_page_know_every_command() {
    assert_in_order(&run(&["completions", "bash"], "").out, &["judge", "--no-diagrams", "complete -F"]);
    assert_in_order(&run(&["man"], "").out, &[".TH touchmove 1", "TOUCHMOVE PLAY", "no\\-diagrams", ".SS EXAMPLES"]);
}
