use std::collections::HashSet;

use touchmove_pairing::*;

use crate::{after, played_at_random, start};

fn pairs(round: &Round) -> Vec<(usize, usize)> {
    round.boards.iter().map(|board| (board.white, board.black)).collect()
}

#[test]
fn in_the_first_round_the_upper_half_meets_the_lower_and_the_absent_have_no_number() {
    let mut tournament = start(System::Swiss, 8);
    tournament.initial_side = Side::Black;
    tournament.sit_out(0, 1, Bye::Half).unwrap();
    let round = tournament.pair().unwrap();
    assert_eq!(pairs(&round), [(4, 0), (2, 5), (6, 3)]);
    assert_eq!(round.byes, [(7, Bye::Allocated), (1, Bye::Half)]);
}

#[test]
fn a_large_first_round_needs_more_than_one_weight_can_hold() {
    let round = start(System::Swiss, 180).pair().unwrap();
    let expected: Vec<_> = (0..90).map(|top| if top % 2 == 0 { (top, top + 90) } else { (top + 90, top) }).collect();
    assert_eq!(pairs(&round), expected);
}

#[test]
fn each_reason_for_no_pairing_is_named() {
    assert_eq!(start(System::Swiss, 1).pair(), Err(NoPairing::TooFewPlayers));
    assert_eq!(start(System::Swiss, 1001).pair(), Err(NoPairing::TooManyPlayers));
    assert_eq!(after(System::Swiss, 4, &["0>2 3?1"]).pair(), Err(NoPairing::Unfinished(0)));
    assert_eq!(after(System::Swiss, 2, &["0>1"]).pair(), Err(NoPairing::Impossible));
    assert_eq!(after(System::RoundRobin, 2, &["0>1"]).pair(), Err(NoPairing::Finished));
}

#[test]
fn two_players_whose_game_was_forfeited_may_still_meet() {
    assert_eq!(pairs(&after(System::Swiss, 2, &["0+1"]).pair().unwrap()), [(0, 1)]);
}

#[test]
fn a_round_that_names_somebody_twice_or_a_stranger_changes_nothing() {
    let mut tournament = start(System::Swiss, 3);
    let round =
        |black, bye| Round { boards: vec![Board { white: 0, black, result: None }], byes: vec![(bye, Bye::Half)] };
    assert_eq!(tournament.push_round(round(1, 1)), Err(RoundFault::NamedTwice(1)));
    assert_eq!(tournament.push_round(round(3, 2)), Err(RoundFault::NoSuchPlayer(3)));
    assert_eq!(tournament, start(System::Swiss, 3));
}

#[test]
fn nobody_plays_an_opponent_twice_or_has_the_bye_after_a_free_point() {
    for tournament in (0..40).map(|seed| played_at_random(System::Swiss, seed)) {
        for player in 0..tournament.players().len() {
            let mut met = HashSet::new();
            let mut had_free_point = false;
            for (round, &entry) in tournament.entries(player).iter().enumerate() {
                assert!(entry.game().is_none_or(|(opponent, _)| met.insert(opponent)));
                assert!(!had_free_point || entry != Entry::Bye(Bye::Allocated));
                had_free_point |= entry.game().is_none() && entry.points() == Points::ONE;
                assert!(tournament.why_side(round, player).is_none_or(|why| why.rule != SideRule::ByHand));
            }
        }
    }
}

#[test]
fn a_round_robin_follows_the_berger_table() {
    let mut tournament = start(System::RoundRobin, 6);
    for row in ["1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"] {
        let round = tournament.pair().unwrap();
        let boards: Vec<_> =
            pairs(&round).iter().map(|(white, black)| format!("{}-{}", white + 1, black + 1)).collect();
        assert_eq!(boards.join(" "), row);
        tournament.push_round(round).unwrap();
    }
}

#[test]
fn in_a_double_round_robin_everyone_has_each_side_against_everyone() {
    for players in 2..=11 {
        let mut tournament = start(System::DoubleRoundRobin, players);
        let mut boards = HashSet::new();
        while let Ok(round) = tournament.pair() {
            assert!(pairs(&round).into_iter().all(|pair| boards.insert(pair)));
            tournament.push_round(round).unwrap();
        }
        assert_eq!(boards.len(), usize::from(players * (players - 1)));
    }
}

#[test]
fn the_reasons_name_what_decided() {
    let tournament = after(System::Swiss, 5, &["0>2 3=1 4U", "4>0 2<3 1U", "3=4 1>0 2U"]);
    assert_eq!(tournament.why_opponent(0, 2), Some(OpponentReason::FirstRound));
    assert!(matches!(tournament.why_opponent(1, 0), Some(OpponentReason::SamePoints { points: Points::ONE, .. })));
    let floated = tournament.why_opponent(2, 3);
    assert!(
        matches!(floated, Some(OpponentReason::Floated { higher: 4, cause: FloatCause::Alone, .. })),
        "{floated:?}"
    );
    assert_eq!(tournament.why_opponent(0, 4), None);

    let why = tournament.why_side(1, 0).unwrap();
    assert_eq!((why.side, why.rule, why.opponents_wish), (Side::Black, SideRule::WishesFit, None));
    assert_eq!(tournament.why_side(2, 1).unwrap().rule, SideRule::StrongerWish);
    assert_eq!(after(System::Swiss, 2, &["1>0"]).why_side(0, 0).unwrap().rule, SideRule::ByHand);
    assert_eq!([1, 2].map(|round| tournament.why_bye(round).unwrap().is_lowest), [false, true]);
}
