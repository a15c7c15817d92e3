//! "Are you sure?"

use touchmove_arbiter::Game;
use touchmove_rules::Move;

use super::{
    Sight,
    sight::{CAREFUL_NODES, QUICK_NODES},
};
use crate::{
    motif::Combination,
    review::{Judgement, Remark, Verdict},
};

/// With lower chances than these only a gift is worth a question. More would nag.
const HOPE: f64 = 10.0;
/// A smaller loss is no reason to interrupt, in pawns,
const PLAIN: i32 = 2;
/// and neither is one that takes more plies than this: a child would not see it.
const WITHIN_SIGHT: usize = 4;

/// The judgement of a legal move, if it is a blunder with a reason that can be shown: it loses material, allows mate,
/// misses either, or throws a win away for a draw. A quick search clears most moves, and a longer one decides the rest.
pub fn blunder(game: &Game, intended: Move) -> Option<Judgement> {
    let mut sight = Sight::new(game);
    let mut judge = |nodes| {
        let ahead = sight.look(nodes);
        if ahead.line.first().is_none_or(|&best| best == intended) {
            return None;
        }
        let behind = sight.look_after(intended, nodes);
        Some(Judgement::new(sight.earlier(), sight.position(), intended, &ahead, &behind)).filter(is_worth_a_question)
    };
    judge(QUICK_NODES).and_then(|_| judge(CAREFUL_NODES))
}

fn is_worth_a_question(judged: &Judgement) -> bool {
    let is_blunder = judged.verdict == Some(Verdict::Blunder);
    let is_grave = is_blunder && judged.chances_before >= HOPE;
    let is_plain = |line: &Combination| line.points() >= PLAIN && line.moves.len() <= WITHIN_SIGHT;
    // Far ahead or far behind, even a queen given away changes the chances little, but a learner would want to know.
    let gives_away = judged.loss.as_ref().is_some_and(is_gift);
    match &judged.remark {
        Remark::Allows(loss) => gives_away || (is_grave && is_plain(loss)),
        Remark::Misses(win) => gives_away || (is_grave && is_gift(win)),
        Remark::Draws(_) => is_grave,
        _ => false,
    }
}

/// A piece or the game, with the very next move.
fn is_gift(line: &Combination) -> bool {
    line.points() >= PLAIN && (line.moves.len() <= 2 || line.catches_piece())
}
