//! Puzzle sheets.

use std::collections::HashSet;

use serde_json::{Value, json};
use touchmove_notation::{Letters, read_move};
use touchmove_rules::Position;

use crate::club::{Club, HOST, NOTHING, items, text};

fn sheet(club: &Club, theme: &str, difficulty: &str, number: u64) -> Value {
    club.get(&format!("/api/practice/sheet?theme={theme}&difficulty={difficulty}&number={number}"))
}

#[test]
fn the_sheets_of_a_theme_share_no_puzzle_and_their_answers_are_right() {
    let mut club = Club::of("");
    let first = sheet(&club, "mate-in-2", "easy", 1);
    let count = first["sheets"].as_u64().unwrap();
    assert!(count >= 12, "a term needs more than {count}");
    let mut printed = HashSet::new();
    for number in 1..=count {
        for puzzle in items(&sheet(&club, "mate-in-2", "easy", number)["puzzles"]) {
            let solution = text(&puzzle["solution"]);
            let moves: Vec<_> = solution.split(' ').filter(|word| !word.ends_with('.')).collect();
            let play = |position: Position, typed: &&str| {
                position.play_unchecked(read_move(&position, typed, Letters::English).unwrap())
            };
            let end = moves.iter().fold(text(&puzzle["fen"]).parse().unwrap(), play);
            assert!(solution.starts_with("1.") && moves.len() == 3 && end.is_checkmate(), "{puzzle}");
            printed.insert(text(&puzzle["fen"]));
        }
    }
    assert_eq!(printed.len() as u64, 6 * count);
    club.restart();
    assert_eq!(sheet(&club, "mate-in-2", "easy", 1), first);
}

#[test]
fn every_theme_fills_a_sheet_at_every_level() {
    let club = Club::of("");
    let themes: HashSet<_> = items(&club.get("/api/practice")["sets"]).iter().map(|set| text(&set["theme"])).collect();
    for (theme, level) in themes.iter().flat_map(|theme| ["easy", "medium", "hard"].map(|level| (theme, level))) {
        assert_eq!(items(&sheet(&club, theme, level, 1)["puzzles"]).len(), 6, "{theme} {level}");
    }
}

#[test]
fn there_is_no_sheet_of_an_unknown_theme_or_number_and_none_during_a_round() {
    let club = Club::of("Anna Ben");
    let ask = |device, rest| club.ask(device, "GET", &format!("/api/practice/sheet?difficulty=easy&{rest}"), NOTHING);
    ask(HOST, "number=0").refused(404, "have the sheets 1 to");
    ask(HOST, "number=99999").refused(404, "have the sheets 1 to");
    ask(HOST, "number=1&theme=spoon").refused(404, "spoon");
    assert_eq!(ask("Anna", "number=1").ok()["title"], "Mixed puzzles");
    club.match_on_screens(json!({}));
    ask("Anna", "number=1").refused(403, "in a tournament round");
}
