//! A sheet as far as it can be played, and why it goes no further.

use std::collections::BTreeSet;

use touchmove_notation::scoresheet::{Cell, Legibility, Scoresheet};
use touchmove_notation::{Letters, MoveFault, read_move, san};
use touchmove_rules::{Move, Position};

use super::api::SheetView;
use crate::board::{self, Marks, Start, Told, moves};
use crate::table::Refusal;
use crate::words::{self, Language, Message};

pub fn of(sheet: &Scoresheet, at: Option<usize>, language: Language) -> SheetView {
    let start = sheet.start;
    let played = sheet.playable();
    let after = |moves: &[Move]| moves.iter().fold(start, |position, &legal| position.play_unchecked(legal));
    let cell = sheet.read().get(played.len()).copied();
    let shown = played.get(..at.unwrap_or(played.len())).map(after);
    let legal = |position: &Position| -> Vec<_> {
        position.legal_moves().iter().map(|&legal| moves::legal_move(position, legal, language)).collect()
    };
    SheetView {
        start: Start { fen: start.to_string(), checked: moves::checked(&start) },
        first_number: start.fullmove_number(),
        first_side: start.turn().into(),
        plies: moves::plies(&start, &played, language),
        fault: cell.map(|cell| fault(&cell, &sheet.cells[played.len()], &after(&played), language)),
        doubt: sheet.false_capture().map(|cell| doubt(sheet, cell, language)),
        legal: shown.as_ref().map(legal).unwrap_or_default(),
        castlings: shown.map(|position| moves::castlings(&position, position.turn())).unwrap_or_default(),
    }
}

fn doubt(sheet: &Scoresheet, cell: usize, language: Language) -> String {
    let written = words::scoresheet::numbered(&sheet.start, cell, &sheet.cells[cell..=cell]);
    language.say(&Message::new("scoresheet-false-capture").quote("move", &written))
}

fn fault(cell: &Cell, text: &str, position: &Position, language: Language) -> Told {
    let about = |message: Message| message.quote("move", &words::scoresheet::numbered(position, 0, &[text]));
    let fitting: Vec<_> = position.legal_moves().into_iter().filter(|&legal| cell.fits(position, legal)).collect();
    if position.count_legal_moves() == 0 {
        let ending = if position.is_check() { "checkmate" } else { "stalemate" };
        return language.say(&about(Message::new("pgn-move-after-end")).with("ending", ending)).into();
    }
    if cell.legibility != Legibility::Whole {
        return language.say(&about(Message::new("scoresheet-unreadable"))).into();
    }
    if !fitting.is_empty() {
        let names: BTreeSet<_> = fitting.iter().map(|&legal| san(position, legal, language.letters())).collect();
        let arrows = fitting.iter().map(|&legal| moves::way(legal, position.variant())).collect();
        let text = language.say(&about(Message::new("scoresheet-unclear")).list("moves", names));
        return Told { text, marks: Marks { arrows, ..Marks::default() } };
    }
    let lead = language.say(&about(Message::new("pgn-illegal-move")));
    match read_move(position, text, Letters::German) {
        Ok(_) | Err(MoveFault::Unreadable) => lead.into(),
        Err(fault) => {
            let refused = board::refused(0, &Refusal::Move { fault, typed: text.to_owned() }, position, language);
            Told { text: format!("{lead} {}", refused.text), marks: refused.marks }
        }
    }
}
