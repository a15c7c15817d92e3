//! Takes the children out of the rows, and doubts what is probably none.

use super::{
    columns::Layout,
    names::{as_class, first_name_first, is_among, is_suffix, is_whole_name, is_wordy, without_class},
    sheet::{Row, Sheet, after_label, filled},
    titles::{is_name_title, is_title_row},
};

/// Words of the rows that a gradebook or a sum puts above or below a list.
const NOTES: &str = "total count points possible out score marks average mean median maximum weight date test summe \
                     gesamt anzahl punkte punktzahl durchschnitt mittelwert gewichtung datum";

/// Words of a heading that stands above a single column, and so looks like one more name.
const HEADINGS: &str = "chess club class school list tournament schach schachclub schachverein ag klasse schule \
                        grundschule liste klassenliste teilnehmerliste turnier schachturnier";

/// Somebody on the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pupil {
    /// The first name first. It may be of any length, and the same as another.
    pub name: String,
    /// From its column, a heading or the sheet's name, or from beside the name.
    pub class: Option<String>,
    /// Why it had better be left out.
    pub doubt: Option<Doubt>,
}

/// Why a row may be no player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// Such as a heading or a sum.
    NoName,
    /// Another column could just as well have the children's names.
    Column,
    /// Its sheet is not the first, and nothing says that it is a list of children.
    OtherSheet,
}

pub fn find(sheet: &Sheet, layout: &Layout) -> Vec<Pupil> {
    let mut class = sheet.class.as_deref();
    let mut body = Vec::new();
    for (index, row) in sheet.rows.iter().enumerate() {
        if let Some(heading) = class_of_heading(row) {
            class = Some(heading);
        } else if layout.titles.is_none_or(|titles| index > titles) && !repeats_titles(row, layout) {
            body.push((row, class));
        }
    }
    let strays = strays(&body.iter().map(|&(row, _)| row).collect::<Vec<_>>(), layout);
    let mut pupils = Vec::new();
    for ((row, heading), is_stray) in body.into_iter().zip(strays) {
        let titled = layout.class.and_then(|column| row.get(column)).filter(|cell| !cell.is_empty());
        let untitled = row.iter().find_map(|cell| as_class(cell)).filter(|_| layout.class.is_none());
        for (name, beside) in names(row, layout, sheet.is_running_text) {
            let class = titled.map(String::as_str).or(beside).or(untitled).or(heading).map(str::to_owned);
            pupils.push(Pupil { name, class, doubt: is_stray.then_some(Doubt::NoName) });
        }
    }
    doubt_odd_names(&mut pupils);
    pupils
}

fn class_of_heading(row: &Row) -> Option<&str> {
    filled(row).next().filter(|_| filled(row).count() == 1).and_then(as_class)
}

fn repeats_titles(row: &Row, layout: &Layout) -> bool {
    layout.names.iter().filter_map(|&column| row.get(column)).any(|cell| is_name_title(cell)) && is_title_row(row)
}

/// The names in a row, each with the class that stands beside it.
fn names<'a>(row: &'a Row, layout: &Layout, is_running_text: bool) -> Vec<(String, Option<&'a str>)> {
    let cells: Vec<_> = layout.names.iter().filter_map(|&column| row.get(column)).collect();
    let has_several = |cell| match without_class(cell).0.split(',').map(str::trim).collect::<Vec<_>>()[..] {
        [_] => false,
        // Under a title or among other cells, this is `van Berg, Anna Lena`.
        [one, other] => layout.width == 1 && layout.titles.is_none() && is_whole_name(one) && is_whole_name(other),
        [_, second, third] => !(layout.has_turned_names || is_suffix(second) || is_suffix(third)),
        _ => true,
    };
    let mut names = match cells[..] {
        [cell] if is_running_text || has_several(cell) => enumerated(cell),
        [cell] => {
            let (whole, class) = without_class(cell);
            vec![(first_name_first(whole), class)]
        }
        _ => {
            let (parts, classes): (Vec<_>, Vec<_>) = cells.iter().map(|cell| without_class(cell)).unzip();
            vec![(parts.join(" "), classes.into_iter().flatten().next())]
        }
    };
    names.iter_mut().for_each(|(name, _)| *name = name.trim().to_owned());
    names.retain(|(name, _)| !name.is_empty());
    names
}

