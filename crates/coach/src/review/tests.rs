use std::sync::atomic::AtomicBool;

use touchmove_engine::GameSoFar;
use touchmove_engine::Score::{self, Centipawns, Mate};
use touchmove_notation::{Letters, read_move};
use touchmove_rules::{Position, Side};

use super::*;

fn record(fen: &str, moves: &str) -> Record {
    let mut record = Record::new(fen.parse().unwrap(), Vec::new());
    for typed in moves.split_whitespace() {
        record.moves.push(read_move(record.positions().last().unwrap(), typed, Letters::English).unwrap());
    }
    record
}

fn from_start(moves: &str) -> Record {
    record(&Position::start().to_string(), moves)
}

fn search(record: &Record, threads: usize) -> Review {
    Review::search(record, &Watch { threads, stop: &AtomicBool::new(false), progress: &|_| {} }).unwrap()
}

/// A review in which White's score is as given, and the engine would never have played the move.
fn scored(moves: &str, centipawns: &[i32]) -> Review {
    let record = from_start(moves);
    let finding = |(ply, (position, &white)): (usize, (Position, &i32))| {
        let other = position.legal_moves().into_iter().filter(|legal| Some(legal) != record.moves.get(ply)).nth(ply);
        Finding::new(Centipawns(white * i32::from(position.turn().forward())), other.into_iter().collect(), None)
    };
    Review::from_findings(&record, record.positions().into_iter().zip(centipawns).enumerate().map(finding).collect())
        .unwrap()
}

#[test]
fn the_scale_is_that_of_lichess() {
    let rounded = |value: f64| (value * 100.0).round() / 100.0;
    assert_eq!([0.0, 100.0, -300.0, 5000.0].map(chances_of_centipawns).map(rounded), [50.0, 59.1, 24.89, 97.54]);
    assert_eq!([0.0, 10.0, 90.0].map(scale::move_accuracy).map(rounded), [100.0, 63.58, 0.0]);
    let [inaccuracy, mistake, blunder] = Verdict::ALL.map(Some);
    assert_eq!([4.9, 5.0, 10.0, 14.9, 15.0].map(Verdict::of), [None, inaccuracy, mistake, mistake, blunder]);
}

#[test]
fn a_games_accuracy_averages_the_harmonic_and_the_weighted_mean() {
    // The harmonic mean of 100 and 25 is 40, and with weights of 1 and 2 their mean is 50.
    assert_eq!(scale::game_accuracy(&[(100.0, 1.0), (25.0, 2.0)]), Some(45.0));
    assert_eq!(scale::swings(&[50.0, 50.0, 56.0, 6.0]).collect::<Vec<_>>(), [0.5, 3.0, 12.0]);
}

#[test]
fn a_side_without_a_move_has_no_accuracy() {
    let review = scored("e4", &[0, 0]);
    assert_eq!(Side::ALL.map(|side| review.accuracy(side).map(f64::round)), [Some(100.0), None]);
    assert_eq!(scored("", &[0]).accuracy(Side::White), None);
}

#[test]
fn the_moments_are_the_three_greatest_drops_in_the_order_of_the_game() {
    let review = scored("a3 a6 b3 b6 h3 h6", &[0, -80, 200, -300, -290, -300, 600]);
    assert_eq!(review.moments(), [1, 2, 5]);
}

/// What is said of each move, if people choose the move that was played and the best one by these shares.
fn comparisons(review: &Review, of_played: f32, of_best: f32) -> Vec<Option<Comparison>> {
    let shares = |game: &GameSoFar| {
        let judged = review.moves.iter().find(|judged| judged.before == *game.position()).unwrap();
        vec![(judged.best, of_best), (judged.played, of_played)]
    };
    (0..review.moves.len()).map(|ply| review.comparison(ply, shares)).collect()
}

