//! The rulebook: which rules there are, what their diagrams show, and which refusal or ending each explains.

mod contents;
#[cfg(test)]
mod tests;
mod trial;

pub use contents::CHAPTERS;
use touchmove_notation::MoveFault;
use touchmove_rules::{Illegal, Role, Variant};
pub use trial::{AGREE, MOST_STEPS, Mark, Scene, Trial};

use crate::api::Rules;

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
    /// The reasons and endings that lead here.
    explains: &'static str,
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
        Self { words, fen, marks: "", line: "", steps: "", explains: "", lesson: None, place: Place::Everywhere }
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

    const fn explains(self, explains: &'static str) -> Self {
        Self { explains, ..self }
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

/// The id of the rule behind a refusal's reason or an ending's name.
pub fn rule_of(name: &str) -> Option<&'static str> {
    Rule::all().find(|rule| rule.explains.split(' ').any(|explained| explained == name)).map(Rule::id)
}

/// The id of the rule that a move breaks. Where the reason alone does not say it, the piece or the variant does.
pub fn rule_broken(fault: MoveFault, variant: Variant) -> Option<&'static str> {
    let is_chess960 = variant == Variant::Chess960;
    match fault {
        MoveFault::Illegal(Illegal::WrongShape { mover, to })
            if is_chess960 && mover.piece.role == Role::King && to.rank() == mover.square.rank() =>
        {
            Some("chess960")
        }
        MoveFault::Illegal(Illegal::CastleBlocked { .. }) if is_chess960 => Some("chess960"),
        MoveFault::Illegal(Illegal::WrongShape { mover, .. } | Illegal::Blocked { mover, .. }) => {
            Some(mover.piece.role.name())
        }
        MoveFault::NoneReaches { piece, .. } | MoveFault::NoSuchPiece { piece, .. } => Some(piece.role.name()),
        _ => rule_of(fault.reason()),
    }
}
