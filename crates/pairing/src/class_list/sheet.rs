//! Rows of cells, and the shapes in which one row holds several children.

use std::collections::HashSet;

use super::{
    names::{as_class, is_name, is_whole_name, is_wordy},
    titles::is_title_row,
};

/// Columns further right are not looked at.
pub const MAX_COLUMNS: usize = 100;

pub type Row = Vec<String>;

/// What stood between the cells.
#[derive(Clone, Copy, PartialEq)]
pub enum Commas {
    None,
    Saved,
    /// With a space after them, which is how people write `Müller, Anna` and `Anna, Ben, Cleo`.
    Typed,
}

pub struct Sheet {
    /// None is empty.
    pub rows: Vec<Row>,
    pub commas: Commas,
    /// Each row is one cell, such as `Anna, Ben`, in which a comma parts two children.
    pub is_running_text: bool,
    /// The class that the sheet is named after.
    pub class: Option<String>,
}

impl Sheet {
    pub fn new(mut rows: Vec<Row>) -> Self {
        rows.retain(|row| has_content(row));
        Self { rows, commas: Commas::None, is_running_text: false, class: None }
    }

    /// With the children below each other, or in one cell.
    pub fn unfolded(mut self) -> Self {
        if let Some((top, starts)) = columns_of_classes(&self.rows).or_else(|| lists_abreast(&self.rows)) {
            let ends = starts.iter().skip(1).copied().chain([MAX_COLUMNS]);
            let below = self.rows.split_off(top);
            for (&start, end) in starts.iter().zip(ends) {
                let parts = below.iter().map(|row| row.iter().take(end).skip(start).cloned().collect::<Row>());
                self.rows.extend(parts.filter(|part| has_content(part)));
            }
        } else if self.has_running_text() {
            self.rows = self.rows.iter().map(|row| vec![filled(row).collect::<Vec<_>>().join(", ")]).collect();
            self.is_running_text = true;
        }
        self
    }

    /// Lines of three or more names, or of typed whole names. A table has the same cells in every row.
    fn has_running_text(&self) -> bool {
        let lines: Vec<_> = self.rows.iter().filter(|row| filled(row).count() > 1).collect();
        let Some(first) = lines.first() else { return false };
        let is_typed = self.commas == Commas::Typed;
        let is_list = |row: &&&Row| filled(row).count() > 2 || (is_typed && filled(row).all(is_whole_name));
        let is_table = match self.commas {
            _ if lines.len() == 1 => false,
            Commas::None => true,
            _ if lines.iter().any(|row| row.len() != first.len()) => false,
            Commas::Saved => true,
            // As in `Müller, Anna, yes`.
            Commas::Typed => lines.iter().map(|row| row.last()).collect::<HashSet<_>>().len() < lines.len(),
        };
        !is_table
            && 2 * lines.iter().filter(is_list).count() >= lines.len()
            && lines.iter().all(|row| !is_title_row(row) && filled(row).all(|cell| is_name(after_label(cell))))
    }
}

/// `Anna` of `Group 1: Anna`.
pub fn after_label(cell: &str) -> &str {
    cell.split_once(": ").map_or(cell, |(_, rest)| rest)
}

pub fn filled(row: &[String]) -> impl Iterator<Item = &str> + Clone {
    row.iter().map(String::as_str).filter(|cell| !cell.is_empty())
}

fn has_content(row: &[String]) -> bool {
    row.iter().any(|cell| cell.contains(char::is_alphanumeric))
}

/// Also drops the address from `Anna Berg <anna@example.org>`.
pub fn tidy(cell: &str) -> String {
    cell.split_whitespace().filter(|word| !(word.starts_with('<') && word.contains('@'))).collect::<Vec<_>>().join(" ")
}

/// The row that names two or more classes, each above its children, and their columns.
fn columns_of_classes(rows: &[Row]) -> Option<(usize, Vec<usize>)> {
    let top = rows.iter().position(|row| filled(row).count() > 1)?;
    let starts: Vec<_> = (0..rows[top].len()).filter(|&column| as_class(&rows[top][column]).is_some()).collect();
    let has_names =
        |&start: &usize| rows[top + 1..].iter().any(|row| row.iter().skip(start).any(|cell| is_wordy(cell)));
    let has_only_classes = filled(&rows[top][*starts.first()?..]).count() == starts.len();
    (starts.len() > 1 && has_only_classes && has_names(&starts[0])).then_some((top, starts))
}

/// A sheet that is made for print may go on beside itself, under the same titles. Their row, and each list's column.
fn lists_abreast(rows: &[Row]) -> Option<(usize, Vec<usize>)> {
    let top = rows.iter().position(|row| is_title_row(row))?;
    let titles = &rows[top];
    let (start, first) = titles.iter().enumerate().find(|(_, cell)| !cell.is_empty())?;
    let width = titles[start + 1..].iter().position(|cell| cell == first)? + 1;
    let is_repeated = |(column, title): (usize, &String)| title.is_empty() || titles.get(column + width) == Some(title);
    let starts = (start..titles.len()).step_by(width).collect();
    titles[..start + width].iter().enumerate().all(is_repeated).then_some((top, starts))
}
