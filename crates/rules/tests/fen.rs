//! FEN: what is read, and the name of each fault.

use touchmove_rules::{Bitboard, FenFault, Position, Rank, Role, SetupFault, Side, Square::*, Variant};

fn fault(fen: &str) -> FenFault {
    Position::from_fen(fen).unwrap_err()
}

#[test]
fn a_malformed_fen_names_the_field_at_fault() {
    assert_eq!(fault("  "), FenFault::Empty);
    assert_eq!(fault("4k3/8/8 w - - 0 1"), FenFault::RankCount { found: 3 });
    assert_eq!(fault("4k4/8/8/8/8/8/8/4K3 w"), FenFault::RankLength { rank: Rank::Eighth, found: 9 });
    assert_eq!(fault("4k3/8/8/8/8/8/ä7/4K3 w"), FenFault::UnknownPiece { rank: Rank::Second, found: 'ä' });
    assert_eq!(fault("4k3/8/8/8/8/8/8/4K3 x"), FenFault::Turn);
    assert_eq!(fault("4k3/8/8/8/8/8/8/4K2R w KK"), FenFault::Castling { found: 'K' });
    assert_eq!(fault("4k3/8/8/8/8/8/8/4K3 w - e9"), FenFault::EnPassant);
    assert_eq!(fault("4k3/8/8/8/8/8/8/4K3 w - - -1 1"), FenFault::HalfmoveClock);
    assert_eq!(fault("4k3/8/8/8/8/8/8/4K3 w - - 0 99999999999"), FenFault::FullmoveNumber);
    assert_eq!(fault("4k3/8/8/8/8/8/8/4K3 w - - 0 1 x"), FenFault::ExtraText);
}

#[test]
fn a_setup_that_no_game_reaches_is_refused() {
    let white = Side::White;
    let white_king = Role::King.of(Side::White);
    for (fen, expected) in [
        ("4k3/8/8/8/8/8/8/8 w", SetupFault::NoKing { side: white }),
        ("4k3/8/8/8/8/8/8/K3K3 w", SetupFault::SeveralKings { side: white, kings: Bitboard::of(A1) | E1 }),
        ("8/8/8/3kK3/8/8/8/8 w", SetupFault::KingsTouch { kings: Bitboard::of(D5) | E5 }),
        ("P3k3/8/8/8/8/8/8/4K3 w", SetupFault::PawnOnEdge { square: A8 }),
        ("4k3/8/8/8/8/P7/PPPPPPPP/4K3 w", SetupFault::TooManyPawns { side: white }),
        ("4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w", SetupFault::TooManyPieces { side: white }),
        (
            "4k3/8/8/8/8/8/8/r3K3 b",
            SetupFault::WaitingKingInCheck { king: white_king.on(E1), attacker: Role::Rook.of(!white).on(A1) },
        ),
        (
            "4k3/8/8/8/8/8/8/r3K2r w",
            SetupFault::ImpossibleCheck { king: white_king.on(E1), checkers: Bitboard::of(A1) | H1 },
        ),
        ("4k3/8/8/8/8/8/8/4K1R1 w K", SetupFault::CastlingWithoutRook { square: H1 }),
        ("4k3/8/8/8/8/8/8/3K3R w K", SetupFault::CastlingKingMoved { king: white_king.on(D1) }),
        ("4k3/8/8/8/8/8/8/4K3 w - e6", SetupFault::ImpossibleEnPassant { square: E6 }),
    ] {
        assert_eq!(fault(fen), FenFault::Impossible(expected), "{fen}");
    }
}

#[test]
fn an_en_passant_square_is_written_only_where_the_capture_is_legal() {
    let position = Position::from_fen("7k/8/8/1K1pP2r/8/8/8/8 w - d6 0 2").unwrap();
    assert_eq!(position.to_string(), "7k/8/8/1K1pP2r/8/8/8/8 w - - 0 2");
}

#[test]
fn chess960_rights_are_read_in_both_spellings() {
    let read = |fen| Position::from_fen_in(fen, Variant::Chess960).unwrap();
    assert_eq!(read("1r2k1r1/8/8/8/8/8/8/1R2K1R1 w GBgb"), read("1r2k1r1/8/8/8/8/8/8/1R2K1R1 w KQkq"));
    assert_eq!(read("4k3/8/8/8/8/8/8/4K1RR w G").to_string(), "4k3/8/8/8/8/8/8/4K1RR w G - 0 1");
}

#[test]
fn counters_at_their_limit_do_not_overflow() {
    let position = Position::from_fen("4k3/8/8/8/8/8/8/4K3 b - - 4294967295 4294967295").unwrap();
    assert_eq!(position.play("e8e7".parse().unwrap()).unwrap().fullmove_number(), u32::MAX);
}

#[test]
fn a_damaged_fen_is_refused_or_gives_a_position_that_can_be_played() {
    let mut rng = fastrand::Rng::with_seed(7);
    let alphabet: Vec<char> = "kqrbnpKQRBNP0123456789/ -wbaeh♞".chars().collect();
    let mut accepted = 0;
    for line in include_str!("data/perft.epd").lines().cycle().take(30_000) {
        let mut fen: Vec<char> = line.split(';').next().unwrap().chars().collect();
        let at = rng.usize(..fen.len());
        fen[at] = alphabet[rng.usize(..alphabet.len())];
        let Ok(position) = Position::from_fen(&String::from_iter(fen)) else { continue };
        for legal in position.legal_moves() {
            let after = position.play_unchecked(legal);
            assert_eq!(after.board().role(Role::King).len(), 2, "{legal} in {position}");
        }
        accepted += 1;
    }
    assert!(accepted > 1_000);
}
