//! What people do on a club night. An action gives `None` if it was not possible, or was refused.

use serde_json::{Value, json};

use crate::club::{Answer, Club, HOST, MATE, NOTHING, game_path, items, text};
use crate::night::{Night, Seen, TABLETS, is_across_devices, is_seating, names_in, people_at, tournament_path};
use crate::term::lesson;

/// How often it happens, its name, and what it does.
pub type Action = (usize, &'static str, fn(&mut Night) -> Option<()>);

pub const ACTIONS: &[Action] = &[
    (3, "challenge", challenge),
    (3, "accept", accept),
    (5, "meet in the room", meet),
    (2, "invite", invite),
    (1, "play at one screen", play_at_one_screen),
    (2, "play by link", play_by_link),
    (1, "match me", play_match_me),
    (3, "small game", play_a_small_game),
    (1, "practise", practise),
    (2, "sit an exam", sit_an_exam),
    (2, "set work", set_work),
    (2, "fail an exercise", fail_an_exercise),
    (8, "move", make_moves),
    (4, "resign", resign),
    (3, "rematch", rematch),
    (3, "end a game", end_game),
    (3, "annotate", annotate),
    (1, "mend a scoresheet", mend_a_scoresheet),
    (2, "demonstrate", demonstrate),
    (1, "new tournament", new_tournament),
    (2, "enter", enter),
    (1, "start an afternoon", start_afternoon),
    (2, "come or go", come_or_go),
    (1, "change a team", change_team),
    (6, "next round", next_round),
    (5, "result", result),
    (3, "change a board", change_board),
    (1, "withdraw", withdraw),
    (1, "undo a round", undo_round),
    (1, "erase", erase),
    (2, "hand over", hand_over),
    (1, "restart", restart),
];

fn accepted(answer: Answer) -> Option<Value> {
    answer.is_ok().then_some(answer.json)
}

impl Night {
    fn pick<T: Clone>(&mut self, all: &[T]) -> Option<T> {
        self.dice.choice(all).cloned()
    }

    fn tablet(&mut self) -> &'static str {
        TABLETS[self.dice.usize(..TABLETS.len())]
    }

    fn tablet_of(&self, name: &str) -> Option<&'static str> {
        self.expected.current.iter().find(|(_, current)| *current == name).map(|(tablet, _)| *tablet)
    }

    fn person(&mut self) -> Option<Value> {
        self.pick(&self.seen.roster.clone())
    }

    /// An unfinished one across devices.
    fn game(&mut self) -> Option<Value> {
        self.pick(&self.seen.unfinished().filter(|game| is_across_devices(game)).cloned().collect::<Vec<_>>())
    }

    fn finished_game(&mut self) -> Option<Value> {
        self.pick(&self.seen.finished().cloned().collect::<Vec<_>>())
    }

    /// One of the two newest, and its number of rounds. The step may end its games.
    fn tournament(&mut self) -> Option<(Value, usize)> {
        let cup = self.pick(&self.seen.tournaments.iter().take(2).cloned().collect::<Vec<_>>())?;
        let id = cup["id"].clone();
        self.may_end = Box::new(move |game| game["tournament"] == id);
        Some((cup.clone(), items(&cup["rounds"]).len()))
    }

    /// The ids of the two at a board.
    fn pair(&mut self, cup: &Value, round: usize) -> Option<Value> {
        let board = self.pick(items(&cup["rounds"].get(round.checked_sub(1)?)?["boards"]))?;
        let [white, black] = people_at(cup, &board);
        Some(json!({"white": white["id"], "black": black["id"]}))
    }

    fn order(&self, cup: &Value, command: Value) -> Option<()> {
        accepted(self.club.order(&tournament_path(cup), command)).map(drop)
    }

    fn terms(&mut self) -> Value {
        json!({"seat": "white", "rated": self.dice.bool(), "clock": self.dice.bool().then(|| json!({"seconds": 3600}))})
    }

    fn step(&mut self, game: &Value, side: &'static str, step: &str) -> Option<Value> {
        let tablet = self.tablet_of(game["players"][side]["label"].as_str()?)?;
        let id = game["id"].clone();
        let path = game_path(&id);
        self.expected.tokens.insert((tablet, text(&id), side, self.club.token(tablet, &path, side)?));
        self.may_end = Box::new(move |game| game["id"] == id);
        let view = accepted(self.club.step(tablet, &path, side, step))?;
        if !view["ending"].is_null() && !view["tournament"].is_null() {
            let cup = format!("/api/tournaments/{}", text(&view["tournament"]));
            let has_result = |round: &Value| {
                items(&round["boards"]).iter().any(|it| it["game"] == view["id"] && !it["result"].is_null())
            };
            self.club.until(|| items(&self.club.get(&cup)["rounds"]).iter().any(has_result));
            // The tournament takes one command at a time, so all that follows from the result is done after this one.
            self.club.enter(&cup, json!([])).ok();
        }
        Some(view)
    }

    /// A new child takes a tablet.
    pub fn welcome(&mut self, tablet: &'static str) {
        let name = format!("Child{}Q", self.expected.roster.len() + self.expected.erased.len());
        self.club.arrive(tablet, &name);
        self.expected.roster.insert(name.clone());
        self.expected.current.insert(tablet, name);
    }
}

