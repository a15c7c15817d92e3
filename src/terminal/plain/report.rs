//! Says what has changed between two sights of a game.

use touchmove_app::words::{Language, Message};

use crate::terminal::session::Session;
use crate::terminal::sight::Sight;
use crate::terminal::text::{clock_face, verdict_text};

/// The lines that bring somebody who saw `before` up to date.
pub fn news(before: Option<&Sight>, session: &Session, board: Option<String>) -> Vec<String> {
    let sight = session.sight();
    let language = session.language;
    let mut lines = Vec::new();
    if before.is_none_or(|before| before.moves != sight.moves) {
        lines.extend(board.map(|board| format!("\n{board}\n")));
        lines.extend(sight.last_move.clone().filter(|_| before.is_none_or(|before| before.ply() <= sight.ply())));
    }
    lines.extend(sight.notice.clone());
    lines.extend(clocks(sight, language));
    let ending = sight.verdict.as_ref().filter(|_| before.is_none_or(|before| !before.is_over()));
    lines.extend(ending.map(|verdict| verdict_text(verdict, &sight.result, language)));
    match sight.offer {
        Some(_) => lines.extend(session.offer().map(|(_, text)| text)),
        None if sight.is_over() => {}
        None => lines.push(sight.status.clone()),
    }
    lines
}

pub fn clocks(sight: &Sight, language: Language) -> Option<String> {
    let left = sight.time_left()?;
    let message = sight.naming_players(Message::new("terminal-clocks"));
    Some(language.say(&message.with("white-time", clock_face(left.white)).with("black-time", clock_face(left.black))))
}
