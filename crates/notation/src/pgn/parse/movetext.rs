//! Reads the moves of a game once, in one dialect.

use super::{
    Notes, Stumble, clean,
    notes::excerpt,
    prose, result, space,
    tokens::{Number, Token, Tokens},
    variation,
    walk::Walk,
};
use crate::{
    Letters, MoveFault,
    pgn::{FaultKind, Keep, Line, Nag, Tags, WarningKind, limits},
};

#[derive(Clone, Copy, PartialEq)]
pub struct Dialect {
    pub letters: Letters,
    /// Whether pieces may have small letters, and files capitals.
    pub any_case: bool,
    /// A second language, to find the move that the two read differently.
    pub rival: Option<Letters>,
}

impl Dialect {
    pub const STANDARD: Self = Self { letters: Letters::English, any_case: false, rival: None };
}

pub struct Movetext<'a> {
    pub tokens: Tokens<'a>,
    pub tags: &'a Tags,
    pub keep: Keep,
    pub dialect: Dialect,
    pub notes: &'a mut Notes,
    /// The variations that are open.
    pub depth: usize,
    /// Whether a piece has had a capital, so that `b` is not the bishop.
    pub has_capitals: bool,
    pub has_cyrillic: bool,
    /// The last comment with a `{` in it, which may be two comments and the moves between them.
    pub doubtful_comment: Option<usize>,
    /// Whether a `;` in the main line stands between moves, and begins no comment.
    pub has_separators: bool,
}

/// Where the moves end, and the result that stands there with its place.
pub struct Stop {
    pub end: usize,
    pub result: Option<(usize, &'static str)>,
    pub next_number: u32,
}

/// Whether the `1.` at `at` begins another game, although the moves before it have no result.
pub fn restarts(text: &str, at: usize, is_tagless: bool) -> bool {
    space::breaks_before(text, at) >= if is_tagless { 1 } else { 2 }
}

impl<'a> Movetext<'a> {
    pub fn main_line(&mut self, walk: &mut Walk, line: &mut Line) -> Result<Stop, Stumble> {
        loop {
            let (at, token) = self.next(walk, line)?;
            let text = self.tokens.text;
            let next_number = walk.next_number();
            let stop =
                |end, result: Option<_>| Ok(Stop { end, result: result.map(|result| (at, result)), next_number });
            if let Some((result, length)) = self.repeated_result(at, token, walk) {
                return stop(at + length, Some(result));
            }
            if let Some((place, Number { value: Some(unused), .. })) = walk.number
                && unused != next_number
                && matches!(token, Token::End | Token::Tag | Token::Result(_))
            {
                self.notes.add(place, WarningKind::MarkDropped { text: unused.to_string() });
            }
            match token {
                Token::End | Token::Tag => return stop(at, None),
                Token::Result(result) => return stop(self.tokens.at, Some(result)),
                Token::Number(Number::FIRST)
                    if walk.plies > 0 && restarts(text, at, self.tags.is_empty() && next_number > 1) =>
                {
                    return stop(at, None);
                }
                Token::Comment(_) if prose::semicolon_separates(text, at, next_number) => {
                    self.has_separators = true;
                    self.tokens.at = at;
                }
                Token::Open => self.side_line(at, walk, line)?,
                // `1) e4`
                Token::Close if text[..at].ends_with(|mark: char| mark.is_ascii_digit()) && walk.number.is_some() => {}
                Token::Close => return Err(Stumble::new(at, FaultKind::NothingToClose { bracket: ')' })),
                _ => match self.take(at, token, walk, line) {
                    Err(_) if walk.plies > 0 && prose::begins(Tokens { text, at }) => return stop(at, None),
                    taken => taken?,
                },
            }
        }
    }

    /// The next token that the fast path leaves.
    fn next(&mut self, walk: &mut Walk, line: &mut Line) -> Result<(usize, Token<'a>), Stumble> {
        if self.dialect == Dialect::STANDARD && walk.number.is_none() && walk.early_nags.is_empty() {
            self.tokens.at = clean::read(self.tokens.text, self.tokens.at, walk, line, self.keep);
        }
        if self.has_separators && self.depth == 0 {
            let at = space::skip(self.tokens.text, self.tokens.at);
            if self.tokens.text[at..].starts_with(';') {
                self.tokens.at = at + 1;
                return Ok((at, Token::Mark(";")));
            }
        }
        self.tokens.next()
    }

