//! What is true after every step of a club night.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use crate::club::{NOTHING, game_path, items, text};
use crate::night::{Night, Seen, is_across_devices, is_seating, names_in, people_at};

pub const RULES: &[fn(&mut Night, &Seen)] = &[
    a_child_has_one_running_game,
    nothing_else_ends_or_loses_a_game,
    a_game_says_what_its_board_says,
    the_score_is_what_the_boards_say,
    the_library_says_what_the_games_say,
    the_rating_counts_what_was_played_and_agreed,
    the_roster_is_who_came_and_no_erased_name_is_left,
    a_tablet_acts_only_for_its_current_player,
];

fn a_child_has_one_running_game(night: &mut Night, now: &Seen) {
    let is_listed = |game: &Value| items(&now.room["games"]).iter().any(|listed| listed["id"] == game["id"]);
    let mut busy = Vec::new();
    for game in now.unfinished().filter(|game| is_across_devices(game) && game["tournament"].is_null()) {
        let is_timed = !game["clock"].is_null() && items(&game["moves"]).len() >= 2;
        if is_timed || !night.expected.interrupted.contains(&text(&game["id"])) {
            assert!(is_listed(game), "the room does not list {:?}", names_in(game));
            busy.extend(names_in(game));
        }
    }
    let mut simuls = BTreeSet::new();
    for (cup, board) in now.boards().filter(|(cup, board)| cup["stage"] == "playing" && board["result"].is_null()) {
        // All boards of a simul are one game for its giver.
        let has_giver_again = cup["system"] == "simul" && !simuls.insert(text(&cup["id"]));
        busy.extend(people_at(cup, board)[usize::from(has_giver_again)..].iter().map(|person| text(&person["name"])));
    }
    busy.sort();
    assert!(busy.windows(2).all(|two| two[0] != two[1]), "somebody plays twice: {busy:?}");
    for present in items(&now.room["here"]).iter().filter(|present| busy.contains(&text(&present["person"]["name"]))) {
        assert_eq!(present["is_playing"], true, "{present}");
    }
}

fn nothing_else_ends_or_loses_a_game(night: &mut Night, now: &Seen) {
    for (id, before) in &night.seen.games {
        let names = names_in(before);
        let Some(after) = now.games.get(id) else {
            let is_called_off =
                (night.may_end)(before) && items(&before["moves"]).len() < 2 && before["ending"].is_null();
            let is_nobodys = !names.iter().any(|name| night.expected.roster.contains(name));
            assert!(is_called_off || is_nobodys, "the game of {names:?} is gone");
            continue;
        };
        let outcome = |game: &Value| json!([game["moves"], game["ending"], game["result"]]);
        assert!((night.may_end)(before) || outcome(before) == outcome(after), "the game of {names:?} has changed");
        for (before, after) in names.iter().zip(names_in(after)) {
            assert!(*before == after || night.expected.erased.contains(before), "{before} has become {after}");
        }
    }
}

fn a_game_says_what_its_board_says(_: &mut Night, now: &Seen) {
    for (_, board) in now.boards().filter(|(_, board)| !board["game"].is_null()) {
        let game = &now.games[&text(&board["game"])];
        let result = match board["result"].as_str() {
            Some("+-") => "1-0",
            Some("-+") => "0-1",
            Some("--") => "0-0",
            other => other.unwrap_or("*"),
        };
        assert_eq!((&game["result"], game["ending"].is_null()), (&json!(result), board["result"].is_null()));
    }
    for game in now.unfinished().filter(|game| !game["tournament"].is_null()) {
        let (cup, board) = now.boards().find(|(_, board)| board["game"] == game["id"]).expect("a game has its board");
        assert_eq!(people_at(cup, board).map(|person| text(&person["name"])), names_in(game));
    }
}

