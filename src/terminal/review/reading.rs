//! What the terminal knows of a review. It is read from the review's view, whether that was made here or on a server.

use serde::Deserialize;
use touchmove_app::board::{Arrow, Marks};
use touchmove_app::common::{BySide, SquareName};
use touchmove_app::review::{self, Audience};
use touchmove_app::words::{Language, Message};
use touchmove_coach::review::Review;
use touchmove_notation::pgn;
use touchmove_rules::Side;

use crate::terminal::sight::{Sight, unreadable};

pub struct Reading {
    accuracy: BySide<Option<f64>>,
    faults: BySide<[usize; 3]>,
    /// White's, at the start and after each move, from 0 to 100.
    pub chances: Vec<f64>,
    notes: Vec<Note>,
}

/// What the review says of one move.
pub struct Note {
    pub is_fault: bool,
    /// As on a score sheet: `?!`, `?`, `??`, `!`, or nothing.
    pub sign: String,
    /// "Blunder", "Good move", or nothing for an ordinary move.
    pub label: Option<String>,
    pub text: String,
    /// For the position after the move.
    pub marks: Marks,
}

/// The part of a [`crate::api::ReviewView`] that the terminal reads.
#[derive(Deserialize)]
struct Shown {
    accuracy: BySide<Option<f64>>,
    faults: BySide<[usize; 3]>,
    chances: Vec<f64>,
    moves: Vec<ShownMove>,
    nodes: Vec<Node>,
}

#[derive(Deserialize)]
struct ShownMove {
    verdict: Option<String>,
    label: Option<String>,
    text: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Node {
    played: Option<Played>,
    annotations: Vec<Annotation>,
    shapes: Vec<Shape>,
}

#[derive(Deserialize)]
struct Played {
    parent: usize,
}

#[derive(Deserialize)]
struct Annotation {
    symbol: String,
}

#[derive(Deserialize)]
struct Shape {
    colour: String,
    from: SquareName,
    to: SquareName,
}

impl Node {
    /// Squares cannot show two sets of arrows, so the other side's answer comes before the better move.
    fn marks(&self) -> Marks {
        let colour = if self.shapes.iter().any(|shape| shape.colour == "red") { "red" } else { "green" };
        let mut marks = Marks::default();
        for &Shape { from, to, .. } in self.shapes.iter().filter(|shape| shape.colour == colour) {
            if from == to { marks.rings.push(from) } else { marks.arrows.push(Arrow { from, to }) }
        }
        marks
    }
}

fn main_line(nodes: &[Node]) -> impl Iterator<Item = &Node> {
    let mut latest = 0;
    nodes.iter().enumerate().filter_map(move |(index, node)| {
        node.played.as_ref().filter(|played| played.parent == latest)?;
        latest = index;
        Some(node)
    })
}

impl Reading {
    pub fn of(review: &Review, audience: &Audience) -> Result<Self, Message> {
        let view = review::view(review, &pgn::Game::new(review.record.start), audience);
        Self::read(&serde_json::to_string(&view).unwrap_or_default())
    }

    pub fn read(json: &str) -> Result<Self, Message> {
        let Shown { accuracy, faults, chances, moves, nodes } = serde_json::from_str(json).map_err(unreadable)?;
        let note = |(ShownMove { verdict, label, text }, node): (_, &Node)| {
            let sign = node.annotations.iter().map(|annotation| annotation.symbol.as_str()).collect();
            Note { is_fault: verdict.is_some(), sign, label, text, marks: node.marks() }
        };
        Ok(Self { accuracy, faults, chances, notes: moves.into_iter().zip(main_line(&nodes)).map(note).collect() })
    }

    /// On the move that led to the position after `ply` moves.
    pub fn note(&self, ply: usize) -> Option<&Note> {
        self.notes.get(ply.checked_sub(1)?)
    }

    /// A line for each side.
    pub fn summary(&self, sight: &Sight, language: Language) -> String {
        let speaker = sight.speaker(language);
        Side::ALL.map(|side| speaker.say_about(side, review::tally(self.accuracy[side], self.faults[side]))).join("\n")
    }

    /// A line for each move that stands out, and then the summary.
    pub fn in_words(&self, sight: &Sight, language: Language) -> Vec<String> {
        let line = |ply| {
            let note = self.note(ply)?;
            Some(format!("{}: {}. {}", sight.numbered(ply, language)?, note.label.as_ref()?, note.text))
        };
        (1..=sight.ply()).filter_map(line).chain([self.summary(sight, language)]).collect()
    }
}
