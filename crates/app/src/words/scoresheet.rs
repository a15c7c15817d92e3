//! What a repair changes on a scoresheet.

use touchmove_coach::mend::{Change, Repair, Slip};
use touchmove_notation::{pgn::Game, san, scoresheet::Scoresheet};
use touchmove_rules::{Position, Side};

use super::{Language, Message};

pub fn repair(sheet: &Scoresheet, repair: &Repair, language: Language) -> String {
    if repair.changes.is_empty() {
        return language.phrase("scoresheet-as-written");
    }
    language.say_all(repair.changes.iter().map(|each| change(sheet, repair, each, language)))
}

/// Moves have the numbers of the repaired game.
pub fn change(sheet: &Scoresheet, repair: &Repair, change: &Change, language: Language) -> Message {
    let mut game = Game::new(sheet.start);
    game.line = repair.moves[..change.moves.end].iter().copied().collect();
    let first = change.moves.start;
    let played = game.positions().zip(game.moves()).skip(first);
    let played: Vec<_> = played.map(|(position, legal)| san(&position, legal, language.letters())).collect();
    let written = &sheet.cells[change.cells.clone()];
    let message = match change.slip {
        Slip::Unclear => Message::new("scoresheet-slip-unclear"),
        Slip::Unreadable => Message::new("scoresheet-slip-unreadable"),
        Slip::File => Message::new("scoresheet-slip-file"),
        Slip::Rank => Message::new("scoresheet-slip-rank"),
        Slip::Piece => Message::new("scoresheet-slip-piece"),
        Slip::Mirrored => Message::new("scoresheet-slip-mirrored"),
        Slip::Wing => Message::new("scoresheet-slip-wing"),
        Slip::Other => Message::new("scoresheet-slip-other"),
        Slip::LeftOut => Message::new("scoresheet-slip-left-out"),
        Slip::Twice => Message::new("scoresheet-slip-twice"),
        Slip::Extra => Message::new("scoresheet-slip-extra"),
        Slip::Swapped => Message::new("scoresheet-slip-swapped"),
    };
    // What is written twice goes by the number of its first time.
    let written_at = if change.slip == Slip::Twice { first.saturating_sub(written.len()) } else { first };
    let message = message.quote("written", &numbered(&sheet.start, written_at, written));
    let is_in_place = written.len() == 1 && played.len() == 1;
    message.with("played", if is_in_place { played.concat() } else { numbered(&sheet.start, first, &played) })
}

/// Cells from the index `first` on, of a sheet that begins in `start`: `12... Kh8 13. Qg7+`.
pub fn numbered(start: &Position, first: usize, cells: &[impl AsRef<str>]) -> String {
    let first = first + usize::from(start.turn() == Side::Black);
    let word = |(ply, cell): (usize, &str)| {
        let number = u64::from(start.fullmove_number()) + ply as u64 / 2;
        match ply % 2 {
            0 => format!("{number}. {cell}"),
            _ if ply == first => format!("{number}... {cell}"),
            _ => cell.to_owned(),
        }
    };
    (first..).zip(cells.iter().map(AsRef::as_ref)).map(word).collect::<Vec<_>>().join(" ")
}
