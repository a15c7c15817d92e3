//! Cuts a text into rows and cells.

use super::{
    sheet::{Commas, Row, Sheet, tidy},
    titles::is_title_row,
};

/// Where two are on every line, as in `Müller, Anna;4b`, the earlier one parts the cells.
const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];

pub fn split(text: &str) -> Sheet {
    let is_content = |line: &&str| !line.is_empty() && !line.trim_start_matches('"').starts_with("sep=");
    let lines = text.split(['\r', '\n']).map(|line| line.trim_matches([' ', '\u{1a}', '\0', '\u{feff}']));
    let lines: Vec<_> = lines.filter(is_content).map(without_bullet).collect();
    if let Some(rows) = cells_with_unquoted_commas(&lines) {
        return Sheet { commas: Commas::Saved, ..Sheet::new(rows) };
    }
    let share = |pattern: &str| lines.iter().filter(|line| outside_quotes(line).contains(pattern)).count();
    // `max_by_key` takes the last of equals.
    let commonest = SEPARATORS.iter().rev().map(|&one| (share(&one.to_string()), one)).max_by_key(|&(count, _)| count);
    let separator = commonest.filter(|&(count, _)| 2 * count >= lines.len()).map(|(_, separator)| separator);
    let rows = match separator {
        None if 2 * share("  ") > lines.len() => lines.iter().map(|line| aligned_cells(line)).collect(),
        _ => separated_cells(&lines.join("\n"), separator.unwrap_or('\t')),
    };
    let commas = match separator {
        Some(',') if 2 * share(", ") > share(",") => Commas::Typed,
        Some(',') => Commas::Saved,
        _ => Commas::None,
    };
    Sheet { commas, ..Sheet::new(rows) }
}

/// As `Alder, Mina,4b` under `Name,Class`: only the commas without a space make the rows as wide as their titles.
fn cells_with_unquoted_commas(lines: &[&str]) -> Option<Vec<Row>> {
    let cells = |line: &&str| line.replace(", ", "\n").split(',').map(|cell| tidy(&cell.replace('\n', ", "))).collect();
    let rows: Vec<Row> = lines.iter().map(cells).collect();
    let titles = rows.first().filter(|row| row.len() > 1 && is_title_row(row))?;
    let is_plain = lines.iter().all(|line| !line.contains(['"', '\t', ';', '|']));
    let has_typed_comma = lines.iter().any(|line| line.contains(", "));
    (is_plain && has_typed_comma && rows.iter().all(|row| row.len() == titles.len())).then_some(rows)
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
