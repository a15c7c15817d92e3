use std::time::Duration;

use serde_json::{Value, json};
use touchmove_notation::Letters;
use touchmove_pairing::{Standing, trf};
use touchmove_rules::Side;

use super::api::{BoardResult, PairingSystem, TournamentPlan, TournamentStage, Venue};
use super::decide::Circumstances;
use super::round::Board;
use super::tournament::Tournament;
use crate::table::{Step, Table};
use crate::words::Message;

/// The players are named by one letter each.
pub(super) fn tournament(plan: Value, players: &str) -> Tournament {
    let mut tournament =
        Tournament::new(TournamentPlan { name: "Cup".into(), ..serde_json::from_value(plan).unwrap() }, 0);
    players.chars().for_each(|player| tournament.enter(&player.to_string()).unwrap());
    tournament
}

fn swiss(rounds: usize, players: &str) -> Tournament {
    tournament(json!({"system": "swiss", "rounds": rounds, "clock": {"seconds": 60}}), players)
}

pub(super) fn two(pair: &str) -> Value {
    json!({"white": pair[..1], "black": pair[1..]})
}

impl Tournament {
    pub(super) fn attempt(&mut self, command: Value) -> Result<(), Message> {
        let mut changed = self.clone();
        changed.take(serde_json::from_value(command).unwrap(), &Circumstances::default()).map(|()| *self = changed)
    }

    pub(super) fn order(&mut self, command: Value) {
        self.attempt(command).unwrap();
    }

    pub(super) fn result(&mut self, round: usize, pair: &str, result: &str) {
        self.order(json!({"do": "result", "round": round, "players": two(pair), "result": result}));
    }

    pub(super) fn begin(&mut self, round: usize) {
        self.order(json!({"do": "pair", "round": round}));
        self.order(json!({"do": "start", "round": round}));
    }

    fn let_white_win(&mut self, round: usize) {
        self.begin(round);
        self.pairs().iter().for_each(|pair| self.result(round, pair, "1-0"));
    }

    /// Of the last round.
    pub(super) fn pairs(&self) -> Vec<String> {
        let name = |board: &Board| Side::ALL.map(|side| self.entrants[board.players[side]].player.clone()).concat();
        self.rounds.last().unwrap().sheet.boards.iter().map(name).collect()
    }

    fn points(&self) -> Vec<f64> {
        (0..self.entrants.len()).map(|player| self.ledger(self.rounds.len()).points(player).into()).collect()
    }
}

#[test]
fn the_advice_follows_the_players_until_the_first_round_is_paired() {
    use PairingSystem::*;
    assert_eq!(
        [3, 6, 9, 20].map(super::plan::advice),
        [(DoubleRoundRobin, 2), (RoundRobin, 3), (Swiss, 4), (Swiss, 5)]
    );
    let mut cup = tournament(json!({}), "abcdefgh");
    cup.begin(1);
    cup.enter("i").unwrap();
    assert_eq!((cup.system(), cup.rounds_planned()), (Swiss, 3));
}

#[test]
fn a_late_arrival_plays_whoever_had_the_bye() {
    let mut cup = swiss(3, "abcde");
    cup.begin(1);
    cup.enter("f").unwrap();
    cup.order(json!({"do": "add-board", "round": 1, "players": two("ef")}));
    assert_eq!((cup.pairs(), cup.bye(0, 4)), (vec!["ac".into(), "db".into(), "ef".into()], None));
}

#[test]
fn a_requested_bye_outlasts_an_undone_pairing_and_a_withdrawal_forfeits_the_game() {
    let mut cup = swiss(3, "abcde");
    cup.order(json!({"do": "pair", "round": 1}));
    cup.order(json!({"do": "bye", "round": 1, "player": "a", "bye": "half"}));
    assert_eq!(cup.attempt(json!({"do": "start", "round": 1})), Err(Message::new("tournament-players-waiting")));
    cup.begin(1);
    assert_eq!(cup.pairs(), ["bd", "ec"]);
    cup.order(json!({"do": "withdraw", "player": "b"}));
    cup.result(1, "ec", "1/2-1/2");
    assert_eq!(cup.points(), [0.5, 0.0, 0.5, 1.0, 0.5]);
    cup.begin(2);
    assert!(!cup.pairs().concat().contains('b'));
}

