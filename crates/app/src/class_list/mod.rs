//! Finds the names in a class list, however a person or a spreadsheet wrote it. The host sees what was found before
//! anybody is added, so a guess that is wrong costs a tap.

pub(crate) mod api;
mod cells;
mod columns;
mod routes;
#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};

use touchmove_notation::decode_text;

use self::columns::{Layout, filled, is_among, is_title_row, is_wordy};
pub(crate) use self::routes::routes;
use crate::{common::checked_name, words::Message};

/// The most rows with something in them.
const ROW_LIMIT: usize = 2_000;

/// What stands under a list, and is nobody's name.
const SUMS: [&str; 6] = ["total", "sum", "count", "summe", "gesamt", "anzahl"];

/// Words of a heading that stands above a single column, and so looks like one more name.
const HEADINGS: &str = "chess club class school list tournament schach schachclub schachverein ag klasse schule \
                        grundschule liste klassenliste teilnehmerliste turnier schachturnier";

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
    /// Its name has been made different from that of the first.
    Twice,
    Refused(Message),
}

/// `chosen` names the columns, if the host has corrected the guess.
pub fn read(bytes: &[u8], chosen: Option<Vec<usize>>) -> Result<ClassList, Message> {
    let text = decode_text(bytes).text;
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
    number_namesakes(&mut pupils);
    Ok(ClassList { columns: layout.labels, chosen: layout.names, pupils })
}

fn pupil(row: &Row, layout: &Layout, is_stray: bool) -> Option<Pupil> {
    let cells = layout.names.iter().filter_map(|&column| row.get(column));
    let (parts, classes): (Vec<_>, Vec<_>) = cells.map(|cell| without_class(cell)).unzip();
    let written = match parts[..] {
        [whole] => whole.split_once(',').map_or(whole.to_owned(), |(last, first)| format!("{first} {last}")),
        _ => parts.join(" "),
    };
    let class = layout.class.and_then(|column| row.get(column)).map(String::as_str);
    let class = checked_name(class.or(classes.into_iter().flatten().next())).ok().flatten();
    Some(match checked_name(Some(&written)) {
        Ok(name) => Pupil { name: name?, class, doubt: is_stray.then_some(Doubt::NoName) },
        Err(fault) => Pupil { name: written.chars().take(60).collect(), class, doubt: Some(Doubt::Refused(fault)) },
    })
}

/// Takes `Anna Berg (4b)` apart.
fn without_class(cell: &str) -> (&str, Option<&str>) {
    let parts = cell.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
    let parts = parts.filter(|(_, class)| !is_wordy(class) && class.contains(char::is_alphabetic));
    parts.map_or((cell, None), |(name, class)| (name, Some(class)))
}

fn is_heading(name: &str) -> bool {
    name.to_lowercase().split([' ', '-']).any(|word| is_among(HEADINGS, word))
}

fn raise_doubts(pupils: &mut [Pupil]) {
    let is_odd =
        |name: &str| !is_wordy(name) || name.contains([':', '#']) || SUMS.contains(&name.to_lowercase().as_str());
    // Where most names have a number, as in "Player 7", that is how this club names its players.
    let are_most_odd = 2 * pupils.iter().filter(|pupil| is_odd(&pupil.name)).count() > pupils.len();
    let headings = pupils.iter().take_while(|pupil| is_heading(&pupil.name)).count();
    for (index, pupil) in pupils.iter_mut().enumerate().filter(|(_, pupil)| pupil.doubt.is_none()) {
        if index < headings || (is_odd(&pupil.name) && !are_most_odd) {
            pupil.doubt = Some(Doubt::NoName);
        }
    }
}

/// The roster has each name once, so the second Anna becomes Anna 2.
fn number_namesakes(pupils: &mut [Pupil]) {
    let listed: HashSet<_> = pupils.iter().map(|pupil| pupil.name.to_lowercase()).collect();
    let mut counts = HashMap::new();
    for pupil in pupils.iter_mut().filter(|pupil| pupil.doubt.is_none()) {
        let name = pupil.name.to_lowercase();
        let count = counts.entry(name.clone()).or_insert(0);
        *count += 1;
        if *count > 1 {
            while listed.contains(&format!("{name} {count}")) {
                *count += 1;
            }
            pupil.name = format!("{} {count}", pupil.name);
            pupil.doubt = Some(checked_name(Some(&pupil.name)).map_or_else(Doubt::Refused, |_| Doubt::Twice));
        }
    }
}
