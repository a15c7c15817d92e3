use touchmove_pairing::{
    Bye, Points, Side, System,
    trf::{self, FaultKind, Field, Warning},
};

use crate::{after, played_at_random, start};

fn sample() -> String {
    trf::write(&after(System::Swiss, 3, &["0>1 2U"]))
}

#[test]
fn what_is_written_is_read_back_with_any_line_ends() {
    for (seed, system) in
        (0..).zip([System::Swiss, System::Swiss, System::RoundRobin, System::DoubleRoundRobin].repeat(6))
    {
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
        ("2 w 1", "2 w =", 7, 92, Some(FaultKind::Contradiction { round: 1, opponent: 2 })),
        ("2 w 1", "2 b 1", 7, 92, Some(FaultKind::Contradiction { round: 1, opponent: 2 })),
        ("2 w 1", "9 w 1", 7, 92, Some(FaultKind::NoSuchPlayer(9))),
        ("2 w 1", "2 w x", 7, 98, Some(unreadable(Field::Result, "x"))),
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
fn what_could_change_the_pairing_is_not_skipped_in_silence() {
    let report = trf::read(&(sample().replace(" 0.0 ", " 2.0 ") + "XXP 1 3\nXXZ 2\n")).unwrap();
    let expected = [
        Warning::Unsupported { line: 10, code: "XXP".into() },
        Warning::OtherPoints { line: 8, counted: Points::ZERO },
    ];
    assert_eq!((report.warnings, report.tournament.sits_out(1, 1)), (expected.into(), Some(Bye::Zero)));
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
    let (mut dice, mut read) = (fastrand::Rng::with_seed(1), 0);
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
