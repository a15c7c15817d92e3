use touchmove_rules::{Bitboard, Board, Piece, Position, Role, Setup, Side, Square};

use super::play::winning_moves;
use super::probe::{Distance, Ending, loses_in};
use super::*;

fn at(fen: &str) -> Position {
    fen.parse().unwrap()
}

/// Seeded positions with these pieces beside the kings, of both colours and with either side to move.
fn sample(pieces: &str, count: usize) -> Vec<Position> {
    let mut dice = fastrand::Rng::with_seed(1);
    let random = || {
        let mut board = Board::EMPTY;
        let is_swapped = dice.bool();
        for piece in "Kk".chars().chain(pieces.chars()).filter_map(Piece::from_char) {
            let piece = piece.role.of(if is_swapped { !piece.side } else { piece.side });
            board.put(Square::from_index(dice.usize(..64))?, piece).is_none().then_some(())?;
        }
        Position::new(Setup::new(board, dice.choice(Side::ALL)?)).ok().filter(covers)
    };
    std::iter::repeat_with(random).flatten().take(count).collect()
}

#[test]
fn the_longest_mates_and_the_number_of_won_pawn_endings_are_the_known_ones() {
    let tables = [(Role::Queen, false), (Role::Rook, false), (Role::Bishop, true)];
    assert_eq!(tables.map(|(role, has_two)| mates::table(role, has_two).longest()), [10, 16, 19]);
    assert_eq!((0..64 * 64).map(|entry| pawn::TABLE.lost(entry).len()).sum::<usize>(), 97_604);
}

#[test]
fn every_distance_follows_from_the_legal_moves() {
    for position in ["Q", "R", "P", "B", "N", "RR", "BB", "Qp"].iter().flat_map(|pieces| sample(pieces, 400)) {
        if Ending::of(&position).unwrap().strong == position.turn() {
            continue;
        }
        let quickest = |reply| winning_moves(&position.play_unchecked(reply)).map(|(distance, _)| distance).min();
        let distances: Option<Vec<_>> = position.legal_moves().into_iter().map(quickest).collect();
        let has_pawn = position.board().role(Role::Pawn).any();
        match (loses_in(&position), distances.and_then(|distances| distances.into_iter().max())) {
            (Some(Distance::Mate(0)), None) => assert!(position.is_checkmate(), "{position}"),
            (Some(Distance::Pawn(_)), Some(Distance::Mate(_))) => assert!(has_pawn, "{position}"),
            (Some(Distance::Pawn(moves)), Some(Distance::Pawn(left))) => assert!(moves > left, "{position}"),
            (stated, Some(Distance::Mate(left))) => assert_eq!(stated, Some(Distance::Mate(left + 1)), "{position}"),
            (stated, found) => assert_eq!((stated, found), (None, None), "{position}"),
        }
    }
}

#[test]
fn best_play_turns_every_win_into_mate_and_no_draw_into_a_loss() {
    for start in ["P", "R", "RR", "BB", "Qp"].iter().flat_map(|pieces| sample(pieces, 30)) {
        let mut game = vec![start];
        let mut now = start;
        while let Some(best) = best_move(&now, &game).or_else(|| quickest_win(&now)).filter(|_| game.len() < 100) {
            assert_eq!(slip(&now, best), None, "{now}");
            now = now.play_unchecked(best);
            game.push(now);
        }
        assert!(now.is_checkmate() || winner(&start).is_none(), "{start}");
    }
}

#[test]
fn the_rules_of_thumb_agree_with_the_table() {
    let mut on_key_squares = 0;
    for position in sample("P", 3_000) {
        let board = position.board();
        let placed = board.placed(board.role(Role::Pawn)).next().unwrap();
        let pawn = pawn::Pawn(placed.square, placed.piece.side);
        let is_safe = position.king(!pawn.1).distance(pawn.0) > 1 && !position.is_stalemate();
        if is_safe
            && position.turn() == pawn.1
            && pawn.key_squares().contains(position.king(pawn.1))
            && !pawn.is_at_the_edge()
        {
            on_key_squares += 1;
            assert_eq!(winner(&position), Some(pawn.1), "{position}");
        }
        let is_in_the_way = position.king(pawn.1).file() == pawn.0.file();
        if position.turn() == pawn.1 && !pawn.square().contains(position.king(!pawn.1)) && !is_in_the_way {
            assert_eq!(winner(&position), Some(pawn.1), "{position}");
        }
    }
    assert!(on_key_squares > 30, "{on_key_squares}");
}

#[test]
fn a_slip_has_the_reason_that_a_teacher_would_give() {
    let squares = |names: &str| names.split(' ').map(|name| name.parse::<Square>().unwrap()).collect::<Bitboard>();
    let why = |fen: &str, played: &str| {
        let position = at(fen);
        slip(&position, position.judge(played.parse().unwrap()).unwrap()).map(|slip| (slip.was_won, slip.why))
    };
    let rook = Role::Rook.of(Side::White).on(Square::B7);
    for (fen, played, was_won, expected) in [
        ("k7/8/8/1Q6/8/8/8/7K w", "b5b6", true, Why::Stalemate),
        ("k7/7R/8/8/8/8/8/7K w", "h7b7", true, Why::Hangs(rook)),
        ("2k5/1R6/8/8/8/8/8/7K b", "c8d8", false, Why::MissedCapture(rook)),
        ("8/5P1k/5K2/8/8/8/8/8 w", "f7f8q", true, Why::Stalemate),
        ("8/5P1k/5K2/8/8/8/8/8 w", "f7f8n", true, Why::WeakPromotion),
        ("8/4k3/8/8/4K3/4P3/8/8 w", "e4d4", true, Why::Opposition),
        ("4k3/8/8/8/3K4/4P3/8/8 w", "e3e4", true, Why::PawnTooEarly(squares("d6 e6 f6"))),
        ("8/4k3/4P3/4K3/8/8/8/8 b", "e7d8", false, Why::Escorted(Square::E8)),
    ] {
        assert_eq!(why(fen, played), Some((was_won, expected)), "{played} in {fen}");
    }
    assert!(matches!(why("8/8/8/P3k3/8/8/8/7K w", "h1h2"), Some((true, Why::Caught(square))) if square.len() == 16));
    assert!(matches!(why("8/8/8/P3k3/8/8/8/7K b", "e5d4"), Some((false, Why::OutsideSquare(_)))));
    assert_eq!(why("8/5P1k/5K2/8/8/8/8/8 w", "f7f8r"), None);
}

#[test]
fn a_queen_beats_a_pawn_on_the_seventh_rank_unless_it_is_a_rooks_or_a_bishops() {
    let wins = |pawn_and_king| winner(&at(&format!("KQ6/8/8/8/8/8/{pawn_and_king}/8 w"))).is_some();
    assert_eq!(["3pk3", "5kp1", "2pk4", "6kp"].map(wins), [true, true, false, false]);
}
