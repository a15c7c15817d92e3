use std::time::Duration;

use serde_json::{Value, json};
use touchmove_arbiter::{Ending, mate::Verdict};
use touchmove_notation::Letters;
use touchmove_rules::Side;
use touchmove_rules::Side::{Black, White};

use super::Table;
use super::decide::{Command, Rejection, Unavailable};
use super::event::Offer;
use super::seating::{Occupant, SeatState};
use super::settings::Settings;
use super::step::{Refusal, Step};
use crate::common::{BySide, FieldFault};

fn at(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

fn settings(request: Value) -> Result<Settings, FieldFault> {
    Settings::new(&serde_json::from_value(request).unwrap(), None, 7)
}

/// A table after some moves, all made at time zero.
fn table(request: Value, moves: &str) -> Table {
    let mut table = Table::open(settings(request).unwrap(), at(0));
    for typed in moves.split_whitespace() {
        let turn = table.position().turn();
        take(&mut table, turn, typed, 0).unwrap();
    }
    table
}

fn timed(moves: &str) -> Table {
    table(json!({"clock": {"seconds": 60, "increment": 2}}), moves)
}

fn command(table: &Table, side: Side, step: &str) -> Command {
    table.command(side, Step::read(step, side), Letters::English)
}

fn take(table: &mut Table, side: Side, step: &str, seconds: u64) -> Result<(), Rejection> {
    table.take(&command(table, side, step), at(seconds))
}

fn seconds_left(table: &Table, seconds: u64) -> [u64; 2] {
    Side::ALL.map(|side| table.clock().unwrap().left(side, at(seconds)).as_secs())
}

fn unavailable(why: Unavailable) -> Result<(), Rejection> {
    Err(Rejection::Refused(Refusal::Unavailable(why)))
}

/// The table as it comes back from the store.
fn stored(table: &mut Table, spent: u64, now: u64) -> Table {
    let json = serde_json::to_string(&table.take_unsaved()).unwrap();
    Table::replay(serde_json::from_str(&json).unwrap(), at(spent), at(now)).unwrap()
}

#[test]
fn the_clocks_start_once_both_sides_have_moved() {
    let mut table = timed("");
    take(&mut table, White, "e4", 500).unwrap();
    take(&mut table, Black, "e5", 1_000).unwrap();
    assert_eq!(seconds_left(&table, 1_010), [50, 60]);
    take(&mut table, White, "Nf3", 1_010).unwrap();
    assert_eq!(seconds_left(&table, 1_015), [52, 55]);
}

#[test]
fn the_weaker_player_can_have_more_time_and_keeps_it_in_the_rematch() {
    let table = table(json!({"white": "Anna", "clock": {"seconds": 60, "white_seconds": 600}}), "e4 e5");
    assert_eq!(seconds_left(&table, 10), [590, 60]);
    let rematch = table.settings().rematch();
    assert_eq!((rematch.black.as_deref(), rematch.clock.unwrap().black_seconds), (Some("Anna"), Some(600.0)));
}

#[test]
fn a_move_after_the_flag_is_too_late() {
    let mut table = timed("e4 e5");
    table.tick(at(59));
    assert!(!table.is_over());
    assert!(matches!(take(&mut table, White, "Nf3", 60), Err(Rejection::Refused(_))));
    assert_eq!((table.ply(), table.game().result().as_str(), seconds_left(&table, 99)), (2, "0-1", [0, 60]));
}

#[test]
fn a_pause_needs_both_and_stops_the_clocks() {
    let mut table = timed("e4 e5");
    take(&mut table, White, "offer:pause", 5).unwrap();
    assert_eq!(take(&mut table, White, "accept:pause", 6), unavailable(Unavailable::NoOffer));
    take(&mut table, Black, "accept:pause", 10).unwrap();
    assert_eq!(take(&mut table, White, "Nf3", 500), unavailable(Unavailable::Paused));
    take(&mut table, Black, "resume", 1_000).unwrap();
    assert_eq!(seconds_left(&table, 1_005), [50, 60]);
}

#[test]
fn a_takeback_restores_the_position_and_both_clocks() {
    let mut table = timed("e4 e5");
    take(&mut table, White, "Nf3", 10).unwrap();
    take(&mut table, Black, "f6", 30).unwrap();
    take(&mut table, White, "Nxe5", 35).unwrap();
    take(&mut table, Black, "offer:takeback", 50).unwrap();
    take(&mut table, White, "accept:takeback", 55).unwrap();
    assert_eq!((table.ply(), seconds_left(&table, 55), seconds_left(&table, 56)), (3, [52, 60], [52, 59]));
}

#[test]
fn a_takeback_to_the_first_move_stops_the_clocks() {
    let mut table = timed("e4 e5");
    take(&mut table, Black, "offer:takeback", 20).unwrap();
    take(&mut table, White, "accept:takeback", 25).unwrap();
    assert_eq!(seconds_left(&table, 900), [60, 60]);
    assert_eq!(take(&mut table, Black, "offer:takeback", 900), unavailable(Unavailable::NothingToTakeBack));
}

#[test]
fn a_wrong_claim_gives_the_opponent_a_minute_once_and_its_move_stands() {
    let mut table = timed("e4 e5");
    for _ in 0..2 {
        assert!(take(&mut table, White, "claim", 10).is_err());
    }
    assert_eq!(seconds_left(&table, 10), [50, 120]);
    take(&mut table, White, "Nf3", 10).unwrap();
    assert!(take(&mut table, Black, "claim:Nc6", 20).is_err());
    assert_eq!((table.ply(), seconds_left(&table, 20)), (4, [112, 112]));
}

#[test]
fn a_wrong_claim_is_still_an_offer_of_a_draw() {
    for claim in ["claim", "claim:Nf3"] {
        let mut table = table(json!({}), "e4 e5");
        assert!(take(&mut table, White, claim, 0).is_err());
        take(&mut table, Black, "accept:draw", 0).unwrap();
        assert_eq!(table.game().ending(), Some(&Ending::Agreement), "{claim}");
    }
}

#[test]
fn from_any_position_a_draw_is_agreed_only_once_both_have_moved() {
    let mut table = table(json!({"fen": "r3k3/8/8/8/8/8/8/4K2R b - - 0 30"}), "Rd8");
    assert_eq!(take(&mut table, White, "offer:draw", 0), unavailable(Unavailable::DrawTooEarly));
    assert!(take(&mut table, White, "claim", 0).is_err());
    assert!(table.offer().is_none());
    take(&mut table, White, "Rh2", 0).unwrap();
    assert_eq!(take(&mut table, White, "offer:draw", 0), Ok(()));
}

#[test]
fn the_clock_stands_while_a_pause_is_asked_for_at_one_screen_but_not_across_devices() {
    for (mut table, left) in [(timed("e4 e5"), 55), (across_devices("e4 e5", SeatState::Connected), 10)] {
        take(&mut table, White, "offer:pause", 5).unwrap();
        assert_eq!(seconds_left(&table, 50), [left, 60]);
        take(&mut table, Black, "decline:pause", 50).unwrap();
        assert_eq!(seconds_left(&table, 51), [left - 1, 60]);
    }
}

#[test]
fn a_draw_offer_neither_blocks_a_pause_nor_lapses_with_it() {
    let mut table = timed("e4 e5 offer:draw offer:pause");
    take(&mut table, Black, "accept:pause", 0).unwrap();
    take(&mut table, White, "resume", 0).unwrap();
    assert!(stored(&mut table, 0, 0).steps_for(Black).contains(&Step::Accept(Offer::Draw)));
}

#[test]
fn only_the_clock_of_a_player_who_is_awaited_stands() {
    let mut table = timed("e4 e5");
    table.set_awaited(BySide { white: false, black: true }, at(0));
    take(&mut table, White, "Nf3", 10).unwrap();
    table.tick(at(900));
    assert_eq!((table.is_over(), seconds_left(&table, 900)), (false, [52, 60]));
    table.set_awaited(BySide::default(), at(900));
    assert_eq!(seconds_left(&table, 905), [52, 55]);
}

#[test]
fn nobody_loses_a_game_without_a_clock_by_being_away() {
    let mut table = table(json!({"seat": "white"}), "e4 e5 Nf3");
    table.set_seating(BySide::each(|_| Occupant { name: None, presence: Some(SeatState::Gone) }));
    for step in ["abandon:win", "abandon:draw"] {
        assert_eq!(take(&mut table, White, step, 0), unavailable(Unavailable::NotNow));
    }
}

#[test]
fn time_in_which_touchmove_did_not_run_is_charged_to_no_one() {
    let mut table = timed("e4 e5");
    take(&mut table, White, "Nf3", 10).unwrap();
    assert_eq!(seconds_left(&stored(&mut table, 7, 90_000), 90_001), [52, 52]);
}

#[test]
fn a_draw_offer_outlasts_the_own_move_but_not_the_opponents() {
    let mut table = table(json!({}), "e4");
    assert_eq!(take(&mut table, White, "offer:draw", 0), unavailable(Unavailable::DrawTooEarly));
    take(&mut table, Black, "e5", 0).unwrap();
    take(&mut table, White, "offer:draw", 0).unwrap();
    assert_eq!(take(&mut table, White, "withdraw:draw", 0), unavailable(Unavailable::DrawStands));
    take(&mut table, White, "Nf3", 0).unwrap();
    assert!(table.steps_for(Black).contains(&Step::Accept(Offer::Draw)));
    take(&mut table, Black, "Nc6", 0).unwrap();
    assert_eq!(take(&mut table, Black, "accept:draw", 0), unavailable(Unavailable::NoOffer));
}

#[test]
fn a_late_retry_cannot_bring_back_a_move_that_was_taken_back() {
    let mut table = table(json!({}), "");
    let first_move = command(&table, White, "e4");
    table.take(&first_move, at(0)).unwrap();
    take(&mut table, White, "offer:takeback", 0).unwrap();
    take(&mut table, Black, "accept:takeback", 0).unwrap();
    assert_eq!(table.take(&first_move, at(0)), Err(Rejection::Stale));
}

#[test]
fn a_move_that_crosses_an_offer_still_counts() {
    let mut table = table(json!({}), "e4 e5");
    let knight = command(&table, White, "Nf3");
    take(&mut table, Black, "offer:takeback", 0).unwrap();
    assert_eq!(table.take(&knight, at(0)), Ok(()));
    assert!(table.offer().is_none());
}

#[test]
fn every_step_sent_twice_counts_once_even_across_a_restart() {
    let mut table = timed("e4 e5");
    for (side, step) in [
        (White, "Nf3"),
        (White, "offer:takeback"),
        (Black, "accept:takeback"),
        (Black, "offer:draw"),
        (White, "decline:draw"),
        (White, "offer:pause"),
        (White, "withdraw:pause"),
        (Black, "offer:pause"),
        (White, "accept:pause"),
        (Black, "resume"),
        (Black, "resign"),
    ] {
        let sent = command(&table, side, step);
        table.take(&sent, at(1)).unwrap();
        let mut restarted = stored(&mut table.clone(), 0, 1);
        for again in [sent.clone(), Command { version: None, ..sent }] {
            assert_eq!((restarted.take(&again, at(1)), restarted.version()), (Ok(()), table.version()), "{step}");
        }
    }
}

#[test]
fn nobody_acts_for_the_other_side_or_for_the_clock() {
    let mut table = timed("e4 e5");
    for step in ["Nc6", "claim", "resign:white", "flag:white"] {
        assert!(matches!(take(&mut table, Black, step, 0), Err(Rejection::Forbidden(_))), "{step}");
    }
}

#[test]
fn the_computer_allows_a_takeback_at_once() {
    let mut table = table(json!({"computer": {"side": "black", "level": 3}}), "e4 e5");
    take(&mut table, White, "offer:takeback", 0).unwrap();
    assert_eq!(table.ply(), 0);
}

#[test]
fn each_kind_of_ruling_comes_back_from_the_store_with_its_proof() {
    for (fen, moves, ending) in [
        ("", "f3 e5 g4 Qh4", "checkmate"),
        ("", "e4 resign", "resignation"),
        ("", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 claim:Ng8", "threefold"),
        ("8/8/2k5/8/8/5N2/8/4K3 w", "", "dead-position"),
        ("8/2k5/8/p2p2p1/P2P4/6P1/5K2/8 w", "g4", "dead-position"),
        ("k7/8/K7/8/8/8/8/1R6 w", "Rb8", "dead-position"),
        ("8/p3k3/8/8/8/2N5/8/4K3 b", "Kd7 Kd2", "timeout"),
        ("8/4k3/2n5/8/8/8/7Q/4K3 w", "Kd2 Kd7", "timeout"),
    ] {
        let mut table = table(json!({"fen": fen, "clock": {"seconds": 60}}), moves);
        table.tick(at(60));
        assert_eq!(table.game().ending().map(Ending::name), Some(ending));
        assert_eq!(stored(&mut table, 0, 0).game().ending(), table.game().ending());
    }
}

#[test]
fn a_stored_ruling_is_not_judged_again() {
    let events = json!([
        {"event": "started", "rules": "fide", "start": "8/4k3/2n5/8/8/8/7Q/4K3 w - - 0 1", "names": {}},
        {"event": "ended", "ruling": {"ending": "timeout", "against": "white", "proof": {"by": "undecided"}}},
    ]);
    let table = Table::replay(serde_json::from_value(events).unwrap(), at(0), at(0)).unwrap();
    assert_eq!(table.game().ending(), Some(&Ending::Timeout { flagged: White, verdict: Verdict::Undecided }));
}

#[test]
fn the_pgn_has_the_clock_times() {
    let mut table = timed("e4 e5");
    take(&mut table, White, "Nf3", 10).unwrap();
    let pgn = table.pgn(jiff::civil::date(2026, 1, 2), None);
    assert!(pgn.contains("[Date \"2026.01.02\"]") && pgn.contains("[TimeControl \"60+2\"]"), "{pgn}");
    assert!(pgn.contains("1... e5 { [%clk 0:01:00] } 2. Nf3 { [%clk 0:00:52] }"), "{pgn}");
    let pgn = self::table(json!({"clock": {"seconds": 90.4, "increment": 1.5}}), "e4").pgn_writer().finish();
    assert!(pgn.contains("[TimeControl \"90+2\"]"), "{pgn}");
}

#[test]
fn a_faulty_request_names_its_field() {
    for (request, field) in [
        (json!({"fen": "8/8 w"}), "fen"),
        (json!({"white": "x".repeat(41)}), "white"),
        (json!({"black": "a\u{1b}[2Jb"}), "black"),
        (json!({"clock": {"seconds": 0}}), "clock"),
        (json!({"clock": {"seconds": 60, "delay": 1e300}}), "clock"),
        (json!({"computer": {"side": "white", "level": 11}}), "computer"),
        (json!({"computer": {"side": "white", "guest_engine": true}}), "computer"),
        (json!({"computer": {"side": "white"}, "seat": "white"}), "seat"),
    ] {
        assert_eq!(settings(request).unwrap_err().field, field);
    }
}

fn across_devices(moves: &str, black: SeatState) -> Table {
    let mut table = table(json!({"seat": "white", "clock": {"seconds": 60}}), moves);
    let occupant = |presence| Occupant { name: None, presence: Some(presence) };
    table.set_seating(BySide { white: occupant(SeatState::Connected), black: occupant(black) });
    table
}

#[test]
fn a_move_is_not_charged_for_its_time_on_the_network() {
    let mut table = across_devices("e4 e5", SeatState::Connected);
    table.set_lag(at(2));
    take(&mut table, White, "Nf3", 61).unwrap();
    assert_eq!(seconds_left(&table, 62), [1, 59]);
}

#[test]
fn a_game_can_be_ended_only_while_it_waits_for_a_player_who_is_gone() {
    let offered = |moves, black| {
        let steps = across_devices(moves, black).steps_for(White);
        [true, false].map(|asks_for_win| steps.contains(&Step::Abandon { asks_for_win }))
    };
    assert_eq!(offered("e4 e5 Nf3", SeatState::Gone), [true, true]);
    assert_eq!(offered("e4", SeatState::Gone), [false, true]);
    assert_eq!([offered("e4 e5", SeatState::Gone), offered("e4 e5 Nf3", SeatState::Away)], [[false; 2]; 2]);

    let mut table = across_devices("e4 e5 Nf3", SeatState::Gone);
    take(&mut table, White, "abandon:win", 0).unwrap();
    let table = stored(&mut table, 0, 0);
    assert_eq!((table.game().ending().map(Ending::name), table.game().result().as_str()), (Some("abandoned"), "1-0"));
}

#[test]
fn odds_take_a_piece_and_its_castling_right_and_follow_their_giver() {
    let table = table(json!({"odds": {"by": "white", "piece": "rook"}}), "");
    assert_eq!(table.position().to_string(), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1");
    let rematch = Settings::new(&table.settings().rematch(), None, 0).unwrap();
    assert_eq!(rematch.start.0.to_string(), "1nbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQk - 0 1");
}

#[test]
fn a_game_that_both_have_paused_cannot_be_claimed() {
    let mut table = across_devices("e4 e5 Nf3 offer:pause", SeatState::Gone);
    take(&mut table, White, "accept:pause", 0).unwrap();
    assert_eq!(take(&mut table, White, "abandon:win", 0), unavailable(Unavailable::NotNow));
}

#[test]
fn a_game_whose_clock_stands_for_the_absent_player_cannot_be_claimed() {
    let mut table = across_devices("e4 e5 Nf3", SeatState::Gone);
    table.set_awaited(crate::common::BySide { white: false, black: true }, at(0));
    assert_eq!(take(&mut table, White, "abandon:win", 0), unavailable(Unavailable::NotNow));
}

#[test]
fn two_offers_of_a_draw_that_cross_are_an_agreement() {
    let mut table = table(json!({}), "e4 e5 offer:draw");
    take(&mut table, Black, "offer:draw", 0).unwrap();
    assert_eq!(table.game().ending(), Some(&Ending::Agreement));
}

#[test]
fn across_devices_nobody_can_name_their_opponent() {
    let mut table = table(json!({"seat": "white", "black": "Dummy"}), "");
    table.set_seating(BySide::each(|_| Occupant { name: Some("Ben".to_owned()), presence: None }));
    assert_eq!(table.name(Black), Some("Ben"));
}

#[test]
fn rated_games_and_tournament_games_never_have_the_coach() {
    let in_tournament = Settings { tournament: Some("cup".to_owned()), ..settings(json!({})).unwrap() };
    for mut table in [table(json!({"rated": true}), ""), Table::open(in_tournament, at(0))] {
        assert!(matches!(take(&mut table, White, "offer:coach", 0), Err(Rejection::Refused(_))));
        assert_eq!((table.is_coached(), table.offer().is_some()), (false, false));
    }
    let from_the_start = settings(json!({"rated": true, "coach": true, "computer": {"side": "black"}}));
    assert_eq!(from_the_start.unwrap_err().field, "coach");
}
