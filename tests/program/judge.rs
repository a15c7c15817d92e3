//! `touchmove judge` and `touchmove perft`. The rulings in `rules.jsonl` are model-labelled and were checked with other
//! chess libraries.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};
use touchmove_rules::Position;

use crate::harness::{program, run};

const CASES: &str = include_str!("../data/rules.jsonl");

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn check_refusal(wanted: &Value, refused: &Value, about: &Value) {
    let has = |list: &Value, item| list.as_array().unwrap().contains(item);
    assert_eq!(refused["step"], wanted["step"], "{about}");
    if !wanted.is_null() {
        assert!(has(&wanted["reasons"], &refused["reason"]), "{about}: {refused}");
        assert!(wanted["squares"].as_array().unwrap().iter().all(|square| has(&refused["squares"], square)), "{about}");
    }
}

#[test]
fn every_ruling_is_right_in_both_languages() {
    for language in ["en", "de"] {
        let answers = json_lines(&run(&["judge", "--batch", "--lang", language], CASES).out);
        assert_eq!(answers.len(), 144);
        for (case, answer) in json_lines(CASES).iter().zip(&answers) {
            for (key, wanted) in case["expect"].as_object().unwrap() {
                match key.as_str() {
                    "error" => assert!(answer["error"].is_string(), "{}", case["about"]),
                    "refused" => check_refusal(wanted, &answer["refused"], &case["about"]),
                    _ => assert_eq!(&answer[key], wanted, "{}", case["about"]),
                }
            }
            assert_eq!(answer["text"].is_string(), answer["ending"].is_string(), "{}", case["about"]);
        }
    }
}

#[test]
fn a_loss_on_time_comes_with_a_line_that_mates() {
    let answer = &json_lines(&run(&["judge", "--json", "--fen", "8/p3k3/8/8/8/2N5/8/4K3 b", "flag:black"], "").out)[0];
    let start: Position = answer["fen"].as_str().unwrap().parse().unwrap();
    let line = answer["mate_line"].as_array().unwrap().iter().map(|uci| uci.as_str().unwrap().parse().unwrap());
    let end = line.fold(start, |position, attempt| position.play(attempt).unwrap());
    assert_eq!((end.is_checkmate(), end.turn().name(), &answer["proven"]), (true, "black", &json!(true)));
}

#[test]
fn a_repetition_names_the_moves_at_which_the_position_stood() {
    let steps = "judge Nf3 Nf6 Ng1 Ng8 Nc3 Nc6 Nb1 Nb8 claim".split(' ').collect::<Vec<_>>();
    let said = run(&steps, "").out;
    assert!(said.contains("three times: at the start, after 2... Ng8 and after 4... Nb8."), "{said}");
}

#[test]
fn a_dead_position_names_its_forced_line() {
    let said = run(&["judge", "--fen", "7k/7p/8/8/8/8/5q2/6RK w", "Rg8"], "").out;
    assert!(said.contains("The only move that is allowed is 1... Kxg8. Then it is stalemate."), "{said}");
}

#[test]
fn the_exit_status_tells_a_fault_from_a_wrong_call() {
    let status = |arguments: &str| run(&arguments.split(' ').collect::<Vec<_>>(), "").status;
    assert_eq!(
        ["judge e4", "judge e5", "judge --fen 8/8", "judge --rules x", "perft 1 --fen x", "perft"].map(status),
        [0, 1, 1, 2, 1, 2]
    );
}

#[test]
fn a_faulty_line_gets_an_error_and_the_batch_goes_on() {
    let mut input = b"nonsense\n\n \r\n[]\n{\"steps\": [1]}\n{\"rules\": \"house\"}\n\xff\n".to_vec();
    input.resize(2 << 20, b'x');
    input.extend(b"\n{\"steps\": [\"e4\"], \"unknown\": 1}\r\n");
    let answers = json_lines(&run(&["judge", "--batch"], input).out);
    assert_eq!(
        answers.iter().map(|answer| answer["error"].is_string()).collect::<Vec<_>>(),
        [[true; 6].as_slice(), &[false]].concat()
    );
    assert!(answers[2]["error"].as_str().unwrap().contains("steps[0]"));
}

