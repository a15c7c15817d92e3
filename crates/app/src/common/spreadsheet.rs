//! Tables as a spreadsheet in the reader's language expects them.

use crate::words::Language;

pub const CSV_TYPE: &str = "text/csv; charset=utf-8";

pub fn writer(language: Language) -> csv::Writer<Vec<u8>> {
    let separator = if language.phrase("csv-decimal-mark") == "," { b';' } else { b',' };
    // Without the mark, Excel does not take it for UTF-8.
    csv::WriterBuilder::new().delimiter(separator).from_writer("\u{feff}".as_bytes().to_vec())
}

/// Puts an apostrophe wherever a spreadsheet could begin a formula: at the start, and after anything at which one
/// that is set to another separator would start a new cell.
pub fn inert(text: &str) -> String {
    let mut safe = String::new();
    let mut starts_cell = true;
    for letter in text.chars() {
        if starts_cell && "=+-@＝＋－＠".contains(letter) {
            safe.push('\'');
        }
        safe.push(letter);
        starts_cell = ",;|".contains(letter) || letter.is_whitespace() || (starts_cell && letter == '"');
    }
    safe
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_never_begins_a_formula_however_the_line_is_cut() {
        assert_eq!(["=1+1", "@A1", "-2", "＋3"].map(inert), ["'=1+1", "'@A1", "'-2", "'＋3"]);
        assert_eq!(inert("Ben;=A1,\"+B2 -3"), "Ben;'=A1,\"'+B2 '-3");
        assert_eq!(inert("Anna-Lena O'Neil"), "Anna-Lena O'Neil");
    }
}
