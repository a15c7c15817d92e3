//! Files as other programs write them, and as arbiters change them.

use touchmove_pairing::{
    NoPairing, System, Tournament,
    trf::{self, Fault, FaultKind, Feature, Report, Warning},
};

use crate::after;

fn case(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/tournaments/cases/{name}.trf", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Eight players after one round of five, with one more line.
fn swiss_with(line: &str) -> Result<Report, Fault> {
    trf::read(&(case("standard-points") + line))
}

fn boards(tournament: &Tournament) -> String {
    let number = |player: usize| tournament.players()[player].number;
    let round = tournament.pair().unwrap();
    let boards = round.boards.iter().map(|board| format!("{} {}", number(board.white), number(board.black)));
    let bye = round.allocated_bye().map(|player| format!("{} 0", number(player)));
    boards.chain(bye).collect::<Vec<_>>().join(", ")
}

fn next_round(text: &str) -> String {
    let report = trf::read(text).unwrap();
    assert_eq!(report.pairing_fault, None);
    assert!(report.warnings.iter().all(|warning| matches!(warning, Warning::Adjourned { .. })), "{text}");
    boards(&report.tournament)
}

fn feature(fault: Option<Fault>) -> Option<Feature> {
    match fault?.kind {
        FaultKind::Unsupported(feature, _) => Some(feature),
        other => panic!("{other:?}"),
    }
}

#[test]
fn each_case_gets_its_round_however_it_is_typed() {
    for (name, expected) in [
        ("bye-in-advance", "7 1, 2 3, 6 5"),
        ("round-robin-repeat", "2 4, 3 1"),
        ("berger-double", "4 3, 1 2"),
        ("xxc-rank", "6 3, 4 1, 2 5"),
        ("later-bye", "2 1, 4 6, 5 8, 7 0"),
        ("standard-points", "4 1, 2 3, 5 8, 7 6"),
        ("second-cycle", "4 1, 3 2"),
        ("adjourned", "4 1, 2 3, 5 6, 7 8"),
        ("half-nought", "4 1, 6 3, 2 7, 5 8"),
    ] {
        let text = case(name);
        let with_tabs = text.replace("Mina                       ", "Mina\t\t\t");
        let quoted = text.lines().map(|line| format!("\"{line}\"\n")).collect();
        let indented = format!("2026 Cup\n\n{text}").replace('\n', "\n  ");
        for text in [text.to_lowercase(), text.to_uppercase(), with_tabs, quoted, indented, text] {
            assert_eq!(next_round(&text), expected, "{text}");
        }
    }
}

#[test]
fn a_bye_is_followed_wherever_it_is_asked_for() {
    for line in ["XXZ 3", "  xxz\t3,", "240 h 002    3"] {
        assert_eq!(boards(&swiss_with(line).unwrap().tournament), "2 1, 4 6, 5 8, 7 0", "{line}");
    }
    let only_in_round_three = case("standard-points").replace("7 w 1", "7 w 1            0000 - H");
    assert_eq!(next_round(&only_in_round_three), "4 1, 2 3, 5 8, 7 6");
    let in_a_line_of_its_own = case("bye-in-advance").replace("7  0000 - U", "7") + "240 F 001    7";
    assert_eq!(next_round(&in_a_line_of_its_own), "7 1, 2 3, 6 5");
}

#[test]
fn an_adjourned_game_is_named_and_stays_adjourned() {
    let report = trf::read(&case("adjourned")).unwrap();
    assert_eq!(report.warnings, [Warning::Adjourned { line: 10, round: 1 }]);
    assert!(trf::write(&report.tournament).contains("6 b ?"));
}

#[test]
fn another_kind_of_tournament_and_other_points_are_refused_by_their_line() {
    let fault = trf::read(&case("other-system")).unwrap_err();
    assert_eq!((fault.line, fault.kind), (3, FaultKind::Unsupported(Feature::System, "192 CUSTOM_KNOCKOUT".into())));
    for line in ["192 FIDE_SCHEVENINGEN_G2", "192 CUSTOM_ROUNDROBIN", "192 BERGER_TEAM_ROUNDROBIN", "092 Knock-out"] {
        assert_eq!(feature(swiss_with(line).err()), Some(Feature::System), "{line}");
    }
    for line in ["162  W 3.0    D 1.0", "162  P 0.5", "XXS WW=1 PAB=0.5", "BBW  2.0", "299          -1.0  001    3"] {
        assert_eq!(feature(swiss_with(line).err()), Some(Feature::Scoring), "{line}");
    }
    for line in ["162  W 1,0    A 0.0    P 1.0    X 0.5", "XXS WW=1 BD=0.5 ZPB=0", "bbd  0.5", "299 H         0.5"] {
        assert_eq!(swiss_with(line).map(|report| report.warnings), Ok(vec![]), "{line}");
    }
}

#[test]
fn a_line_that_would_change_only_the_pairing_leaves_the_standings() {
    for (line, expected) in [
        ("192 FIDE_DUBOV", Some(Feature::System)),
        ("192 FIDE_DUTCH_2017", Some(Feature::System)),
        ("192 FIDE_DUTCH_2026_BAKU", Some(Feature::System)),
        ("192 FIDE_DUTCH_2025\n092 Team", None),
        ("XXP 1 2", Some(Feature::ForbiddenPairs)),
        ("260 001 005    1    2", Some(Feature::ForbiddenPairs)),
        ("260 001 001    1    2", None),
        ("XXA    1  1.0", Some(Feature::Acceleration)),
        ("XXA 1 1.0", Some(Feature::Acceleration)),
        ("XXA    1  0.0  0.0", None),
        ("250       1.0   1   2    1    4", Some(Feature::Acceleration)),
    ] {
        let report = swiss_with(line).unwrap();
        assert_eq!((feature(report.pairing_fault), report.standings_fault), (expected, None), "{line}");
    }
}

#[test]
fn the_standings_go_by_the_tie_breaks_of_the_file() {
    let with = |line| trf::read(&case("tie-breaks").replace("202 WIN,SB,BH", line)).unwrap();
    for line in ["202 WIN,SB,BH", "212 PTS,WIN,SB,BH\n202 DE", "202 won, sb, bh-c1"] {
        let tournament = with(line).tournament;
        let standings = tournament.standings(&tournament.tie_breaks);
        assert_eq!(standings.iter().map(|standing| standing.player + 1).collect::<Vec<_>>(), [5, 2, 3, 1, 4, 6]);
    }
    let fault = with("202 BH,TPR").standings_fault.unwrap();
    assert_eq!((fault.line, fault.kind), (5, FaultKind::Unsupported(Feature::TieBreak, "TPR".into())));
    assert_eq!(feature(with("212 WIN,PTS").standings_fault), Some(Feature::Ranking));
}

#[test]
fn a_round_robin_has_as_many_cycles_as_its_code_or_its_rounds_say() {
    let system = |code| trf::read(&case("second-cycle").replace("192 BERGER_ROUNDROBIN_G2", code)).unwrap().tournament;
    assert_eq!(system("192 BERGER_ROUNDROBIN_G3").planned_rounds, Some(9));
    for name in ["092 Individual: Round-Robin", "092 Jeder gegen jeden", "092 RR", "092 Toutes rondes"] {
        assert_eq!(boards(&system(name)), "4 1, 3 2", "{name}");
    }
}

#[test]
fn a_round_robin_that_has_left_the_table_repeats_no_game() {
    let tournament = after(System::RoundRobin, 6, &["0>5 1>2 3>4", "0>4 1>3 2>5", "0>1 2>4 3>5"]);
    assert_eq!(tournament.pair(), Err(NoPairing::OffTable));
}
