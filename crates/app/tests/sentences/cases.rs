//! Sentences that were once false or misleading, and what a coach says of quiet moves.

use std::sync::atomic::AtomicBool;

use touchmove_app::words::{
    Language,
    review::{Voice, remark},
};
use touchmove_coach::review::{Analyst, Judgement, Reason, Record, Remark, Review, Survey, Verdict, Watch};
use touchmove_notation::pgn;

use crate::checker::rough_review;

const NODES: u64 = 24_000;

fn record(moves: &str) -> Record {
    let game = pgn::read(moves.as_bytes()).next().unwrap().into_result().unwrap();
    Record::new(game.start, game.moves().collect())
}

fn from(fen: &str, moves: &str) -> String {
    format!("[FEN \"{fen}\"]\n\n{moves}")
}

fn last_move(moves: &str) -> Judgement {
    let record = record(moves);
    let positions = record.positions();
    let ply = record.moves.len() - 1;
    Analyst::new(false).judge(&positions[ply], &positions[..ply], record.moves[ply], NODES)
}

fn text(judged: &Judgement) -> String {
    remark(judged, Voice::You, Language::English)
}

#[track_caller]
fn assert_says(moves: &str, part: &str) {
    let text = text(&last_move(moves));
    assert!(text.contains(part), "{text}");
}

fn review(moves: &str) -> Review {
    rough_review(&record(moves), 5_000).unwrap()
}

#[test]
fn a_later_trade_does_not_rename_the_piece_that_is_lost() {
    let game = "e4 e5 Nf3 f6 d4 Bb4+ c3 Ba5 b4 Bb6 dxe5 a5 exf6 Qxf6 Bg5 Qe6 Bf4 d6 Nbd2 axb4 cxb4 Qf6 g3 Nc6 Nc4 Bd4 \
                Rb1 Rxa2 Ncd2 Bg4 Be2 Nxb4";
    assert_says(game, "That loses a knight for only a pawn.");
}

#[test]
fn what_a_side_gives_away_by_choice_is_not_won() {
    let retreat = last_move("d4 e6 Nf3 d5 Nc3 Nf6 e3 Bb4 Bd2 Ne4 Nxe4 Bxd2+ Nexd2 O-O Ne5 f6 Ng4 f5 Ne5");
    assert!(!matches!(retreat.remark, Remark::Wins(_)), "{}", text(&retreat));
    let raid = text(&last_move("e4 e5 Bc4 Nc6 Qh5 Nf6 d3 Nxh5 Nf3 Qg5 Nc3 Qxg2"));
    assert!(!raid.contains("wins a rook"), "{raid}");
}

#[test]
fn a_piece_that_cannot_get_away_is_lost_though_the_line_leaves_it_there() {
    let game = "Nc3 d5 Nf3 Bg4 Nd4 c5 Ndb5 Bd7 Na3 d4 Nd5 e6 Nf4 e5 Nd5 Bc6 c4 b5 Nxb5 Bxb5 cxb5 Qxd5 e4 Qxe4+ Be2";
    let record = record(game);
    let before = record.positions()[record.moves.len() - 1];
    let tried = Record::new(before, record.moves[record.moves.len() - 1..].to_vec());
    let review = Review::search(&tried, &Watch { threads: 1, stop: &AtomicBool::new(false), progress: &|_| {} });
    let text = text(&review.unwrap().moves[0]);
    assert!(text.starts_with("This loses a bishop"), "{text}");
}

#[test]
fn allowing_a_mate_is_a_deciding_moment_even_if_it_is_missed() {
    let moments = review("e4 e5 Bc4 Nc6 Qh5 Nf6 d3 Nxh5").moments();
    assert!(moments.contains(&5) && moments.contains(&6), "{moments:?}");
}

#[test]
fn a_mate_in_one_is_no_small_slip_however_the_game_stands() {
    let review = review("e4 e5 Nf3 Nc6 Bc4 Nd4 Nxe5 Qg5 Nxf7 Qxg2 Rf1 Qxe4+ Be2 a6 d3 Nf3#");
    let [missed, allowed] = [13, 14].map(|ply| &review.moves[ply]);
    assert_eq!([missed.reason(), allowed.reason()], [Some(Reason::MissesMate), Some(Reason::AllowsMate)]);
    assert!(missed.verdict.min(allowed.verdict) >= Some(Verdict::Mistake));
}

#[test]
fn a_run_of_missed_mates_is_one_remark() {
    let review = review(&from("6k1/p4ppp/8/8/8/8/5PPP/1Q2R1K1 w - - 0 1", "h3 a6 h4 a5 g3 a4 Re8#"));
    let own: Vec<_> = review.moves.iter().step_by(2).collect();
    assert_eq!(own.iter().map(|judged| judged.remark.is_fault()).collect::<Vec<_>>(), [true, false, false, false]);
    assert!(text(own[0]).ends_with("The same happened on the next 2 moves."), "{}", text(own[0]));
}

#[test]
fn a_pawn_that_takes_the_queen_needs_no_word_about_protection() {
    assert_says("e4 h6 Qg4 Nc6 Qg5", "This lets the black pawn on h6 take your queen on g5.");
}

#[test]
fn saving_the_queen_is_not_praised_as_taking_a_pawn() {
    assert_says(
        &from("5rk1/p4pp1/7p/6Q1/7p/8/P4PPP/6K1 w - - 0 1", "Qxh4"),
        "This gets your queen on g5 out of danger.",
    );
}

#[test]
fn taking_a_new_queen_is_not_called_winning_a_pawn() {
    let judged = last_move(&from("r3k3/2P2ppp/8/8/8/8/5PPP/6K1 w - - 0 1", "c8=Q+ Rxc8"));
    assert!(!text(&judged).contains("pawn"), "{}", text(&judged));
}

#[test]
fn stepping_out_of_check_is_not_well_spotted() {
    let judged = last_move(&from("6k1/5ppp/8/8/8/8/2n2PPP/1R2K2R w - - 0 1", "Kd2"));
    assert!(!matches!(judged.remark, Remark::Wins(_)), "{}", text(&judged));
}

#[test]
fn quiet_faults_have_their_reasons() {
    for (moves, reason) in [
        ("e4 e5 Ke2", Reason::LosesCastling),
        ("e4 e5 Nf3 Nc6 Bc4 Nf6 Nc3 Bc5 d3 d6 Ng1", Reason::PassivePiece),
        ("e4 Nc6 d4 Nb4", Reason::MovesTwice),
        ("d4 d5 c4 Qd6", Reason::IgnoresThreat),
        ("e4 Nc6 Qh5", Reason::EarlyQueen),
        ("e4 e5 f3", Reason::SlowDevelopment),
        ("e4 e5 Nf3 f6 Bc4 b6 Bxg8", Reason::BadTrade),
    ] {
        let judged = last_move(moves);
        assert_eq!(judged.reason(), Some(reason), "{moves}: {}", text(&judged));
    }
}

#[test]
fn the_greatest_blunders_are_known_after_the_first_rounds() {
    let mut survey = Survey::new(&record("e4 e5 Nf3 Qg5 Nxg5"));
    while !survey.has_first_moments() {
        survey.next_round().unwrap().iter().for_each(|look| survey.note(look.run()));
    }
    let moments: Vec<_> = survey.first_moments().iter().map(|(ply, judged)| (*ply, judged.reason())).collect();
    assert_eq!(moments, [(3, Some(Reason::LosesPiece))]);
    assert!(survey.progress() < 0.3);
}
