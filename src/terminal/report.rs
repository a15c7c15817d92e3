//! Says what has changed between two views of a game.

use touchmove_rules::{Position, Side};

use super::text::{clock_face, diagram, verdict_text};
use crate::{
    api::View,
    table::Step,
    words::{Language, Message},
};

/// The lines that bring somebody who saw `before` up to date.
pub fn news(before: Option<&View>, view: &View, position: &Position, language: Language) -> Vec<String> {
    let mut lines = Vec::new();
    if before.is_none_or(|before| before.moves != view.moves) {
        lines.push(format!("\n{}\n", board(view, position, language)));
        lines.extend(
            view.last_move.clone().filter(|_| before.is_none_or(|before| before.moves.len() <= view.moves.len())),
        );
    }
    lines.extend(view.notice.clone());
    if [&view.steps.white, &view.steps.black].iter().any(|steps| steps.contains(&Step::RetryEngine.to_string())) {
        lines.push(language.phrase("terminal-retry"));
    }
    lines.extend(clocks(view, language));
    match (&view.verdict, &view.offer) {
        (Some(verdict), _) => lines.push(verdict_text(verdict, view.result, language)),
        (_, Some(offer)) if !view.players[!Side::from(offer.by)].computer => {
            lines.push(format!("{} {}", offer.text, language.phrase("terminal-answer")));
        }
        (_, Some(_)) => {}
        (None, None) => lines.push(view.status.clone()),
    }
    lines
}

/// White is at the bottom, unless it is the computer.
pub fn board(view: &View, position: &Position, language: Language) -> String {
    diagram(position.board(), if view.players.white.computer { Side::Black } else { Side::White }, language)
}

pub fn clocks(view: &View, language: Language) -> Option<String> {
    let left = view.clock.as_ref()?.left_ms;
    let message = Message::new("terminal-clocks")
        .with("white", &view.players.white.label)
        .with("white-time", clock_face(left.white))
        .with("black", &view.players.black.label)
        .with("black-time", clock_face(left.black));
    Some(language.say(&message))
}

/// The side whose clock is running low.
pub fn short_of_time(view: &View) -> Option<Side> {
    let clock = view.clock.as_ref()?;
    clock.running.map(Side::from).filter(|&side| clock.left_ms[side] < clock.low_ms[side])
}
