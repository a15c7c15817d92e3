use std::collections::HashMap;

use serde_json::json;

use super::api::{TournamentStage, Venue};
use super::decide::Circumstances;
use super::teams::team_standings;
use super::tests::{tournament, two};
use super::tournament::Tournament;
use super::view::Cast;
use crate::people::Person;
use crate::words::{Language, Message};

fn started(system: &str, players: &str) -> Tournament {
    let mut cup = tournament(json!({"system": system, "teams": true}), players);
    cup.order(json!({"do": "start", "round": 1}));
    cup.seat();
    cup
}

impl Tournament {
    fn seat(&mut self) {
        self.seat_free_players(&Circumstances::default());
        self.number_tables();
    }

    fn running(&self) -> Vec<String> {
        self.open_boards().map(|board| self.ids(board)).map(|ids| ids.white + &ids.black).collect()
    }

    fn finish(&mut self, pair: &str, result: &str) {
        self.result(1, pair, result);
        self.seat();
    }

    fn quarters(&self) -> Vec<u32> {
        self.scores().iter().map(|score| score.points.quarters()).collect()
    }

    /// Capitals are in one class, and small letters in another. `z` has none.
    fn team_lines(&self) -> Vec<(usize, String, usize, usize)> {
        let person = |id: &str| {
            let class = if id == id.to_uppercase() { "big" } else { "small" };
            Some(Person { id: id.into(), name: id.into(), class: (id != "z").then(|| class.into()), picture: None })
        };
        let teams = team_standings(self, &Cast::of(self, Language::English, person));
        teams.into_iter().map(|team| (team.place, team.name, team.games, team.percent)).collect()
    }
}

#[test]
fn two_who_have_just_played_wait_for_others_and_then_winners_meet() {
    let mut cup = started("drop-in", "abcd");
    cup.finish("ab", "1-0");
    assert_eq!(cup.running(), ["cd"]);
    cup.finish("cd", "0-1");
    assert_eq!(cup.running(), ["da", "bc"]);
    assert_eq!(cup.open_boards().map(|board| board.table).collect::<Vec<_>>(), [Some(1), Some(2)]);
}

#[test]
fn two_alone_play_on_with_changing_sides_and_an_old_game_is_corrected_by_its_number() {
    let mut cup = started("drop-in", "ab");
    ["ab", "ba"].iter().for_each(|pair| cup.finish(pair, "1-0"));
    let correct = |result| json!({"do": "result", "round": 1, "players": two("ab"), "board": 1, "result": result});
    cup.order(correct(Some("1/2-1/2")));
    assert_eq!((cup.running(), cup.quarters()), (vec!["ab".into()], vec![2, 6]));
    assert_eq!(cup.attempt(correct(None)), Err(Message::new("tournament-has-moved-on")));
}

#[test]
fn leaving_before_a_game_gives_no_point_and_whoever_did_not_come_is_not_called_again() {
    let mut cup = started("drop-in", "abcd");
    cup.order(json!({"do": "withdraw", "player": "a"}));
    cup.finish("cd", "+-");
    assert_eq!((cup.running(), cup.quarters()), (vec!["bc".into()], vec![0, 0, 4, 0]));
    assert_eq!(cup.take_part("a", true, 0), Err(Message::new("tournament-ask-host")));
    ["d", "e"].iter().for_each(|player| cup.take_part(player, true, 0).unwrap());
    cup.seat();
    assert_eq!(cup.running(), ["bc", "de"]);
}

#[test]
fn a_drop_in_tournament_calls_nobody_on_the_next_day_and_ends_with_its_last_game() {
    let mut cup = started("drop-in", "abc");
    cup.end_afternoon(24 * 60 * 60 * 1_000);
    cup.finish("ab", "1-0");
    assert_eq!(cup.running(), [""; 0]);
    ["a", "c"].iter().for_each(|player| cup.enter(player).unwrap());
    cup.seat();
    cup.order(json!({"do": "close", "closed": true}));
    assert_eq!(cup.stage(), TournamentStage::Playing);
    cup.finish("ca", "1-0");
    assert_eq!((cup.stage(), cup.running().len()), (TournamentStage::Over, 0));
}

#[test]
fn on_screens_only_those_play_who_have_the_page_open_and_no_other_game() {
    let mut cup = tournament(json!({"system": "drop-in", "venue": "screens"}), "abcd");
    cup.order(json!({"do": "start", "round": 1}));
    let here = ["a", "b", "d"].map(String::from).into();
    cup.seat_free_players(&Circumstances { here, busy: ["b".to_owned()].into(), ..Circumstances::default() });
    assert_eq!((cup.running(), cup.boards().next().unwrap().venue), (vec!["ad".into()], Venue::Screens));
}

