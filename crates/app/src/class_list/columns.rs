//! Guesses where the list begins, and which columns hold the names.

use std::collections::HashSet;

use super::Row;

/// Columns further right are not looked at.
const COLUMN_LIMIT: usize = 100;

#[derive(Clone, Copy, PartialEq)]
enum Title {
    First,
    Last,
    /// A whole name, or beside a first name, as in German lists, the last one.
    Name,
    Class,
}

/// The words of titles, in small letters. Of two in one title, as in "Pupil surname", the earlier here counts.
const TITLES: [(Title, &str); 4] = [
    (Title::First, "firstname firstnames first given givenname forename vorname vornamen rufname prénom"),
    (Title::Last, "lastname last surname family familyname nachname familienname zuname langname apellido apellidos"),
    (Title::Class, "class form group reg homeroom klasse gruppe"),
    (
        Title::Name,
        "name names namen fullname nom nombre student students studentname pupil pupils pupilname player players \
         playername child children kind kinder schüler schülerin schülerinnen schülername spieler spielerin teilnehmer",
    ),
];
/// What else a title may say. "Parent" is not among them, so a parent's name is never taken for the child's.
const FILLERS: &str = "your the of and s full legal preferred tutor des der und vor in innen kindes schülers";
/// Titles that are also somebody's name.
const NAMESAKES: &str = "first last given family child kind kinder player student schüler spieler";

pub struct Layout {
    /// The first row below any heading and titles.
    pub first_row: usize,
    /// How many cells a usual row fills.
    pub width: usize,
    pub labels: Vec<String>,
    pub names: Vec<usize>,
    pub class: Option<usize>,
}

impl Layout {
    pub fn guess(rows: &[Row], is_surname_first: bool) -> Self {
        let mut widths: Vec<_> = rows.iter().map(filled).collect();
        widths.sort_unstable();
        let width = widths.get(widths.len() / 2).copied().unwrap_or(0);
        let is_usual = |row: &Row| filled(row) >= width.min(2);
        let count = rows.iter().map(Vec::len).max().unwrap_or(0).min(COLUMN_LIMIT);
        let titled = rows.iter().position(|row| is_title_row(row) && is_usual(row));
        let titled =
            titled.or_else(|| rows.iter().position(is_usual).filter(|&top| starts_with_title(&rows[top..], count)));
        let first_row = titled.map_or(0, |titles| titles + 1);
        let body: Vec<_> = rows[first_row..].iter().filter(|row| is_usual(row)).collect();
        let label = |column: usize| {
            let cells = titled.map(|titles| &rows[titles]).into_iter().chain(body.iter().copied());
            cells.filter_map(|row| row.get(column)).find(|cell| !cell.is_empty()).cloned().unwrap_or_default()
        };
        let find = |wanted| rows[titled?].iter().position(|cell| title(cell) == Some(wanted));
        let names = match (find(Title::First), find(Title::Last), find(Title::Name)) {
            (Some(first), last, name) => [first].into_iter().chain(last.or(name)).collect(),
            (None, last, Some(name)) => [name].into_iter().chain(last).collect(),
            (None, Some(last), None) => vec![last],
            (None, None, None) => by_content(&body, count, is_surname_first),
        };
        Self { first_row, width, labels: (0..count).map(label).collect(), names, class: find(Title::Class) }
    }
}

pub fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

fn title(cell: &str) -> Option<Title> {
    let cell = cell.to_lowercase();
    // Digits stay, because "Class 4b" is a heading or a value.
    let words = cell.split(|letter: char| !letter.is_alphanumeric());
    let words: Vec<_> = words.filter(|word| !word.is_empty() && !is_among(FILLERS, word)).collect();
    let kind = |word: &&str| TITLES.iter().position(|(_, list)| is_among(list, word));
    let kinds = words.iter().map(kind).collect::<Option<Vec<_>>>()?;
    let has = |wanted| kinds.iter().any(|&kind| TITLES[kind].0 == wanted);
    // As in "Surname, first name" and "Name, Vorname".
    let is_whole = has(Title::First) && (has(Title::Last) || cell.contains(','));
    if is_whole { Some(Title::Name) } else { kinds.iter().min().map(|&kind| TITLES[kind].0) }
}

fn is_name_title(cell: &str) -> bool {
    title(cell).is_some_and(|title| title != Title::Class)
}

/// The row of Cleo Last or Tom Kinder is none.
pub fn is_title_row(row: &Row) -> bool {
    let has_company = filled(row) == 1 || row.iter().filter_map(|cell| title(cell)).count() > 1;
    row.iter().any(|cell| is_name_title(cell) && (has_company || !is_among(NAMESAKES, &cell.to_lowercase())))
}

/// Whether the first of these rows has a title such as "Player" above the first column of names.
fn starts_with_title(rows: &[Row], count: usize) -> bool {
    let Some((first, rest)) = rows.split_first() else { return false };
    first.get(by_content(&rest.iter().collect::<Vec<_>>(), count, false)[0]).is_some_and(|cell| is_name_title(cell))
}

pub fn filled(row: &Row) -> usize {
    row.iter().filter(|cell| !cell.is_empty()).count()
}

/// Not a number, a date, a class or an address.
pub fn is_wordy(cell: &str) -> bool {
    cell.contains(char::is_alphabetic) && !cell.contains(|letter: char| letter.is_ascii_digit() || letter == '@')
}

/// The first column of words, and unless that holds whole names, its neighbour too.
fn by_content(body: &[&Row], count: usize, is_surname_first: bool) -> Vec<usize> {
    let cells = |column: usize| body.iter().filter_map(move |row| row.get(column));
    let are_most = |column, test: fn(&str) -> bool| 2 * cells(column).filter(|cell| test(cell)).count() > body.len();
    // "yes" and "no", or "m" and "f", are words too.
    let is_varied = |column| cells(column).collect::<HashSet<_>>().len() > (body.len() / 2).min(2);
    let holds_names = |column| are_most(column, is_wordy) && is_varied(column);
    let has_letters = |&column: &usize| are_most(column, |cell| cell.contains(char::is_alphabetic));
    match (0..count).find(|&column| holds_names(column)) {
        Some(first) if holds_names(first + 1) && !are_most(first, |cell| cell.contains(' ')) => {
            if is_surname_first {
                vec![first + 1, first]
            } else {
                vec![first, first + 1]
            }
        }
        first => vec![first.or((0..count).find(has_letters)).unwrap_or(0)],
    }
}
