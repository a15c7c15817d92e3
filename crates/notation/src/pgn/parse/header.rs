//! Reads the tags of a game, and the comments among them.

use super::{
    Notes, Stumble, heading,
    notes::excerpt,
    prose, space,
    tag::{self, Tag},
    tokens::{Token, Tokens},
};
use crate::pgn::{FaultKind, Game, Keep, Tags, WarningKind, limits};

/// Where the tags end, and where those stand that decide the starting position.
#[derive(Default)]
pub struct Header {
    pub end: usize,
    pub fen: Option<usize>,
    pub variant: Option<usize>,
}

/// A quick way to know that a name is new: a name sets one bit.
#[derive(Default)]
struct Seen([u64; 4]);

impl Seen {
    /// Notes a name, and says whether it may have been seen before.
    #[inline(always)]
    fn note(&mut self, name: &[u8]) -> bool {
        let [first, middle, last] = [0, name.len() / 2, name.len() - 1].map(|at| usize::from(name[at]));
        let bit = (first * 29 + middle * 7 + last + name.len() * 67) % 256;
        let known = self.0[bit / 64] >> (bit % 64) & 1 == 1;
        self.0[bit / 64] |= 1 << (bit % 64);
        known
    }
}

/// After a fault it still reads all tags, so that the rest of them do not pass for another game.
pub fn read(text: &str, start: usize, keep: Keep, game: &mut Game, notes: &mut Notes) -> Result<Header, Stumble> {
    let mut header = Header::default();
    let mut seen = Seen::default();
    let mut fault = None;
    let mut at = start;
    loop {
        at = space::skip(text, plain_tags(text, at, &mut game.tags, &mut seen));
        let rest = &text[at..];
        if let Some((comment, end)) = comment_before_tag(text, at) {
            game.line.comments.extend((keep == Keep::Everything && !comment.is_empty()).then(|| comment.to_owned()));
            at = end;
        } else if rest.starts_with('[') && !rest.starts_with("[%") {
            match tag::read(rest) {
                Ok(tag) if begins_next_game(&tag, &game.tags, space::breaks_before(text, at) > 1) => break,
                Ok(tag) => {
                    seen.note(tag.name.as_bytes());
                    fault = fault.or(add(&tag, at, &mut game.tags, &mut header, notes).err().map(|kind| (at, kind)));
                    at += tag.length;
                }
                Err(kind) => {
                    fault = fault.or(Some((at, kind)));
                    at = space::line_end(text, at);
                }
            }
        } else if let Some(line) = stray_line(text, at, &game.tags) {
            match heading::labelled(line) {
                Some(tag) => {
                    seen.note(tag.name.as_bytes());
                    fault = fault.or(add(&tag, at, &mut game.tags, &mut header, notes).err().map(|kind| (at, kind)));
                }
                None => notes.add(at, WarningKind::TextSkipped { text: excerpt(line) }),
            }
            at += line.len();
        } else {
            break;
        }
    }
    header.end = at;
    fault.map_or(Ok(header), |(place, kind)| Err(Stumble::new(place, kind).resuming(at)))
}

/// The fast path: takes tags that need no thought, and says where they end.
#[inline(always)]
fn plain_tags(text: &str, mut at: usize, tags: &mut Tags, seen: &mut Seen) -> usize {
    let bytes = text.as_bytes();
    while let Some((name_length, length)) = tag::plain(&bytes[at..]) {
        let written = &text[at + 1..at + 1 + length];
        let name = &written.as_bytes()[..name_length];
        let needs_thought = match name {
            b"FEN" | b"Fen" | b"Variant" | b"Setup" => true,
            [b'A'..=b'Z', b'a'..=b'z', ..] | b"ECO" | [b'U', ..] => false,
            _ => true,
        };
        let is_repeated = seen.note(name) && tags.get(&written[..name_length]).is_some();
        if needs_thought || is_repeated || tags.len() == limits::TAGS {
            break;
        }
        tags.push_written(written, name_length);
        at += length + 4;
        at += usize::from(bytes.get(at) == Some(&b'\n'));
    }
    at
}

/// A line that is neither tag nor moves, if more of this game follows it.
#[inline(always)]
fn stray_line<'a>(text: &'a str, at: usize, tags: &Tags) -> Option<&'a str> {
    if text[at..].starts_with("1.") {
        return None;
    }
    let is_start = || tags.get("FEN").is_none() && heading::begins_position(text, at);
    let goes_on = heading::below(text, at).is_some_and(|below| below.goes_on(text, tags)) || is_start();
    prose::short_line(text, at).filter(|_| goes_on)
}

fn comment_before_tag(text: &str, at: usize) -> Option<(&str, usize)> {
    if !text[at..].starts_with(['{', ';']) {
        return None;
    }
    let mut tokens = Tokens { text, at };
    let Ok((_, Token::Comment(comment))) = tokens.next() else { return None };
    let end = tokens.at;
    // Several lines of remarks may stand in a row.
    let next =
        std::iter::repeat_with(|| tokens.next()).take(20).find(|next| !matches!(next, Ok((_, Token::Comment(_)))));
    matches!(next, Some(Ok((_, Token::Tag)))).then_some((comment, end))
}

/// A game may have no moves and no result, and then only a repeated tag shows where the next begins.
fn begins_next_game(tag: &Tag, tags: &Tags, follows_blank_line: bool) -> bool {
    let Some(known) = tags.get(tag.name) else { return false };
    let differs = known != tag.value;
    let is_first = tags.iter().next().is_some_and(|(first, _)| first == tag.name);
    if follows_blank_line { differs || is_first } else { differs && is_first && (tags.len() > 1 || tag.name == "FEN") }
}

fn add(tag: &Tag, at: usize, tags: &mut Tags, header: &mut Header, notes: &mut Notes) -> Result<(), FaultKind> {
    match tags.get(tag.name) {
        Some(known) if known == tag.value => return Ok(()),
        Some(_) if tag.name == "FEN" => return Err(FaultKind::TwoPositions),
        Some(_) => notes.add(at, WarningKind::TagRepeated { name: tag.name.to_owned(), value: excerpt(&tag.value) }),
        None if tags.len() == limits::TAGS => return Err(FaultKind::TooManyTags),
        None => {}
    }
    if tag.is_mended {
        notes.add(at, WarningKind::TagMended { name: tag.name.to_owned(), value: excerpt(&tag.value) });
    }
    match tag.name {
        "FEN" => header.fen = Some(at),
        "Variant" => header.variant = Some(at),
        _ => {}
    }
    tags.set(tag.name, &tag.value);
    Ok(())
}
