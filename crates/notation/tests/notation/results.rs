//! Results that the standard does not have, and results against the board.

use crate::{entries, entry, warnings};

/// The plies, the result and the official result of a game that another follows.
fn read(tag: &str, moves: &str) -> (usize, &'static str, &'static str) {
    let read = entries(format!("[Result \"{tag}\"]\n\n{moves}\n\n[Event \"Next\"]\n\n1. d4 *"));
    assert_eq!((read.len(), &read[0].fault), (2, &None), "{moves}");
    let game = &read[0].game;
    let exported = entry(game.to_string());
    assert_eq!((exported.game.official_result(), exported.warnings), (game.official_result(), vec![]));
    (read[0].plies, game.result(), game.official_result())
}

#[test]
fn two_zeros_at_the_end_are_a_double_loss_if_the_tag_says_so() {
    let italian = |end| format!("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 {end}");
    for (end, plies) in [("0-0", 6), ("0:0", 6), ("0–0 {phones}", 6), ("*", 6), ("4. 0-0 0-0", 7), ("4. 0-0", 7)] {
        assert_eq!(read("0-0", &italian(end)), (plies, "*", "0-0"), "{end}");
    }
    assert_eq!(read("0-0", &italian("4. 0-0 Nf6 5. d3 0-0 0-0")), (10, "*", "0-0"));
    assert_eq!(read("0-0", "1. d4 d5 0-0"), (2, "*", "0-0"));
    assert_eq!(read("0-0", "0-0"), (0, "*", "0-0"));
    assert_eq!(read("*", &italian("0-0")), (7, "*", "*"));
}

#[test]
fn half_a_point_for_one_side_is_kept_beside_an_open_result() {
    for (written, official) in [("1/2-0", "1/2-0"), ("½–0", "1/2-0"), ("0-1/2", "0-1/2"), ("0:0,5", "0-1/2")] {
        assert_eq!(read(written, &format!("1. e4 c5 2. Nf3 d6 {written}")), (4, "*", official));
    }
    assert_eq!(warnings("1. e4 1/2-0"), ["1:7: PGN has no result 1/2-0; kept it in a tag"]);
}

#[test]
fn a_forfeit_may_follow_moves() {
    for (signs, result) in
        [("+:-", "1-0"), ("-:+", "0-1"), ("+:–", "1-0"), ("+/-", "1-0"), ("--+", "0-1"), ("- - +", "0-1")]
    {
        assert_eq!(read(signs, &format!("1. e4 {signs}")), (1, result, result));
        assert_eq!(read(signs, signs), (0, result, result));
    }
    assert_eq!(read("*", "1. e4 +:-"), (1, "1-0", "1-0"));
    assert_eq!(read("-:-", "-:-"), (0, "*", "0-0"));
    assert_eq!(read("+/-", "1. e4 +/- e5 +/-"), (2, "1-0", "1-0"));
}

#[test]
fn the_board_decides_against_a_written_result() {
    for (tag, end) in [("1-0", "0-1"), ("1-0", "1-0"), ("0-1", "1-0"), ("1/2-1/2", "")] {
        assert_eq!(read(tag, &format!("1. f3 e5 2. g4 Qh4# {end}")), (4, "0-1", "0-1"));
    }
    assert_eq!(read("*", "1. f3 e5 2. g4 Qh4# *"), (4, "*", "*"));
    assert_eq!(entry("[FEN \"7k/8/6K1/5Q2/8/8/8/8 w - - 0 1\"] 1. Qf7 1-0").game.result(), "1/2-1/2");
}
