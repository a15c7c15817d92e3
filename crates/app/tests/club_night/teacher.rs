//! The teacher sees what is so, and so do all who watch.

use serde_json::{Value, json};

use crate::club::{Club, HOST, MATE, items};

#[test]
fn a_refused_entry_leaves_nobody_on_the_roster() {
    let club = Club::of("Anna Ben");
    let (cup, _) = club.match_on_screens(json!({}));
    club.enter(&cup, json!([{"name": "Cleo"}])).refused(409, "no place is free");
    assert_eq!(items(&club.get("/api/players")["players"]).len(), 2);
}

#[test]
fn a_class_list_needs_no_tournament_and_a_namesake_from_another_class_is_another_child() {
    let club = Club::of("");
    let add = |device, players: Value| club.ask(device, "POST", "/api/class-list/players", json!({"players": players}));
    let preview =
        || club.ask(HOST, "POST", "/api/class-list", "Name;Class\nAnna;4b\nBen;4 B".into()).ok()["rows"].clone();
    add("a tablet", json!([{"name": "Anna"}])).refused(403, "Only the host");
    add(HOST, json!([{"name": "Anna", "class": "4a"}, {"name": "Ben", "class": "4b"}])).ok();
    let namesake = json!([{"name": "Cleo"}, {"name": "anna", "class": "4b"}]);
    add(HOST, namesake.clone()).refused(409, "Anna, in class 4a");
    club.enter(&club.tournament(json!({}), ""), namesake).refused(409, "Anna, in class 4a");

    let rows = preview();
    assert_eq!([&rows[0]["name"], &rows[1]["name"]], ["Anna 2", "Ben"]);
    assert_eq!([rows[0]["doubt"].is_null(), rows[1]["doubt"].is_null()], [false, true]);
    add(HOST, rows).ok();
    assert_eq!(preview()[0], json!({"name": "Anna 2", "class": "4b", "doubt": null, "is_usable": true}));
    assert_eq!(items(&club.get("/api/players")["players"]).len(), 3);
}

#[test]
fn the_tournament_list_and_the_ratings_follow_what_happens() {
    let club = Club::of("Anna Ben");
    let mut list = club.watch("Anna", "/api/tournaments/live");
    let mut ratings = club.watch("Anna", "/api/ratings/live");
    assert_eq!([&club.hear(&mut list)["tournaments"], &club.hear(&mut ratings)["players"]], [&json!([]); 2]);
    club.tournament(json!({}), "Anna Ben");
    assert_eq!(club.hear(&mut list)["tournaments"][0]["players"], 2);
    club.play(&club.challenge("Anna", "Ben", json!({"rated": true})), ["Anna", "Ben"], MATE);
    assert_eq!(club.hear(&mut ratings)["players"][0]["rating"], 1662);
    club.ask(HOST, "PUT", "/api/ratings", json!({"hidden": true})).ok();
    assert_eq!(club.hear(&mut ratings)["players"], json!([]));
}

#[test]
fn one_result_is_a_few_bytes_for_each_of_200_watchers_and_the_next_request_is_served() {
    let club = Club::of("");
    let names: Vec<_> = (0..60).map(|number| format!("Child{number}")).collect();
    let cup = club.tournament(json!({}), &names.join(" "));
    let view = club.start_round(&cup, 1).ok();
    let mut watchers: Vec<_> =
        (0..200).map(|number| club.watch(&number.to_string(), &format!("{cup}/live?changes=true"))).collect();
    assert_eq!(club.hear_all(&mut watchers)[199]["standings"], view["standings"]);
    let players = json!({"white": club.id("Child0"), "black": club.id("Child30")});
    let version =
        club.order(&cup, json!({"do": "result", "round": 1, "players": players, "result": "1-0"})).ok()["version"]
            .clone();
    let changes = json!([[["rounds", 0, "boards", 0, "result"], "1-0"], [["version"], version]]);
    assert_eq!(club.hear_all(&mut watchers), vec![changes; 200]);
    club.get(&cup);
}
