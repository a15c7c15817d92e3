use touchmove_pairing::{
    Bye, Player, Points, Side, System, Tournament,
    trf::{self, FaultKind, Field, Warning},
};

use crate::{after, played_at_random, start};

fn sample() -> String {
    trf::write(&after(System::Swiss, 3, &["0>1 2U"]))
}

#[test]
fn what_is_written_is_read_back_with_any_line_ends() {
    for (seed, system) in (0..).zip(
        [System::Swiss, System::Swiss, System::RoundRobin, System::DoubleRoundRobin, System::RepeatedRoundRobin(3)]
            .repeat(5),
    ) {
        let tournament = played_at_random(system, seed);
        for ending in ["\r\n", "\n", "\r"] {
            let report = trf::read(&trf::write(&tournament).replace("\r\n", ending)).unwrap();
            assert_eq!((&report.tournament, report.warnings), (&tournament, vec![]));
        }
    }
}

#[test]
fn a_fault_has_its_line_and_column() {
    let unreadable = |field, text: &str| FaultKind::Unreadable(field, text.into());
    for (old, new, line, column, kind) in [
        ("2 w 1", "2 w 0", 0, 0, None),
        ("2 w 1", "2 w +", 7, 92, Some(FaultKind::Contradiction { round: 1, opponent: 2 })),
        ("1ü                  ", "1ü\t", 7, 29, Some(FaultKind::Tab)),
        ("1ü                  ", "1ü", 7, 81, Some(FaultKind::Slipped)),
        ("2 w 1", "\n2 w 1", 8, 1, Some(FaultKind::Wrapped)),
        ("2 w 1", "2 b 1", 7, 92, Some(FaultKind::Contradiction { round: 1, opponent: 2 })),
        ("2 w 1", "9 w 1", 7, 92, Some(FaultKind::NoSuchPlayer(9))),
        ("2 w 1", "2 w y", 7, 98, Some(unreadable(Field::Result, "y"))),
        ("2 w 1", "2 r 1", 7, 96, Some(unreadable(Field::Side, "r"))),
        ("001    3", "001    2", 9, 5, Some(FaultKind::NumberTwice(2))),
        ("001 ", "002 ", 1, 1, Some(FaultKind::NoPlayers)),
        ("152 W", "XXR many", 5, 5, Some(unreadable(Field::Rounds, "many"))),
    ] {
        let fault = trf::read(&sample().replace(old, new)).err();
        assert_eq!(fault.map(|fault| (fault.line, fault.column, fault.kind)), kind.map(|kind| (line, column, kind)));
    }
}

#[test]
fn points_that_do_not_add_up_get_a_warning_and_the_results_count() {
    let report = trf::read(&(sample().replace(" 0.0 ", " 2.0 ") + "XXZ 2\n")).unwrap();
    assert_eq!(report.warnings, [Warning::OtherPoints { line: 8, counted: Points::ZERO }]);
    assert_eq!(report.tournament.sits_out(1, 1), Some(Bye::Zero));
}

#[test]
fn what_a_rating_officer_needs_is_written_back() {
    let player = "001    1 wWFM Alder, Mina                       1663 GER    12345678 2016/03/02  0.0    1";
    let tournament = trf::read(&format!("102 IA Corvin, Jo\n{player}\n022 Alder Lane\n202 ps")).unwrap().tournament;
    assert_eq!(tournament.players()[0].details.fide_id, "12345678");
    let written = trf::write(&tournament);
    for line in [player, "102 IA Corvin, Jo", "022 Alder Lane", "212 PTS,PS"] {
        assert!(written.lines().any(|written| written == line), "{line} in {written}");
    }
}

#[test]
fn a_long_name_and_a_start_order_of_its_own_come_back() {
    let players = vec![Player::new(2, "Maximiliane Charlotte von Hohenberg"), Player::new(1, "Ben")];
    let tournament = Tournament::new(System::Swiss, players);
    assert_eq!(trf::read(&trf::write(&tournament)).unwrap().tournament, tournament);
}

#[test]
fn known_names_are_found_with_the_surname_first_or_cut_but_never_by_a_guess() {
    let known = [
        "Mina Alder",
        "Tobin Brook",
        "Brook, Tobin",
        "Maximiliane Charlotte von Hohenberg",
        "Anna-Katharina Oberhauser-Lindt 2",
        "Anna-Katharina Oberhauser-Lindt 21",
        "Corvin, Edda",
        "Johanna Wilhelmine Dunmore-Eskewsen",
        "Johanna Wilhelmine Dunmore-Eskewson",
    ];
    let cases = [
        ("ALDER,Mina", Some(0)),
        ("Alder, Mina", None),
        ("Brook, Tobin", Some(2)),
        ("von Hohenberg, Maximiliane Charlo", Some(3)),
        ("Anna-Katharina Oberhauser-Lindt 2", Some(4)),
        ("Edda Corvin", Some(6)),
        ("Johanna Wilhelmine Dunmore-Eskews", None),
    ];
    let players = cases.map(|(name, _)| Player::new(1, name));
    assert_eq!(trf::find_known(&players, &known), cases.map(|(_, found)| found));
}

#[test]
fn columns_may_be_counted_in_bytes() {
    assert_eq!(trf::read(&sample().replace("ü ", "ü")), trf::read(&sample()));
}

#[test]
fn the_initial_side_is_taken_from_the_first_round_if_no_line_gives_it() {
    let text = trf::write(&after(System::Swiss, 4, &["2>0 1>3"])).replace("152", "").replace("XXC", "");
    assert_eq!(trf::read(&text).unwrap().tournament.initial_side, Side::Black);
}

#[test]
fn a_title_cannot_start_a_line_of_its_own() {
    let mut tournament = start(System::Swiss, 2);
    tournament.title = "Cup\nXXZ 1".into();
    assert_eq!(trf::read(&trf::write(&tournament)).unwrap().tournament.title, "Cup XXZ 1");
}

#[test]
fn no_damaged_file_makes_anything_panic() {
    let mut dice = fastrand::Rng::with_seed(1);
    let mut read = 0;
    let whole: Vec<char> = trf::write(&played_at_random(System::Swiss, 3)).chars().collect();
    for _ in 0..300 {
        let mut text = whole.clone();
        text[dice.usize(..whole.len())] = dice.choice("0129 wb+-=UZ\nü".chars().collect::<Vec<_>>()).unwrap();
        if let Ok(mut report) = trf::read(&text.into_iter().collect::<String>()) {
            report.tournament.planned_rounds = None;
            drop((report.tournament.pair(), trf::write(&report.tournament)));
            read += 1;
        }
    }
    assert!((30..270).contains(&read), "{read}");
}
