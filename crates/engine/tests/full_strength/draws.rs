//! Repetition, fifty moves, and the few-pieces rule.

use touchmove_engine::{Analysis, Control, Engine, Limits, Score};

use crate::{best, legal, position, search};

const EVEN: Score = Score::Centipawns(0);
const WINNING: Score = Score::Centipawns(400);
const LOSING: Score = Score::Centipawns(-400);

fn search_after(fen: &str, moves: &str) -> Analysis {
    let mut now = position(fen);
    let mut earlier = Vec::new();
    for uci in moves.split_whitespace() {
        earlier.push(now);
        now = now.play_unchecked(legal(&now, uci));
    }
    Engine::new(1).search(&now, &earlier, &Limits::depth(8), Control::untimed())
}

#[test]
fn a_lost_side_takes_the_third_occurrence_but_does_not_count_on_the_second() {
    let fen = "1n4k1/5ppp/8/8/8/8/5PPP/1N1Q2K1 w - - 0 1";
    assert!(search_after(fen, "b1c3 b8c6 c3b1").score() < LOSING);
    let found = search_after(fen, "b1c3 b8c6 c3b1 c6b8 b1c3 b8c6 c3b1");
    assert_eq!((best(&found).as_str(), found.score()), ("c6b8", EVEN));
}

#[test]
fn a_perpetual_check_saves_a_lost_game() {
    let found = search("6k1/6p1/8/7Q/8/1r6/qr4PP/7K w - - 0 1", &Limits::depth(10));
    assert_eq!((best(&found).as_str(), found.score()), ("h5e8", EVEN));
}

#[test]
fn a_rook_more_is_worth_nothing_once_fifty_moves_are_up() {
    assert!(search("8/8/8/4k3/8/8/8/R3K3 w - - 0 80", &Limits::depth(6)).score() > WINNING);
    assert_eq!(search("8/8/8/4k3/8/8/8/R3K3 w - - 96 80", &Limits::depth(6)).score(), EVEN);
}

#[test]
fn the_winning_side_moves_a_pawn_in_time() {
    let found = search("8/8/8/4k3/8/7P/8/R3K3 w - - 99 80", &Limits::depth(6));
    assert_eq!(best(&found), "h3h4");
    assert!(found.score() > WINNING);
}

#[test]
fn checkmate_on_the_fiftieth_move_counts() {
    assert_eq!(search("k7/8/1K6/8/8/8/8/7R w - - 99 80", &Limits::depth(4)).score(), Score::Mate(1));
}

#[test]
fn under_the_few_pieces_rule_a_lone_rook_wins_only_by_mating_at_once() {
    let mut engine = Engine::new(1);
    let score =
        |engine: &mut Engine, fen| engine.search(&position(fen), &[], &Limits::depth(6), Control::untimed()).score();
    // Taking the knight leaves a rook against nothing, and taking it with mate is another matter.
    let wins_the_knight = "8/8/8/4k3/8/8/8/R2nK3 w - - 0 1";
    let mates = "k6n/8/1K6/8/8/8/8/7R w - - 0 1";
    assert!(score(&mut engine, wins_the_knight) > WINNING);
    engine.set_few_pieces_draw(true);
    assert_eq!(score(&mut engine, wins_the_knight), EVEN);
    assert_eq!(score(&mut engine, mates), Score::Mate(1));
    assert!(score(&mut engine, "8/8/8/4k3/8/8/P7/R3K3 w - - 0 1") > WINNING);
}
