//! Reading and writing moves.

use shakmaty::{Chess, Position as _, san::SanPlus};
use touchmove_notation::{Letters, MoveFault, PgnWriter, read_move, san};
use touchmove_rules::{Bitboard, Position, Square::*};

const OPEN: &str = "r3k2r/1P6/8/3pP3/8/2n5/1P1B4/R3K1NR w KQkq d6 0 9";

fn read(fen: &str, text: &str, letters: Letters) -> Result<String, MoveFault> {
    read_move(&fen.parse().unwrap(), text, letters).map(|legal| legal.to_string())
}

#[test]
fn a_move_is_read_however_people_spell_it() {
    for (uci, spellings) in [
        (
            "g1f3",
            &["Nf3", "9.Nf3", "9... Nf3", "nf3", "NF3", "Ng1-f3", "g1f3", "G1F3", "g1 f3", "♘f3", "Nxf3+!?", " Ngf3 "]
                [..],
        ),
        ("e5d6", &["exd6", "ed6", "exd6 e.p.", "e5:d6", "exd6ep"]),
        ("b7a8n", &["bxa8=N", "bxa8N", "ba8(N)", "b7a8n", "bxa8/N+"]),
        ("b2c3", &["bxc3", "bc3"]),
        ("d2c3", &["Bxc3", "Bc3"]),
        ("d2f4", &["bf4"]),
    ] {
        for text in spellings {
            assert_eq!(read(OPEN, text, Letters::English).as_deref(), Ok(uci), "{text}");
        }
    }
}

#[test]
fn castling_is_read_with_letters_zeros_or_squares() {
    for text in ["O-O-O", "0-0-0", "ooo", "e1c1", "e1a1"] {
        assert_eq!(read("4k3/8/8/8/8/8/8/R3K3 w Q", text, Letters::English).as_deref(), Ok("e1c1"), "{text}");
    }
}

#[test]
fn german_letters_are_read_only_when_asked_for() {
    assert_eq!(read(OPEN, "Sf3", Letters::German).as_deref(), Ok("g1f3"));
    assert_eq!(read(OPEN, "b8D", Letters::German).as_deref(), Ok("b7b8q"));
    assert_eq!(read(OPEN, "Nf3", Letters::German).as_deref(), Ok("g1f3"));
    assert_eq!(read(OPEN, "Sf3", Letters::English), Err(MoveFault::Unreadable));
}

#[test]
fn a_typed_move_gets_the_reason_of_the_piece_that_comes_closest() {
    for (fen, text, reason, squares) in [
        ("4k3/8/8/b7/8/2N5/8/4K1N1 w", "Nd5", "pinned", Bitboard::of(A5) | E1),
        ("4k3/8/8/8/8/2N5/8/4K1N1 w", "Ne2", "ambiguous", Bitboard::of(C3) | G1),
        ("4k3/8/8/8/8/2N5/8/4K1N1 w", "Nf6", "wrong-shape", Bitboard::of(C3) | G1),
        ("4k3/8/8/8/8/2N5/8/4K1N1 w", "Qh5", "empty-square", Bitboard::EMPTY),
        ("4k3/8/8/4p3/4P3/8/4P3/4K3 w", "e5", "pawn-blocked", E5.into()),
        ("1r2k3/8/8/8/8/2n5/1P1B4/1K6 w", "Bg5", "still-in-check", Bitboard::of(C3) | B1),
        ("1r2k3/8/8/8/8/2p5/1P1B4/1K6 w", "bxc3", "pinned", Bitboard::of(B8) | B1),
        ("4k3/8/8/8/8/8/1P1B4/4K3 w", "bxf4", "wrong-shape", B2.into()),
        (OPEN, "b8", "promotion-missing", B8.into()),
        (OPEN, "O-O", "castle-blocked", G1.into()),
    ] {
        let fault = read(fen, text, Letters::English).unwrap_err();
        assert_eq!((fault.reason(), fault.squares()), (reason, squares), "{text}");
    }
}

#[test]
fn other_words_are_unreadable() {
    for text in ["", "banana", "e9", "e2e4e5", "O", "O-O-O-O", "é4", "+", &"e4".repeat(100)] {
        assert_eq!(read(OPEN, text, Letters::English), Err(MoveFault::Unreadable), "{text}");
    }
}

#[test]
fn san_agrees_with_shakmaty_and_is_read_back() {
    let mut rng = fastrand::Rng::with_seed(1883);
    for _ in 0..60 {
        let mut ours = Position::start();
        let mut theirs = Chess::default();
        for _ in 0..250 {
            for legal in ours.legal_moves() {
                for letters in [Letters::English, Letters::German] {
                    assert_eq!(read_move(&ours, &san(&ours, legal, letters), letters), Ok(legal), "{ours}");
                }
            }
            let Some(chosen) = rng.choice(ours.legal_moves()) else { break };
            let theirs_chosen = chosen.to_string().parse::<shakmaty::uci::UciMove>().unwrap().to_move(&theirs).unwrap();
            let expected = SanPlus::from_move(theirs.clone(), theirs_chosen).to_string();
            assert_eq!(san(&ours, chosen, Letters::English), expected, "{ours}");
            ours = ours.play_unchecked(chosen);
            theirs.play_unchecked(theirs_chosen);
        }
    }
}

#[test]
fn peoples_text_cannot_break_out_of_a_tag_or_a_comment() {
    let start: Position = "4k3/8/8/8/8/8/8/R3K3 b Q - 3 20".parse().unwrap();
    let mut pgn = PgnWriter::new(start);
    pgn.tag("White", "a\"]\n[Black \"b\\");
    pgn.tag("Result", "1-0");
    pgn.play(start.judge("e8e7".parse().unwrap()).unwrap());
    pgn.comment("} 21. Ra7 {");
    assert_eq!(
        pgn.finish(),
        r#"[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "a\"] [Black \"b\\"]
[Black "?"]
[Result "1-0"]
[FEN "4k3/8/8/8/8/8/8/R3K3 b Q - 3 20"]
[SetUp "1"]

20... Ke7 { ) 21. Ra7 ( } 1-0

"#
    );
}
