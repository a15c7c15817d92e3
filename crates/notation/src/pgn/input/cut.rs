//! Finds places at which a game surely begins, without reading the games before them.

use crate::pgn::parse::{comment, heading, result, tag};

/// How much text must follow a cut for it to be judged.
pub const LOOKAHEAD: usize = comment::QUOTE_BYTES;

/// A late start of a game, but not the text's own start.
pub fn last(text: &[u8]) -> Option<usize> {
    let known = &text[..text.len().saturating_sub(LOOKAHEAD)];
    let tagged = memchr::memrchr_iter(b'[', known).find(|&at| is_sure_start(text, at));
    // Games with tags may be followed by very many without.
    tagged.filter(|&at| at > known.len() / 2).or_else(|| tagged.max(after_games(known).last()))
}

/// The first start of a game with tags.
pub fn first(text: &[u8]) -> Option<usize> {
    memchr::memchr_iter(b'[', text).find(|&at| is_sure_start(text, at))
}

fn is_sure_start(text: &[u8], at: usize) -> bool {
    // Among tags there may be comments, stray words, and values that run over two lines.
    let is_movetext = |line: &[u8]| {
        let ends_game = heading::ends_like_moves(line) || text[at..].starts_with(b"[Event ");
        ends_game && !b"[%;{".contains(&line[0]) && !line.ends_with(b"]") && !line.ends_with(b"}")
    };
    line_before_tag(text, at).is_some_and(|line| result::ends(line) || is_movetext(line))
        && !comment::is_quoted(&text[at..])
}

/// If a tag starts the line at `at`, the last line before it that has text.
fn line_before_tag(text: &[u8], at: usize) -> Option<&[u8]> {
    let before = &text[..at];
    let before = before.strip_suffix("\u{feff}".as_bytes()).unwrap_or(before);
    if !(before.ends_with(b"\n") && tag::begins(&text[at..])) {
        return None;
    }
    let before = before.trim_ascii_end();
    Some(before[memchr::memrchr(b'\n', before).unwrap_or(0)..].trim_ascii_start()).filter(|line| !line.is_empty())
}

/// The starts of listed positions, and of games without tags or line ends. The text must start outside a comment.
fn after_games(text: &[u8]) -> impl Iterator<Item = usize> {
    let mut closer = None;
    (1..text.len()).filter(move |&at| {
        closer = match (closer, text[at - 1]) {
            (None, b'{') => Some(b'}'),
            (None, b'"') => Some(b'"'),
            (None, b';') => Some(b'\n'),
            (Some(b'"'), b'\n') => None,
            (open, byte) => open.filter(|&closer| closer != byte),
        };
        closer.is_none() && text[at - 1].is_ascii_whitespace() && follows_game(&text[..at], &text[at..])
    })
}

fn follows_game(before: &[u8], after: &[u8]) -> bool {
    let is_numbered = matches!(after, [b'1', b'.', next, ..] if *next != b'.');
    let is_opening_move = matches!(after, [b'a'..=b'h', b'3' | b'4', ..] | [b'N', b'a'..=b'h', b'3', ..]);
    if before.ends_with(b"\n") && has_board(after) {
        // Below a tag or a score sheet's `White: Anna`, a position is the start of their game.
        let ended = before.trim_ascii_end();
        let last_line = &ended[memchr::memrchr(b'\n', ended).map_or(0, |end| end + 1)..];
        return has_board(last_line) || !(last_line.contains(&b':') || last_line.ends_with(b"]"));
    }
    if !(is_numbered || is_opening_move || tag::begins(after)) {
        return false;
    }
    let ended = before.trim_ascii_end();
    let follows_blank_line = memchr::memchr_iter(b'\n', &before[ended.len()..]).nth(1).is_some();
    result::ends(ended) || (is_numbered && follows_blank_line && ended.last().is_some_and(u8::is_ascii_digit))
}

/// Whether the line with which a text starts has the seven slashes of a FEN, and is no tag.
fn has_board(text: &[u8]) -> bool {
    let line = &text[..memchr::memchr(b'\n', text).unwrap_or(text.len())];
    memchr::memchr_iter(b'/', line).count() == 7 && !line.contains(&b'[') && !line.contains(&b'{')
}
