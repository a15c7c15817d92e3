use touchmove_pairing::{System, TieBreak, Tournament};

use crate::after;

/// Rank, player, points and tie-breaks.
fn table(tournament: &Tournament, tie_breaks: &[TieBreak]) -> Vec<String> {
    let lines = tournament.standings(tie_breaks).into_iter().map(|standing| {
        let values: String = standing.tie_breaks.iter().map(|(_, value)| format!(" {value}")).collect();
        format!("{}. #{} {}:{values}", standing.rank, standing.player, standing.points)
    });
    lines.collect()
}

#[test]
fn unplayed_rounds_count_as_the_handbook_says() {
    // 3 forfeits and leaves, so counts as 0.5 + 0 + 0.5 for 1. The bye of 4 counts as 1.5, a draw in every round.
    let tournament = after(System::Swiss, 5, &["0>2 3=1 4U", "4>0 2+3 1H", "1<4 0U 2H"]);
    let expected = [
        "1. #4 3: 3.5 4.5 4.5 0 3",
        "2. #0 2: 4.5 6 3 0 2",
        "3. #2 1.5: 3 4.5 1.75 0 1",
        "4. #1 1: 4 5 1 0 0",
        "5. #3 0.5: 1.5 2 0.5 0 0",
    ];
    assert_eq!(table(&tournament, System::Swiss.tie_breaks()), expected);
}

#[test]
fn the_tie_breaks_that_a_file_may_ask_for() {
    use TieBreak::*;
    let tournament = after(System::Swiss, 5, &["0>2 3=1 4U", "4>0 2+3 1H", "1<4 0U 2H"]);
    let asked = [BuchholzCut2, BuchholzMedian1, GamesWon, BlackGames, BlackWins, Progressive, Koya];
    assert_eq!(table(&tournament, &asked)[..2], ["1. #4 3: 2 1.5 2 1 1 6 1", "2. #0 2: 3 1.5 1 1 0 4 1"]);
}

#[test]
fn the_direct_encounter_decides_only_what_no_missing_game_could_change() {
    let direct = |rounds| table(&after(System::Swiss, 6, rounds), &[TieBreak::DirectEncounter]);
    // 1, 2 and 3 have a point each. 3 beat 1, who beat 2: had 2 beaten 3, all would be level.
    assert_eq!(direct(&["1>2 0>3", "3>1 2>4"])[1..4], ["1. #1 1: 0", "1. #2 1: 0", "1. #3 1: 0"]);
    // 2 beat both of the others with two points, who have not met.
    assert_eq!(direct(&["2>0 1>3", "2>1 0>3", "0>4 1>5"])[..3], ["1. #2 2: 1", "2. #0 2: 2", "2. #1 2: 2"]);
}

#[test]
fn the_deciding_tie_break_is_the_first_that_differs() {
    let tournament = after(System::RoundRobin, 4, &["0>3 1>2", "3<2 0<1", "1<3 2<0"]);
    let standings = tournament.standings(System::RoundRobin.tie_breaks());
    assert_eq!(standings.iter().map(|standing| standing.player).collect::<Vec<_>>(), [1, 0, 2, 3]);
    assert_eq!(standings[0].decided_by(&standings[1]).unwrap().0, TieBreak::DirectEncounter);
    assert_eq!(standings[1].decided_by(&standings[2]), None);
}
