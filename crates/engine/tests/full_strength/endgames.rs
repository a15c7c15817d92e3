//! The basic mates, against the engine's own defence.

use fastrand::Rng;
use touchmove_engine::{Control, Engine, Limits, Score};
use touchmove_rules::{Board, Position, Role, Setup, Side, Square};

use crate::{best, search};

const GAMES: usize = 6;

/// White's pieces and the two kings anywhere, with White to move and no piece next to the black king.
fn scattered(roles: &[Role], rng: &mut Rng) -> Position {
    loop {
        let mut board = Board::EMPTY;
        let pieces = roles.iter().map(|role| role.of(Side::White)).chain(Side::ALL.map(|side| Role::King.of(side)));
        for piece in pieces {
            board.put(rng.choice(!board.occupied()).unwrap(), piece);
        }
        let Ok(position) = Position::new(Setup::new(board, Side::White)) else { continue };
        let light_bishops = board.role(Role::Bishop).into_iter().filter(|&square| Square::is_light(square)).count();
        let is_safe = board.side(Side::White).into_iter().all(|square| square.distance(position.king(Side::Black)) > 1);
        if is_safe && (!board.role(Role::Bishop).several() || light_bishops == 1) {
            return position;
        }
    }
}

fn assert_mates_within(moves: u32, roles: &[Role], nodes: u64) {
    let mut rng = Rng::with_seed(1);
    for _ in 0..GAMES {
        let start = scattered(roles, &mut rng);
        let mut engines = [Engine::new(2), Engine::new(2)];
        let mut position = start;
        let mut earlier = Vec::new();
        while !position.is_checkmate() {
            assert!(position.fullmove_number() <= moves, "no mate from {start}: {position}");
            let engine = &mut engines[position.turn().index()];
            let found = engine.search(&position, &earlier, &Limits::nodes(nodes), Control::untimed());
            earlier.push(position);
            position = position.play_unchecked(found.best_move().expect("no stalemate"));
            assert!(earlier.iter().filter(|seen| seen.repeats(&position)).count() < 2, "a repetition from {start}");
        }
    }
}

#[test]
fn a_queen_mates_within_fifteen_moves() {
    assert_mates_within(15, &[Role::Queen], 10_000);
}

#[test]
fn a_rook_mates_within_twenty_five_moves() {
    assert_mates_within(25, &[Role::Rook], 10_000);
}

#[test]
fn two_bishops_mate_within_thirty_five_moves() {
    assert_mates_within(35, &[Role::Bishop, Role::Bishop], 15_000);
}

#[test]
fn bishop_and_knight_mate_within_fifty_moves() {
    assert_mates_within(50, &[Role::Bishop, Role::Knight], 40_000);
}

#[test]
fn a_pawn_becomes_a_rook_where_a_queen_would_stalemate() {
    let found = search("8/k1P5/2K5/8/8/8/8/8 w - - 0 1", &Limits::depth(8));
    assert_eq!((best(&found).as_str(), found.score()), ("c7c8r", Score::Mate(2)));
}

#[test]
fn two_knights_cannot_force_mate() {
    let score = search("8/8/8/4k3/8/8/8/1N2K1N1 w - - 0 1", &Limits::depth(8)).score();
    assert!(score.centipawns().abs() < 10, "{score:?}");
}
