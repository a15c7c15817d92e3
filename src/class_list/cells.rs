//! Cuts a text into rows and cells.

use super::{
    Row,
    columns::{is_title_row, is_wordy},
};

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
    rows.retain(|row| row.iter().any(|cell| cell.contains(char::is_alphanumeric)));
    if let [only] = &rows[..]
        && only.len() > 2
        && !is_title_row(only)
        && only.iter().all(|cell| is_wordy(cell))
    {
        rows = only.iter().map(|name| vec![name.clone()]).collect();
    }
    let is_surname_first = separator == Some(',') && 2 * share(", ") > lines.len();
    Cells { rows, is_surname_first }
}

fn outside_quotes(line: &str) -> String {
    line.split('"').step_by(2).collect()
}

/// Takes off the `1.`, `2)` or `-` of a list that was typed.
fn without_bullet(line: &str) -> &str {
    let after_number = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let marks: &[char] = if after_number.len() < line.len() { &['.', ')'] } else { &['-', '*', '•', '–'] };
    after_number.strip_prefix(marks).and_then(|rest| rest.strip_prefix(' ')).map_or(line, str::trim_start)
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

fn tidy(cell: &str) -> String {
    cell.split_whitespace().collect::<Vec<_>>().join(" ")
}
