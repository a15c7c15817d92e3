//! The rulebook with its sentences, and its diagrams as they are played on.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use touchmove_arbiter::Game;
use touchmove_coach::lesson::FreeBoard;
use touchmove_rules::{Attempt, Setup, Side, Variant};

use super::Rule;
use super::api::{DiagramChoice, DiagramSteps, PlayedDiagram, RuleChapter, RuleText, Rulebook};
use super::contents::CHAPTERS;
use super::trial::{AGREE, MOST_STEPS, Mark, Scene, Trial};
use crate::board::{Marks, Refused, Speaker, arrow, can_claim, free, moves, refused, squares, verdict};
use crate::common::{Rules, SquareName};
use crate::jobs::{Pace, Priority, Scheduler, Search};
use crate::request::{Asking, Failure, Visitor};
use crate::table::{Refusal, Step};
use crate::words::{Language, Message};

pub fn book(rules: Rules, language: Language) -> Rulebook {
    let chapters = CHAPTERS.iter().map(|chapter| RuleChapter {
        title: language.phrase(chapter.title),
        rules: chapter.rules.iter().map(|rule| rule_text(rule, rules, language)).collect(),
    });
    Rulebook { rules, chapters: chapters.collect() }
}

fn rule_text(rule: &Rule, rules: Rules, language: Language) -> RuleText {
    let rule_set = touchmove_arbiter::RuleSet::from(rules).name();
    let [title, text, caption] = rule.words.map(|key| language.say(&Message::new(key).with("rules", rule_set)));
    let setup = rule.setup();
    RuleText {
        id: rule.id(),
        title,
        paragraphs: text.lines().map(str::to_owned).collect(),
        fen: setup.to_string(),
        marks: drawn(&rule.first_marks(), &FreeBoard::new(setup.board, setup.turn)),
        caption,
        lesson: rule.lesson,
        on_screen: rule.is_on_screen(),
        in_leaflet: rule.is_in_leaflet(rules),
    }
}

fn drawn(wanted: &[Mark], free: &FreeBoard) -> Marks {
    let mut marks = Marks::default();
    let occupied = free.board().occupied();
    for &mark in wanted {
        match mark {
            Mark::Arrow(way) => marks.arrows.push(arrow(way.from, way.to)),
            Mark::Ring(square) => marks.rings.push(SquareName(square)),
            Mark::Cross(square) => marks.crosses.push(SquareName(square)),
            Mark::Reach(from) => {
                marks.dots.extend(squares(free.reach(from) & !occupied));
                marks.rings.extend(squares(free.reach(from) & occupied));
            }
        }
    }
    marks
}

/// Takes steps on a rule's diagram until one is refused. This may search for a mate.
pub fn played(rule: &'static Rule, rules: Rules, steps: &[String], language: Language) -> PlayedDiagram {
    let mut trial = Trial::new(rule, rules.into());
    let speaker = Speaker::nameless(language);
    let refusal = steps.iter().find_map(|typed| trial.take(typed, language.letters()).err());
    match &trial.scene {
        Scene::Game(game) => in_game(game, &trial, refusal.as_ref(), &speaker),
        Scene::Free { now, last } => on_free_board(now, *last, &trial, refusal.as_ref(), &speaker),
    }
}

