//! `touchmove pair`

use touchmove_pairing::{Outcome, Player, System, Tournament, trf};

use crate::harness::run;

fn after_one_round(players: u16) -> String {
    let names = (1..=players).map(|number| Player::new(number, format!("=Jörg {number}")));
    let mut tournament = Tournament::new(System::Swiss, names.collect());
    let mut round = tournament.pair().unwrap();
    round.boards.iter_mut().for_each(|board| board.result = Some(Outcome::WhiteWins));
    tournament.push_round(round).unwrap();
    trf::write(&tournament)
}

#[test]
fn the_next_round_and_the_standings_are_printed_from_any_encoding() {
    let utf16: Vec<u8> = format!("\u{feff}{}", after_one_round(5)).encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(run(&["pair", "-"], &utf16).out, "3\n5 1\n3 4\n2 0\n");
    let standings = run(&["pair", "-", "--standings"], &utf16).out;
    assert_eq!(standings.lines().next(), Some("1\t5\t1\t0\t0.5\t0.5\t0\t1\t'=Jörg 5"));
}

#[test]
fn a_fault_and_an_impossible_round_are_explained() {
    let faulty = run(&["pair", "-"], after_one_round(5).replace("3 w 1", "3 w !"));
    assert!(faulty.status == 1 && faulty.err.contains("-:7:98: \"!\" is not a result"), "{}", faulty.err);
    let other = run(&["pair", "-"], after_one_round(5).replace("FIDE_DUTCH", "FIDE_DUBOV"));
    assert!(other.out.is_empty() && other.err.contains("\"192 FIDE_DUBOV\""), "{}", other.err);
    let stuck = run(&["pair", "-", "--lang", "de"], after_one_round(2));
    assert!(stuck.status == 1 && stuck.out.is_empty() && stuck.err.contains("von Hand"), "{}", stuck.err);
}
