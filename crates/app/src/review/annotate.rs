//! Writes a review into a game, as signs, comments, arrows and variations.

use touchmove_coach::review::{Judgement, Remark, Review, Verdict, fitted};
use touchmove_engine::Score;
use touchmove_notation::pgn::{Command, Game, Line, Nag, Ply};
use touchmove_rules::{Move, Side};

use super::audience::Audience;
use super::view::{marks_of_combination, marks_of_moves};
use crate::board::{Arrow, Marks};

/// So much is shown of a line that wins nothing that could be named.
const PLAIN_LINE: usize = 4;
const SIGNS_OF_MOVES: std::ops::RangeInclusive<u8> = 1..=6;

/// A variation of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sideline {
    /// The move itself, and best play after it.
    Sequel,
    Better,
}

/// What the game has of tags, comments and variations stays.
pub fn annotated(mut game: Game, review: &Review, audience: &Audience) -> Game {
    game.tags.set("Annotator", "Touchmove");
    for (side, tag) in [(Side::White, "WhiteAccuracy"), (Side::Black, "BlackAccuracy")] {
        if let Some(accuracy) = review.accuracy(side) {
            game.tags.set(tag, &format!("{accuracy:.1}"));
        }
    }
    for (index, ply) in game.line.plies.iter_mut().enumerate().take(review.moves.len()) {
        annotate(ply, review, index, audience);
    }
    game
}

fn annotate(ply: &mut Ply, review: &Review, index: usize, audience: &Audience) {
    let judged = &review.moves[index];
    if let Some(sign) = sign(review, index) {
        ply.nags.retain(|nag| !SIGNS_OF_MOVES.contains(&nag.0));
        ply.nags.insert(0, sign);
    }
    let has_evaluation = ply.commands().any(|command| matches!(command, Command::Other { name: "eval", .. }));
    let mut parts: Vec<_> = evaluation(review, index).filter(|_| !has_evaluation).into_iter().collect();
    let text = audience.comment(review, index);
    // A game that is reviewed twice gets nothing twice.
    if is_notable(review, index) && !ply.text().contains(&text) {
        parts.extend(drawings(judged).chain([text]));
        ply.variations.extend(sidelines(review, index).into_iter().map(|(_, moves)| Line::from_iter(moves)));
    }
    ply.comments.extend(Some(parts.join(" ")).filter(|comment| !comment.is_empty()));
}

pub fn sign(review: &Review, ply: usize) -> Option<Nag> {
    match review.moves[ply].verdict {
        Some(Verdict::Inaccuracy) => Some(Nag::DUBIOUS),
        Some(Verdict::Mistake) => Some(Nag::MISTAKE),
        Some(Verdict::Blunder) => Some(Nag::BLUNDER),
        None => (review.earns_credit(ply) && !review.moves[ply].reply.is_empty()).then_some(Nag::GOOD),
    }
}

fn is_notable(review: &Review, ply: usize) -> bool {
    review.moves[ply].remark.is_fault() || review.earns_credit(ply)
}

/// Each begins in the position before the move.
pub fn sidelines(review: &Review, ply: usize) -> Vec<(Sideline, Vec<Move>)> {
    let judged = &review.moves[ply];
    let plain = |line: &[Move]| line[..line.len().min(PLAIN_LINE)].to_vec();
    let (sequel, better) = match &judged.remark {
        _ if !is_notable(review, ply) => Default::default(),
        Remark::Allows(loss) => ([&[judged.played], &loss.moves[..]].concat(), plain(&judged.best_line)),
        Remark::Misses(win) => (Vec::new(), win.moves.clone()),
        Remark::Draws(_) => (Vec::new(), plain(&judged.best_line)),
        Remark::Worsens => (plain(&judged.played_line()), plain(&judged.best_line)),
        Remark::Wins(win) => (win.moves.clone(), Vec::new()),
        _ => Default::default(),
    };
    let sequel = (sequel.len() > 1).then_some((Sideline::Sequel, sequel));
    sequel.into_iter().chain((!better.is_empty()).then_some((Sideline::Better, better))).collect()
}

/// From White's side, as other programs read it. A game that is over has none.
fn evaluation(review: &Review, ply: usize) -> Option<String> {
    let after = Some(&review.findings[ply + 1]).filter(|finding| !finding.line.is_empty())?;
    let sign = -i32::from(review.moves[ply].before.turn().forward());
    Some(match after.score {
        Score::Mate(moves) => format!("[%eval #{}]", sign * moves),
        Score::Centipawns(ours) => format!("[%eval {:.2}]", fitted(sign * ours) / 100.0),
    })
}

/// Red for what the other side does, and green for what the mover does or should have done.
fn drawings(judged: &Judgement) -> impl Iterator<Item = String> {
    let of_move = |played: Option<&Move>| marks_of_moves(played.copied());
    let (red, green) = match &judged.remark {
        Remark::Allows(loss) => (marks_of_combination(loss), of_move(Some(&judged.best))),
        Remark::Worsens => (of_move(judged.reply.first()), of_move(Some(&judged.best))),
        Remark::Misses(_) | Remark::Draws(_) => (Marks::default(), of_move(Some(&judged.best))),
        Remark::Wins(win) => (Marks::default(), marks_of_combination(win)),
        _ => Default::default(),
    };
    let mut arrows = Vec::new();
    let mut rings = Vec::new();
    for (colour, marks) in [('R', red), ('G', green)] {
        arrows.extend(marks.arrows.iter().map(|Arrow { from, to }| format!("{colour}{}{}", from.0, to.0)));
        rings.extend(marks.rings.iter().map(|square| format!("{colour}{}", square.0)));
    }
    let commands = [("csl", rings), ("cal", arrows)].into_iter().filter(|(_, shapes)| !shapes.is_empty());
    commands.map(|(name, shapes)| format!("[%{name} {}]", shapes.join(",")))
}