/// Whatever has happened since, a child finds their own game as they left it.
fn play_a_small_game(night: &mut Night) -> Option<()> {
    const PATH: &str = "/api/small-games/pawn-war";
    let tablet = night.tablet();
    let child = night.expected.current.get(tablet)?.clone();
    let game = night.club.ask(tablet, "GET", PATH, NOTHING).ok()["game"].clone();
    assert_eq!(game, night.expected.small_games.get(&child).cloned().unwrap_or_default(), "{child}");
    let turn = match game["legal"].get(0) {
        Some(legal) => {
            let step = json!({"version": game["version"], "step": legal["uci"]});
            night.club.ask(tablet, "POST", &format!("{PATH}/steps"), step)
        }
        None => night.club.ask(tablet, "POST", PATH, json!({})),
    };
    night.expected.small_games.insert(child, turn.ok()["views"][0].clone());
    Some(())
}

/// Whoever has had the tablet since, a child's exam has that child's answers.
fn sit_an_exam(night: &mut Night) -> Option<()> {
    const PATH: &str = "/api/diplomas/pawn";
    let tablet = night.tablet();
    let child = night.expected.current.get(tablet)?.clone();
    let mut exam = night.club.ask(tablet, "GET", PATH, NOTHING).ok();
    assert_eq!(items(&exam["answers"]), night.expected.exams.get(&child).cloned().unwrap_or_default(), "{child}");
    if exam["question"].is_null() {
        exam = accepted(night.club.ask(tablet, "POST", PATH, NOTHING))?;
        night.expected.exams.remove(&child);
    }
    let question = format!("{PATH}/{}", items(&exam["answers"]).len() + 1);
    if let Some(legal) = night.pick(items(&exam["question"]["start"]["legal"])) {
        exam = accepted(night.club.ask(tablet, "POST", &question, json!({"step": legal["uci"]})))?["exam"].take();
    }
    night.expected.exams.insert(child, items(&exam["answers"]).to_vec());
    Some(())
}

fn set_work(night: &mut Night) -> Option<()> {
    let child = night.person()?;
    night.club.set_work(json!({"to": {"player": child["id"]}, "tasks": [lesson("rook")]})).ok();
    night.expected.with_work.insert(text(&child["name"]));
    Some(())
}

fn fail_an_exercise(night: &mut Night) -> Option<()> {
    let tablet = night.tablet();
    let child = night.expected.current.get(tablet)?.clone();
    let work = night.club.ask(tablet, "GET", "/api/work", NOTHING).ok();
    assert_eq!(items(&work["work"]).len(), usize::from(night.expected.with_work.contains(&child)), "{child}");
    accepted(night.club.ask(tablet, "POST", "/api/lessons/rook/1", json!({"step": "e2f3"})))?;
    *night.expected.wrong_tries.entry(child).or_default() += 1;
    for learner in items(&night.club.get("/api/progress")["learners"]) {
        let expected = night.expected.wrong_tries.get(&text(&learner["person"]["name"]));
        assert_eq!(learner["wrong_tries"][0], expected.copied().unwrap_or(0), "{}", learner["person"]);
    }
    Some(())
}

