//! FENs as people paste them.

use touchmove_notation::{FenRepair, read_fen};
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
    ] {
        assert_eq!(read(&text), Ok((FEN.to_owned(), vec![])), "{text}");
    }
}

#[test]
fn what_is_missing_or_impossible_is_repaired_and_named() {
    use FenRepair::*;
    let dropped = [CastlingDropped { side: Side::White, rook: A1 }, CastlingDropped { side: Side::Black, rook: H8 }];
    for (rest, repairs) in [
        ("w Kq -", &[CountersAssumed][..]),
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
