//! Reads variations. A fault in one does not cost the game: the rest of the variation becomes a comment.

use super::{Stumble, comment, movetext::Movetext, result, space, tag, tokens::Token, walk::Walk};
use crate::pgn::{FaultKind, Line, WarningKind, limits};

/// The place after the `)` of the variation that opens at `open`, looking from `at` on.
pub fn end(text: &str, open: usize, mut at: usize) -> Result<usize, Stumble> {
    let bytes = text.as_bytes();
    let mut depth = 1;
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b'(' if depth == limits::NESTING => {
                return Err(Stumble::new(at, FaultKind::TooDeep).resuming(next_game(text, at)));
            }
            b'(' => depth += 1,
            b')' if depth == 1 => return Ok(at + 1),
            b')' => depth -= 1,
            b'{' => at = comment::plain_end(bytes, at).map_or_else(|| comment::end(bytes, at), Ok)?,
            b';' => at = space::line_end(text, at) - 1,
            b'%' if bytes[at - 1] == b'\n' => at = space::line_end(text, at) - 1,
            b'[' | b'1' if begins_game(bytes, at) => break,
            _ => {}
        }
        at += 1;
    }
    Err(Stumble::new(open, FaultKind::UnclosedVariation).resuming(at))
}

fn begins_game(text: &[u8], at: usize) -> bool {
    tag::begins(&text[at..])
        || (text[at - 1] == b'\n' && text[at..].starts_with(b"1.") && result::ends(text[..at].trim_ascii_end()))
}

fn next_game(text: &str, from: usize) -> usize {
    let bytes = text.as_bytes();
    let mut starts = memchr::memchr2_iter(b'[', b'1', &bytes[from..]).map(|length| from + length);
    starts.find(|&at| begins_game(bytes, at)).unwrap_or(text.len())
}

impl Movetext<'_> {
    /// Reads from after a `(` to after its `)`, as an alternative to the last move of `parent`.
    pub fn variation(&mut self, outer: &Walk, parent: &mut Line) {
        let start = self.tokens.at;
        let mut walk = outer.branch();
        let mut line = Line::default();
        self.depth += 1;
        let read = match parent.plies.last() {
            Some(_) if self.depth <= limits::NESTING => self.variation_moves(&mut walk, &mut line),
            _ => Err(Stumble::new(start, FaultKind::VariationWithoutMove)),
        };
        self.depth -= 1;
        if let Err(stumble) = read {
            let text = self.tokens.text;
            self.tokens.at = end(text, start, stumble.at).unwrap_or(text.len());
            let rest = &text[with_number(text, stumble.at).max(start)..self.tokens.at];
            line.comment_unless_empty(rest.strip_suffix(')').unwrap_or(rest).trim());
            self.notes.add(stumble.at, WarningKind::Variation { fault: stumble.kind });
        }
        match parent.plies.last_mut() {
            Some(ply) if !line.plies.is_empty() => ply.variations.push(line),
            Some(ply) => {
                ply.nags.append(&mut walk.early_nags);
                ply.comments.append(&mut line.comments);
            }
            None => parent.comments.append(&mut line.comments),
        }
    }

    fn variation_moves(&mut self, walk: &mut Walk, line: &mut Line) -> Result<(), Stumble> {
        loop {
            match self.next(walk, line)? {
                (_, Token::Close | Token::End | Token::Tag) => return Ok(()),
                (_, Token::Open) => self.variation(walk, line),
                (at, Token::Result(result)) => self.remark(at, result, line),
                (at, token) => self.take(at, token, walk, line)?,
            }
        }
    }
}

/// The start of the move number before `at`, if there is one.
fn with_number(text: &str, at: usize) -> usize {
    let before = text[..at].trim_end();
    let number = before.strip_suffix('.').map(|rest| rest.trim_end_matches('.'));
    number.map_or(at, |number| number.trim_end_matches(|mark: char| mark.is_ascii_digit()).len())
}
