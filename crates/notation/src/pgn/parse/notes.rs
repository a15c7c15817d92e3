//! Faults and warnings before they have a line and a column.

use std::mem::discriminant;

use crate::pgn::{FaultKind, WarningKind};

/// How much of the file's text a fault or a warning holds.
const QUOTED_CHARACTERS: usize = 60;

pub fn excerpt(text: &str) -> String {
    let start = &text[..text.char_indices().nth(QUOTED_CHARACTERS).map_or(text.len(), |(end, _)| end)];
    match start.split_once('\n') {
        Some((line, _)) => line.trim_end().to_owned(),
        None if start.len() < text.len() => format!("{start}…"),
        None => start.trim_end().to_owned(),
    }
}

/// A fault, and where to look for the end of its game.
#[derive(Debug)]
pub struct Stumble {
    pub at: usize,
    pub kind: FaultKind,
    pub resume: usize,
}

impl Stumble {
    pub fn new(at: usize, kind: FaultKind) -> Self {
        Self { at, kind, resume: at }
    }

    pub fn resuming(self, resume: usize) -> Self {
        Self { resume, ..self }
    }
}

/// A game's warnings, each with its first place and its count.
#[derive(Clone, Default)]
pub struct Notes(Vec<(usize, WarningKind, u32)>);

impl Notes {
    pub fn add(&mut self, at: usize, kind: WarningKind) {
        // A FEN has few repairs, and each says something else.
        let is_like =
            |known: &WarningKind| discriminant(known) == discriminant(&kind) && !matches!(kind, WarningKind::Fen(_));
        match self.0.iter_mut().find(|(_, known, _)| is_like(known)) {
            Some((.., times)) => *times = times.saturating_add(1),
            None => self.0.push((at, kind, 1)),
        }
    }

    pub fn forget_from(&mut self, start: usize) {
        self.0.retain(|&(at, ..)| at < start);
    }

    pub fn sorted(mut self) -> impl Iterator<Item = (usize, WarningKind, u32)> {
        self.0.sort_by_key(|&(at, ..)| at);
        self.0.into_iter()
    }
}
