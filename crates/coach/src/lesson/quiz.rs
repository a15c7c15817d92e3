//! Questions with answers to pick from.

use serde::Deserialize;
use touchmove_rules::Attempt;

use super::{Exercise, Goal, Text};

/// A question. The referee answers all but an author's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Quiz {
    /// The author's answers.
    Own(Vec<Choice>),
    /// Is it check, checkmate or stalemate?
    NameIt,
    /// Is it a draw, or can one be claimed?
    IsDraw,
    /// Is this move allowed?
    Allowed(Attempt),
}

/// An answer that an author has written.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Choice {
    /// The answer.
    pub text: Text,
    /// Whether it is one of the right ones.
    #[serde(default)]
    pub right: bool,
    /// What is said to whoever picks it.
    pub why: Option<Text>,
    /// The name of a picture that stands for it.
    pub picture: Option<String>,
}

/// Something that can be picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Answer<'a> {
    Own(&'a Choice),
    Check,
    Checkmate,
    Stalemate,
    NoneOfThese,
    Yes,
    No,
}

impl Exercise {
    /// What can be picked, and whether it is right. Empty unless the goal is a quiz.
    pub fn answers(&self) -> Vec<(Answer<'_>, bool)> {
        let yes_if = |yes: bool| vec![(Answer::Yes, yes), (Answer::No, !yes)];
        match &self.goal {
            Goal::Quiz(Quiz::Own(choices)) => choices.iter().map(|own| (Answer::Own(own), own.right)).collect(),
            Goal::Quiz(Quiz::NameIt) => {
                let check = self.start.is_check();
                let stuck = self.start.moves().is_empty();
                vec![
                    (Answer::Check, check && !stuck),
                    (Answer::Checkmate, check && stuck),
                    (Answer::Stalemate, !check && stuck),
                    (Answer::NoneOfThese, !check && !stuck),
                ]
            }
            Goal::Quiz(Quiz::IsDraw) => yes_if(self.is_drawn_after(&[])),
            Goal::Quiz(Quiz::Allowed(attempt)) => yes_if(self.start.play(*attempt).is_ok()),
            _ => Vec::new(),
        }
    }
}
