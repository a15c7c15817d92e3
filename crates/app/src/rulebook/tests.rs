use std::{collections::BTreeSet, fs, path::Path};

use serde_json::{Value, json};
use touchmove_rules::{Role, Setup, Variant};

use super::Rule;
use super::api::RuleText;
use super::trial::{Scene, Trial};
use super::view::{book, played};
use crate::{board::EXPLAINED, common::Rules, lessons, words::Language};

const RULE_SETS: [Rules; 3] = [Rules::Fide, Rules::Tcg, Rules::Schmidt];

fn after(id: &str, rules: Rules, steps: &str) -> Value {
    let steps: Vec<_> = steps.split_whitespace().map(str::to_owned).collect();
    json!(played(Rule::named(id).unwrap(), rules, &steps, Language::English))
}

/// The names that a function of a crate returns. Its enum cannot be listed from outside, and may grow.
fn names_in(file: &str, function: &str) -> Vec<String> {
    let source = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(file)).unwrap();
    let body = source.split_once(function).unwrap().1.split_once("\n    }\n").unwrap().0;
    body.split('"').skip(1).step_by(2).map(str::to_owned).collect()
}

#[test]
fn every_reason_and_every_ending_has_one_rule_on_the_screen() {
    let mut names = BTreeSet::from(["unreadable", "ambiguous", "paused", "not-available"].map(str::to_owned));
    names.extend(names_in("rules/src/illegal.rs", "fn reason("));
    names.extend(names_in("arbiter/src/refusal.rs", "fn reason("));
    names.extend(names_in("arbiter/src/ending.rs", "fn name("));
    assert!(names.len() >= 38, "{names:?}");
    for name in &names {
        let explaining: Vec<_> = EXPLAINED.iter().filter(|(_, names)| names.split(' ').any(|it| it == name)).collect();
        assert!(matches!(explaining[..], [(id, _)] if Rule::named(id).unwrap().is_on_screen()), "{name}");
    }
    assert!(Role::ALL.iter().all(|role| Rule::named(role.name()).is_some()));
}

#[test]
fn rules_and_lessons_lead_to_each_other() {
    let stages: Vec<_> = lessons::built_in().collect();
    for rule in Rule::all().filter(|rule| rule.is_on_screen() && rule.id() != "chess960") {
        assert!(stages.iter().any(|stage| Some(stage.id.as_str()) == rule.lesson), "{}", rule.id());
    }
    for id in stages.iter().filter_map(|lesson| lesson.stage.rule.as_deref()) {
        assert!(Rule::named(id).is_some_and(Rule::is_on_screen), "{id}");
    }
}

#[test]
fn every_diagram_can_be_read_and_its_line_played_under_every_rule_set() {
    for (rule, rules) in Rule::all().flat_map(|rule| RULE_SETS.map(|rules| (rule, rules))) {
        assert!(Setup::from_fen(rule.fen, Variant::Chess960).is_ok(), "{}", rule.id());
        assert!(rule.marks.is_empty() || rule.first_marks().len() == rule.marks.split(' ').count(), "{}", rule.id());
        let is_game = matches!(Trial::new(rule, rules.into()).scene, Scene::Game(_));
        assert_eq!(is_game, rule.setup().board.role(Role::King).len() == 2, "{}", rule.id());
        let end = after(rule.id(), rules, rule.line);
        assert_eq!(end["refused"], Value::Null, "{}", rule.id());
    }
}