#[test]
fn swapped_players_change_opponents_and_swapped_sides_keep_their_points() {
    let mut cup = swiss(3, "abcde");
    cup.begin(1);
    cup.order(json!({"do": "swap", "round": 1, "player": "c", "other": "e"}));
    cup.result(1, "ae", "1-0");
    cup.order(json!({"do": "swap", "round": 1, "player": "a", "other": "e"}));
    assert_eq!((cup.pairs(), cup.points()), (vec!["ea".into(), "db".into()], vec![1.0, 0.0, 1.0, 0.0, 0.0]));
    let swap = json!({"do": "swap", "round": 1, "player": "a", "other": "b"});
    assert_eq!(cup.attempt(swap), Err(Message::new("tournament-has-result")));
}

#[test]
fn a_correction_changes_the_points_but_not_what_a_later_round_was_paired_from() {
    let mut cup = swiss(3, "abcd");
    cup.let_white_win(1);
    cup.begin(2);
    let pairs = cup.pairs();
    let reason = cup.ledger_behind(1).why_opponent(1, 0);
    cup.result(1, "ac", "0-1");
    assert_eq!(cup.points(), [0.0, 0.0, 1.0, 1.0]);
    assert_eq!((cup.pairs(), cup.ledger_behind(1).why_opponent(1, 0)), (pairs, reason));
    assert_eq!(cup.rated_games()[0].winner, Some(Side::Black));
}

#[test]
fn where_no_pairing_is_legal_the_host_pairs_by_hand_or_ends_the_tournament() {
    let mut cup = swiss(2, "ab");
    cup.let_white_win(1);
    assert_eq!(cup.attempt(json!({"do": "pair", "round": 2})), Err(Message::new("tournament-no-pairing")));
    cup.order(json!({"do": "pair-by-hand", "round": 2}));
    cup.order(json!({"do": "add-board", "round": 2, "players": two("ba")}));
    cup.order(json!({"do": "start", "round": 2}));
    assert_eq!(cup.stage(), TournamentStage::Playing);
    cup.order(json!({"do": "unpair", "round": 2}));
    cup.order(json!({"do": "close", "closed": true}));
    assert_eq!(cup.stage(), TournamentStage::Over);
}

#[test]
fn a_round_robin_takes_a_late_arrival_only_into_its_free_place() {
    let mut cup = tournament(json!({}), "abcde");
    cup.let_white_win(1);
    assert_eq!((cup.enter("f"), cup.enter("g")), (Ok(()), Err(Message::new("tournament-round-robin-full"))));
    (2..=5).for_each(|round| cup.let_white_win(round));
    assert_eq!((cup.stage(), cup.boards().count()), (TournamentStage::Over, 14));
}

#[test]
fn a_late_arrival_to_a_paired_round_robin_meets_whoever_had_the_round_off() {
    let mut cup = tournament(json!({}), "abcde");
    cup.order(json!({"do": "pair", "round": 1}));
    cup.enter("f").unwrap();
    cup.order(json!({"do": "start", "round": 1}));
    assert_eq!((cup.pairs(), cup.bye(0, 0)), (vec!["be".into(), "cd".into(), "af".into()], None));
}

#[test]
fn a_result_that_is_put_back_is_no_correction() {
    let mut cup = swiss(3, "abcd");
    cup.let_white_win(1);
    cup.begin(2);
    cup.result(1, "ac", "0-1");
    assert!(cup.is_corrected_before(1));
    cup.result(1, "ac", "1-0");
    assert!(!cup.is_corrected_before(1));
}