/// Such as `4b: Anna, Ben and Cleo`.
fn enumerated(cell: &str) -> Vec<(String, Option<&str>)> {
    if !cell.contains(',') {
        let (name, class) = without_class(cell);
        return vec![(name.to_owned(), class)];
    }
    let label = cell.split_once(": ").and_then(|(label, _)| as_class(label));
    let items = after_label(cell).trim_end_matches('.').split([',', '&']);
    let items = items.flat_map(|item| item.split(" and ")).flat_map(|item| item.split(" und "));
    items.map(|item| without_class(item.trim())).map(|(name, class)| (name.to_owned(), class.or(label))).collect()
}

/// For each row, whether its shape is not that of the list.
fn strays(rows: &[&Row], layout: &Layout) -> Vec<bool> {
    let are_most = |test: &dyn Fn(&Row) -> bool| 2 * rows.iter().filter(|row| test(row)).count() >= rows.len().max(3);
    let is_filled = |row: &Row, column: usize| row.get(column).is_some_and(|cell| !cell.is_empty());
    let usual: Vec<_> = (0..layout.labels.len()).filter(|&column| are_most(&|row| is_filled(row, column))).collect();
    let gaps = |row: &Row| usual.iter().filter(|&&column| !is_filled(row, column)).count();
    let is_whole = |row: &Row| names(row, layout, false).iter().any(|(name, _)| is_whole_name(name));
    let are_most_whole = are_most(&is_whole);
    let is_alone = |row: &Row| filled(row).count() == 1;
    // Above and below its pupils, a gradebook has rows of points, dates and averages, which leave other cells empty.
    let is_note = |row: &Row| layout.is_titled && are_most_whole && gaps(row) > 0 && !is_whole(row);
    let is_heading = |row: &Row| (layout.width > 1 && is_alone(row) && layout.titles.is_none()) || gaps(row) > 2;
    let mut top = rows.iter().take_while(|row| is_note(row) || is_heading(row)).count();
    top += usize::from(layout.titles.is_none() && starts_with_titles(&rows[top..], layout));
    let end = rows.len() - rows.iter().rev().take_while(|row| is_note(row)).count();
    (0..rows.len()).map(|index| !(top..end).contains(&index) || (layout.width > 2 && is_alone(rows[index]))).collect()
}

/// Titles in any language show where a word stands above numbers or classes.
fn starts_with_titles(rows: &[&Row], layout: &Layout) -> bool {
    let [first, below @ ..] = rows else { return false };
    let has_digit = |cell: &String| cell.contains(|letter: char| letter.is_ascii_digit());
    let is_title = |(column, cell): (usize, &String)| {
        !layout.names.contains(&column)
            && is_wordy(cell)
            && below.iter().all(|row| row.get(column).is_some_and(has_digit))
    };
    below.len() > 1 && first.iter().enumerate().any(is_title)
}

fn has_word(list: &str, name: &str) -> bool {
    name.to_lowercase().split([' ', '-']).any(|word| is_among(list, word))
}

fn doubt_odd_names(pupils: &mut [Pupil]) {
    let is_odd = |name: &str| !is_wordy(name) || name.contains([':', '#']);
    // Where most names have a number, as in "Player 7", that is how this club names its players.
    let are_most_odd = 2 * pupils.iter().filter(|pupil| is_odd(&pupil.name)).count() > pupils.len();
    let headings = pupils.iter().take_while(|pupil| has_word(HEADINGS, &pupil.name)).count();
    for (index, pupil) in pupils.iter_mut().enumerate() {
        let is_note = has_word(NOTES, &pupil.name) || pupil.name.eq_ignore_ascii_case("sum");
        if index < headings || is_note || (is_odd(&pupil.name) && !are_most_odd) {
            pupil.doubt = Some(Doubt::NoName);
        }
    }
}
