//! The feature `serde`.

use serde_json::{from_value, json, to_value};
use touchmove_rules::{Attempt, Bitboard, File, Piece, Position, Role, Side, Square, Variant, Wing};

#[test]
fn values_are_their_usual_text() {
    let values =
        (Square::E4, File::A, Side::Black, Role::Knight.of(Side::White), Role::King, Wing::Kingside, Bitboard(5));
    let text = json!(["e4", "a", "black", "N", "king", "kingside", 5]);
    assert_eq!(to_value(values).unwrap(), text);
    assert_eq!(from_value::<(Square, File, Side, Piece, Role, Wing, Bitboard)>(text).unwrap(), values);
}

#[test]
fn a_position_and_its_moves_come_back_in_either_variant() {
    for (fen, variant) in [
        ("r3k2r/1P6/8/8/8/8/8/R3K2R w KQkq - 3 9", Variant::Standard),
        ("4k3/8/8/8/8/8/8/RK4R1 w GA", Variant::Chess960),
    ] {
        let position = Position::from_fen_in(fen, variant).unwrap();
        assert_eq!(from_value::<Position>(to_value(position).unwrap()).unwrap(), position);
        for legal in position.legal_moves() {
            assert_eq!(position.judge(from_value::<Attempt>(to_value(legal).unwrap()).unwrap()), Ok(legal));
        }
    }
}

#[test]
fn an_impossible_position_is_refused_with_its_fault() {
    let fault = from_value::<Position>(json!("8/8/8/8/8/8/8/4K3 w - - 0 1")).unwrap_err().to_string();
    assert!(fault.contains("no black king"), "{fault}");
}