#[test]
fn clocks_start_with_the_round_and_whoever_never_moves_loses_by_forfeit() {
    for (moves, result) in
        [("", BoardResult::WhiteAbsent), ("e4", BoardResult::BlackAbsent), ("e4 e5", BoardResult::BlackWins)]
    {
        let mut cup = swiss(1, "ab");
        cup.begin(1);
        cup.order(json!({"do": "venue", "round": 1, "players": null, "venue": "screens"}));
        assert_eq!(cup.deal(|| "game".to_owned()).len(), 1);
        let mut table = Table::open(cup.game_settings("cup").unwrap(), Duration::ZERO);
        for typed in moves.split_whitespace() {
            let command = table.command(table.position().turn(), Step::Move(typed.into()), Letters::English);
            table.take(&command, Duration::ZERO).unwrap();
        }
        assert!(!table.steps_for(Side::White).contains(&Step::read("offer:takeback", Side::White)));
        table.tick(Duration::from_secs(61));
        cup.note_game("game", &table, true, &Default::default());
        assert_eq!(cup.boards().next().unwrap().result, Some(result));
    }
}

#[test]
fn a_tournament_goes_on_from_its_own_file_with_the_same_next_round() {
    let mut cup = swiss(4, "abcdefg");
    (1..=2).for_each(|round| cup.let_white_win(round));
    cup.order(json!({"do": "bye", "round": 3, "player": "c", "bye": "half"}));
    let file = trf::write(&cup.whole_ledger(|player| format!("Player {player}"), true));
    let players = cup.entrants.iter().map(|entrant| entrant.player.clone()).collect();
    let mut copy = Tournament::from_ledger(&trf::read(&file).unwrap().tournament, "Copy".into(), players, 0).unwrap();
    [&mut cup, &mut copy].into_iter().for_each(|either| either.begin(3));
    assert_eq!((copy.pairs(), copy.points(), copy.rated_games().len()), (cup.pairs(), cup.points(), 0));
}

#[test]
fn a_round_robin_that_is_paired_ahead_goes_on_from_its_first_open_round() {
    let mut cup = tournament(json!({}), "abcd");
    cup.let_white_win(1);
    let mut ledger = cup.ledger(1);
    (0..2).for_each(|_| ledger.push_round(ledger.pair().unwrap()).unwrap());
    let copy =
        Tournament::from_ledger(&ledger, "Copy".into(), ["a", "b", "c", "d"].map(String::from).into(), 0).unwrap();
    assert_eq!((copy.stage(), copy.pairs()), (TournamentStage::Paired, vec!["ab".into(), "dc".into()]));
}

#[test]
fn no_sequence_of_commands_breaks_a_tournament() {
    for seed in 0..60 {
        let mut dice = fastrand::Rng::with_seed(seed);
        let mut cup = if seed % 3 == 0 { tournament(json!({}), "abcde") } else { swiss(4, "abcde") };
        for _ in 0..150 {
            let round = (cup.rounds.len() + dice.usize(..4) / 3).saturating_sub(dice.usize(..6) / 5);
            let [player, other] = [(); 2].map(|()| dice.char('a'..='h').to_string());
            let seated = if cup.rounds.is_empty() { None } else { dice.choice(cup.pairs()) };
            let players = two(&seated.filter(|_| dice.u8(..5) > 0).unwrap_or(format!("{player}{other}")));
            let verbs = "withdraw bye pair pair pair-by-hand unpair add-board remove-board swap venue start start close \
                         result result result result result result result enter";
            let command = json!({
                "do": dice.choice(verbs.split(' ').collect::<Vec<_>>()), "round": round, "player": player, "other": other,
                "players": players, "venue": Venue::Screens, "closed": dice.bool(),
                "bye": dice.choice([Some("half"), Some("left-over"), None]).unwrap(),
                "result": dice.choice([Some("1-0"), Some("1/2-1/2"), Some("-+"), None]).unwrap(),
            });
            drop(if command["do"] == "enter" { cup.enter(&player) } else { cup.attempt(command) });
            cup.deal(|| dice.u64(..).to_string());
            // Building the ledger asserts that nobody is named twice in a round.
            assert_eq!(cup.whole_ledger(|_| String::new(), true).rounds(), cup.rounds.len());
            assert!(cup.rounds.iter().rev().skip(1).all(|round| round.sheet.is_complete()), "seed {seed}");
        }
        assert_eq!(serde_json::from_str::<Tournament>(&json!(cup).to_string()).unwrap(), cup);
    }
}

