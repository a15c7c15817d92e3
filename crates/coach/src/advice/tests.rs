use touchmove_arbiter::{Game, RuleSet};
use touchmove_notation::{Letters, read_move};
use touchmove_rules::{Move, Position, Role, Side, Square};

use super::*;
use crate::{
    motif::Motif,
    review::{Draw, Remark},
};

const ITALIAN: &str = "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3 d6";

fn legal(game: &Game, san: &str) -> Move {
    read_move(game.position(), san, Letters::English).unwrap()
}

fn play(game: &mut Game, moves: &str) {
    for san in moves.split_whitespace() {
        game.play(legal(game, san).uci(game.position().variant())).unwrap();
    }
}

fn after(moves: &str) -> Game {
    let mut game = Game::new(Position::start(), RuleSet::Fide);
    play(&mut game, moves);
    game
}

fn at(fen: &str) -> Game {
    Game::new(fen.parse().unwrap(), RuleSet::Fide)
}

fn tip(game: &Game) -> Option<Tip> {
    Coach::default().advise(game)
}

fn in_danger(game: &Game) -> Vec<(Square, Square, bool)> {
    let Some(Tip::Danger(attacks)) = tip(game) else { return Vec::new() };
    attacks.iter().map(|attack| (attack.attacker.square, attack.victim.square, attack.is_protected)).collect()
}

fn question(game: &Game, san: &str) -> Option<Remark> {
    blunder(game, legal(game, san)).map(|judged| judged.remark)
}

#[test]
fn a_quiet_opening_needs_no_word() {
    let mut game = after("");
    let mut coach = Coach::default();
    for san in ITALIAN.split_whitespace() {
        assert_eq!((coach.advise(&game), question(&game, san)), (None, None), "{san}");
        play(&mut game, san);
    }
}

#[test]
fn a_piece_is_in_danger_if_it_is_unprotected_or_worth_more_than_its_attacker() {
    assert_eq!(in_danger(&after("e4 d5 exd5 Qxd5 Nc3")), [(Square::C3, Square::D5, false)]);
    assert_eq!(in_danger(&after("d4 d5 Nc3 Nf6 e3 Nc6 h3 Ne4 f3")), [(Square::F3, Square::E4, true)]);
}

#[test]
fn an_attack_is_no_danger_if_the_capture_would_lose() {
    // The knight is free to take, but then Black is mated on the back rank.
    assert_eq!(tip(&at("3r2k1/5ppp/8/8/3N4/7P/5PP1/4R1K1 w - - 0 1")), None);
    assert_eq!(in_danger(&at("3r2k1/5pp1/7p/8/3N4/7P/5PP1/4R1K1 w - - 0 1")), [(Square::D8, Square::D4, false)]);
}

#[test]
fn a_danger_is_not_named_while_there_is_more_to_win() {
    assert_eq!(tip(&after("e4 e5 Nf3 Qh4 Ba6 Qg5")), None);
}

#[test]
fn the_threat_of_mate_comes_before_all_else() {
    let Some(Tip::MateThreat(mate)) = tip(&after("e4 e5 Bc4 Nc6 Qh5")) else { panic!("no threat") };
    assert_eq!(mate.to_string(), "h5f7");
}

#[test]
fn advice_is_given_once_and_again_after_a_takeback() {
    let mut game = after(ITALIAN);
    let mut coach = Coach::default();
    let castle = Some(Tip::Castle(legal(&game, "O-O")));
    assert_eq!([coach.advise(&game), coach.advise(&game)], [castle.clone(), castle.clone()]);
    for _ in 0..3 {
        play(&mut game, "Na3 Nb8 Nb1 Nc6");
        assert_ne!(coach.advise(&game), castle);
    }
    while game.moves().len() > 10 {
        game.take_back();
    }
    assert_eq!(coach.advise(&game), castle);
}

#[test]
fn a_rook_is_sent_to_an_open_file_only_if_the_engine_agrees() {
    let game = at("r5k1/pp3ppp/2p1p3/8/8/2P1P3/PP3PPP/R5K1 w - - 0 20");
    assert_eq!(tip(&game), Some(Tip::OpenFile(legal(&game, "Rd1"))));
    // Here the bishop would take it.
    assert_eq!(tip(&at("r5k1/pp3ppp/2p1p3/7b/8/2P1P1B1/PP3PPP/R5K1 w - - 0 20")), None);
}

