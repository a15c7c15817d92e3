//! Finds the names in a class list, however a person or a spreadsheet wrote it. The host sees what was found before
//! anybody is added, so a guess that is wrong costs a tap.

mod cells;
mod columns;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use self::columns::{Layout, filled, is_title_row};
use crate::{name::checked_name, text_file, words::Message};

/// The most rows with something in them.
const ROW_LIMIT: usize = 2_000;

/// What stands under a list, and is nobody's name.
const SUMS: [&str; 6] = ["total", "sum", "count", "summe", "gesamt", "anzahl"];

type Row = Vec<String>;

pub struct ClassList {
    /// For each column its title, or else its first value.
    pub columns: Vec<String>,
    /// The columns that make a name, in their order.
    pub chosen: Vec<usize>,
    pub pupils: Vec<Pupil>,
}

#[derive(Debug, PartialEq)]
pub struct Pupil {
    pub name: String,
    pub class: Option<String>,
    pub doubt: Option<Doubt>,
}

#[derive(Debug, PartialEq)]
pub enum Doubt {
    /// Such as a heading or a sum.
    NoName,
    Twice,
    Refused(Message),
}

/// `chosen` names the columns, if the host has corrected the guess.
pub fn read(bytes: &[u8], chosen: Option<Vec<usize>>) -> Result<ClassList, Message> {
    let text = text_file::decode(bytes);
    // A workbook is a zip archive or an OLE file.
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"%PDF") || text.trim_end_matches('\0').contains('\0') {
        return Err(Message::new("class-list-not-text"));
    }
    let cells::Cells { rows, is_surname_first } = cells::split(&text);
    if rows.len() > ROW_LIMIT {
        return Err(Message::new("class-list-too-long").number("limit", ROW_LIMIT));
    }
    let mut layout = Layout::guess(&rows, is_surname_first);
    layout.names = chosen.unwrap_or(layout.names);
    let body: Vec<_> = rows[layout.first_row..].iter().filter(|row| !is_title_row(row)).collect();
    if body.is_empty() {
        return Err(Message::new("class-list-empty"));
    }
    // A cell that stands alone above the list is a heading. In a wide list it is a note wherever it stands.
    let headings = body.iter().take_while(|row| layout.width > 1 && filled(row) == 1).count();
    let is_stray = |index: usize| index < headings || (layout.width > 2 && filled(body[index]) == 1);
    let mut pupils: Vec<_> = (0..body.len()).filter_map(|index| pupil(body[index], &layout, is_stray(index))).collect();
    raise_doubts(&mut pupils);
    Ok(ClassList { columns: layout.labels, chosen: layout.names, pupils })
}

fn pupil(row: &Row, layout: &Layout, is_stray: bool) -> Option<Pupil> {
    let parts: Vec<_> = layout.names.iter().filter_map(|&column| row.get(column)).map(String::as_str).collect();
    let written = match parts[..] {
        [whole] => whole.split_once(',').map_or(whole.to_owned(), |(last, first)| format!("{first} {last}")),
        _ => parts.join(" "),
    };
    let class = checked_name(layout.class.and_then(|column| row.get(column)).map(String::as_str)).ok().flatten();
    Some(match checked_name(Some(&written)) {
        Ok(name) => Pupil { name: name?, class, doubt: is_stray.then_some(Doubt::NoName) },
        Err(fault) => Pupil { name: written.chars().take(60).collect(), class, doubt: Some(Doubt::Refused(fault)) },
    })
}

fn raise_doubts(pupils: &mut [Pupil]) {
    let is_odd = |name: &str| {
        !columns::is_wordy(name) || name.contains([':', '#']) || SUMS.contains(&name.to_lowercase().as_str())
    };
    // Where most names have a number, as in "Player 7", that is how this club names its players.
    let are_most_odd = 2 * pupils.iter().filter(|pupil| is_odd(&pupil.name)).count() > pupils.len();
    let mut seen = HashSet::new();
    for pupil in pupils.iter_mut().filter(|pupil| pupil.doubt.is_none()) {
        if is_odd(&pupil.name) && !are_most_odd {
            pupil.doubt = Some(Doubt::NoName);
        } else if !seen.insert(pupil.name.to_lowercase()) {
            pupil.doubt = Some(Doubt::Twice);
        }
    }
}
