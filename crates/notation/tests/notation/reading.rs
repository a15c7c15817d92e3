//! What the PGN reader accepts, and what it says about it.

use std::time::Duration;

use touchmove_notation::pgn::{Colour, Command, Nag};
use touchmove_rules::{Square::*, Variant};

use crate::{all_told, entry, told, warnings};

fn from(fen: &str, moves: &str) -> String {
    format!("[FEN \"{fen}\"]\n\n{moves}")
}

#[test]
fn numbers_spaces_and_results_are_read_however_they_are_written() {
    for text in [
        "1.e4 e5 2.Nf3 1-0",
        "1 e4 e5 2 Nf3 1 - 0",
        "1. e4 1... e5 2. Nf3 1:0",
        "1. e4 1. ... e5 2. Nf3 1–0",
        "1. e4 …e5 2. Nf3 1-O",
        "1. e4, e5, 2. Nf3, 1-0.",
        "1) e4 e5\n2) Nf3 1-0",
        "1.- e4 e5 2.- Cf3 1-0",
        "| 1 | e4 | e5 |\n| 2 | Nf3 | 1-0 |",
        "> 1. e4 e5\n> > 2. Nf3 1-0",
        "1. e2 - e4 e7-e5 2. Ng1 - f3 1-0",
        "1. E4 E5 2. NF3 1-0",
        "1. e4 e5 2. ♘ f3 1-0",
        "1. е4 е5 2. Кf3 1-0",
        "e4\u{200b}e5 N\u{ad}f3\u{a0}1-0",
    ] {
        assert_eq!(all_told(text), ["1. e4 e5 2. Nf3 1-0"], "{text}");
    }
    for draw in ["½-½", "½", "1/2", "0.5-0.5", "0,5:0,5", ".5-.5", "1/2 - 1/2"] {
        assert_eq!(all_told(format!("1. e4 {draw}")), ["1. e4 1/2-1/2"], "{draw}");
    }
}

#[test]
fn every_spelling_of_a_promotion_a_capture_and_a_castling_is_read() {
    let read = |text| told(&entry(from("5r1k/4P3/8/2pP4/8/8/8/R3K3 w Q c6 0 1", &format!("1. {text} *"))));
    for (san, spellings) in [
        ("e8=Q", &["e8Q", "e8(Q)", "e8=(Q)", "e8/Q", "e8 = Q", "e8 Q", "e8 (Q)", "e7e8q", "e8=D", "e8♕", "e8:Q"][..]),
        ("exf8=R+", &["ef8R", "exf8+=R", "ef=R", "e7xf8T+", "e:f8=Л"]),
        (
            "dxc6",
            &["dc", "dxc", "dxc6ep", "dxc6 e. p.", "dxc6 (e.p.)", "d5 x c6", "d×c6", "dc6:", "dс", "dxc6 en passant"],
        ),
        ("O-O-O", &["0-0-0", "000", "OOO", "o-o-o", "0 - 0 - 0", "О-О-О", "O—O—O", "Ke1-c1", "e1a1"]),
    ] {
        for text in spellings {
            assert_eq!(read(text), format!("1. {san} *"), "{text}");
        }
    }
}

#[test]
fn signs_become_numbered_annotations_even_where_they_touch_a_check() {
    let text = "1. e4!N f5?? 2. Qh5++- g6 □ 3. Qf3+= (⌓ 3. Qe2!? −+) (=) *";
    assert_eq!(all_told(text), ["1. e4 $1 $146 f5 $4 2. Qh5+ $18 g6 $7 3. Qf3 $14 { (=) } (3. Qe2 $142 $5 $19) *"]);
    assert_eq!([Nag::DUBIOUS, Nag(16), Nag(133), Nag(250)].map(Nag::symbol), [Some("?!"), Some("±"), Some("⇆"), None]);
}

#[test]
fn small_piece_letters_are_read_where_only_one_reading_is_legal() {
    assert_eq!(all_told("1. e4 d5 2. bc4 nf6 3. bxd5 qxd5 *"), ["1. e4 d5 2. Bc4 Nf6 3. Bxd5 Qxd5 *"]);
    assert_eq!(all_told("1. e4 e5 2. sf3 sc6 3. lb5 *"), ["1. e4 e5 2. Nf3 Nc6 3. Bb5 *"]);
    let both = |bishop| format!("1. d4 e6 2. nc3 {bishop}b4 3. {bishop}d2 {bishop}xc3 4. bxc3 *");
    assert_eq!(all_told(both('B')), ["1. d4 e6 2. Nc3 Bb4 3. Bd2 Bxc3 4. bxc3 *"]);
    assert_eq!(all_told(both('b')), ["1:36: 4. bxc3: it could mean b2c3 or d2c3"]);
}

