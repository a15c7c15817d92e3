//! What the library offers beyond the rulings that `touchmove judge` is tested on.

use touchmove_arbiter::{Claim, Ending, Game, Obstacle, Refusal, RuleSet, obstacles};
use touchmove_rules::{Position, Role, Side, Square::*};

fn game(fen: &str, moves: &str) -> Game {
    let mut game = Game::new(if fen.is_empty() { Position::start() } else { fen.parse().unwrap() }, RuleSet::Fide);
    for uci in moves.split_whitespace() {
        game.play(uci.parse().unwrap()).unwrap();
    }
    game
}

#[test]
fn a_repetition_names_the_plies_at_which_the_position_stood() {
    assert_eq!(game("", "e2e4 e7e5 g1f3 g8f6 f3g1 f6g8 b1c3 b8c6 c3b1 c6b8").occurrences(), [2, 6, 10]);
}

#[test]
fn only_the_move_that_repeats_carries_a_claim() {
    let game = game("", "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1");
    let with = |uci: &str| game.claims_with(game.position().judge(uci.parse().unwrap()).unwrap());
    assert_eq!((with("f6g8"), with("f6h5")), (vec![Claim::Threefold], vec![]));
}

#[test]
fn a_claim_with_a_mating_move_is_mate() {
    let mut game = game("6k1/5ppp/8/8/8/8/8/R5K1 w - - 99 70", "");
    assert_eq!(game.claim_with("a1a8".parse().unwrap()), Ok(Claim::FiftyMoves));
    assert_eq!(game.ending(), Some(&Ending::Checkmate { winner: Side::White }));
}

#[test]
fn a_wrong_claim_says_how_far_off_it_is() {
    assert_eq!(game("", "g1f3 g8f6 f3g1 f6g8").claim(), Err(Refusal::NoClaim { occurrences: 2, quiet_plies: 4 }));
}

#[test]
fn a_position_that_was_taken_back_does_not_count_towards_a_repetition() {
    let mut game = game("", "g1f3 g8f6 f3g1 f6g8");
    game.take_back();
    game.play("f6g8".parse().unwrap()).unwrap();
    assert_eq!(game.occurrences(), [0, 4]);
}

#[test]
fn a_restored_game_is_not_judged_again() {
    let mut game = Game::restore("8/8/2k5/8/8/5N2/8/4K3 w".parse().unwrap(), RuleSet::Fide);
    game.restore_move("f3d4".parse().unwrap()).unwrap();
    assert_eq!(game.ending(), None);
}

#[test]
fn a_mate_shows_what_takes_each_flight_square_and_which_defender_is_pinned() {
    let white = Side::White;
    let black = Side::Black;
    assert_eq!(
        obstacles(&"6k1/1b3ppp/8/8/8/5N1b/7P/4r2K w".parse().unwrap()),
        [
            Obstacle::Covered { square: G1, attacker: Role::Rook.of(black).on(E1) },
            Obstacle::Covered { square: G2, attacker: Role::Bishop.of(black).on(H3) },
            Obstacle::OwnPiece { occupant: Role::Pawn.of(white).on(H2) },
            Obstacle::Pinned { piece: Role::Knight.of(white).on(F3), attacker: Role::Bishop.of(black).on(B7) },
        ]
    );
}

#[test]
fn a_finished_game_has_no_legal_move_and_says_how_it_ended() {
    let mut game = Game::default();
    game.play(game.legal_moves()[0].into()).unwrap();
    game.resign(touchmove_rules::Side::Black).unwrap();
    assert_eq!((game.legal_moves().len(), game.ending().unwrap().to_string()), (0, "white wins by resignation".into()));
}

#[test]
fn near_the_move_count_a_ruling_is_what_trying_every_line_gives() {
    fn can_mate(game: &Game, winner: Side) -> bool {
        let after = |&legal: &touchmove_rules::Move| {
            let mut next = game.clone();
            next.play(legal.uci(game.position().variant())).unwrap();
            next
        };
        game.ending() == Some(&Ending::Checkmate { winner })
            || game.legal_moves().iter().any(|legal| can_mate(&after(legal), winner))
    }
    let mut results = Vec::new();
    for board in ["7k/8/5K2/8/8/8/8/R7", "8/7k/8/5K2/8/8/8/R7", "8/8/3k4/8/8/3K4/8/R7"] {
        for count in 96..100 {
            let mut game = Game::new(format!("{board} b - - {count} 80").parse().unwrap(), RuleSet::Tcg);
            let expected = can_mate(&game, Side::White).then_some(Side::White);
            game.flag(Side::Black).unwrap();
            assert_eq!(
                game.ending().map(|ending| (ending.winner(), ending.is_proven())),
                Some((expected, true)),
                "{board} {count}"
            );
            results.push(expected);
        }
    }
    assert!(results.contains(&None) && results.contains(&Some(Side::White)));
}
