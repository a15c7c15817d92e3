//! The rulebook, and playing on its diagrams.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::board::{Arrow, LegalMove, Marks, Refused, Verdict};
use crate::common::{Rules, SideName, SquareName};

/// The answer to `GET /api/rulebook?rules=R`.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Rulebook {
    pub rules: Rules,
    pub chapters: Vec<RuleChapter>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct RuleChapter {
    pub title: String,
    pub rules: Vec<RuleText>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct RuleText {
    /// What `rule` names in a refusal or a verdict.
    pub id: &'static str,
    pub title: String,
    pub paragraphs: Vec<String>,
    /// Of its diagram, which may lack kings.
    pub fen: String,
    pub marks: Marks,
    pub caption: String,
    /// The stage of the lessons that practises it.
    pub lesson: Option<&'static str>,
    pub on_screen: bool,
    pub in_leaflet: bool,
}

/// The body of `POST /api/rulebook/RULE`. The server keeps nothing, so each request brings all steps so far.
#[derive(Clone, Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct DiagramSteps {
    pub rules: Option<Rules>,
    /// Moves, as UCI or as a person types them, and steps from `choices`.
    pub steps: Option<Vec<String>>,
}

/// A rule's diagram after some steps.
#[derive(Clone, Debug, Serialize, TS)]
pub struct PlayedDiagram {
    /// Those that were taken, with the moves in UCI.
    pub steps: Vec<String>,
    pub fen: String,
    pub chess960: bool,
    pub turn: SideName,
    pub checked: Option<SquareName>,
    pub last: Option<Arrow>,
    pub legal: Vec<LegalMove>,
    /// As in a `View`.
    pub castlings: Vec<Arrow>,
    pub marks: Marks,
    /// The last move in words, and what it has brought about.
    pub text: String,
    /// What can be done besides moving.
    pub choices: Vec<DiagramChoice>,
    /// The step at which playing stopped.
    pub refused: Option<Refused>,
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct DiagramChoice {
    pub step: &'static str,
    pub label: String,
}
