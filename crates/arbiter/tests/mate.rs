//! Who can still mate, and with which proof.

#[path = "../examples/winnable/variations.rs"]
mod variations;

use chasolver::Winnability;
use touchmove_arbiter::mate::{Budget, ForcedEnd, Proof, Verdict, can_mate, dead_position, shorten};
use touchmove_rules::{
    Bitboard, Move, Position,
    Side::{self, Black, White},
    Square, Variant,
};

fn position(fen: &str) -> Position {
    Position::from_fen(fen).unwrap_or_else(|fault| panic!("{fen}: {fault}"))
}

fn verdict(fen: &str, side: Side) -> Verdict {
    can_mate(&position(fen), side, Budget::RULING)
}

fn assert_mates(start: &Position, line: &[Move], side: Side) {
    let end = line.iter().fold(*start, |now, one| now.play(one.uci(now.variant())).unwrap());
    assert!(end.is_checkmate() && end.turn() != side, "{side} does not mate in {end}, from {start}");
}

/// The line that `side` mates by, checked.
fn mate(start: &Position, side: Side) -> Vec<Move> {
    let Verdict::Mate(line) = can_mate(start, side, Budget::RULING) else { panic!("no mate for {side} in {start}") };
    assert_mates(start, &line, side);
    line
}

fn forced(proof: Option<Proof>) -> (String, ForcedEnd) {
    let Some(Proof::Forced { line, then }) = proof else { panic!("{proof:?} is not forced") };
    (line.iter().map(Move::to_string).collect::<Vec<_>>().join(" "), then)
}

fn proof(fen: &str, side: Side) -> Option<Proof> {
    if let Verdict::Never(proof) = verdict(fen, side) { Some(proof) } else { None }
}

#[test]
fn some_material_never_mates() {
    for fen in [
        "4k3/7q/8/8/8/8/8/4K3 w - - 0 1",
        "4k3/7q/8/8/8/8/8/N3K3 w - - 0 1",
        "4k3/7r/8/8/8/8/8/B1B1K3 w - - 0 1",
        "8/b5k1/8/8/8/8/1K6/6B1 w - - 0 1",
    ] {
        assert_eq!(proof(fen, White), Some(Proof::Material), "{fen}");
    }
}

#[test]
fn a_minor_piece_mates_with_the_help_of_a_blocker() {
    for fen in [
        "4k3/7r/8/8/8/8/8/N3K3 w - - 0 1",
        "4k3/7p/8/8/8/8/8/B3K3 w - - 0 1",
        "2b1k3/8/8/8/8/8/8/2B1K3 w - - 0 1",
        "3qk3/r6r/8/7p/8/8/8/B3K3 w - - 0 1",
    ] {
        assert!(!mate(&position(fen), White).is_empty());
    }
}

#[test]
fn a_mate_on_the_board_needs_no_move_and_ends_the_other_side_s_hopes() {
    let fen = "R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1";
    assert_eq!(verdict(fen, White), Verdict::Mate(vec![]));
    assert_eq!(proof(fen, Black), Some(Proof::Exhausted));
}

#[test]
fn move_counters_play_no_part() {
    assert!(!mate(&position("4k3/8/8/8/8/8/8/R3K3 w - - 149 200"), White).is_empty());
}

#[test]
fn a_forced_line_is_named_with_its_end() {
    let dead = |fen| forced(dead_position(&position(fen)));
    assert_eq!(dead("kR6/8/K7/8/8/8/8/8 b - - 1 1"), ("a8b8".into(), ForcedEnd::Material));
    assert_eq!(dead("6Rk/7p/8/8/8/8/5q2/7K b - - 1 1"), ("h8g8".into(), ForcedEnd::Stalemate));
    assert_eq!(dead("kR6/p7/8/p2p2p1/P2P2P1/8/8/4K3 b - - 0 1"), ("a8b8".into(), ForcedEnd::Stuck));
    let mated = proof("K1r4k/P5pp/8/n7/8/8/8/2R5 w - - 0 1", Black);
    assert_eq!(forced(mated), ("c1c8".into(), ForcedEnd::Checkmate));
}

#[test]
fn a_forced_mate_is_not_a_dead_position() {
    let start = position("K1r4k/P5pp/8/n7/8/8/8/2R5 w - - 0 1");
    assert_eq!(dead_position(&start), None);
    assert_eq!(mate(&start, White).len(), 1);
}

#[test]
fn forced_moves_that_go_round_in_a_circle_end() {
    let (line, then) = forced(dead_position(&position("5b1k/4p1p1/4P1P1/8/8/1p1p4/1P1P4/K1B5 w - - 0 1")));
    assert_eq!((line.as_str(), then), ("a1b1 h8g8 b1a1 g8h8", ForcedEnd::Stuck));
}

