//! Limits, lines and threads. Time is a counter here, so no test depends on the machine's speed.

use std::{
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use touchmove_engine::{Analysis, Clock, Control, Engine, Limits, Score};
use touchmove_rules::Position;

use crate::{MIDDLEGAME, best, legal, position, search};

/// Morphy's problem: 1. Ra6 bxa6 2. b7.
const MATE_IN_TWO: &str = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1";

fn assert_lines_are_legal(start: &Position, found: &Analysis) {
    for line in &found.lines {
        line.moves.iter().fold(*start, |now, next| {
            assert!(now.legal_moves().contains(next), "{next} in {now}");
            now.play_unchecked(*next)
        });
    }
}

/// The milliseconds that a search takes if each look at the time takes one.
fn milliseconds_taken(fen: &str, limits: &Limits) -> u64 {
    let looks = AtomicU64::new(0);
    let elapsed = || Duration::from_millis(looks.fetch_add(1, Relaxed) + 1);
    assert!(Engine::new(1).search(&position(fen), &[], limits, Control::timed(&elapsed)).best_move().is_some());
    looks.into_inner()
}

#[test]
fn a_node_limit_is_exact_and_the_search_repeats_after_a_new_game() {
    let mut engine = Engine::new(1);
    let limits = Limits::nodes(20_000);
    let first = engine.search(&position(MIDDLEGAME), &[], &limits, Control::untimed());
    assert_eq!(first.nodes, 20_000);
    engine.new_game();
    assert_eq!(engine.search(&position(MIDDLEGAME), &[], &limits, Control::untimed()), first);
}

#[test]
fn even_no_nodes_or_no_time_are_enough_to_take_a_free_queen() {
    let no_clock = Limits::clock(Clock::new(Duration::ZERO, Duration::ZERO));
    for limits in [Limits::nodes(0), Limits::depth(0), Limits::move_time(Duration::ZERO), no_clock] {
        assert_eq!(best(&search("4k3/7p/8/3q4/8/2N5/P7/4K3 w - - 0 1", &limits)), "c3d5");
    }
}

#[test]
fn a_move_time_is_used_up_and_not_overrun() {
    assert_eq!(milliseconds_taken(MIDDLEGAME, &Limits::move_time(Duration::from_millis(50))), 50);
}

#[test]
fn a_clock_is_spent_by_the_moves_to_go_and_not_on_a_forced_move() {
    let mut clock = Clock::new(Duration::from_millis(520), Duration::ZERO);
    assert!((5..=50).contains(&milliseconds_taken(MIDDLEGAME, &Limits::clock(clock))));
    clock.moves_to_go = Some(1);
    assert!((100..=300).contains(&milliseconds_taken(MIDDLEGAME, &Limits::clock(clock))));
    assert!(milliseconds_taken("R5k1/5pp1/7p/8/8/8/8/K7 b - - 0 1", &Limits::clock(clock)) <= 1);
}

#[test]
fn the_stop_flag_ends_a_search_without_limits() {
    let stop = AtomicBool::new(false);
    let mut depths = Vec::new();
    let mut progress = |so_far: &Analysis| {
        depths.push(so_far.depth);
        stop.store(so_far.depth >= 9, Relaxed);
    };
    let control = Control::untimed().stopped_by(&stop).reporting_to(&mut progress);
    let found = Engine::new(1).search(&position(MIDDLEGAME), &[], &Limits::default(), control);
    assert_eq!((found.depth, depths), (9, (1..=9).collect()));
}

#[test]
fn a_mate_limit_ends_the_search_with_the_mate() {
    let mut limits = Limits::default();
    limits.mate = Some(2);
    let found = search(MATE_IN_TWO, &limits);
    assert_eq!((best(&found).as_str(), found.score()), ("a1a6", Score::Mate(2)));
    assert_eq!(search("kbK5/pp6/RP6/8/8/8/8/8 b - - 1 1", &Limits::depth(6)).score(), Score::Mate(-1));
}

#[test]
fn several_lines_are_distinct_and_best_first() {
    for mut limits in [Limits::depth(6), Limits::nodes(30_000)] {
        limits.lines = 500;
        let found = search(MIDDLEGAME, &limits);
        let mut first_moves: Vec<_> = found.lines.iter().map(|line| line.moves[0].to_string()).collect();
        first_moves.sort();
        first_moves.dedup();
        assert_eq!(first_moves.len(), position(MIDDLEGAME).count_legal_moves());
        assert!(found.lines.is_sorted_by(|one, next| one.score >= next.score));
        assert_lines_are_legal(&position(MIDDLEGAME), &found);
    }
}

#[test]
fn only_the_root_moves_are_considered() {
    let mut limits = Limits::depth(6);
    limits.root_moves = vec![legal(&position(MATE_IN_TWO), "a1a7")];
    assert_eq!(best(&search(MATE_IN_TWO, &limits)), "a1a7");
}

#[test]
fn checkmate_and_stalemate_have_a_score_and_no_move() {
    for (fen, score) in
        [("R3k3/8/4K3/8/8/8/8/8 b - - 0 1", Score::Mate(0)), ("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1", Score::Centipawns(0))]
    {
        let found = search(fen, &Limits::depth(3));
        assert_eq!((found.best_move(), found.score()), (None, score));
    }
}

#[test]
fn several_threads_share_a_node_limit_and_find_the_mate() {
    let mut engine = Engine::new(1);
    engine.set_threads(4);
    let found = engine.search(&position(MIDDLEGAME), &[], &Limits::nodes(200_000), Control::untimed());
    assert!((200_000..220_000).contains(&found.nodes), "{}", found.nodes);
    assert_lines_are_legal(&position(MIDDLEGAME), &found);
    // By checks, which no thread prunes. Whether a mate by zugzwang is seen depends on which thread comes first.
    let by_checks = position("2r3k1/5ppp/8/8/8/8/3R1PPP/3R2K1 w - - 0 1");
    let found = engine.search(&by_checks, &[], &Limits::depth(10), Control::untimed());
    assert_eq!(found.score(), Score::Mate(2));
}

#[test]
fn every_line_is_legal_in_the_positions_of_random_games() {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut engine = Engine::new(0);
    for _ in 0..5 {
        let mut now = Position::start();
        while let Some(random) = rng.choice(now.legal_moves()).filter(|_| now.fullmove_number() < 150) {
            let found = engine.search(&now, &[], &Limits::nodes(rng.u64(..2000)), Control::untimed());
            assert!(found.best_move().is_some());
            assert_lines_are_legal(&now, &found);
            now = now.play_unchecked(random);
        }
    }
}

#[test]
fn eighteen_queens_do_not_keep_the_search_from_its_time() {
    let queens = "rnbqkbnr/qqqqqqqq/8/8/8/8/QQQQQQQQ/RNBQKBNR w KQkq - 0 1";
    assert_eq!(milliseconds_taken(queens, &Limits::move_time(Duration::from_millis(20))), 20);
}