#[test]
fn the_language_is_decided_by_the_whole_game() {
    assert_eq!(all_told("1. Pf3 Pc6 *"), ["1. f3 c6 *"]);
    assert_eq!(all_told("1. Pf3 Pc6 2. Tg1 *"), ["1. Nf3 Nc6 2. Rg1 *"]);
    assert_eq!(all_told("1. d4 e5 2. Sf3 exd4 3. c3 a6 4. Dxd4 *"), ["1. d4 e5 2. Nf3 exd4 3. c3 a6 4. Qxd4 *"]);
    assert_eq!(all_told("1. e4 e5 2. Kf3 Кc6 3. Kpe2 *"), ["1. e4 e5 2. Nf3 Nc6 3. Ke2 *"]);
    assert_eq!(warnings("1. e4 e5 2. Ac4 *"), ["1:13: read the piece letters as Spanish"]);
}

#[test]
fn comments_variations_and_commands_are_kept() {
    let text = "{Start} 1. e4 {[%clk 1:02:03.5] Good [%cal Ge2e4,Rd1h5][%csl Yd5] [%eval -0.3]} ; idea\n\
                ({Or} 1. d4 -- 2. c4 (2. e4 Z0)) 1... e5 1-0 {on time}";
    let read = entry(text);
    assert!(told(&read).ends_with("{ idea } ({ Or } 1. d4 -- 2. c4 (2. e4 --)) 1... e5 { on time } 1-0"));
    let line = &read.game.line;
    let first = &read.game.line.plies[0];
    assert_eq!((line.text(), first.text()), ("Start".into(), "Good idea".into()));
    assert_eq!(first.clock(), Some(Duration::from_millis(3_723_500)));
    assert_eq!(
        first.commands().skip(1).collect::<Vec<_>>(),
        [
            Command::Arrow { colour: Colour::Green, from: E2, to: E4 },
            Command::Arrow { colour: Colour::Red, from: D1, to: H5 },
            Command::Mark { colour: Colour::Yellow, square: D5 },
            Command::Other { name: "eval", value: "-0.3" },
        ]
    );
    assert_eq!(read.warnings, []);
}

#[test]
fn a_comment_may_hold_braces_and_quote_tags() {
    assert_eq!(
        all_told("1. e4 {a {b} c} e5 {d \\} e} 2. d4 {f {g} *"),
        ["1. e4 { a (b) c } 1... e5 { d \\) e } 2. d4 { f (g } *"]
    );
    assert_eq!(entry("[Event \"A\"]\n1. e4 {as in\n\n[Event \"B\"]\n[Site \"C\"]\n\n1. e4 *\n} e5 *").plies, 2);
}

#[test]
fn a_faulty_variation_becomes_a_comment() {
    let text = "1. e4 (1. d4 d5 2. Nf6 {x} (2. c4) e6) e5 (a fine reply) (1:05) *";
    assert_eq!(all_told(text), ["1. e4 (1. d4 d5 { 2. Nf6 (x) (2. c4) e6 }) 1... e5 { a fine reply } { 1:05 } *"]);
    assert_eq!(
        warnings(text)[0],
        "1:20: kept the rest of a variation as a comment: 2. Nf6: no white knight can reach f6 (2 times)"
    );
}