fn challenge(night: &mut Night) -> Option<()> {
    let to = night.person().filter(|_| night.dice.bool()).map(|person| person["id"].clone());
    let body = json!({"to": to, "game": night.terms()});
    let tablet = night.tablet();
    accepted(night.club.ask(tablet, "POST", "/api/challenges", body)).map(drop)
}

/// At a tablet that is offered a game, whether or not its child is free.
fn accept(night: &mut Night) -> Option<()> {
    let is_offered = |tablet: &&str| {
        let room = night.club.room(tablet);
        items(&room["challenges"]).iter().any(|challenge| challenge["from"] != room["me"])
    };
    let offered: Vec<_> = TABLETS.into_iter().filter(is_offered).collect();
    let tablet = night.pick(&offered)?;
    accept_at(night, tablet)
}

/// Two who are shown as free.
fn meet(night: &mut Night) -> Option<()> {
    let free = items(&night.seen.room["here"]).iter().filter(|present| present["is_playing"] == false);
    let mut tablets: Vec<_> = free.flat_map(|present| night.tablet_of(&text(&present["person"]["name"]))).collect();
    night.dice.shuffle(&mut tablets);
    let &[challenger, other] = tablets.first_chunk()?;
    let terms = night.terms();
    night.club.offer(challenger, terms);
    accept_at(night, other)
}

fn accept_at(night: &mut Night, tablet: &str) -> Option<()> {
    let challenge = night.pick(items(&night.club.room(tablet)["challenges"]))?;
    let path = format!("/api/challenges/{}/accept", text(&challenge["id"]));
    let seated = accepted(night.club.ask(tablet, "POST", &path, NOTHING))?;
    if challenge["game"]["rated"] == true {
        night.expected.rated.insert(text(&seated["id"]));
    }
    Some(())
}

fn invite(night: &mut Night) -> Option<()> {
    let inviter = night.tablet();
    let guest =
        Some(night.tablet()).filter(|guest| night.expected.current[guest] != night.expected.current[inviter])?;
    let seated = night.club.ask(inviter, "POST", "/api/games", json!({"seat": "white"})).ok();
    let path = game_path(&seated["id"]);
    let taken =
        accepted(night.club.ask(guest, "POST", &format!("{path}/seats"), json!({"invitation": seated["invitation"]})));
    if taken.is_none() {
        night.club.ask(inviter, "DELETE", &path, NOTHING).ok();
    }
    taken.map(drop)
}

fn play_at_one_screen(night: &mut Night) -> Option<()> {
    let names = json!({"white": night.person()?["name"], "black": night.person()?["name"]});
    let tablet = night.tablet();
    let game = game_path(&night.club.ask(tablet, "POST", "/api/games", names).ok()["id"]);
    night.club.play(&game, [tablet; 2], MATE);
    Some(())
}

/// A child sends a move to a home outside the club, which resigns.
fn play_by_link(night: &mut Night) -> Option<()> {
    let tablet = night.tablet();
    let id = night.club.ask(tablet, "POST", "/api/links", json!({"black": "Grandma"})).ok()["id"].clone();
    night.club.step(tablet, &game_path(&id), "white", "e4").ok();
    let share = |club: &Club, device, id| club.ask(device, "POST", &format!("/api/links/{}", text(id)), NOTHING).ok();
    let grandma = Club::of("");
    let copy = grandma.ask(HOST, "POST", "/api/links/open", share(&night.club, tablet, &id)).ok()["game"].clone();
    grandma.step(HOST, &game_path(&copy), "black", "resign").ok();
    assert_eq!(night.club.ask(tablet, "POST", "/api/links/open", share(&grandma, HOST, &copy)).ok()["game"], id);
    assert_eq!(night.club.get(&game_path(&id))["result"], "1-0");
    Some(())
}

