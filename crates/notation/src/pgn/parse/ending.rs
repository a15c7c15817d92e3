//! The end of a game: its result and last comments, or what is left of it after a fault.

use touchmove_rules::{Position, Side};

use super::{
    Notes, Stumble,
    movetext::{Stop, restarts},
    notes::excerpt,
    prose, result, space,
    tokens::{Number, Token, Tokens},
    variation,
};
use crate::pgn::{
    Entry, FaultKind, Keep, WarningKind,
    game::{OFFICIAL_RESULT, STANDARD_RESULTS},
};

/// Settles the result, and says where the game ends.
pub fn finish(text: &str, stop: Stop, keep: Keep, entry: &mut Entry, notes: &mut Notes) -> Result<usize, Stumble> {
    let at = stop.result.map_or_else(|| text[..stop.end].trim_end().len(), |(at, _)| at);
    // Whoever gives mate on a scoresheet seldom adds who has won.
    match stop.result {
        None => match on_board(&entry.end) {
            Some(result) if !has_result_tag(entry) => entry.game.tags.set("Result", result),
            Some(_) => {}
            None => notes.add(at, WarningKind::ResultMissing),
        },
        Some((_, result)) if result != &text[at..stop.end] => {
            notes.add(at, WarningKind::ResultSpelling { text: excerpt(&text[at..stop.end]), result });
        }
        Some(_) => {}
    }
    settle_result(entry, stop.result.map(|(_, result)| result), at, notes);
    if stop.result.is_none() {
        return Ok(stop.end);
    }
    let mut tokens = Tokens { text, at: stop.end };
    loop {
        let end = space::skip(text, tokens.at);
        if text[end..].starts_with('[') {
            return Ok(end);
        }
        match tokens.next() {
            Ok((at, Token::Comment(comment))) if space::breaks_before(text, at) < 2 => {
                if keep == Keep::Everything {
                    entry.game.line.comment_unless_empty(comment);
                }
            }
            Ok((at, token)) if goes_on(at, token, tokens, stop.next_number) => {
                return Err(Stumble::new(at, FaultKind::MovesAfterResult));
            }
            _ => return Ok(end),
        }
    }
}

fn has_result_tag(entry: &Entry) -> bool {
    entry.game.tags.get("Result").and_then(result::of_tag).is_some_and(|result| result != "*")
}

/// Whether a token after the result is the game's next move, or the number of that.
fn goes_on(at: usize, token: Token, mut rest: Tokens, next_number: u32) -> bool {
    match token {
        Token::Number(number) if number != Number::FIRST && number.value == Some(next_number) => {
            matches!(rest.next(), Ok((_, Token::Word(word))) if prose::looks_like_move(word))
        }
        Token::Word(word) => space::breaks_before(rest.text, at) == 0 && prose::looks_like_move(word),
        _ => false,
    }
}

/// Makes the tag say the result in the standard's spelling. Where the two differ, the tag wins unless it is open, and a
/// checkmate or stalemate on the board wins over both, unless the game was adjudicated.
fn settle_result(entry: &mut Entry, after_moves: Option<&'static str>, at: usize, notes: &mut Notes) {
    let tags = &mut entry.game.tags;
    let tag = tags.get("Result");
    let tagged = if tag == after_moves { after_moves } else { tag.and_then(result::of_tag) };
    let written = tagged.filter(|&result| result != "*").or(after_moves).unwrap_or("*");
    // An arbiter may take points away whatever the board shows.
    let is_penalty = !STANDARD_RESULTS.contains(&written);
    let is_adjudicated = tags.get("Termination") == Some("adjudication");
    let kept = on_board(&entry.end).filter(|_| written != "*" && !is_penalty && !is_adjudicated).unwrap_or(written);
    match (tag, after_moves) {
        _ if kept != written => notes.add(at, WarningKind::ResultAgainstBoard { result: written, kept }),
        (Some(tag), Some(after_moves)) if tagged != Some(after_moves) => {
            notes.add(at, WarningKind::ResultsDiffer { tag: excerpt(tag), after_moves, kept });
        }
        (Some(tag), _) if tag != kept => {
            notes.add(at, WarningKind::ResultSpelling { text: excerpt(tag), result: kept })
        }
        _ => {}
    }
    if is_penalty {
        notes.add(at, WarningKind::ResultNotStandard { result: kept });
        tags.set("Result", "*");
        tags.set(OFFICIAL_RESULT, kept);
    } else if tag.unwrap_or("*") != kept {
        tags.set("Result", kept);
    }
}

/// The result, if the side to move has no move.
fn on_board(position: &Position) -> Option<&'static str> {
    let mate_gives = if position.turn() == Side::White { "0-1" } else { "1-0" };
    if position.is_checkmate() { Some(mate_gives) } else { position.is_stalemate().then_some("1/2-1/2") }
}

/// Where a game ends whose moves are not read any further.
pub fn skip_rest(text: &str, from: usize, is_tagless: bool) -> usize {
    let mut tokens = Tokens { text, at: from };
    // After tags, the first `1.` is this game's own.
    let mut has_moves = is_tagless || !text[..from].trim_end().ends_with(']');
    loop {
        match tokens.next() {
            Ok((at, Token::End | Token::Tag)) => return at,
            Ok((_, Token::Result(_))) => return tokens.at,
            Ok((at, Token::Number(Number::FIRST))) if has_moves && restarts(text, at, is_tagless) => return at,
            Ok((at, Token::Open)) => {
                tokens.at = variation::end(text, at, at + 1).unwrap_or_else(|stumble| stumble.resume)
            }
            Ok((_, token)) => has_moves |= matches!(token, Token::Word(_)),
            Err(stumble) => return stumble.resume,
        }
    }
}
