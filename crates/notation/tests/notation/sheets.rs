//! Games as they are typed from a score sheet or a book, or copied from a web page.

use crate::{all_told, entries, entry, told, warnings};

#[test]
fn the_heading_of_a_score_sheet_gives_its_tags() {
    let sheet = "Meine Partie\nWeiß: Anna\nSchwarz: Ben\nDatum: 3.5.2024\n\nNr Weiß Schwarz\n1 e4 e5\n2 Sf3\n\n";
    let read = entries(sheet.repeat(2));
    assert_eq!(read.iter().map(told).collect::<Vec<_>>(), ["1. e4 e5 2. Nf3 *"; 2]);
    let tags: Vec<_> = read[1].game.tags.iter().collect();
    assert_eq!(tags, [("White", "Anna"), ("Black", "Ben"), ("Date", "3.5.2024")]);
    assert!(entry("Date: Fri, 3 May 2024\n\n1. e4 *").game.tags.iter().all(|(name, _)| name == "Result"));
}

#[test]
fn a_fen_above_the_moves_is_their_start() {
    let odds = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq - 0 1";
    for label in ["", "FEN: "] {
        assert_eq!(entry(format!("{label}{odds}\n1. e4 e5 *")).game.start.to_string(), odds);
    }
    assert_eq!(all_told(format!("[FEN \"{}\"]\n1. -- e5 2. e4 *", odds.replace('w', "b"))), ["1... e5 2. e4 *"]);
}

#[test]
fn a_stray_line_does_not_part_a_game_from_its_tags() {
    for text in [
        "[White \"Anna\"]\nchecked by Ida\n[Black \"Ben\"]\n\n1. e4 *",
        "[White \"Anna\"]]\n[Black \"Ben\"]\n\n1. e4 *",
        "[White\n\"Anna\"\n]\n[Black \"Ben\"]\n\n1. e4 *",
        "[White \"Anna\"]\n[Black \"Ben\"]\n\nA fine game.\n\n1. e4 *",
    ] {
        let read = entry(text);
        assert_eq!((read.game.tags.get("White"), read.game.tags.get("Black")), (Some("Anna"), Some("Ben")), "{text}");
        assert_eq!((told(&read), read.warnings.is_empty()), ("1. e4 *".into(), false), "{text}");
    }
}

#[test]
fn titles_rules_and_quotes_around_a_game_are_no_moves() {
    for text in [
        "\"1. e4 e5 2. Nf3\"",
        "[pgn]1. e4 e5 2. Nf3[/pgn]",
        "```\n1. e4 e5 2. Nf3\n```",
        "1. e4 e5 2. Nf3\n----------\n",
        "1. e4 e5 2. Nf3\n==========\n",
        "1. d4 d5 for beginners\n\n[Event \"?\"]\n1. e4 e5 2. Nf3 *",
    ] {
        assert_eq!(all_told(text), ["1. e4 e5 2. Nf3 *"], "{text}");
    }
}

#[test]
fn semicolons_stand_between_moves_where_a_comment_would_break_the_game_off() {
    for text in [
        "1. e4, e5; 2. Cf3, Cc6;\n3. Ab5 1-0",
        "1. e4 e5 ; 2. Nf3 Nc6 ; 3. Bb5 1-0",
        "1. e4; e5;\n2. Nf3; Nc6;\n3. Bb5; 1-0",
    ] {
        assert_eq!(all_told(text), ["1. e4 e5 2. Nf3 Nc6 3. Bb5 1-0"], "{text}");
    }
    assert_eq!(all_told("1. e4 e5; 2. Nf3 Nc6\n2. d4 *"), ["1. e4 e5 { 2. Nf3 Nc6 } 2. d4 *"]);
    assert_eq!(all_told("1. e4, e5; 2. Sf3 Schwarz gibt auf."), ["1. e4 e5 2. Nf3 { Schwarz gibt auf. } *"]);
    assert_eq!(all_told("1. e4 ; e5"), ["1. e4 { e5 } *"]);
}

#[test]
fn times_and_remarks_become_comments_and_a_stray_number_is_a_warning() {
    let text = "1. e4 (0:00) e5 1:59:58 2. Qh5 Nc6 3. Qxf7ch Black resigns. 1-0";
    assert_eq!(all_told(text), ["1. e4 { 0:00 } 1... e5 { 1:59:58 } 2. Qh5 Nc6 3. Qxf7+ { Black resigns. } 1-0"]);
    assert_eq!(warnings("1. e4 e5 2. Nf3 5 *"), ["1:17: left out \"5\""]);
}
