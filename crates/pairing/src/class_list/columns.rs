//! Guesses where the list begins, and which columns hold the names.

use std::collections::HashSet;

use super::{
    names::{as_class, is_name, is_whole_name},
    sheet::{Commas, MAX_COLUMNS, Row, Sheet, filled},
    titles::{Meaning, Title, is_name_title, is_title_row},
};

/// Microsoft Forms has this column, and after it a `Name` of its own, which is the sender's.
const FORM_TITLES: [&str; 2] = ["completion time", "fertigstellungszeit"];

pub struct Layout {
    /// The row of titles.
    pub titles: Option<usize>,
    /// How many cells a usual row fills.
    pub width: usize,
    pub labels: Vec<String>,
    pub names: Vec<usize>,
    pub class: Option<usize>,
    /// A title says where the names are.
    pub is_titled: bool,
    /// It is a table with names such as `Koch, Ben`, so a second comma does not make three children.
    pub has_turned_names: bool,
    /// The cells could be read in another way.
    pub is_guess: bool,
    /// Another column could just as well have the children's names.
    pub has_rival: bool,
}

impl Layout {
    pub fn guess(sheet: &Sheet) -> Self {
        let rows = &sheet.rows;
        let mut widths: Vec<_> = rows.iter().map(|row| filled(row).count()).collect();
        widths.sort_unstable();
        let width = widths.get(widths.len() / 2).copied().unwrap_or(0);
        let is_usual = |row: &Row| filled(row).count() >= width.min(2);
        let count = rows.iter().map(Vec::len).max().unwrap_or(0).min(MAX_COLUMNS);
        let below = |row: usize| Body { rows: rows[row..].iter().filter(|row| is_usual(row)).collect(), count };
        // "Player" alone is a title only above the names.
        let stands_above_names = |&top: &usize| {
            rows[top].get(below(top + 1).names_by_content(false)[0]).is_some_and(|cell| is_name_title(cell))
        };
        let titles = rows.iter().position(|row| is_usual(row) && is_title_row(row));
        let titles = titles.or_else(|| rows.iter().position(is_usual).filter(stands_above_names));
        let body = below(titles.map_or(0, |titles| titles + 1));
        let label = |column: usize| {
            let cells = titles.map(|titles| &rows[titles]).into_iter().chain(body.rows.iter().copied());
            cells.filter_map(|row| row.get(column)).find(|cell| !cell.is_empty()).cloned().unwrap_or_default()
        };
        let titled = titles.map_or_else(Vec::new, |titles| body.titled_columns(&rows[titles]));
        let class = titled.iter().find(|(_, title)| title.meaning == Meaning::Class).map(|&(column, _)| column);
        let by_titles = names_by_titles(&titled);
        let is_titled = by_titles.is_some();
        let (names, has_rival) = by_titles.unwrap_or_else(|| {
            let names = body.names_by_content(sheet.commas == Commas::Typed);
            let has_rival = (0..count).any(|column| !names.contains(&column) && body.holds_people(column));
            (names, has_rival)
        });
        // Beside a form's plain "Name", a question in other words may ask for the child.
        let asks_for_name = |column: usize| {
            label(column).ends_with('?') && body.holds_people(column) && body.are_most(column, is_whole_name)
        };
        let is_childs = titled.iter().any(|(column, title)| title.names_the_child && names.contains(column));
        let has_rival =
            has_rival || (!is_childs && (0..count).any(|column| column != names[0] && asks_for_name(column)));
        let is_guess = has_rival || (!is_titled && names.len() > 1);
        let is_table = titles.is_some() || width > 1;
        let has_turned_names = is_table && body.cells(names[0]).any(|cell| cell.matches(',').count() == 1);
        let labels = (0..count).map(label).collect();
        Self { titles, width, labels, names, class, is_titled, has_turned_names, is_guess, has_rival }
    }

    pub fn choose(&mut self, names: &[usize]) {
        self.names = names.to_vec();
        self.is_guess = false;
        self.has_rival = false;
    }
}

