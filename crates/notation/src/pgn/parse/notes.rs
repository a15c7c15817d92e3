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

/// A wrong move number.
#[derive(Clone, Copy)]
pub struct Slip {
    pub at: usize,
    pub written: u32,
    pub expected: u32,
}

/// A game's warnings, each with its first place and its count.
#[derive(Clone, Default)]
pub struct Notes {
    warnings: Vec<(usize, WarningKind, u32)>,
    /// The main line's last wrong number, which may be why a later move cannot be played.
    pub last_slip: Option<Slip>,
}

impl Notes {
    pub fn add(&mut self, at: usize, kind: WarningKind) {
        // A FEN has few repairs, and each says something else.
        let is_like =
            |known: &WarningKind| discriminant(known) == discriminant(&kind) && !matches!(kind, WarningKind::Fen(_));
        match self.warnings.iter_mut().find(|(_, known, _)| is_like(known)) {
            Some((.., times)) => *times = times.saturating_add(1),
            None => self.warnings.push((at, kind, 1)),
        }
    }

    pub fn forget_from(&mut self, start: usize) {
        self.warnings.retain(|&(at, ..)| at < start);
        self.last_slip = None;
    }

    pub fn sorted(mut self) -> impl Iterator<Item = (usize, WarningKind, u32)> {
        self.warnings.sort_by_key(|&(at, ..)| at);
        self.warnings.into_iter()
    }
}
