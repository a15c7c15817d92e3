//! What the PGN reader refuses, and that it goes on afterwards.

use touchmove_notation::pgn::{FaultKind, limits};

use crate::{all_told, entries, entry};

const NEXT: &str = "\n\n[Event \"Next\"]\n\n1. d4 {fine} *\n";

#[test]
fn a_fault_names_its_place_and_costs_only_its_game() {
    for (text, fault) in [
        ("1. e4 e5\n2. ♘f3 oops Nc6 *", "2:8: 2... oops: not a move"),
        ("1. e4 e5\n\noops\n\n2. d4 *", "3:1: 2. oops: not a move"),
        ("1. e4 e5 2. 8c4 *", "1:13: 2. 8c4: not a move"),
        ("1. e4 e5 2. N f3 *", "1:13: 2. N: not a move"),
        ("1. e4 e5 2. Kf3 *", "1:13: 2. Kf3: the white king on e1 does not move to f3"),
        ("1. e4 e5 2. Re2 Nc6 *", "1:13: 2. Re2: no white rook can reach e2"),
        ("1. e4 e5 2. Sf3 Df5 *", "1:17: 2... Df5: the black queen on d8 does not move to f5"),
        ("1. e4 e5 2. Nf3 Sc6 *", "1:17: 2... Sc6 is German, but the game is in English"),
        ("1. e4 e5 2. Nf3 Cc6 *", "1:17: 2... Cc6 is French, but the game is in English"),
        ("1. e4 e5 2. Hf3 *", "1:13: 2. Hf3: not a move"),
        ("1. e4 e5 2. Nf3 Nc6 3. Fe2 Fe7 4. Rf1 *", "1:35: 4. Rf1: it could mean h1f1 or e1f1"),
        ("1. e4 e5 2. ed *", "1:13: 2. ed: no pawn on the e-file can capture on the d-file"),
        ("1. e4 2. d5 *", "1:7: black's move 1 is missing"),
        ("1. e4 e5 2... d5 *", "1:10: white's move 2 is missing"),
        ("1. e4 -- 2. d4 *", "1:7: a null move is allowed only in a variation, and not in check"),
        ("1. e4 e5 1-0 2. d4 d5 *", "1:14: the moves go on after the result"),
        ("1. e4 {a e5 2. d4 *", "1:7: this comment is never closed"),
        ("1. e4 {a e5 2. d4 {b} c5 3. c3 *", "1:7: this comment is never closed"),
        ("1. e4 (1. d4 e5 *", "1:7: this variation is never closed"),
        ("1. e4 ) e5 *", "1:7: this ) closes nothing"),
        ("1. e4 } e5 *", "1:7: this } closes nothing"),
        ("[Event \"a\"]\n[]\n[Site \"b\"]\n\n1. e4 *", "2:1: this is not a tag"),
        ("[Variant \"Horde\"]\n\n1. e4 *", "1:1: the variant \"Horde\" is neither chess nor Chess960"),
        ("[FEN \"8/8 w\"]\n\n{a}\n\n1. e4 *", "1:1: the FEN tag is not a position: the board has 2 ranks, not 8"),
    ] {
        assert_eq!(all_told(format!("{text}{NEXT}")), [fault, "1. d4 { fine } *"], "{text}");
    }
    assert_eq!(all_told("\nDear Anna,\nno games today."), ["2:1: there is no game in this text"]);
}

#[test]
fn a_document_is_refused_whole() {
    let stored = format!("%PDF-1.7{}", NEXT.repeat(20_000));
    assert_eq!(all_told(stored), ["1:1: this is not plain text"]);
}

#[test]
fn a_faulty_game_keeps_its_tags_and_the_moves_before_the_fault() {
    let read = entry("[White \"Anna\"] 1. e4 e5 2. Ke3 *");
    assert_eq!((read.game.tags.get("White"), read.game.moves().count(), read.plies), (Some("Anna"), 2, 2));
}

#[test]
fn a_game_is_read_up_to_each_limit_and_refused_past_it() {
    let nested = |depth| format!("1. e4 {}{} *", "(1. d4 ".repeat(depth), ")".repeat(depth));
    let long_tag = |bytes| format!("[Event \"{}\"]\n*", "x".repeat(bytes));
    let tags = |count| (0..count).map(|number| format!("[T{number} \"\"]\n")).collect::<String>() + "*";
    let long_game = |bytes| format!("[Event \"?\"]\n1. e4 {{{}}} *", "x".repeat(bytes));
    for (within, past, kind) in [
        (nested(limits::NESTING), nested(limits::NESTING + 1), FaultKind::TooDeep),
        (long_tag(limits::TAG_BYTES), long_tag(limits::TAG_BYTES + 1), FaultKind::TagTooLong),
        (tags(limits::TAGS), tags(limits::TAGS + 1), FaultKind::TooManyTags),
        (long_game(limits::GAME_BYTES - 200), long_game(limits::GAME_BYTES + 1), FaultKind::TooLong),
    ] {
        let read = entries([within, NEXT.into(), past, NEXT.into()].join("\n"));
        let faults: Vec<_> = read.iter().map(|entry| entry.fault.clone().map(|fault| fault.kind)).collect();
        assert_eq!(faults, [None, None, Some(kind), None]);
        assert_eq!(entry(read[0].game.to_string()).game.line, read[0].game.line);
    }
}

#[test]
fn a_fault_names_the_last_wrong_number_before_it() {
    assert_eq!(
        all_told("20. e4 e5\n22. Bb5 Nc6\n23. Nxe5 *"),
        ["3:5: 23. Nxe5: no white knight can reach e5 (at 2:1, move 21 has the number 22)"]
    );
    assert_eq!(
        all_told("[Round \"1\"]\n20. e4 (9. d4 d5 12. c4) e5 21. Nxe5 *"),
        ["2:33: 21. Nxe5: no white knight can reach e5"]
    );
}
