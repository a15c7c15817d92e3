//! Reads one game of a decoded batch. Places are byte offsets here.

pub mod cells;
mod clean;
pub mod comment;
mod ending;
mod gap;
mod header;
pub mod heading;
mod language;
mod moves;
mod movetext;
mod notes;
mod position_list;
mod prose;
pub mod result;
mod space;
mod start;
pub mod tag;
mod tokens;
mod variation;
mod walk;

use std::ops::Range;

pub use notes::Notes;
use notes::Stumble;

use super::{Entry, FaultKind, Keep};

/// Where a game lies in the text. It ends where the next begins.
pub struct Span {
    pub start: usize,
    pub end: usize,
    /// Empty if its tags have a fault.
    pub moves: Range<usize>,
    pub fault: Option<(usize, FaultKind)>,
}

/// Reads the next game into an empty entry, if there is more text.
pub fn game(text: &str, from: usize, keep: Keep, entry: &mut Entry, notes: &mut Notes) -> Option<Span> {
    // Every later game is known to start where the one before it has ended.
    let start = if from == 0 { gap::skip_to_first(text, notes) } else { from };
    if start == text.len() {
        let (start, ..) = std::mem::take(notes).sorted().next()?;
        return Some(Span { start, end: text.len(), moves: 0..0, fault: Some((start, FaultKind::NoGame)) });
    }
    if let Some(line) = position_list::line(text, start) {
        let fault = position_list::read(line, start, keep, entry, notes).err().map(|kind| (start, kind));
        return Some(Span { start, end: gap::skip(text, start + line.len(), notes), moves: 0..0, fault });
    }
    let moves_start = read_tags(text, start, keep, entry, notes);
    let first_move = moves_start.as_ref().ok().copied();
    let (end, fault) = match moves_start.and_then(|at| read_moves(text, at, keep, entry, notes)) {
        Ok(end) => (end, None),
        Err(stumble) => {
            let end = ending::skip_rest(text, stumble.resume, entry.game.tags.is_empty());
            (end, Some((stumble.at, stumble.kind)))
        }
    };
    let moves = first_move.unwrap_or(end).min(end)..end;
    let end = gap::skip(text, end.max(text.ceil_char_boundary(start + 1)), notes);
    Some(Span { start, end, moves, fault })
}

/// Says where the moves begin.
fn read_tags(text: &str, start: usize, keep: Keep, entry: &mut Entry, notes: &mut Notes) -> Result<usize, Stumble> {
    let header = header::read(text, start, keep, &mut entry.game, notes)?;
    start::set(&mut entry.game, &header, notes)?;
    entry.end = entry.game.start;
    Ok(header.end)
}

fn read_moves(text: &str, at: usize, keep: Keep, entry: &mut Entry, notes: &mut Notes) -> Result<usize, Stumble> {
    let stop = language::read_moves(text, at, keep, entry, notes)?;
    ending::finish(text, stop, keep, entry, notes)
}