#[test]
fn a_game_on_wood_that_has_begun_is_lost_by_leaving_and_is_rated() {
    let mut cup = swiss(3, "abcd");
    cup.begin(1);
    cup.order(json!({"do": "withdraw", "player": "a", "has_begun": true}));
    assert_eq!((cup.boards().next().unwrap().result, cup.rated_games().len()), (Some(BoardResult::BlackWins), 1));
}

#[test]
fn a_bye_never_becomes_a_forfeit() {
    let mut cup = tournament(json!({}), "abcdefg");
    cup.order(json!({"do": "bye", "round": 1, "player": "a", "bye": "half"}));
    cup.order(json!({"do": "withdraw", "player": "g"}));
    assert_eq!(cup.system(), PairingSystem::Swiss);
    cup.order(json!({"do": "plan", "plan": {"name": "Cup", "system": "round-robin"}}));
    cup.begin(1);
    assert_eq!(cup.boards().map(|board| board.result).collect::<Vec<_>>(), [None; 3]);
}

#[test]
fn leaving_and_coming_back_before_a_round_leaves_no_forfeit() {
    let mut cup = tournament(json!({}), "abcd");
    cup.order(json!({"do": "pair", "round": 1}));
    let result = |cup: &Tournament| cup.boards().next().unwrap().result;
    ["a", "d"].iter().for_each(|player| cup.order(json!({"do": "withdraw", "player": player})));
    assert_eq!(result(&cup), Some(BoardResult::BothAbsent));
    cup.enter("a").unwrap();
    assert_eq!(result(&cup), Some(BoardResult::BlackAbsent));
    cup.enter("d").unwrap();
    assert_eq!(result(&cup), None);
}

#[test]
fn the_games_of_somebody_who_leaves_a_round_robin_before_half_of_them_do_not_count() {
    let standings = |cup: &Tournament| -> Vec<(String, f64)> {
        let line = |line: &Standing| (cup.entrants[line.player].player.clone(), line.points.into());
        super::standings::ranked(cup).1.iter().map(line).collect()
    };
    let mut cup = tournament(json!({}), "abcd");
    cup.let_white_win(1);
    let mut later = cup.clone();
    cup.order(json!({"do": "withdraw", "player": "a"}));
    assert_eq!(standings(&cup), [("b".into(), 1.0), ("c".into(), 0.0), ("d".into(), 0.0), ("a".into(), 0.0)]);
    for (round, pair) in [(2, "dc"), (3, "bd")] {
        cup.begin(round);
        cup.result(round, pair, "1-0");
    }
    assert_eq!(standings(&cup), [("b".into(), 2.0), ("d".into(), 1.0), ("c".into(), 0.0), ("a".into(), 0.0)]);
    assert_eq!(cup.rated_games().len(), 4);
    assert_eq!(trf::read(&trf::write(&cup.whole_ledger(|player| format!("P{player}"), true))).unwrap().warnings, []);

    later.let_white_win(2);
    later.order(json!({"do": "withdraw", "player": "a"}));
    assert_eq!(standings(&later)[0], ("a".into(), 2.0));
}

#[test]
fn pairing_again_keeps_the_boards_on_wood() {
    let mut cup = swiss(3, "abcd");
    let around = Circumstances { here: ["a", "b", "c", "d"].map(String::from).into(), ..Circumstances::default() };
    let mut venues_after = |commands: &[Value]| {
        for command in commands.iter().chain([&json!({"do": "pair", "round": 1})]) {
            cup.take(serde_json::from_value(command.clone()).unwrap(), &around).unwrap();
        }
        cup.boards().map(|board| board.venue).collect::<Vec<_>>()
    };
    let to_wood = |players| [json!({"do": "venue", "round": 1, "players": players, "venue": "wooden"})];
    assert_eq!(venues_after(&[]), [Venue::Screens; 2]);
    assert_eq!(venues_after(&to_wood(two("ac"))), [Venue::Wooden, Venue::Screens]);
    assert_eq!(venues_after(&[]), [Venue::Wooden, Venue::Screens]);
    assert_eq!(venues_after(&to_wood(Value::Null)), [Venue::Wooden; 2]);
}