fn in_game(game: &Game, trial: &Trial, refusal: Option<&Refusal>, speaker: &Speaker) -> PlayedDiagram {
    let position = game.position();
    let language = speaker.language;
    let verdict = game.ending().map(|ending| verdict(game, ending, speaker));
    let last = game.positions().iter().zip(game.moves()).next_back();
    let claim = game.claims().first().map(|&claim| can_claim(claim));
    let next = speaker.about(position.turn(), claim.unwrap_or(Message::new("to-move")));
    let outlook = verdict.is_none().then(|| language.say_all(moves::check(position).into_iter().chain([next])));
    let told: Vec<_> =
        last.map(|(before, &played)| moves::spoken(before, played, speaker)).into_iter().chain(outlook).collect();
    let own_marks = || drawn(&trial.marks(), &FreeBoard::new(*position.board(), position.turn()));
    PlayedDiagram {
        steps: trial.steps.clone(),
        fen: position.to_string(),
        chess960: position.variant() == Variant::Chess960,
        turn: position.turn().into(),
        checked: moves::checked(position),
        last: last.map(|(_, &played)| moves::way(played, position.variant())),
        legal: moves::legal_moves(game, language),
        castlings: moves::castlings(position, position.turn()),
        marks: verdict.as_ref().filter(|_| !trial.steps.is_empty()).map_or_else(own_marks, |it| it.marks.clone()),
        text: told.join(" "),
        choices: trial.choices().into_iter().map(|step| choice(step, language)).collect(),
        refused: refusal.map(|refusal| refused(trial.steps.len(), refusal, position, language)),
        verdict,
    }
}

fn on_free_board(
    now: &FreeBoard,
    last: Option<(FreeBoard, Attempt)>,
    trial: &Trial,
    refusal: Option<&Refusal>,
    speaker: &Speaker,
) -> PlayedDiagram {
    PlayedDiagram {
        steps: trial.steps.clone(),
        fen: Setup::new(*now.board(), now.turn()).to_string(),
        chess960: false,
        turn: now.turn().into(),
        checked: None,
        last: last.map(|(_, played)| arrow(played.from, played.to)),
        legal: free::legal_moves(now),
        castlings: Vec::new(),
        marks: drawn(&trial.marks(), now),
        text: last.map(|(before, played)| free::spoken(&before, played, speaker)).unwrap_or_default(),
        choices: Vec::new(),
        refused: match refusal {
            Some(Refusal::Move { fault, typed }) => {
                Some(Refused { step: trial.steps.len(), ..free::refused(*fault, typed, now, speaker.language) })
            }
            _ => None,
        },
        verdict: None,
    }
}

fn choice(step: &'static str, language: Language) -> DiagramChoice {
    let message = match Step::read(step, Side::White) {
        Step::Resign(side) => Message::new("trial-resign").with("side", side),
        Step::Flag(side) => Message::new("trial-flag").with("side", side),
        _ if step == AGREE => Message::new("trial-agree"),
        _ => Message::new("trial-claim"),
    };
    DiagramChoice { step, label: language.say(&message) }
}

pub async fn play_on_diagram(
    jobs: &Arc<Scheduler>,
    visitor: Visitor,
    id: &str,
    asked: DiagramSteps,
) -> Result<Box<RawValue>, Failure> {
    let rule = Rule::named(id).ok_or_else(|| Failure::missing(Message::new("no-such-rule").quote("text", id)))?;
    let steps = asked.steps.unwrap_or_default();
    if steps.len() > MOST_STEPS {
        return Err(Failure::unusable(Message::new("trial-too-long")));
    }
    visitor.allow(Asking::Ruling)?;
    let priority = if rule.may_search() { Priority::Question } else { Priority::Person };
    jobs.has_room(priority)?;
    let rules = asked.rules.unwrap_or_default();
    jobs.search(priority, Trying { rule: id.to_owned(), rules, steps, language: visitor.language }).await
}

/// Steps on a rule's diagram, which may take a search for a mate.
#[derive(Serialize, Deserialize)]
pub struct Trying {
    rule: String,
    rules: Rules,
    steps: Vec<String>,
    language: Language,
}

impl Search for Trying {
    const NAME: &str = "trying";
    const USES_ENGINE: bool = false;
    /// A [`PlayedDiagram`].
    type Found = Box<RawValue>;

    fn run(self, _: Pace) -> Option<Box<RawValue>> {
        to_raw_value(&played(Rule::named(&self.rule)?, self.rules, &self.steps, self.language)).ok()
    }
}