#[test]
fn over_an_afternoon_few_wait_opponents_vary_and_sides_even_out() {
    for (seed, players) in (0..).zip(["abc", "abcd", "abcde", "abcdefgh", "abcdefghijklmnopqrstu"]) {
        let mut dice = fastrand::Rng::with_seed(seed);
        let mut cup = started("drop-in", players);
        let games = 8 * players.len() / 2;
        let mut waiting = 0;
        for _ in 0..games {
            let pair = dice.choice(cup.running()).expect("a game is running");
            cup.finish(&pair, dice.choice(["1-0", "0-1", "1/2-1/2"]).unwrap());
            waiting += cup.without_game().len();
        }
        assert!(waiting <= 2 * games, "{players}: {waiting} waited after {games} games");
        for player in 0..players.len() {
            let own = cup.boards().filter_map(|board| Some((board, board.side_of(player)?)));
            let (opponents, sides): (Vec<_>, Vec<_>) =
                own.map(|(board, side)| (board.players[!side], side.index())).unzip();
            assert!(opponents.windows(2).all(|two| two[0] != two[1]), "{players}: {opponents:?}");
            let mut meetings = HashMap::<_, usize>::new();
            opponents.iter().for_each(|&opponent| *meetings.entry(opponent).or_default() += 1);
            assert!(
                meetings.values().all(|&count| count <= opponents.len() / (players.len() - 1) + 2),
                "{opponents:?}"
            );
            assert!((2 * sides.iter().sum::<usize>()).abs_diff(sides.len()) <= 3, "{players}: {sides:?}");
        }
    }
}

#[test]
fn the_giver_has_white_against_each_guest_once_and_against_a_latecomer() {
    let mut cup = tournament(json!({"system": "simul", "clock": {"seconds": 60}}), "abz");
    cup.order(json!({"do": "giver", "player": "z"}));
    cup.order(json!({"do": "start", "round": 1}));
    assert_eq!((cup.plan.clock, cup.plan.unrated), (None, true));
    cup.seat();
    cup.finish("za", "1/2-1/2");
    cup.enter("c").unwrap();
    cup.seat();
    assert_eq!(cup.running(), ["zb", "zc"]);
    assert_eq!(cup.attempt(json!({"do": "giver", "player": "a"})), Err(Message::new("simul-giver-fixed")));
    ["zb", "zc"].iter().for_each(|pair| cup.finish(pair, "1-0"));
    let score = cup.simul_score().unwrap();
    assert_eq!((cup.stage(), score.giver, score.guests), (TournamentStage::Over, "2½".into(), "½".into()));
}

#[test]
fn a_small_team_of_better_players_beats_a_large_one() {
    let mut cup = tournament(json!({"system": "round-robin", "teams": true}), "abCDEFGH");
    for round in 1..=7 {
        cup.begin(round);
        for pair in cup.pairs() {
            // The small team wins all its games but those against C.
            let strength = |name: &str| "DEFGHabC".find(name);
            cup.result(round, &pair, if strength(&pair[..1]) > strength(&pair[1..]) { "1-0" } else { "0-1" });
        }
    }
    cup.note_classes(&tournament(json!({}), ""), |id| Some(if id == id.to_uppercase() { "4a" } else { "4b" }.into()));
    assert_eq!(cup.team_lines(), [(1, "4b".into(), 12, 83), (2, "4a".into(), 12, 17)]);
}

#[test]
fn one_lucky_game_wins_no_cup_and_the_host_can_name_a_team() {
    let mut cup = started("simul", "zabcDe");
    [("za", "0-1"), ("zb", "1-0"), ("zc", "1/2-1/2"), ("zD", "0-1")].iter().for_each(|(pair, it)| cup.finish(pair, it));
    assert_eq!(cup.team_lines(), [(1, "small".into(), 3, 50), (2, "big".into(), 1, 100)]);
    cup.order(json!({"do": "team", "player": "a", "team": " Big "}));
    assert_eq!(cup.team_lines(), [(1, "Big".into(), 2, 100), (2, "small".into(), 2, 25)]);
}

#[test]
fn no_sequence_of_commands_breaks_a_tournament_without_rounds() {
    for seed in 0..40 {
        let mut dice = fastrand::Rng::with_seed(seed);
        let mut cup = tournament(json!({"system": if seed % 2 == 0 { "drop-in" } else { "simul" }}), "abcde");
        for _ in 0..100 {
            let pair = dice.choice(if cup.rounds.is_empty() { Vec::new() } else { cup.pairs() }).unwrap_or("ab".into());
            let player = if dice.bool() { pair[..1].to_owned() } else { dice.char('a'..='h').to_string() };
            let verbs = "withdraw bye pair unpair add-board swap venue start start start close rest giver team \
                         result result result result result result enter enter erase";
            let command = json!({
                "do": dice.choice(verbs.split(' ').collect::<Vec<_>>()), "round": 1, "player": player,
                "other": pair[1..], "players": two(&pair), "venue": dice.choice(["screens", "wooden"]),
                "closed": dice.u8(..3) == 0, "resting": dice.bool(), "board": dice.bool().then(|| dice.usize(..8)),
                "result": dice.choice([Some("1-0"), Some("1/2-1/2"), Some("-+"), Some("--"), None]).unwrap(),
            });
            match command["do"].as_str().unwrap() {
                "enter" => drop(cup.enter(&player)),
                "erase" => cup.index_of(&player).into_iter().for_each(|player| cup.forget(player)),
                _ => drop(cup.attempt(command)),
            }
            cup.seat();
            for (player, entrant) in cup.entrants.iter().enumerate() {
                let boards = cup.open_boards().filter(|board| board.side_of(player).is_some()).count();
                let most = if entrant.is_withdrawn {
                    0
                } else if cup.is_giver(player) {
                    usize::MAX
                } else {
                    1
                };
                assert!(boards <= most, "seed {seed}: {} is at {boards} boards", entrant.player);
            }
            let tables: Vec<_> = cup.open_boards().filter_map(|board| board.table).collect();
            assert!((1..tables.len()).all(|at| !tables[..at].contains(&tables[at])), "seed {seed}");
        }
        assert_eq!(serde_json::from_str::<Tournament>(&json!(cup).to_string()).unwrap(), cup);
    }
}