#[test]
fn a_mistake_is_called_common_only_where_many_make_it_and_once_for_each_side() {
    let review = scored("a3 a6 b3 b6 h3 h6", &[0, -80, 200, -300, -290, -300, 600]);
    let common = Some(Comparison::CommonMistake);
    assert_eq!(comparisons(&review, 0.3, 0.3), [None, common, common, None, None, None]);
    assert_eq!(comparisons(&review, 0.2, 0.3), [None; 6]);
}

#[test]
fn a_move_is_called_hard_only_if_few_find_it_and_no_other_is_as_good() {
    let mut review = scored("a3 a6", &[0, -500, -500]);
    assert_eq!(comparisons(&review, 0.1, 0.02), [None, None]);
    review.moves[0].is_clearly_best = true;
    assert_eq!(comparisons(&review, 0.1, 0.02), [Some(Comparison::BestWasHard), None]);
    assert_eq!(comparisons(&review, 0.1, 0.1), [None, None]);

    let reply = &mut review.moves[1];
    (reply.best, reply.is_clearly_best, reply.remark) = (reply.played, true, Remark::OnlyMove);
    assert_eq!(comparisons(&review, 0.02, 0.02)[1], Some(Comparison::HardFind));
    assert_eq!(comparisons(&review, 0.4, 0.4)[1], None);
}

#[test]
fn a_mate_in_one_is_never_called_hard() {
    let review = search(&record("7k/8/6K1/8/8/8/8/R7 w - - 0 1", "Ra8"), 1);
    assert_eq!((review.credits(), comparisons(&review, 0.01, 0.01)), (vec![0], vec![None]));
}

#[test]
fn a_review_is_the_same_on_any_number_of_threads_and_when_it_is_read_back() {
    let record = from_start("f3 e5 g4 Qh4");
    let review = search(&record, 1);
    assert_eq!(search(&record, 3), review);
    assert_eq!(Review::from_text(&record, &review.to_text()).as_ref(), Some(&review));
    assert_eq!(Review::from_text(&from_start("e4 e5 d4 Qh4"), &review.to_text()), None);
    assert_eq!((review.moves[2].verdict, review.moves[3].verdict), (Some(Verdict::Blunder), None));
    assert_eq!(review.credits(), [3]);
}

#[test]
fn a_review_that_is_stopped_gives_nothing() {
    let watch = Watch { threads: 2, stop: &AtomicBool::new(true), progress: &|_| {} };
    assert_eq!(Review::search(&from_start("e4 e5"), &watch), None);
}

#[test]
fn one_move_is_clearly_best_if_all_others_are_blunders_or_miss_a_short_mate() {
    let is_clear = |best: Score, second: Option<Score>| Finding::new(best, Vec::new(), second).is_clearly_best();
    assert!(is_clear(Centipawns(300), Some(Centipawns(0))) && is_clear(Mate(1), Some(Centipawns(2000))));
    assert!(!is_clear(Centipawns(300), Some(Centipawns(250))) && !is_clear(Mate(1), Some(Mate(2))));
    assert!(!is_clear(Centipawns(300), None));
}

#[test]
fn a_third_repetition_gives_a_won_game_away() {
    let record = record("7k/8/8/8/8/8/8/R3K3 b", "Kg8 Rb1 Kh8 Ra1 Kg8 Rb1 Kh8 Ra1");
    let positions = record.positions();
    let judged = Analyst::new(false).judge(&positions[7], &positions[..7], record.moves[7], 5_000);
    assert_eq!((judged.verdict, judged.remark), (Some(Verdict::Blunder), Remark::Draws(Draw::Repetition)));
}

#[test]
fn the_thing_to_practise_is_the_reason_that_cost_most() {
    let review = search(&from_start("f3 e5 g4 Qh4"), 1);
    let Practice { reason, motif, plies } = review.practice(Side::White).unwrap();
    assert_eq!((reason.name(), motif, plies), ("allows-mate", Some(crate::motif::Motif::Mate), vec![2]));
    assert_eq!(review.practice(Side::Black), None);
}