#[test]
fn tags_are_read_with_any_quotes_and_names() {
    for (written, name, value) in [
        (r#"[A "b\"\\"] [B "c"]"#, "A", r#"b"\"#),
        (r#"[A "b]][\"]"] [B "c"]"#, "A", r#"b]]["]"#),
        (r#"[A "the ["Old"] Mill"]"#, "A", r#"the ["Old"] Mill"#),
        (r#"[A "5" disk"]"#, "A", r#"5" disk"#),
        (r#"[A "C:\Games\"]"#, "A", r"C:\Games\"),
        (r#"[ A:b-c   " d " ]"#, "A:b-c", " d "),
        (r#"[White Elo "1500"]"#, "White Elo", "1500"),
        ("[WHITE “Anna”]", "White", "Anna"),
        ("[White \"Anna]", "White", "Anna"),
        ("[White \"Anna\"", "White", "Anna"),
        ("[Round 3]", "Round", "3"),
        ("[Site \"Town\nhall\"]", "Site", "Town hall"),
        ("; note\n{note}\n[Site \"a\"]\n[Site \"b\"]", "Site", "b"),
    ] {
        let read = entry(format!("[Event \"?\"]\n{written}\n[Black \"Ben\"]\n\n1. e4 *"));
        assert_eq!((read.game.tags.get(name), read.game.tags.get("Black")), (Some(value), Some("Ben")), "{written}");
        assert_eq!((read.plies, read.fault), (1, None), "{written}");
    }
}

#[test]
fn games_are_told_apart_without_tags_results_or_moves() {
    assert_eq!(
        all_told("1. e4 e5 2. d4\n1. d4 * 1. c4\n\n1. f4"),
        ["1. e4 e5 2. d4 *", "1. d4 *", "1. c4 *", "1. f4 *"]
    );
    assert_eq!(all_told("[White \"a\"]\n\n[White \"b\"]\n[Result \"+--\"]\n\n+--\n[White \"c\"] *"), ["*", "1-0", "*"]);
    assert_eq!(all_told("*"), ["*"]);
    assert_eq!(all_told(" \n% nothing\n; at all\n"), [""; 0]);
}

#[test]
fn a_game_is_found_in_a_mail() {
    let mail = "From: Anna <a@example.org>\nSubject: 1. e4 e5 2. Nf3 again\nDate: 3 May 2024 10:11\n\n\
                1. Runde, Brett 2\nHere it is: 1. d4 d5 2. c4 resigns 1-0\n\n-- \nAnna";
    assert_eq!(all_told(mail), ["1. d4 d5 2. c4 { resigns } 1-0"]);
    assert_eq!(
        warnings(mail),
        [
            "1:1: skipped \"From: Anna <a@example.org>\", which is not part of a game (7 times)",
            "6:28: kept \"resigns\" as a comment"
        ]
    );
    assert_eq!(all_told("1. e4 e5\n\nGame 2\n1. d4\n\n-- \nLove, Anna"), ["1. e4 e5 *", "1. d4 *"]);
    assert_eq!(all_told("Spanish: 1. e4 e5 2. Nf3\n\n[Event \"?\"]\n1. e4 *"), ["1. e4 *"]);
}

#[test]
fn whatever_was_repaired_is_a_warning() {
    for (text, warning) in [
        ("1. e4 d5 2. ed5 Qd5 *", "1:13: read 2. ed5 as exd5 (2 times)"),
        ("1. Nxf3 d5 2. e4 e5 *", "1:4: 1. Nxf3 does not do what its marks say; read as Nf3"),
        ("1. e4 f5 2. Qh5# g6 3. d4 *", "1:13: 2. Qh5# does not do what its marks say; read as Qh5+"),
        ("1. e4 e5 3. d4 d5 4. c4 *", "1:10: move 2 has the number 3"),
        ("1. e4 e5\n", "1:9: no result follows the moves"),
        ("[Result \"0-1\"] 1. e4 1-0", "1:22: the Result tag is \"0-1\", but 1-0 follows the moves; kept 0-1"),
        ("1. f3 e5 2. g4 Qh4# 1-0", "1:21: the result is 1-0, but the board shows 0-1"),
        (&from("4k3/8/8/8/8/8/8/R3K3 w KQ - 0 1", "*"), "1:1: dropped the right to castle with a rook on h1"),
    ] {
        assert_eq!(warnings(text), [warning], "{text}");
    }
}

#[test]
fn chess960_is_known_by_its_tag_or_its_fen() {
    let game = from("bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w HFhf - 0 1", "1. e4 *");
    for text in [format!("[Variant \"Fischerandom\"]\n{game}"), game.replace("HFhf", "KQkq"), game] {
        let read = entry(&text).game;
        assert_eq!((read.start.variant(), read.start.castling_rooks().len()), (Variant::Chess960, 4), "{text}");
        assert!(read.to_string().contains(" w KQkq - 0 1\"]\n[SetUp \"1\"]\n[Variant \"Chess960\"]\n"));
    }
}

#[test]
fn a_novelty_and_a_diagram_are_signs() {
    for (text, read) in [
        ("1. d4 d5 2. c4 e6 3. Nc3 Bb4N *", "1. d4 d5 2. c4 e6 3. Nc3 Bb4 $146 *"),
        ("1. d4N d5TN 2. c4 dxc4N! 3. Qa4+N *", "1. d4 $146 d5 $146 2. c4 dxc4 $146 $1 3. Qa4+ $146 *"),
        (
            "1.e4 e5 2.Bc4 Nc6 3.Qh5 Nf6 ?? D {f7} 4.Qxf7# 1-0",
            "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 $4 $201 { f7 } 4. Qxf7# 1-0",
        ),
        ("1.e4 D e5 2.Sf3 D Sc6 *", "1. e4 $201 e5 2. Nf3 $201 Nc6 *"),
        ("1.e4 e5 2.Sf3 D f6 *", "1:15: 2... D: not a move"),
        (&from("k7/4P3/8/8/8/8/8/4K2R w K - 0 1", "1. O-ON Ka7 2. e8N *"), "1. O-O $146 Ka7 2. e8=N *"),
    ] {
        assert_eq!(told(&entry(text)), read);
    }
}

#[test]
fn wild_games_with_the_usual_rules_start_from_their_fen() {
    let game = from("bqrbknnr/pppppppp/8/8/8/8/PPPPPPPP/BQRBKNNR w - - 0 1", "1. e4 e5 2. Nf3 *");
    let plies = |name: &str, game: &str| entry(format!("[Variant \"{name}\"]\n{game}")).plies;
    assert_eq!(["wild/2", "wild/5", "Wild/8a", "wild/1", "wild/17"].map(|name| plies(name, &game)), [3, 3, 3, 0, 0]);
    assert_eq!(plies("wild/2", "1. e4 *"), 0);
}
