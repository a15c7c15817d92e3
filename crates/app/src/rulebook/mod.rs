//! The rulebook: which rules there are, what their diagrams show, and playing on them.

pub(crate) mod api;
mod contents;
#[cfg(test)]
mod tests;
mod trial;
mod view;

use std::sync::Arc;

use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;

use self::contents::CHAPTERS;
pub(crate) use self::view::Trying;
use crate::common::Rules;
use crate::jobs::Scheduler;
use crate::request::{Asked, Body, Feature, Segment, Visitor};

pub struct Chapter {
    pub title: &'static str,
    pub rules: &'static [Rule],
}

/// Lists are written with spaces between their items.
#[derive(Clone, Copy)]
pub struct Rule {
    /// The keys of its title, its text and its diagram's caption.
    pub words: [&'static str; 3],
    /// Without both kings, the side to move goes on moving.
    fen: &'static str,
    /// `e2e4` is an arrow, `oe4` a ring, `xe4` a cross, and `*e4` marks where that piece can go.
    marks: &'static str,
    /// The moves that the caption tells of. An arrow shows each in its turn.
    line: &'static str,
    /// What a reader can do on the diagram besides moving and claiming.
    steps: &'static str,
    /// The stage of the lessons that practises it.
    pub lesson: Option<&'static str>,
    place: Place,
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Everywhere,
    Screen,
    /// Other leaflets would only confuse by printing a rule that does not hold.
    ScreenAndSchmidt,
    Leaflet,
}

impl Rule {
    const fn new(words: [&'static str; 3], fen: &'static str) -> Self {
        Self { words, fen, marks: "", line: "", steps: "", lesson: None, place: Place::Everywhere }
    }

    const fn marks(self, marks: &'static str) -> Self {
        Self { marks, ..self }
    }

    const fn line(self, line: &'static str) -> Self {
        Self { line, ..self }
    }

    const fn steps(self, steps: &'static str) -> Self {
        Self { steps, ..self }
    }

    const fn lesson(self, stage: &'static str) -> Self {
        Self { lesson: Some(stage), ..self }
    }

    const fn only(self, place: Place) -> Self {
        Self { place, ..self }
    }

    pub fn all() -> impl Iterator<Item = &'static Self> {
        CHAPTERS.iter().flat_map(|chapter| chapter.rules)
    }

    pub fn named(id: &str) -> Option<&'static Self> {
        Self::all().find(|rule| rule.id() == id)
    }

    /// The last part of its address.
    pub fn id(&self) -> &'static str {
        self.words[0].trim_start_matches("rule-")
    }

    pub fn is_on_screen(&self) -> bool {
        self.place != Place::Leaflet
    }

    pub fn is_in_leaflet(&self, rules: Rules) -> bool {
        self.place != Place::Screen && (self.place != Place::ScreenAndSchmidt || rules == Rules::Schmidt)
    }
}

#[derive(Deserialize)]
struct Chosen {
    rules: Option<Rules>,
}

pub fn routes(jobs: Arc<Scheduler>) -> Router {
    let read =
        async |visitor: Visitor, Asked(Chosen { rules })| Json(view::book(rules.unwrap_or_default(), visitor.language));
    let play = async |jobs: Feature<Scheduler>, visitor: Visitor, Segment(rule), Body(steps)| {
        view::play_on_diagram(&jobs, visitor, &rule, steps).await.map(Json)
    };
    Router::new().route("/api/rulebook", get(read)).route("/api/rulebook/{rule}", post(play)).with_state(jobs)
}
