use touchmove_rules::{Position, Role::*};

use super::{Motif::*, *};

fn line_from(start: &Position, line: &str) -> Vec<Move> {
    let play = |position: &mut Position, uci: &str| {
        let played = position.judge(uci.parse().unwrap()).unwrap();
        *position = position.play_unchecked(played);
        Some(played)
    };
    line.split(' ').scan(*start, play).collect()
}

fn find(fen: &str, line: &str) -> Option<Combination> {
    let start = fen.parse().unwrap();
    Combination::find(&start, &line_from(&start, line), None)
}

/// The motifs, and that of the tactic that explains the prize.
fn motifs(fen: &str, line: &str) -> (Vec<Motif>, Option<Motif>) {
    let found = find(fen, line).unwrap();
    (found.motifs(), found.key().and_then(Tactic::motif))
}

fn haul(fen: &str, line: &str) -> Haul {
    let Prize::Material(haul) = find(fen, line).unwrap().prize else { panic!("it is a mate") };
    haul
}

#[test]
fn each_motif_is_found_and_explains_the_prize() {
    for (motif, fen, line) in [
        (HangingPiece, "4k3/7p/8/3n4/8/8/8/3RK3 w", "d1d5 e8e7"),
        (Fork, "r3k3/7p/8/3N4/8/8/7P/4K3 w", "d5c7 e8d7 c7a8 d7c6"),
        (Pin, "4k3/3p4/4q3/8/8/8/3K4/R6R w", "a1e1 e6e1 h1e1 e8d8"),
        (Pin, "6k1/5p2/6n1/8/8/1B6/8/4K1R1 w", "g1g6 g8f8"),
        (Skewer, "4q3/8/8/4k3/8/8/8/R5K1 w", "a1e1 e5d5 e1e8 d5d4"),
        (DiscoveredAttack, "3q2k1/8/8/8/8/3B4/8/3R2K1 w", "d3c4 g8g7 d1d8 g7f6"),
        (DiscoveredAttack, "4k3/7q/8/8/4N3/8/8/4R1K1 w", "e4g5 e8d8 g5h7 d8d7"),
        (TrappedPiece, "4k3/8/8/8/8/1P6/b1P5/3RK3 w", "d1a1 a2b3 c2b3 e8e7"),
    ] {
        assert_eq!(motifs(fen, line), (vec![motif], Some(motif)), "{fen}");
    }
}

#[test]
fn a_mate_is_on_the_back_rank_only_behind_the_kings_own_pieces() {
    assert_eq!(motifs("6k1/5ppp/8/8/8/8/8/R3K3 w", "a1a8"), (vec![Mate, BackRankMate], Some(BackRankMate)));
    assert_eq!(motifs("6k1/8/6K1/8/8/8/8/R7 w", "a1a8"), (vec![Mate], None));
}

#[test]
fn an_even_trade_wins_nothing() {
    assert_eq!(find("4k3/8/2p5/3n4/8/1B6/8/4K3 w", "b3d5 c6d5 e1e2"), None);
}

#[test]
fn a_capture_at_the_end_of_a_line_does_not_count_if_it_can_be_taken_back() {
    assert_eq!(find("4k3/8/2p5/3n4/8/1B6/8/4K3 w", "b3d5"), None);
}

#[test]
fn taking_back_wins_nothing() {
    let before: Position = "4k3/8/2p5/3n4/8/1B6/7P/4K3 w".parse().unwrap();
    let line = line_from(&before, "b3d5 c6d5 e1e2");
    assert_eq!(Combination::find(&before.play_unchecked(line[0]), &line[1..], Some(&before)), None);
}

#[test]
fn a_haul_names_what_it_cost() {
    let Haul { won, given, points, .. } = haul("4k3/8/2p5/3r4/8/1B6/8/4K3 w", "b3d5 c6d5 e1e2");
    assert_eq!((won, given, points), (vec![Rook], vec![Bishop], 2));
}

#[test]
fn a_pawn_that_promotes_is_not_given_up() {
    let Haul { given, promotion, points, .. } = haul("8/P7/7k/8/8/8/8/4K3 w", "a7a8q h6g5");
    assert_eq!((given, promotion, points), (vec![], Some(Queen), 8));
}

#[test]
fn a_line_is_cut_where_its_gain_is_safe() {
    let found = find("4k3/7p/8/3n4/8/8/8/3RK3 w", "d1d5 e8e7 d5h5 e7f6 h5h7 f6g6").unwrap();
    assert_eq!((found.moves.len(), found.points()), (1, 3));
}

#[test]
fn a_trade_on_the_way_does_not_hide_the_piece_that_is_won_next() {
    let found = find("6k1/8/2p5/3n4/8/2N5/2b4K/2R5 w", "c3d5 c6d5 c1c2 g8f7").unwrap();
    assert_eq!((found.moves.len(), found.points()), (3, 3));
}

#[test]
fn a_piece_that_was_trapped_already_is_not_trapped_by_a_move_elsewhere() {
    assert_eq!(motifs("4k3/8/8/8/8/1P6/b1P5/R3K3 w", "e1d2 e8e7 a1a2 e7e6"), (vec![TrappedPiece], None));
}

#[test]
fn a_gain_is_cut_down_if_an_attack_in_between_lets_the_defender_take_back() {
    // Taking back at once loses the knight, but f4 first drives the queen away from it.
    let start = "r1b1k2r/ppp1bpp1/5n1p/3pq3/P7/R1N1P3/1PP1BPPP/2BQ1RK1 b kq - 1 11".parse().unwrap();
    let line = line_from(&start, "e7a3 h2h3 a3e7 g1h1 e8g8");
    let points = |found: Option<Combination>| found.unwrap().points();
    assert_eq!([Combination::find, Combination::certain].map(|find| points(find(&start, &line, None))), [5, 2]);
}
