//! Finds a FEN in what was pasted with it: a label, quotes, a PGN tag, a web address.

use percent_encoding::percent_decode_str;

use crate::marks;

/// A text, parted where its board begins.
pub struct Unwrapped {
    pub before: String,
    /// From the board on, with plain spaces and dashes.
    pub fen: String,
}

impl Unwrapped {
    /// The board is the word with the most slashes.
    pub fn new(text: &str) -> Self {
        let text = plain(text);
        let ends_label = |mark| is_separator(mark) || "=:[(<".contains(mark);
        let word =
            text.rsplit(ends_label).filter(|word| word.contains('/')).max_by_key(|word| word.matches('/').count());
        let (before, mut fen) = text.split_at(word.and_then(|word| text.find(word)).unwrap_or(0));
        let has_host =
            word.is_some_and(|word| word.starts_with("//") || word.split('/').take(1).any(|host| host.contains('.')));
        let is_address = has_host || before.ends_with('=');
        if is_address {
            // The board is the last eight parts of the path, or a value in the query.
            fen = fen.split(['?', '&', '#']).next().unwrap_or(fen).trim_end_matches('/');
            fen = fen.rmatch_indices('/').nth(7).map_or(fen, |(slash, _)| &fen[slash + 1..]);
        }
        let fen = if is_address || !fen.contains(' ') { fen.replace(['_', '+'], " ") } else { fen.to_owned() };
        Self { before: before.to_owned(), fen }
    }
}

/// The words of a FEN with their places, without the marks that close its wrapper or its sentence.
pub fn words(fen: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut next = 0;
    let placed = fen.split_inclusive(is_separator).map(move |part| {
        let at = next;
        next += part.len();
        (at, part.trim_end_matches(is_separator).trim_end_matches('.'))
    });
    placed.filter(|(_, word)| !word.is_empty())
}

fn is_separator(mark: char) -> bool {
    " ,;|`])>".contains(mark) || marks::is_quote(mark)
}

fn plain(text: &str) -> String {
    let text: String = (percent_decode_str(text).decode_utf8_lossy().chars())
        .filter(|&mark| !marks::is_invisible(mark))
        .map(|mark| match mark {
            _ if marks::is_dash(mark) => '-',
            _ if marks::is_blank(mark) => ' ',
            _ => mark,
        })
        .collect();
    text.split('/').map(str::trim).collect::<Vec<_>>().join("/")
}
