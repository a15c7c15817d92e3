//! Brackets that are hard to reach by playing a tournament.

use super::*;
use crate::sides::History;

fn entrant(player: usize, sides: &str, opponents: Vec<usize>) -> Entrant {
    let sides = sides.chars().map(|letter| if letter == 'w' { Side::White } else { Side::Black }).collect();
    Entrant {
        player,
        points: Points::ONE,
        history: History::new(sides, Side::White),
        floats: [None; 2],
        is_topscorer: true,
        may_have_bye: true,
        rounds_without_game: 0,
        opponents,
    }
}

fn pairs(entrants: Vec<Entrant>) -> Option<Vec<(usize, usize)>> {
    Some(pair(&Field { entrants })?.boards.iter().map(|board| (board.white, board.black)).collect())
}

/// One bracket without wishes, in which only these pairs may meet.
fn pairs_among(players: usize, allowed: &[(usize, usize)]) -> Option<Vec<(usize, usize)>> {
    let may_meet = |one, other| allowed.contains(&(one, other)) || allowed.contains(&(other, one));
    let met = |player| (0..players).filter(|&other| !may_meet(player, other)).collect();
    pairs((0..players).map(|player| entrant(player, "", met(player))).collect())
}

#[test]
fn a_side_three_times_running_is_better_than_a_difference_of_three() {
    // C10 comes before C11. The first candidate, 0 against 2, would give one of them a third White more than Black.
    let histories = ["wwbw", "bbww", "wwbw", "bbww"];
    let entrants = (0..).zip(histories).map(|(player, sides)| entrant(player, sides, Vec::new())).collect();
    assert_eq!(pairs(entrants), Some(vec![(3, 0), (1, 2)]));
}

#[test]
fn of_two_equal_exchanges_the_one_with_the_lowest_number_leaving_s2_comes_first() {
    // 4 and 5 leave S1 either way, for 6 and 9 or for 7 and 8. Transpositions alone would have 2 meet 6.
    let ring = [(6, 10), (8, 10), (3, 8), (3, 9), (9, 11), (7, 11), (2, 7), (2, 6)];
    let found = pairs_among(12, &[&[(0, 4), (1, 5)], &ring[..]].concat());
    assert_eq!(found, Some(vec![(0, 4), (1, 5), (2, 7), (3, 8), (6, 10), (9, 11)]));
}

/// The Handbook's way: list the candidates in order, and take the first that is allowed.
fn first_candidate(players: usize, allowed: &[(usize, usize)]) -> Option<Vec<(usize, usize)>> {
    fn transpose(s1: &[usize], s2: &[usize], allowed: &[(usize, usize)]) -> Option<Vec<(usize, usize)>> {
        let Some((&first, rest)) = s1.split_first() else { return Some(Vec::new()) };
        s2.iter().find_map(|&second| {
            let pair = Some((first.min(second), first.max(second))).filter(|pair| allowed.contains(pair))?;
            let others: Vec<_> = s2.iter().copied().filter(|&other| other != second).collect();
            Some([vec![pair], transpose(rest, &others, allowed)?].concat())
        })
    }
    let half = players / 2;
    let sets = (0..1u32 << players).filter(|set| set.count_ones() as usize == half);
    let mut splits: Vec<(Vec<_>, Vec<_>)> = sets.map(|set| (0..players).partition(|bit| set >> bit & 1 == 1)).collect();
    splits.sort_by_key(|(s1, s2)| {
        let entering: Vec<_> = s1.iter().copied().filter(|&player| player >= half).collect();
        let leaving: Vec<_> = s2.iter().rev().filter(|&&player| player < half).map(|player| half - player).collect();
        (entering.len(), s1.iter().sum::<usize>(), leaving, entering)
    });
    let mut first = splits.iter().find_map(|(s1, s2)| transpose(s1, s2, allowed))?;
    first.sort_unstable();
    Some(first)
}

#[test]
fn the_matching_is_the_first_candidate_in_the_handbooks_order() {
    let mut dice = fastrand::Rng::with_seed(1);
    let mut with_exchanges = 0;
    for players in [4, 6, 8, 10].repeat(100) {
        let all = (0..players).flat_map(|high| (high + 1..players).map(move |low| (high, low)));
        let crosses = |&(high, low): &(usize, usize)| high < players / 2 && low >= players / 2;
        let allowed: Vec<_> = all.filter(|pair| dice.f32() < if crosses(pair) { 0.25 } else { 0.6 }).collect();
        let expected = first_candidate(players, &allowed);
        with_exchanges += usize::from(expected.as_ref().is_some_and(|pairs| !pairs.iter().all(crosses)));
        assert_eq!(pairs_among(players, &allowed), expected, "{allowed:?}");
    }
    assert!(with_exchanges > 100, "{with_exchanges}");
}

#[test]
fn the_first_round_is_what_the_matching_would_find() {
    for players in 0..=25 {
        let field = Field { entrants: (0..players).map(|player| entrant(player, "", Vec::new())).collect() };
        assert_eq!(Some(first_round(&field)), pair(&field), "{players}");
    }
}
