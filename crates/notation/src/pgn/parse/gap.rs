//! Skips what stands between games: titles, mail headers, greetings.

use super::{
    Notes,
    heading::{self, Below},
    notes::excerpt,
    prose, space,
    tokens::{Token, Tokens},
};
use crate::pgn::WarningKind;

/// Where the first game begins. A text may be just a result, which is a game without tags or moves.
pub fn skip_to_first(text: &str, notes: &mut Notes) -> usize {
    let start = space::skip(text, 0);
    match prose::upcoming(Tokens { text, at: start })[..] {
        [Token::Result(_), Token::End, ..] => start,
        _ => skip(text, start, notes),
    }
}

/// Where the next game begins, or the end of the text.
pub fn skip(text: &str, from: usize, notes: &mut Notes) -> usize {
    let from = space::skip(text, from);
    if text[from..].starts_with("[Event \"") {
        return from;
    }
    let mut tokens = Tokens { text, at: from };
    // Comments belong to the game if its moves follow them.
    let mut first_comment = None;
    let mut noted_line_end = 0;
    let mut note = |at: usize| {
        if at >= noted_line_end {
            notes.add(at, WarningKind::TextSkipped { text: excerpt(&text[at..]) });
            noted_line_end = space::line_end(text, at);
        }
    };
    loop {
        let (at, token) = match tokens.next() {
            Ok(next) => next,
            Err(stumble) => {
                tokens.at = stumble.resume;
                (stumble.at, Token::Open)
            }
        };
        let starts_line = at == from || first_comment.is_some() || space::breaks_before(text, at) > 0;
        match token {
            _ if starts_line && heading::begins_position(text, at) => {
                first_comment.into_iter().for_each(note);
                return at;
            }
            Token::Comment(_) if text[at..].starts_with(';') => continue,
            Token::Comment(_) => {
                first_comment = first_comment.or(Some(at));
                continue;
            }
            Token::Number(_) | Token::Word(_) if prose::begins_moves(Tokens { text, at }, token, starts_line) => {
                return first_comment.unwrap_or(at);
            }
            _ if starts_line && first_comment.is_none() && begins_score_sheet(text, at) => return at,
            _ => first_comment.take().into_iter().for_each(&mut note),
        }
        match token {
            Token::End | Token::Tag => return at,
            Token::Word("Subject:" | "Betreff:") => tokens.at = space::line_end(text, at),
            _ => {}
        }
        note(at);
    }
}

fn begins_score_sheet(text: &str, at: usize) -> bool {
    prose::short_line(text, at).and_then(heading::labelled).is_some() && heading::below(text, at) == Some(Below::Moves)
}