#[test]
fn phases_follow_each_other_and_never_go_back() {
    assert_eq!(Phase::of(&after(ITALIAN)), Phase::Opening);
    let mut game = after(&format!("{ITALIAN} Nbd2 Be6 b3 Qd7 Bb2"));
    assert_eq!((Phase::of(&game), tip(&game)), (Phase::Middlegame, Some(Tip::NewPhase(Phase::Middlegame))));
    play(&mut game, "Nb8 Nb1");
    assert_eq!(Phase::of(&game), Phase::Middlegame);
    assert_eq!(Phase::of(&at("r5k1/pp3ppp/8/8/8/8/PP3PPP/R5K1 w - - 0 1")), Phase::Endgame);
}

#[test]
fn a_question_comes_before_a_loss_a_missed_mate_and_a_stalemate() {
    assert!(matches!(question(&after("e4 e5 Bc4 Nc6 Qh5"), "Nf6"), Some(Remark::Allows(_))));
    assert!(matches!(question(&after("e4 e5 Bc4 Nc6 Qh5 Nf6"), "Qd1"), Some(Remark::Misses(_))));
    assert_eq!(question(&at("7k/8/8/5Q2/8/8/8/K7 w - - 0 1"), "Qf7"), Some(Remark::Draws(Draw::Stalemate)));
}

#[test]
fn a_queen_is_not_given_away_unasked_even_when_far_ahead() {
    assert!(matches!(question(&at("5rk1/4pppp/8/8/8/1P6/PBP2PPP/RN1QKBNR w - - 0 1"), "Qd6"), Some(Remark::Allows(_))));
}

#[test]
fn a_hint_names_the_idea_and_is_never_questioned() {
    for (game, idea) in [
        (after("e4 e5 Bc4 Nc6 Qh5 Nf6"), Idea::Mate { moves: 1 }),
        (after("e4 e5 Bc4 Nc6 Qh5"), Idea::StopMate),
        (after("e4 e5 Nf3 Qh4"), Idea::Tactic(Motif::HangingPiece)),
        (after("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6"), Idea::TakeBack),
        (after("e4 d5 exd5 Qxd5 Nc3 Qd6 Nb5"), Idea::Save(Role::Queen.of(Side::Black).on(Square::D6))),
        (after("e4 d5 Bb5"), Idea::OutOfCheck),
        (at("q3k3/7p/8/3N4/8/8/5PPP/6K1 w - - 0 1"), Idea::Tactic(Motif::Fork)),
    ] {
        let hint = hint(&game).unwrap();
        assert_eq!((hint.idea, blunder(&game, hint.best)), (idea, None));
    }
    assert_eq!(hint(&after("f3 e5 g4 Qh4")), None);
}

#[test]
fn a_hint_promises_no_gain_for_an_even_trade_or_to_a_king_in_check() {
    let idea = |fen| hint(&at(fen)).unwrap().idea;
    let trade = idea("1r3rk1/bbppqpp1/p6p/1p1Bn3/1P1pN3/P4N2/2P2PPP/1R1Q1RK1 w - - 0 16");
    assert!(!matches!(trade, Idea::Material | Idea::Tactic(_)), "{trade:?}");
    assert_eq!(idea("4k3/4r3/8/8/1b6/8/3N4/R3K3 w - - 0 30"), Idea::OutOfCheck);
}

#[test]
fn a_question_comes_before_a_promotion_that_cannot_win() {
    assert_eq!(question(&at("8/5P1k/5K2/8/8/8/8/8 w - - 0 1"), "f8=N+"), Some(Remark::Draws(Draw::BareBoard)));
}

#[test]
fn a_player_who_is_behind_is_still_asked_before_a_piece_is_given_away() {
    for (fen, san) in [
        ("r3r1k1/ppp2p1p/2n2np1/6Nb/8/PBB2PQ1/3Pq1PP/R5KR b - - 0 1", "Ng4"),
        ("rnbqkb1r/pppp1ppp/5n2/4p3/4P3/8/PPPP1PPP/RNBQKB2 w Qkq - 0 3", "Qg4"),
    ] {
        assert!(question(&at(fen), san).is_some(), "{san}");
    }
}