/// Of a tournament without rounds, whose standings and teams count every game at once.
fn the_score_is_what_the_boards_say(_: &mut Night, now: &Seen) {
    let halves = |points: &Value| {
        let figure = text(points);
        2 * figure.trim_end_matches('½').parse().unwrap_or(0) + u64::from(figure.ends_with('½'))
    };
    for cup in now.tournaments.iter().filter(|cup| is_seating(cup)) {
        let mut players = BTreeMap::<_, u64>::new();
        let mut teams = BTreeMap::<_, u64>::new();
        for board in items(&cup["rounds"][0]["boards"]) {
            let (earned, was_played) = match board["result"].as_str() {
                Some(result @ ("1-0" | "+-")) => ([2, 0], result == "1-0"),
                Some(result @ ("0-1" | "-+")) => ([0, 2], result == "0-1"),
                Some("1/2-1/2") => ([1, 1], true),
                _ => continue,
            };
            let two = ["white", "black"].map(|side| board["players"][side].as_u64().unwrap());
            let their_teams = two.map(|player| cup["entrants"][player as usize]["team"].as_str());
            for side in [0, 1] {
                *players.entry(two[side]).or_default() += earned[side];
                let counts = was_played && their_teams[0] != their_teams[1];
                *teams.entry(their_teams[side]).or_default() += if counts { earned[side] } else { 0 };
            }
        }
        for line in items(&cup["standings"]) {
            assert_eq!(halves(&line["points"]), players.remove(&line["player"].as_u64().unwrap()).unwrap_or(0));
        }
        for team in items(&cup["teams"]) {
            assert_eq!(halves(&team["points"]), teams.remove(&team["name"].as_str()).unwrap_or(0));
        }
    }
}

fn the_library_says_what_the_games_say(night: &mut Night, now: &Seen) {
    let over = |seen: &Seen| {
        seen.games
            .values()
            .filter(|game| !game["ending"].is_null())
            .map(|game| json!([game["id"], game["version"]]))
            .collect::<Vec<_>>()
    };
    if over(now) == over(&night.seen) {
        return;
    }
    let facts = |game: &Value| (text(&game["id"]), game["result"].clone());
    let shelved: BTreeMap<_, _> =
        items(&night.club.get("/api/library?source=played&limit=100")["games"]).iter().map(facts).collect();
    assert_eq!(shelved, now.games.values().filter(|game| !game["ending"].is_null()).map(facts).collect());
    let won = now.games.values().filter(|game| game["result"] == "1-0").count();
    assert_eq!(night.club.get("/api/library?source=played&limit=0&result=1-0")["total"], won);
}

fn the_rating_counts_what_was_played_and_agreed(night: &mut Night, now: &Seen) {
    let is_decided = |result: &Value| ["1-0", "0-1", "1/2-1/2"].iter().any(|decided| result == decided);
    for (id, game) in now.games.iter().filter(|(id, _)| night.expected.rated.contains(*id)) {
        if is_decided(&game["result"]) && items(&game["moves"]).len() >= 2 {
            night.expected.counted.entry(id.clone()).or_insert(names_in(game));
        }
    }
    let boards = now.boards().filter(|(cup, board)| cup["plan"]["unrated"] == false && is_decided(&board["result"]));
    let at_boards = boards.flat_map(|(cup, board)| people_at(cup, board)).map(|person| text(&person["name"]));
    let mut games = BTreeMap::new();
    for name in at_boards.chain(night.expected.counted.values().flatten().cloned()) {
        *games.entry(name).or_default() += 1;
    }
    games.retain(|name, _| night.expected.roster.contains(name));
    assert_eq!(games, now.ratings.iter().map(|(name, _, games)| (name.clone(), *games)).collect());
}

fn the_roster_is_who_came_and_no_erased_name_is_left(night: &mut Night, now: &Seen) {
    assert_eq!(night.expected.roster, now.roster.iter().map(|person| text(&person["name"])).collect());
    let entrants = now.tournaments.iter().flat_map(|cup| items(&cup["entrants"]));
    let mut names =
        entrants.map(|entrant| text(&entrant["person"]["name"])).chain(now.games.values().flat_map(names_in));
    assert_eq!(names.find(|name| night.expected.erased.contains(name)), None);
}

/// Also with a token that it was given before it changed hands.
fn a_tablet_acts_only_for_its_current_player(night: &mut Night, now: &Seen) {
    for (tablet, id, side, token) in &night.expected.tokens {
        let Some(game) = now.games.get(id).filter(|game| game["ending"].is_null()) else { continue };
        let path = game_path(&game["id"]);
        let is_theirs = game["players"][side]["label"] == night.expected.current[tablet];
        assert_eq!(night.club.token(tablet, &path, side).is_some(), is_theirs);
        if !is_theirs {
            let resign = json!({"ply": items(&game["moves"]).len(), "step": "resign"});
            assert_eq!(
                night.club.ask_with(tablet, Some(token.clone()), "POST", &format!("{path}/steps"), resign).status,
                403
            );
            assert_eq!(night.club.get(&path)["ending"], NOTHING);
        }
    }
}
