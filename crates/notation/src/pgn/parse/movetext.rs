//! Reads the moves of a game once, in one dialect.

use super::{
    Notes, Stumble, clean, gap,
    language::Dialect,
    notes::excerpt,
    result, semicolon, space,
    tokens::{Number, Token, Tokens},
    variation,
    walk::Walk,
};
use crate::{
    MoveFault,
    pgn::{FaultKind, Keep, Line, Nag, Tags, WarningKind},
};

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
            if let Some((result, length)) = self.unplayed_result(at, walk) {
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
                Token::Comment(_) if semicolon::separates(text, at, next_number) => {
                    self.has_separators = true;
                    self.tokens.at = at;
                }
                Token::Open => self.side_line(at, walk, line)?,
                // `1) e4`
                Token::Close if text[..at].ends_with(|mark: char| mark.is_ascii_digit()) && walk.number.is_some() => {}
                Token::Close => return Err(Stumble::new(at, FaultKind::NothingToClose { bracket: ')' })),
                _ => match self.take(at, token, walk, line) {
                    Err(_) if walk.plies > 0 && gap::begins(Tokens { text, at }) => return stop(at, None),
                    taken => taken?,
                },
            }
        }
    }

    /// The next token that the fast path leaves.
    pub fn next(&mut self, walk: &mut Walk, line: &mut Line) -> Result<(usize, Token<'a>), Stumble> {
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

    /// Tournament programs repeat a tag such as `+--` or `0-0` in the place of the moves.
    fn unplayed_result(&self, at: usize, walk: &Walk) -> Option<(&'static str, usize)> {
        let tag = Some(self.tags).filter(|_| walk.plies == 0 && walk.number.is_none())?.get("Result")?;
        let is_repeated = (2..8).contains(&tag.len()) && self.tokens.text[at..].starts_with(tag);
        is_repeated.then(|| (result::of_tag(tag).unwrap_or("*"), tag.len()))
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

    /// Takes a token that means the same in the main line and in a variation.
    pub fn take(&mut self, at: usize, token: Token<'a>, walk: &mut Walk, line: &mut Line) -> Result<(), Stumble> {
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

    pub fn comment(&self, text: &str, line: &mut Line) {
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
