//! Cuts a text into rows and cells.

use super::Row;
use super::columns::{is_title_row, is_wordy};

/// Where two are on every line, as in `Müller, Anna;4b`, the earlier one parts the cells.
const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];

pub struct Cells {
    /// None is empty.
    pub rows: Vec<Row>,
    /// A comma with a space after it is how people, unlike spreadsheets, write `Müller, Anna`.
    pub is_surname_first: bool,
}

pub fn split(text: &str) -> Cells {
    let is_content = |line: &&str| !line.is_empty() && !line.trim_start_matches('"').starts_with("sep=");
    let lines = text.split(['\r', '\n']).map(|line| line.trim_matches([' ', '\u{1a}', '\0', '\u{feff}']));
    let lines: Vec<_> = lines.filter(is_content).map(without_bullet).collect();
    let share = |pattern: &str| lines.iter().filter(|line| outside_quotes(line).contains(pattern)).count();
    // `max_by_key` takes the last of equals.
    let (count, separator) =
        SEPARATORS.iter().rev().map(|&one| (share(&one.to_string()), one)).max_by_key(|&(count, _)| count).unzip();
    let separator = separator.filter(|_| 2 * count.unwrap_or(0) >= lines.len());
    let mut rows = match separator {
        None if 2 * share("  ") > lines.len() => lines.iter().map(|line| aligned_cells(line)).collect(),
        _ => separated_cells(&lines.join("\n"), separator.unwrap_or('\t')),
    };
    rows.retain(has_content);
    let is_surname_first = separator == Some(',') && 2 * share(", ") > lines.len();
    if is_running_text(&rows, share(", ") > 0) {
        rows = rows.into_iter().flatten().map(|name| vec![name]).collect();
    } else if let Some(width) = width_of_lists_abreast(&rows) {
        let parts = rows.iter().flat_map(|row| row.chunks(width).map(<[_]>::to_vec).enumerate());
        let mut parts: Vec<_> = parts.collect();
        parts.sort_by_key(|&(list, _)| list);
        rows = parts.into_iter().map(|(_, row)| row).collect();
    }
    rows.retain(has_content);
    Cells { rows, is_surname_first }
}

fn has_content(row: &Row) -> bool {
    row.iter().any(|cell| cell.contains(char::is_alphanumeric))
}

/// `Anna, Ben, Cleo` on one line, or on several that are broken after a comma.
fn is_running_text(rows: &[Row], is_typed: bool) -> bool {
    let Some((last, earlier)) = rows.split_last() else { return false };
    let goes_on = |row: &Row| row.last().is_some_and(String::is_empty);
    let mut names = rows.iter().flatten().filter(|cell| !cell.is_empty());
    earlier.iter().all(|row| is_typed && goes_on(row) && !goes_on(last))
        && !rows.iter().any(is_title_row)
        && names.clone().count() > 2
        && names.all(|cell| is_wordy(cell))
}

/// A sheet that is made for print may go on beside itself, under the same titles.
fn width_of_lists_abreast(rows: &[Row]) -> Option<usize> {
    let titles = rows.iter().find(|row| is_title_row(row))?;
    let (start, first) = titles.iter().enumerate().find(|(_, cell)| !cell.is_empty())?;
    let width = titles[start + 1..].iter().position(|cell| cell == first)? + 1;
    let is_repeated = |(column, title): (usize, &String)| title.is_empty() || titles.get(column + width) == Some(title);
    titles[..start + width].iter().enumerate().all(is_repeated).then_some(width)
}

fn outside_quotes(line: &str) -> String {
    line.split('"').step_by(2).collect()
}

/// Takes off the `1.`, `2)`, `3` or `-` of a list that was typed.
fn without_bullet(line: &str) -> &str {
    let after_number = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let is_numbered = after_number.len() < line.len();
    let marks: &[char] = if is_numbered { &['.', ')'] } else { &['-', '*', '•', '–'] };
    let close_up = after_number.strip_prefix(['.', ')', ' ']);
    let close_up = close_up.filter(|rest| is_numbered && rest.starts_with(char::is_alphabetic));
    close_up.or_else(|| after_number.strip_prefix(marks)?.strip_prefix(' ')).map_or(line, str::trim_start)
}

fn aligned_cells(line: &str) -> Row {
    line.split("  ").map(tidy).filter(|cell| !cell.is_empty()).collect()
}

fn separated_cells(text: &str, separator: char) -> Vec<Row> {
    // A quote that is never closed would swallow the rest of the list.
    let are_quotes_paired = text.matches('"').count().is_multiple_of(2);
    let text = text.replace(&format!("{separator} \""), &format!("{separator}\""));
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(separator as u8).quoting(are_quotes_paired);
    reader.from_reader(text.as_bytes()).into_records().flatten().map(|row| row.iter().map(tidy).collect()).collect()
}

/// Also drops the address from `Anna Berg <anna@example.org>`.
fn tidy(cell: &str) -> String {
    cell.split_whitespace().filter(|word| !(word.starts_with('<') && word.contains('@'))).collect::<Vec<_>>().join(" ")
}
