//! Files of FENs or EPD lines. Each line is a game without moves.

use touchmove_rules::Variant;

use super::{
    Notes, heading, prose, space, start,
    tokens::{Token, Tokens},
};
use crate::{
    FenRepair,
    pgn::{Entry, FaultKind, Keep, Tags, WarningKind},
};

/// The line at `at`, if it is a position that no moves or tags of its own follow.
pub fn line(text: &str, at: usize) -> Option<&str> {
    if !heading::begins_position(text, at) {
        return None;
    }
    let end = space::line_end(text, at);
    let next = space::skip(text, end);
    let has_own = match prose::upcoming(Tokens { text, at: next })[..] {
        _ if heading::begins_position(text, next) => false,
        [Token::Number(_), Token::Word(word), ..] | [Token::Word(word), ..] if prose::looks_like_move(word) => true,
        [Token::Result(_), ..] => true,
        _ => heading::below(text, at).is_some_and(|below| below.goes_on(text, &Tags::from_iter([("FEN", "")]))),
    };
    (!has_own).then(|| &text[at..end])
}

/// EPD's operations become a comment, and its `id` names the game.
pub fn read(line: &str, at: usize, keep: Keep, entry: &mut Entry, notes: &mut Notes) -> Result<(), FaultKind> {
    let pasted = start::position(line, Variant::Standard, at, notes).map_err(FaultKind::Fen)?;
    for repair in pasted.repairs {
        if !matches!(repair, FenRepair::CountersAssumed | FenRepair::ExtraTextDropped) {
            notes.add(at, WarningKind::Fen(repair));
        }
    }
    if let Some(id) = pasted.extra_text.split(';').find_map(|operation| operation.trim().strip_prefix("id ")) {
        entry.game.tags.set("Event", id.trim().trim_matches('"'));
    }
    entry.game.tags.set("FEN", &pasted.position.to_string());
    if keep == Keep::Everything {
        entry.game.line.comment_unless_empty(&pasted.extra_text);
    }
    entry.game.start = pasted.position;
    entry.end = pasted.position;
    Ok(())
}