    /// A result that could also be castling or an annotation, such as `0-0` or `+--`. It is one if the `Result` tag
    /// says the same, and if the game ends with it.
    fn repeated_result(&self, at: usize, token: Token, walk: &Walk) -> Option<(&'static str, usize)> {
        if matches!(token, Token::Result(_) | Token::Comment(_)) || walk.number.is_some() {
            return None;
        }
        let tag = self.tags.get("Result").filter(|_| with_number(self.tokens.text, at) == at)?;
        let rest = &self.tokens.text[at..];
        let length = match result::double_loss(rest) {
            Some(length) if result::of_tag(tag) == Some("0-0") => length,
            _ if (2..8).contains(&tag.len()) && rest.starts_with(tag) => tag.len(),
            _ => return None,
        };
        prose::ends_game(Tokens { text: self.tokens.text, at: at + length })
            .then(|| (result::of_tag(tag).unwrap_or("*"), length))
    }

    /// The end of a variation is found in the same way whatever is kept, so the main line is the same too.
    fn side_line(&mut self, open: usize, walk: &Walk, line: &mut Line) -> Result<(), Stumble> {
        let text = self.tokens.text;
        let end = variation::end(text, open, open + 1)?;
        if self.keep == Keep::Everything {
            self.tokens.text = &text[..end];
            self.variation(walk, line);
        }
        self.tokens = Tokens { text, at: end };
        Ok(())
    }

    /// Reads from after a `(` to after its `)`, as an alternative to the last move of `parent`. A fault does not cost
    /// the game: the rest of the variation becomes a comment.
    fn variation(&mut self, outer: &Walk, parent: &mut Line) {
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
            self.tokens.at = variation::end(text, start, stumble.at).unwrap_or(text.len());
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

    /// Takes a token that means the same in the main line and in a variation.
    fn take(&mut self, at: usize, token: Token<'a>, walk: &mut Walk, line: &mut Line) -> Result<(), Stumble> {
        match token {
            Token::Comment(text) => {
                if self.tokens.text[at..].starts_with('{') && text.contains(['{', '}']) {
                    self.notes.add(at, WarningKind::BracesInComment);
                    let is_unpaired = text.matches('{').count() > text.matches('}').count();
                    self.doubtful_comment =
                        self.doubtful_comment.or(Some(at).filter(|_| is_unpaired && self.depth == 0));
                }
                self.comment(text, line);
            }
            Token::Remark(text) => self.remark(at, text, line),
            Token::Mark(text) => self.notes.add(at, WarningKind::MarkDropped { text: excerpt(text) }),
            Token::Nag(nag) => self.nag(nag, walk, line),
            Token::Number(number) if self.is_mangled_move(number, walk) => {
                self.tokens.next()?;
                let written = walk.written(&self.tokens.text[at..self.tokens.at]);
                return Err(Stumble::new(at, FaultKind::Move { written, fault: MoveFault::Unreadable }));
            }
            Token::Number(number) => self.number(at, number, walk),
            Token::Word(word) => self.word(at, word, walk, line)?,
            Token::End | Token::Tag | Token::Open | Token::Close | Token::Result(_) => {}
        }
        Ok(())
    }

    /// `1e4` has lost its dot, but `8c4` is a `Bc4` that a scanner has misread, and must not move a pawn.
    fn is_mangled_move(&self, number: Number, walk: &Walk) -> bool {
        let (before, after) = self.tokens.text.split_at(self.tokens.at);
        before.ends_with(|mark: char| mark.is_ascii_digit())
            && after.starts_with(char::is_alphabetic)
            && number.value != Some(walk.next_number())
    }

    fn number(&mut self, at: usize, number: Number, walk: &mut Walk) {
        walk.number = match (walk.number, number.value) {
            (Some((at, waiting)), None) => Some((at, Number { is_blacks: true, ..waiting })),
            (Some((place, Number { value: Some(unused), .. })), Some(value))
                if unused != value && unused != walk.next_number() =>
            {
                self.notes.add(place, WarningKind::MarkDropped { text: unused.to_string() });
                Some((at, number))
            }
            _ => Some((at, number)),
        };
    }

    fn comment(&self, text: &str, line: &mut Line) {
        if self.keep == Keep::Everything {
            line.comment_unless_empty(text);
        }
    }

    pub fn remark(&mut self, at: usize, text: &str, line: &mut Line) {
        self.notes.add(at, WarningKind::MadeComment { text: excerpt(text) });
        self.comment(text, line);
    }

    pub fn nag(&self, nag: Nag, walk: &mut Walk, line: &mut Line) {
        if self.keep == Keep::Everything {
            line.plies.last_mut().map_or(&mut walk.early_nags, |ply| &mut ply.nags).push(nag);
        }
    }
}

/// The start of the move number before `at`, if there is one.
fn with_number(text: &str, at: usize) -> usize {
    let before = text[..at].trim_end();
    let number = before.strip_suffix('.').map(|rest| rest.trim_end_matches('.'));
    let number = number.filter(|number| number.ends_with(|mark: char| mark.is_ascii_digit()));
    number.map_or(at, |number| number.trim_end_matches(|mark: char| mark.is_ascii_digit()).len())
}
