//! A player's own mistakes as puzzles, and when they come back.

use touchmove_engine::Score;
use touchmove_rules::{Move, Side};

use super::Puzzle;
use crate::review::{Analyst, Judgement, Record, Remark, Review, Verdict};

/// Enough to see what a learner can be asked to see. A best move that it misses is too deep for a puzzle.
const GLANCE_NODES: u64 = 2_500;
const CHECK_NODES: u64 = 80_000;
/// Of one side in one game: so many are searched, and so many are kept.
const MOST_CHECKED: usize = 8;
const MOST_KEPT: usize = 3;
/// Under the few-pieces rule, a position with so few pieces is not the same puzzle as in ordinary chess.
const FEW_PIECES: usize = 7;
/// After each time in a row that a mistake is put right without help, it stays away for so many days.
const DAYS_AWAY: [u8; 4] = [1, 3, 7, 21];

/// A position of a game in which one move was clearly best, and another was played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// The number of moves before it.
    pub ply: usize,
    /// The move of the game.
    pub played: Move,
    /// The position, and what should have been played.
    pub puzzle: Puzzle,
}

/// A rough review in a fraction of a second. It is good enough to tell [`mistakes`] where to look.
pub fn glance_over(record: &Record) -> Option<Review> {
    let mut analyst = Analyst::new(record.few_pieces_draw);
    let positions = record.positions();
    let look = |ply: usize| analyst.look(&positions[ply], &positions[..ply], GLANCE_NODES);
    Review::from_findings(record, (0..positions.len()).map(look).collect())
}

/// The worst mistakes of a side that make fair puzzles, in the order of the game. Each is checked by a search.
pub fn mistakes(review: &Review, side: Side) -> Vec<Mistake> {
    let is_ordinary =
        |judged: &Judgement| !review.record.few_pieces_draw || judged.before.board().occupied().len() > FEW_PIECES;
    let mut suspects: Vec<usize> = (1..review.moves.len())
        .filter(|&ply| review.moves[ply].before.turn() == side)
        .filter(|&ply| is_suspect(&review.moves[ply]) && is_ordinary(&review.moves[ply]))
        .collect();
    suspects.sort_by(|&one, &other| review.moves[other].drop().total_cmp(&review.moves[one].drop()));
    let mut analyst = Analyst::new(false);
    let mut kept = Vec::<Mistake>::new();
    for ply in suspects.into_iter().take(MOST_CHECKED) {
        // A piece may hang for several moves, and is worth one puzzle.
        let is_known = kept.iter().any(|known| known.puzzle.solution[0] == review.moves[ply].best);
        if !is_known && kept.len() < MOST_KEPT {
            kept.extend(check(&mut analyst, review, ply));
        }
    }
    kept.sort_by_key(|mistake| mistake.ply);
    kept
}

/// A short mate that was missed counts even in a game that stayed won.
fn is_suspect(judged: &Judgement) -> bool {
    judged.verdict >= Some(Verdict::Mistake) || matches!(judged.remark, Remark::Misses(_))
}

fn check(analyst: &mut Analyst, review: &Review, ply: usize) -> Option<Mistake> {
    let Judgement { before, played: lead_in, .. } = &review.moves[ply - 1];
    let judged = &review.moves[ply];
    let seen = analyst.look(&judged.before, &[], GLANCE_NODES);
    let one_move = Puzzle::of_one_move(analyst, before, *lead_in, CHECK_NODES)?;
    let best = one_move.solution[0];
    let is_fair = seen.line.first() == Some(&best) || seen.score == Score::Mate(1);
    if !is_fair || best == judged.played || judged.after().is_checkmate() {
        return None;
    }
    let is_whole = one_move.combination().is_some();
    let whole = if is_whole { None } else { Puzzle::winning(analyst, before, *lead_in, CHECK_NODES) };
    Some(Mistake { ply, played: judged.played, puzzle: whole.unwrap_or(one_move) })
}

/// For how many days a mistake stays away once it has been solved without help `streak` times in a row. Zero is
/// later on the same day, and `None` is for good.
pub fn days_until_return(streak: u8) -> Option<u8> {
    streak.checked_sub(1).map_or(Some(0), |index| DAYS_AWAY.get(usize::from(index)).copied())
}
