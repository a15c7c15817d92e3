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

/// With lower chances than these the game is lost anyway, and questions would only nag.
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
    // A whole piece or the game, with the very next move.
    let is_gift = |line: &Combination| line.points() > PLAIN && line.moves.len() <= 2;
    let is_plain = |line: &Combination| line.points() >= PLAIN && line.moves.len() <= WITHIN_SIGHT;
    judged.chances_before >= HOPE
        && match &judged.remark {
            // Far ahead, even a queen given away changes the chances little, but a learner would want to know.
            Remark::Allows(loss) => is_gift(loss) || (is_blunder && is_plain(loss)),
            Remark::Misses(win) => is_blunder && is_gift(win),
            Remark::Draws(_) => is_blunder,
            _ => false,
        }
}