#[test]
fn each_diagram_of_an_ending_ends_as_its_rule_set_says() {
    const DRAW: Option<Option<&str>> = Some(None);
    let white = Some(Some("white"));
    let black = Some(Some("black"));
    for (id, more, by_rule_set) in [
        ("checkmate", "", [white; 3]),
        ("stalemate", "", [DRAW; 3]),
        ("dead-position", "", [DRAW; 3]),
        ("fifty-moves", "", [None, DRAW, None]),
        ("fifty-moves", "claim", [DRAW; 3]),
        ("repetition", "", [None; 3]),
        ("repetition", "claim", [DRAW; 3]),
        ("few-pieces", "", [None, None, DRAW]),
        ("agreement", "agree", [DRAW; 3]),
        ("resigning", "resign:white", [black; 3]),
        ("clock", "flag:black", [white; 3]),
        ("clock", "flag:white", [DRAW; 3]),
    ] {
        for (rules, wanted) in RULE_SETS.into_iter().zip(by_rule_set) {
            let verdict = &after(id, rules, &format!("{} {more}", Rule::named(id).unwrap().line))["verdict"];
            let found = verdict["rule"].as_str().map(|rule| (rule, verdict["winner"].as_str()));
            assert_eq!(found, wanted.map(|winner| (id, winner)), "{id} {more} in {rules:?}");
        }
    }
    assert_eq!(after("aim", Rules::Schmidt, "Ra8")["verdict"]["rule"], "checkmate");
}

#[test]
fn what_a_caption_forbids_is_refused_and_leads_to_its_rule() {
    for (id, step, reason, rule) in [
        ("turns", "e7e5", "not-your-piece", "turns"),
        ("king", "d4e4", "king-into-check", "king"),
        ("rook", "d4h4", "blocked", "rook"),
        ("bishop", "d4d5", "wrong-shape", "bishop"),
        ("knight", "d4d6", "wrong-shape", "knight"),
        ("pawn", "g4g5", "pawn-blocked", "pawn"),
        ("capturing", "d3f3", "own-piece-there", "capturing"),
        ("check", "a3a4", "still-in-check", "check"),
        ("pin", "Ne4", "pinned", "pin"),
        ("checkmate", "Kxe7", "king-into-check", "king"),
        ("stalemate", "h8h7", "king-into-check", "king"),
        ("no-castling", "O-O-O", "castle-blocked", "no-castling"),
        ("no-castling", "O-O", "castle-through-check", "no-castling"),
        ("en-passant", "d5 h3 h6 exd6", "en-passant-expired", "en-passant"),
        ("chess960", "O-O-O", "castle-blocked", "chess960"),
        ("aim", "flag:white", "unreadable", "notation"),
    ] {
        let refused = &after(id, Rules::Fide, step)["refused"];
        assert_eq!([&refused["reason"], &refused["rule"]], [reason, rule], "{id}");
    }
}

#[test]
fn an_arrow_leads_along_the_line_and_a_lone_piece_keeps_its_dots() {
    assert_eq!(after("en-passant", Rules::Fide, "d5")["marks"]["arrows"], json!([{"from": "e5", "to": "d6"}]));
    assert_eq!(after("en-passant", Rules::Fide, "d6")["marks"]["arrows"], json!([]));
    let cornered = after("knight", Rules::Fide, "Nb3 a1");
    assert_eq!(cornered["marks"]["dots"], json!(["c2", "b3"]));
    assert_eq!(cornered["text"], "White moves the knight from b3 to a1.");
}

#[test]
fn the_books_differ_just_where_the_rule_sets_do() {
    for language in Language::ALL {
        let [fide, tcg, schmidt] = RULE_SETS
            .map(|rules| book(rules, language).chapters.into_iter().flat_map(|it| it.rules).collect::<Vec<_>>());
        let differing = |other: &[RuleText]| -> Vec<_> {
            fide.iter()
                .zip(other)
                .filter(|(one, other)| one.paragraphs != other.paragraphs)
                .map(|(it, _)| it.id)
                .collect()
        };
        assert_eq!(differing(&tcg), ["check", "fifty-moves", "resigning"]);
        assert_eq!(differing(&schmidt), ["check", "castling", "few-pieces"]);
        let prints_few_pieces =
            [&fide, &schmidt].map(|all| all.iter().any(|it| it.id == "few-pieces" && it.in_leaflet));
        assert_eq!(prints_few_pieces, [false, true]);
    }
}
