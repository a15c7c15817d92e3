//! Commands at random, and all rules checked after each. A feature joins with a line in `actions.rs` for what people
//! do with it, and one in `rules.rs` for what must stay true. `NIGHTS=200` runs more seeds.

use std::collections::{BTreeMap, BTreeSet};
use std::{env, thread};

use fastrand::Rng;
use serde_json::{Value, json};

use crate::actions::ACTIONS;
use crate::club::{Club, HOST, game_path, items, text};
use crate::rules::RULES;

const NIGHTS: u64 = 3;
const SPARE_NIGHTS: u64 = 5;
const STEPS: usize = 100;
pub const TABLETS: [&str; 6] = ["t1", "t2", "t3", "t4", "t5", "t6"];

pub struct Night {
    pub club: Club,
    pub dice: Rng,
    /// As it was before the step.
    pub seen: Seen,
    pub expected: Expected,
    /// Which running games the step has the right to end.
    pub may_end: Box<dyn Fn(&Value) -> bool>,
}

/// What the test knows from what it did, without asking.
#[derive(Default)]
pub struct Expected {
    /// The player at each tablet.
    pub current: BTreeMap<&'static str, String>,
    pub roster: BTreeSet<String>,
    pub erased: Vec<String>,
    /// The ids of games that were agreed to be rated, and by the id of each that counted, its players.
    pub rated: BTreeSet<String>,
    pub counted: BTreeMap<String, [String; 2]>,
    /// Games from before a restart, which may wait.
    pub interrupted: BTreeSet<String>,
    /// The pawn war as each child left it.
    pub small_games: BTreeMap<String, Value>,
    /// Which of their answers in the pawn diploma were right.
    pub exams: BTreeMap<String, Vec<Value>>,
    /// Who has been set work, and how often each has failed at it.
    pub with_work: BTreeSet<String>,
    pub wrong_tries: BTreeMap<String, u32>,
    /// Each token that a tablet was given, with its game and side.
    pub tokens: BTreeSet<(&'static str, String, &'static str, String)>,
}

/// The club as the host sees it.
#[derive(Clone, Default)]
pub struct Seen {
    pub games: BTreeMap<String, Value>,
    /// The last played first. Ids are random, so choosing in their order would spoil the seed.
    listed: Vec<Value>,
    pub tournaments: Vec<Value>,
    pub ratings: Vec<(String, Value, u64)>,
    pub roster: Vec<Value>,
    pub room: Value,
}

impl Seen {
    /// A game that was over, and is listed as it was `before`, is not fetched again.
    pub fn of(club: &Club, before: &Self) -> Self {
        let tournaments = club.get("/api/tournaments")["tournaments"].clone();
        // Whoever has become free gets their board now, and not while the club is being looked at.
        for cup in items(&tournaments).iter().filter(|cup| cup["stage"] == "playing") {
            club.enter(&tournament_path(cup), json!([])).ok();
        }
        let listed = items(&club.get("/api/games?limit=100")["games"]).to_vec();
        let view = |game: &Value| match before.games.get(&text(&game["id"])) {
            Some(view) if !view["ending"].is_null() && before.listed.contains(game) => view.clone(),
            _ => club.get(&game_path(&game["id"])),
        };
        Self {
            games: listed.iter().map(|game| (text(&game["id"]), view(game))).collect(),
            listed,
            tournaments: items(&tournaments).iter().map(|one| club.get(&tournament_path(one))).collect(),
            ratings: club.ratings(),
            roster: items(&club.get("/api/players")["players"]).to_vec(),
            room: club.room(HOST),
        }
    }

    /// Each with its tournament.
    pub fn boards(&self) -> impl Iterator<Item = (&Value, &Value)> {
        let rounds =
            self.tournaments.iter().flat_map(|cup| items(&cup["rounds"]).iter().map(move |round| (cup, round)));
        rounds.flat_map(|(cup, round)| items(&round["boards"]).iter().map(move |board| (cup, board)))
    }

    pub fn finished(&self) -> impl Iterator<Item = &Value> {
        self.listed.iter().map(|game| &self.games[&text(&game["id"])]).filter(|game| !game["ending"].is_null())
    }

    pub fn unfinished(&self) -> impl Iterator<Item = &Value> {
        self.listed.iter().map(|game| &self.games[&text(&game["id"])]).filter(|game| game["ending"].is_null())
    }
}

pub fn tournament_path(tournament: &Value) -> String {
    format!("/api/tournaments/{}", text(&tournament["id"]))
}

/// Whether it has no rounds, and is being played.
pub fn is_seating(tournament: &Value) -> bool {
    tournament["stage"] == "playing" && (tournament["system"] == "drop-in" || tournament["system"] == "simul")
}

pub fn is_across_devices(game: &Value) -> bool {
    !game["players"]["white"]["presence"].is_null()
}

pub fn names_in(game: &Value) -> [String; 2] {
    ["white", "black"].map(|side| text(&game["players"][side]["label"]))
}

pub fn people_at<'a>(tournament: &'a Value, board: &Value) -> [&'a Value; 2] {
    ["white", "black"].map(|side| &tournament["entrants"][board["players"][side].as_u64().unwrap() as usize]["person"])
}

/// Prints the steps of a night that fails.
struct Log(Vec<String>);

impl Drop for Log {
    fn drop(&mut self) {
        if thread::panicking() {
            eprintln!("{}", self.0.join(", "));
        }
    }
}

/// Returns the names of the actions that were not refused.
fn hold(seed: u64) -> BTreeSet<&'static str> {
    let mut night = Night {
        club: Club::of(""),
        dice: Rng::with_seed(seed),
        seen: Seen::default(),
        expected: Expected::default(),
        may_end: Box::new(|_| false),
    };
    TABLETS.into_iter().for_each(|tablet| night.welcome(tablet));
    night.seen = Seen::of(&night.club, &night.seen);
    let lots: Vec<_> = ACTIONS.iter().flat_map(|action| vec![action; action.0]).collect();
    let mut log = Log(vec![format!("seed {seed}")]);
    let mut done = BTreeSet::new();
    for _ in 0..STEPS {
        let &(_, name, act) = lots[night.dice.usize(..lots.len())];
        log.0.push(name.to_owned());
        night.may_end = Box::new(|_| false);
        done.extend(act(&mut night).map(|()| name));
        let now = Seen::of(&night.club, &night.seen);
        RULES.iter().for_each(|rule| rule(&mut night, &now));
        night.seen = now;
    }
    done
}

#[test]
fn whatever_happens_on_a_club_night_the_rules_hold() {
    let nights = env::var("NIGHTS").map_or(NIGHTS, |nights| nights.parse().unwrap());
    let mut done: BTreeSet<_> = (0..nights).flat_map(hold).collect();
    // Each new action changes what the dice bring, and a rare one may then need another night.
    for seed in nights..nights + SPARE_NIGHTS {
        if done.len() < ACTIONS.len() {
            done.extend(hold(seed));
        }
    }
    let never: Vec<_> = ACTIONS.iter().map(|action| action.1).filter(|name| !done.contains(name)).collect();
    assert_eq!(never, [""; 0], "these were always refused");
}