/// The game has the rating that was announced, and the hint must not keep its player from being erased.
fn play_match_me(night: &mut Night) -> Option<()> {
    let tablet = night.tablet();
    night.expected.current.get(tablet)?;
    let announced = night.club.ask(tablet, "GET", "/api/options", NOTHING).ok()["matching"]["rating"].clone();
    let request = json!({"computer": {"side": "black", "match_me": true}, "coach": true});
    let game = game_path(&accepted(night.club.ask(tablet, "POST", "/api/games", request))?["id"]);
    assert_eq!(night.club.get(&game)["players"]["black"]["rating"], announced);
    let token = night.club.token(tablet, &game, "white");
    night.club.ask_with(tablet, token, "POST", &format!("{game}/coach/hints"), json!({"ply": 0})).ok();
    Some(())
}

/// Each finished game that is searched counts once at most, and a try at a puzzle is answered.
fn practise(night: &mut Night) -> Option<()> {
    let tablet = night.tablet();
    let before = night.club.ask(tablet, "GET", "/api/my-chess", NOTHING).ok()["games"].as_u64()?;
    let after = accepted(night.club.ask(tablet, "POST", "/api/my-chess/search", NOTHING))?["games"].as_u64()?;
    assert!((before..=before + 1).contains(&after));
    let puzzle = night.club.ask(tablet, "GET", "/api/practice/next", NOTHING).ok()["puzzle"].clone();
    let tried = json!({"found": 0, "attempt": night.pick(items(&puzzle["turn"]["legal"]))?["uci"]});
    night.club.ask(tablet, "POST", &format!("/api/puzzles/{}/tries", text(&puzzle["id"])), tried).ok();
    Some(())
}

fn make_moves(night: &mut Night) -> Option<()> {
    let mut game = night.game()?;
    for _ in 0..night.dice.usize(1..4) {
        let side = if game["turn"] == "white" { "white" } else { "black" };
        let step = night.pick(items(&game["legal"]))?;
        game = night.step(&game, side, &text(&step["uci"]))?;
    }
    Some(())
}

fn resign(night: &mut Night) -> Option<()> {
    let game = night.game()?;
    let side = night.pick(&["white", "black"])?;
    night.step(&game, side, "resign").map(drop)
}

fn rematch(night: &mut Night) -> Option<()> {
    let game = night.game().filter(|game| game["tournament"].is_null())?;
    for (side, step) in [("black", "resign"), ("white", "offer:rematch"), ("black", "accept:rematch")] {
        night.step(&game, side, step)?;
    }
    let tablet = night.tablet_of(&names_in(&game)[0])?;
    accepted(night.club.ask(tablet, "POST", &format!("{}/rematch", game_path(&game["id"])), NOTHING)).map(drop)
}

fn end_game(night: &mut Night) -> Option<()> {
    let id = night.game()?["id"].clone();
    let result = night.pick(&["*", "1-0", "1/2-1/2"]);
    accepted(night.club.ask(HOST, "POST", &format!("{}/end", game_path(&id)), json!({"result": result})))?;
    night.may_end = Box::new(move |game| game["id"] == id);
    Some(())
}

/// The child's name is on the sheet, so that erasing them must take it off the disk.
fn mend_a_scoresheet(night: &mut Night) -> Option<()> {
    let tablet = night.tablet();
    let slipped = json!({"cells": ["e4", "e5", "Nh3", "Nc6", "d4", "exd4", "Nxd4"]});
    let cells = accepted(night.club.ask(tablet, "POST", "/api/scoresheet/repairs", slipped))?[0]["cells"].clone();
    assert_eq!(cells[2], "Nf3");
    let sheet = json!({"cells": cells, "tags": {"White": night.expected.current[tablet]}});
    let kept = night.club.ask(tablet, "POST", "/api/scoresheet/game", sheet).ok();
    let game = night.club.ask(tablet, "GET", &format!("/api/library/{}", text(&kept["id"])), NOTHING).ok();
    assert_eq!(game["game"]["plies"], 7);
    Some(())
}