#[test]
fn a_batch_answers_each_line_before_it_reads_the_next() {
    let mut child = program(&["judge", "--batch"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    writeln!(child.stdin.as_ref().unwrap(), "{{}}").unwrap();
    let answer = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(json_lines(&answer)[0]["result"], "*");
    assert!(child.wait().unwrap().success());
}

#[test]
fn perft_puts_its_total_alone_on_the_last_line() {
    for arguments in [&["perft", "4"][..], &["perft", "4", "--threads", "3"], &["perft", "4", "--divide"]] {
        assert_eq!(run(arguments, "").out.lines().last(), Some("197281"));
    }
}

#[test]
fn a_pawns_capture_typed_as_its_square_alone_is_refused_with_its_spelling() {
    assert!(run(&["judge", "e4", "d5", "d5"], "").out.contains("like this: exd5."));
}

#[test]
fn a_flag_loses_only_by_a_mate_that_could_be_played_under_the_rule_set() {
    let judge = |request: &Value| json_lines(&run(&["judge", "--batch"], request.to_string()).out).remove(0);
    for (rules, fen, flagged, result) in [
        ("tcg", "8/8/8/4k3/8/8/8/R3K3 b - - 99 80", "black", "1/2-1/2"),
        ("fide", "8/8/8/4k3/8/8/8/R3K3 b - - 149 80", "black", "1/2-1/2"),
        ("tcg", "8/8/8/4k3/8/8/8/R3K3 b - - 95 80", "black", "1/2-1/2"),
        ("schmidt", "k7/7p/8/8/8/8/1q6/K7 w - - 0 1", "white", "1/2-1/2"),
        ("fide", "8/8/8/4k3/8/8/8/R3K3 b - - 99 80", "black", "1-0"),
        ("tcg", "8/8/8/4k3/8/8/8/R3K3 b - - 84 80", "black", "1-0"),
        ("tcg", "8/8/8/4k3/8/8/7P/R3K3 b - - 98 80", "black", "1-0"),
        // A mate with the last ply stands.
        ("tcg", "7k/8/6K1/8/8/8/8/R7 b - - 98 80", "black", "1-0"),
        ("schmidt", "8/p3k2p/8/8/8/2N5/8/4K3 b - - 0 1", "black", "1-0"),
    ] {
        let ruling = judge(&json!({"rules": rules, "fen": fen, "steps": [format!("flag:{flagged}")]}));
        assert_eq!([&ruling["result"], &ruling["proven"]], [&json!(result), &json!(true)], "{rules} {fen}");
        if result == "1-0" {
            let played = judge(&json!({"rules": rules, "fen": fen, "steps": ruling["mate_line"]}));
            assert_eq!([&played["ending"], &played["result"]], ["checkmate", "1-0"], "{rules} {fen}");
        }
    }
}

#[test]
fn a_pasted_fen_is_the_same_position_for_every_command() {
    let usual = Position::start().to_string();
    let address = format!("lichess.org/analysis/standard/{}", usual.replace(' ', "_"));
    for pasted in [format!("\"{usual}\""), format!("[FEN \"{usual}\"]"), address, usual.replace(" KQkq - 0 1", "")] {
        assert_eq!(json_lines(&run(&["judge", "--json", "--fen", &pasted], "").out)[0]["fen"], usual);
        assert_eq!(json_lines(&run(&["pgn", "--json"], &pasted).out)[0]["fen"], usual);
        assert_eq!(run(&["perft", "1", "--fen", &pasted], "").out, "20\n");
        let data = tempfile::tempdir().unwrap();
        let played = run(
            &["play", "--fen", &pasted, "--data", data.path().to_str().unwrap()],
            "e4\ne5\nNf3\nNf6\nBc4\nBc5\nO-O\n",
        );
        assert!(played.status == 0 && played.out.contains("White castles"), "{}{}", played.out, played.err);
    }
}
