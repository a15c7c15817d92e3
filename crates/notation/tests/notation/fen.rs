//! FENs as people paste them.

use touchmove_notation::{FenRepair, is_chess960_fen, read_fen, read_setup_strictly};
use touchmove_rules::{FenFault, SetupFault, Side, Square::*, Variant};

const FEN: &str = "r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1";

fn read(text: &str) -> Result<(String, Vec<FenRepair>), FenFault> {
    read_fen(text, Variant::Standard).map(|pasted| (pasted.position.to_string(), pasted.repairs))
}

#[test]
fn spaces_and_wrappers_need_no_repair() {
    for text in [
        format!("\u{feff} {}\r\n", FEN.replace(' ', "\u{a0} ")),
        FEN.replace('/', " / ").replace('-', "–").replace('w', "W"),
        FEN.replace("Kq", "K q").replace('-', "--") + ";",
        format!("[FEN \"{FEN}\"]"),
        format!("“{FEN}”"),
        format!("position fen {FEN}"),
        format!("FEN: {FEN}"),
        format!("https://example.org/editor/{}?color=white", FEN.replace(' ', "_")),
        format!("https://example.org/board?fen={}&flip=no", FEN.replace(' ', "%20").replace('/', "%2F")),
        format!("lichess.org/analysis/standard/{}#0", FEN.replace(' ', "_")),
        format!("<https://www.example.org/analysis?tab=1&fen={}>", FEN.replace(' ', "+").replace('/', "%2f")),
        format!("[Variant \"From Position\"]\n[FEN \"{FEN}\"]"),
        format!("Position 3: `{FEN}`."),
        FEN.replace(' ', "_"),
    ] {
        assert_eq!(read(&text), Ok((FEN.to_owned(), vec![])), "{text}");
        assert_eq!(read_setup_strictly(&text, Variant::Standard).unwrap().to_string(), FEN);
    }
}

#[test]
fn what_is_missing_or_impossible_is_repaired_and_named() {
    use FenRepair::*;
    let dropped = [CastlingDropped { side: Side::White, rook: A1 }, CastlingDropped { side: Side::Black, rook: H8 }];
    for (rest, repairs) in [
        ("w Kq -", &[CountersAssumed][..]),
        ("w", &[CastlingAssumed, CountersAssumed]),
        ("w 0 1", &[CastlingAssumed]),
        ("w KQkq - 0 1", &dropped),
        ("w Kq e6 0 1", &[EnPassantDropped { square: E6 }]),
        ("w Kq - bm O-O; id \"1\";", &[CountersAssumed, ExtraTextDropped]),
    ] {
        assert_eq!(read(&format!("r3k3/8/8/8/8/8/8/4K2R {rest}")), Ok((FEN.to_owned(), repairs.to_vec())), "{rest}");
    }
    assert_eq!(read("4k3/8/8/8/8/8/8/K3R3").unwrap().1, [TurnAssumed { side: Side::Black }, CountersAssumed]);
}

#[test]
fn what_has_no_evident_remedy_is_a_fault() {
    assert_eq!(read("4k3/8/8/8/8/8/8/8"), Err(FenFault::Impossible(SetupFault::NoKing { side: Side::White })));
    assert_eq!(read(&FEN.replace('w', "x")), Err(FenFault::Turn));
    assert_eq!(read(&FEN.replace("Kq", "Kx")), Err(FenFault::Castling { found: 'x' }));
    assert_eq!(read(&FEN.replace("0 1", "0 1x")), Err(FenFault::FullmoveNumber));
}

#[test]
fn an_epd_line_keeps_its_counters_and_its_operations() {
    let pasted = read_fen("4k3/8/8/8/8/8/8/4K2R w K - hmvc 7; fmvn 31; id \"a_b\";", Variant::Standard).unwrap();
    assert_eq!(pasted.position.to_string(), "4k3/8/8/8/8/8/8/4K2R w K - 7 31");
    assert_eq!(pasted.extra_text, "hmvc 7; fmvn 31; id \"a_b\";");
}

#[test]
fn a_strict_reading_guesses_no_turn_and_drops_no_moves() {
    let strictly = |text: &str| read_setup_strictly(text, Variant::Standard).map(|setup| setup.to_string());
    assert_eq!(strictly("r3k3/8/8/8/8/8/8/4K2R"), Err(FenFault::Turn));
    assert_eq!(strictly(&format!("{FEN} moves e1g1")), Err(FenFault::ExtraText));
    assert_eq!(strictly("r3k3/8/8/8/8/8/8/4K2R w Kq - bm O-O;").unwrap(), FEN);
}

#[test]
fn only_rights_that_ordinary_chess_cannot_have_show_chess960() {
    assert!(!is_chess960_fen("\"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\""));
    assert!(!is_chess960_fen("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w HAha - 0 1"));
    assert!(!is_chess960_fen("4k3/8/8/8/8/8/8/R4K2 w Q - 0 1"));
    assert!(is_chess960_fen("\"bqnbnrkr/pppppppp/8/8/8/8/PPPPPPPP/BQNBNRKR w KQkq - 0 1\""));
    assert!(is_chess960_fen("1r4kr/8/8/8/8/8/8/1R4KR w HBhb - 0 1"));
}