/// The child signs the comment, so that erasing them must take it off the disk.
fn annotate(night: &mut Night) -> Option<()> {
    let game = night.finished_game()?;
    let tablet = night.tablet();
    let name = &night.expected.current[tablet];
    let path = format!("/api/analysis/{}", text(&game["id"]));
    let before = accepted(night.club.ask(tablet, "GET", &path, NOTHING))?["nodes"][0]["comment"].clone();
    assert!(before.is_null() || before == *name, "{name} reads the comment of {before}");
    let edit = json!({"at": "", "edit": {"kind": "comment", "text": name, "signs": []}});
    let view = night.club.ask(tablet, "POST", &format!("{path}/edits"), edit).ok();
    assert_eq!(
        (&view["nodes"][0]["comment"], &view["game"]["plies"]),
        (&json!(name), &json!(items(&game["moves"]).len()))
    );
    Some(())
}

fn new_tournament(night: &mut Night) -> Option<()> {
    plan_one_of(night, &["swiss", "round-robin"]);
    Some(())
}

fn plan_one_of(night: &mut Night, systems: &[&str]) -> String {
    let mut names: Vec<_> = night.expected.current.values().cloned().collect();
    night.dice.shuffle(&mut names);
    names.truncate(night.dice.usize(2..=4));
    let plan = json!({
        "system": night.pick(systems), "clock": night.terms()["clock"], "unrated": night.dice.u8(..4) == 0,
        "venue": night.pick(&[None, Some("screens")]), "teams": true,
    });
    night.club.tournament(plan, &names.join(" "))
}

/// The one before it ends, or it would keep its children from all else.
fn start_afternoon(night: &mut Night) -> Option<()> {
    for cup in night.seen.tournaments.iter().filter(|cup| is_seating(cup)) {
        night.order(cup, json!({"do": "close", "closed": true}))?;
    }
    let cup = plan_one_of(night, &["drop-in", "drop-in", "simul"]);
    accepted(night.club.order(&cup, json!({"do": "start", "round": 1}))).map(drop)
}

fn come_or_go(night: &mut Night) -> Option<()> {
    let cup = night.seen.tournaments.iter().find(|cup| cup["system"] == "drop-in")?;
    let path = format!("{}/me", tournament_path(cup));
    let tablet = night.tablet();
    accepted(night.club.ask(tablet, "PUT", &path, json!({"playing": night.dice.bool()}))).map(drop)
}

fn change_team(night: &mut Night) -> Option<()> {
    let (cup, _) = night.tournament()?;
    night.may_end = Box::new(|_| false);
    for entrant in items(&cup["entrants"]) {
        let team = night.pick(&["Owls", "Foxes"]);
        night.order(&cup, json!({"do": "team", "player": entrant["person"]["id"], "team": team}))?;
    }
    Some(())
}

fn enter(night: &mut Night) -> Option<()> {
    let (cup, _) = night.tournament()?;
    night.may_end = Box::new(|_| false);
    let newcomer = format!("Late{}Q", night.dice.u32(..));
    let player = if night.dice.u8(..4) == 0 { json!({"name": newcomer}) } else { night.person()? };
    accepted(night.club.enter(&tournament_path(&cup), json!([player])))?;
    night.expected.roster.insert(text(&player["name"]));
    Some(())
}

fn next_round(night: &mut Night) -> Option<()> {
    let Some((cup, rounds)) = night.tournament().filter(|(cup, _)| cup["stage"] != "over" && !is_seating(cup)) else {
        return new_tournament(night).and(None);
    };
    night.may_end = Box::new(|_| false);
    let round = rounds + usize::from(cup["stage"] != "paired");
    night.order(&cup, json!({"do": "pair", "round": round}))?;
    night.order(&cup, json!({"do": "start", "round": round}))
}

fn result(night: &mut Night) -> Option<()> {
    let (cup, rounds) = night.tournament()?;
    let round = rounds.saturating_sub(night.dice.usize(..4) / 3);
    let result =
        night.pick(&[json!("1-0"), json!("0-1"), json!("1/2-1/2"), json!("0-0"), json!("+-"), json!("--"), NOTHING]);
    let players = night.pair(&cup, round)?;
    night.order(&cup, json!({"do": "result", "round": round, "players": players, "result": result}))
}

