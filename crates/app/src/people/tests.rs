use std::time::Duration;

use futures_util::StreamExt;
use serde_json::{Value, json};
use touchmove_rules::Side;

use super::People;
use super::api::{Admission, Person};
use super::lobby::{Denial, Lobby, Sign};
use super::store::{Players, Remembered};
use crate::common::SideName;
use crate::db::Db;
use crate::request::{Recipient, Visitor};

const NOW: Duration = Duration::ZERO;
const LATER: Duration = Duration::from_secs(601);

/// Anna, Ben and Cleo are here, each on a device of their own name.
fn lobby() -> Lobby {
    let mut lobby = Lobby::default();
    let mut players = Players::default();
    for name in ["anna", "ben", "cleo"].map(str::to_owned) {
        players.by_id.insert(name.clone(), Person { id: name.clone(), name: name.clone(), class: None, picture: None });
        players.by_device.insert(name.clone(), Remembered { players: vec![name.clone()], current: Some(name.clone()) });
        lobby.note(&Sign::Page { device: name }, true);
    }
    lobby.set_players(players);
    lobby
}

#[test]
fn a_challenge_is_seen_and_taken_only_by_the_one_it_is_for() {
    let mut room = lobby();
    room.challenge("anna", "c".to_owned(), Some("ben".to_owned()), Default::default()).unwrap();
    assert_eq!(["anna", "ben", "cleo"].map(|device| room.view(device, false, NOW).challenges.len()), [1, 1, 0]);
    for device in ["anna", "cleo"] {
        assert_eq!(room.accept(device, "c", Side::White).err(), Some(Denial::NoSuchChallenge));
    }
    room.cancel("ben", "c", NOW).unwrap();
    assert_eq!(room.view("anna", false, NOW).outcome.map(|outcome| outcome.game), Some(None));
    assert_eq!(room.view("anna", false, LATER).outcome, None);
}

#[test]
fn an_open_game_goes_to_the_first_and_its_odds_stay_with_the_challenger() {
    let mut room = lobby();
    let game = serde_json::from_value(json!({"odds": {"by": "white", "piece": "queen"}})).unwrap();
    room.challenge("anna", "c".to_owned(), None, game).unwrap();
    let pairing = room.accept("cleo", "c", Side::Black).unwrap();
    assert_eq!((pairing.players.black.as_str(), pairing.game.odds.unwrap().by), ("anna", SideName::Black));
    assert_eq!(room.accept("ben", "c", Side::Black).err(), Some(Denial::NoSuchChallenge));
}

#[test]
fn the_challenge_of_somebody_who_has_left_waits_unseen() {
    let mut room = lobby();
    room.challenge("anna", "c".to_owned(), None, Default::default()).unwrap();
    room.note(&Sign::Page { device: "anna".to_owned() }, false);
    assert_eq!(room.view("ben", false, NOW).challenges, []);
    assert_eq!(room.accept("ben", "c", Side::White).err(), Some(Denial::NotHere));
}

#[test]
fn a_pass_works_once_and_not_for_long() {
    let mut room = lobby();
    room.issue_pass("anna", "first".to_owned(), NOW).unwrap();
    room.issue_pass("ben", "second".to_owned(), NOW).unwrap();
    assert_eq!(
        [room.redeem_pass("first", NOW), room.redeem_pass("first", NOW)],
        [Ok("anna".to_owned()), Err(Denial::NoSuchPass)]
    );
    assert_eq!(room.redeem_pass("second", LATER), Err(Denial::NoSuchPass));
}

#[test]
fn only_the_host_sees_knocks_and_is_warned_of_a_player_who_is_already_here() {
    let mut room = lobby();
    room.note(&Sign::Page { device: "ben".to_owned() }, false);
    room.knock("phone", "1".to_owned(), Some("anna".to_owned()), NOW).unwrap();
    room.knock("tablet", "2".to_owned(), Some("ben".to_owned()), NOW).unwrap();
    let doubts = |is_host, now| {
        room.view("laptop", is_host, now).knocks.iter().map(|knock| knock.is_doubtful).collect::<Vec<_>>()
    };
    assert_eq!([doubts(true, NOW), doubts(false, NOW), doubts(true, LATER)], [vec![true, false], vec![], vec![]]);
}

#[test]
fn a_device_is_told_that_the_host_said_no_but_not_that_its_knock_expired() {
    let mut room = lobby();
    room.knock("phone", "1".to_owned(), Some("anna".to_owned()), NOW).unwrap();
    room.knock("tablet", "2".to_owned(), Some("ben".to_owned()), NOW).unwrap();
    room.refuse_knocks(&["1".to_owned()], NOW);
    let phone = room.view("phone", false, NOW);
    assert_eq!(phone.knocking, None);
    assert_eq!(phone.turned_away.map(|no| [no.knock, no.person.name]).unwrap(), ["1", "anna"]);
    assert_eq!(room.view("laptop", true, NOW).knocks.len(), 1);

    room.refuse_knocks(&["2".to_owned()], LATER);
    assert_eq!(room.view("tablet", false, LATER).turned_away, None);
    room.knock("phone", "3".to_owned(), Some("anna".to_owned()), NOW).unwrap();
    assert_eq!(room.view("phone", false, NOW).turned_away, None);
}

#[tokio::test]
async fn the_host_sees_a_knock_go_when_it_expires_and_cannot_answer_it_then() {
    let folder = tempfile::tempdir().unwrap();
    let people = People::open(Db::open(folder.path()).unwrap()).await.unwrap();
    let host = Visitor { is_host: true, ..Visitor::default() };
    let anna = people.add(&host, "Anna").await.unwrap().me.unwrap().id;
    people.change_lobby(|lobby| lobby.entrance.wait = Duration::from_millis(400));
    let mut views = people.watch(host.clone(), Recipient::default()).views;
    people.knock(&Visitor { device: "phone".into(), ..Visitor::default() }, Some(anna)).unwrap();
    let mut knocks = async || serde_json::from_slice::<Value>(&views.next().await.unwrap()).unwrap()["knocks"].clone();
    let expired = knocks().await[0]["id"].as_str().unwrap().to_owned();
    assert_eq!(knocks().await, json!([]));
    let answer = people.answer_knocks(&host.as_host().unwrap(), Admission { knocks: vec![expired], admit: true }).await;
    assert_eq!(answer, Err(Denial::NoSuchKnock.into()));
}