#[test]
fn a_wall_shows_where_the_kings_can_go() {
    let king_regions = [Bitboard(0x00ff_ffff), Bitboard(0xffff_ff00_0000_0000)];
    let wall = position("3b2k1/8/8/p1p1p1p1/P1P1P1P1/8/2B5/1K6 w - - 0 1");
    assert_eq!(dead_position(&wall), Some(Proof::Locked { king_regions }));
}

#[test]
fn pawns_that_can_still_move_but_never_pass_are_locked() {
    let dead = dead_position(&position("6k1/1p2p2p/8/1p2p2p/1P2P2P/8/1P5P/2K5 w - - 0 1"));
    assert!(matches!(dead, Some(Proof::Locked { .. })), "{dead:?}");
}

#[test]
fn en_passant_opens_a_wall() {
    let fen = |right| format!("8/1k6/8/p2p2p1/P2P2Pp/7P/8/2K5 b - {right} 0 1");
    assert_eq!(mate(&position(&fen("g3")), Black)[0].to_string(), "h4g3");
    assert_eq!(dead_position(&position(&fen("g3"))), None);
    assert!(matches!(dead_position(&position(&fen("-"))), Some(Proof::Locked { .. })));
}

#[test]
fn castling_in_chess960_frees_a_shut_in_rook() {
    // Neither the king nor the rook has any other move.
    let fen = |right| format!("7k/8/8/8/8/p1p1p1p1/P1P1PpP1/1BRK1B2 b {right} - 0 1");
    let start = Position::from_fen_in(&fen("C"), Variant::Chess960).unwrap();
    assert_eq!(mate(&start, White)[1].castling_rook(), Some((Square::C1, Square::D1)));
    assert!(matches!(proof(&fen("-"), White), Some(Proof::Locked { .. })));
}

#[test]
fn a_capture_that_would_be_stalemate_opens_nothing_however_many_bishops_roam() {
    // Black's king can take the bishop on c1 only when that leaves White without a move.
    let start = position("b1b1b3/8/6b1/7k/8/1p1p4/1P1P4/K1B5 b - - 0 1");
    for side in Side::ALL {
        assert_eq!(can_mate(&start, side, Budget(100_000)), Verdict::Never(Proof::Exhausted));
    }
    assert_eq!(dead_position(&start), Some(Proof::Exhausted));
}

#[test]
fn a_small_budget_leaves_a_hard_question_undecided() {
    let start = position("2b1k3/8/8/8/8/8/8/2B1K3 w - - 0 1");
    assert_eq!(can_mate(&start, White, Budget(0)), Verdict::Undecided);
    assert_eq!(can_mate(&start, White, Budget(20)), Verdict::Undecided);
}

#[test]
fn the_same_question_gets_the_same_line() {
    let start = position("4k3/7p/8/8/8/8/8/B3K3 w - - 0 1");
    assert_eq!(mate(&start, White), mate(&start, White));
}

#[test]
fn the_start_shortens_to_the_fool_s_mate() {
    let start = Position::start();
    for (side, plies) in [(White, 5), (Black, 4)] {
        let short = shorten(&start, &mate(&start, side));
        assert_mates(&start, &short, side);
        assert_eq!(short.len(), plies);
    }
}

#[test]
fn a_line_that_does_not_mate_is_not_shortened() {
    let start = Position::start();
    let line = mate(&start, White);
    assert_eq!(shorten(&start, &line[..3]), &line[..3]);
    assert_eq!(shorten(&start, &line[1..]), &line[1..]);
    assert_eq!(shorten(&start, &[]), []);
}

#[test]
fn verdicts_agree_with_chasolver() {
    let mut rng = fastrand::Rng::with_seed(3);
    let mut nevers = 0;
    for (fen, index) in include_str!("data/cramped.fen").lines().cycle().zip(0..200) {
        let start = variations::vary(&position(fen), &mut rng);
        let board: chess::Board = start.to_string().parse().unwrap();
        let never = [(White, chess::Color::White), (Black, chess::Color::Black)].map(|(side, color)| {
            match can_mate(&start, side, Budget::RULING) {
                Verdict::Mate(line) if index % 20 == 0 => assert_mates(&start, &shorten(&start, &line), side),
                Verdict::Mate(line) => assert_mates(&start, &line, side),
                Verdict::Undecided => panic!("{side} is undecided in {start}"),
                Verdict::Never(_) => {
                    assert_eq!(
                        chasolver::winnability(&board, color),
                        Some(Winnability::Unwinnable),
                        "{side} in {start}"
                    );
                    nevers += 1;
                    return true;
                }
            }
            false
        });
        assert_eq!(dead_position(&start).is_some(), never == [true; 2], "{start}");
    }
    assert!(nevers > 50, "only {nevers} verdicts were compared");
}