fn change_board(night: &mut Night) -> Option<()> {
    let (cup, round) = night.tournament()?;
    let players = night.pair(&cup, round)?;
    let other = night.pair(&cup, round)?;
    let command = match night.pick(&["wooden", "screens", "swap"])? {
        "swap" => json!({"do": "swap", "round": round, "player": players["white"], "other": other["black"]}),
        venue => json!({"do": "venue", "round": round, "players": players, "venue": venue}),
    };
    night.order(&cup, command)
}

fn withdraw(night: &mut Night) -> Option<()> {
    let (cup, _) = night.tournament()?;
    let entrant = night.pick(items(&cup["entrants"]))?;
    night.order(&cup, json!({"do": "withdraw", "player": entrant["person"]["id"]}))
}

fn undo_round(night: &mut Night) -> Option<()> {
    let (cup, round) = night.tournament()?;
    night.order(&cup, json!({"do": "unpair", "round": round}))
}

fn erase(night: &mut Night) -> Option<()> {
    let name = text(&night.person()?["name"]);
    night.club.erase(&name);
    night.expected.roster.remove(&name);
    night.expected.erased.push(name.clone());
    assert!(!night.club.is_on_disk(&name), "{name} is still on the disk");
    let others: Vec<_> = night.seen.ratings.iter().filter(|line| line.0 != name).cloned().collect();
    assert_eq!(night.club.ratings(), others);
    while let Some(tablet) = night.tablet_of(&name) {
        night.welcome(tablet);
    }
    night.may_end = Box::new(move |game| names_in(game).contains(&name));
    Some(())
}

/// A child knocks at a tablet, and is let in.
fn hand_over(night: &mut Night) -> Option<()> {
    let tablet = night.tablet();
    let person = night.person()?;
    night.club.ask(tablet, "PUT", "/api/room/knock", json!({"player": person["id"]})).ok();
    let knocks = night.club.room(HOST)["knocks"].clone();
    assert_eq!(items(&knocks).iter().map(|knock| &knock["person"]).collect::<Vec<_>>(), [&person]);
    night.club.ask(HOST, "POST", "/api/room/knocks", json!({"knocks": [knocks[0]["id"]], "admit": true})).ok();
    night.expected.current.insert(tablet, text(&person["name"]));
    Some(())
}

fn restart(night: &mut Night) -> Option<()> {
    night.club.restart();
    night.expected.interrupted.extend(night.seen.games.keys().cloned());
    // A game that now waits sets its players free, so a tournament without rounds may have gained boards.
    let stored = |seen: &Seen| {
        let game = |id: &String| json!([seen.games[id]["moves"], seen.games[id]["result"], names_in(&seen.games[id])]);
        let cup = |(cup, before): (&Value, &Value)| match is_seating(before) {
            true => {
                let boards = &items(&cup["rounds"][0]["boards"])[..items(&before["rounds"][0]["boards"]).len()];
                json!([boards, cup["entrants"], cup["standings"], cup["teams"]])
            }
            false => cup.clone(),
        };
        let cups: Vec<_> = seen.tournaments.iter().zip(&night.seen.tournaments).map(cup).collect();
        (night.seen.games.keys().map(game).collect::<Vec<_>>(), cups, seen.ratings.clone())
    };
    assert_eq!(stored(&Seen::of(&night.club, &Seen::default())), stored(&night.seen));
    Some(())
}

/// The host asks about a finished game or a new exercise, and a tablet answers whatever else it is doing.
fn demonstrate(night: &mut Night) -> Option<()> {
    let material = match night.finished_game() {
        Some(game) => json!({"kind": "game", "id": game["id"]}),
        None => {
            let draft = json!({"fen": "8/8/8/8/8/8/4P3/8 w", "squares": ["e4"]});
            json!({"kind": "lesson", "id": night.club.add_exercise(NOTHING, "Pawn", draft).ok()["id"]})
        }
    };
    accepted(night.club.demonstrate(json!({"do": "open", "material": material})))?;
    night.club.demonstrate(json!({"do": "ask"})).ok();
    let tablet = night.tablet();
    assert_eq!(night.club.would_play(tablet, "e4").ok()["view"]["my_answer"]["way"]["to"], "e4");
    assert_eq!(night.club.board_on("another tablet")["my_answer"], NOTHING);
    Some(())
}