/// The columns, and whether another one has the same title. Titles that name the child come before all others.
fn names_by_titles(titled: &[(usize, Title)]) -> Option<(Vec<usize>, bool)> {
    let find = |meaning, must_name_the_child: bool| -> Vec<usize> {
        let fits = |title: &Title| title.meaning == meaning && (title.names_the_child || !must_name_the_child);
        titled.iter().filter(|(_, title)| fits(title)).map(|&(column, _)| column).collect()
    };
    let best = |meaning| Some(find(meaning, true)).filter(|found| !found.is_empty()).unwrap_or(find(meaning, false));
    let order = [
        (Meaning::First, true),
        (Meaning::Name, true),
        (Meaning::First, false),
        (Meaning::Child, true),
        (Meaning::Name, false),
        (Meaning::Last, false),
    ];
    let (meaning, names_the_child) = order.into_iter().find(|&(meaning, must)| !find(meaning, must).is_empty())?;
    let leading = find(meaning, names_the_child);
    let last = match meaning {
        Meaning::First => [best(Meaning::Last), find(Meaning::Name, names_the_child)].concat(),
        Meaning::Name => find(Meaning::Last, names_the_child),
        _ => Vec::new(),
    };
    // Two first names, such as the legal and the preferred one, are of one child.
    let has_rival = leading.len() > 1 && meaning != Meaning::First;
    Some(([leading[0]].into_iter().chain(last.first().copied()).collect(), has_rival))
}

/// The usual rows below the titles.
struct Body<'a> {
    rows: Vec<&'a Row>,
    count: usize,
}

impl Body<'_> {
    fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().filter_map(move |row| row.get(column)).map(String::as_str).filter(|cell| !cell.is_empty())
    }

    fn are_most(&self, column: usize, test: fn(&str) -> bool) -> bool {
        2 * self.cells(column).filter(|cell| test(cell)).count() > self.rows.len()
    }

    fn different(&self, column: usize) -> usize {
        self.cells(column).collect::<HashSet<_>>().len()
    }

    /// Without those that are empty or hold numbers, whatever their title says.
    fn titled_columns(&self, titles: &Row) -> Vec<(usize, Title)> {
        let read = titles.iter().take(self.count).enumerate();
        let mut titled: Vec<_> = read.filter_map(|(column, cell)| Some((column, Title::read(cell)?))).collect();
        let is_form = titles.iter().any(|cell| FORM_TITLES.contains(&cell.to_lowercase().as_str()));
        if is_form && titled.iter().filter(|(_, title)| title.meaning != Meaning::Class).count() > 1 {
            titled.retain(|&(column, _)| !titles[column].eq_ignore_ascii_case("name"));
        }
        let has_letters = |column| self.cells(column).any(|cell| cell.contains(char::is_alphabetic));
        titled.retain(|&(column, title)| title.meaning == Meaning::Class || has_letters(column));
        titled
    }

    /// The first column of words, and unless that holds whole names, its neighbour too.
    fn names_by_content(&self, is_surname_first: bool) -> Vec<usize> {
        // "yes" and "no" are words too.
        let is_varied = |column| self.different(column) > (self.rows.len() / 2).min(2);
        let holds_names = |column| self.are_most(column, is_name) && is_varied(column);
        let has_letters = |cell: &str| cell.contains(char::is_alphabetic) && as_class(cell).is_none();
        match (0..self.count).find(|&column| holds_names(column)) {
            Some(first) if !holds_names(first + 1) || self.are_most(first, is_whole_name) => vec![first],
            Some(first) if is_surname_first => vec![first + 1, first],
            Some(first) => vec![first, first + 1],
            None => vec![(0..self.count).find(|&column| self.are_most(column, has_letters)).unwrap_or(0)],
        }
    }

    /// Names that hardly repeat, in a third of the rows or more.
    fn holds_people(&self, column: usize) -> bool {
        let is_person = |cell: &&str| is_name(cell) && !cell.starts_with(char::is_lowercase);
        let people: HashSet<_> = self.cells(column).filter(is_person).collect();
        4 * people.len() > 3 * self.cells(column).count() && 3 * people.len() >= self.rows.len()
    }
}
