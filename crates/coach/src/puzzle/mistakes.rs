//! A player's own mistakes as exercises, and when they come back.

use touchmove_engine::Score;
use touchmove_rules::{Move, Role, Side};

use super::{Habit, Puzzle};
use crate::motif::{Combination, Course, worth};
use crate::review::{Analyst, Judgement, Record, Remark, Review, Verdict};

/// Enough to see what a learner can be asked to see. A best move that it misses is too deep to be the only answer.
const GLANCE_NODES: u64 = 2_500;
/// What a glance takes for a fault is looked at again with this many.
const SECOND_LOOK_NODES: u64 = 30_000;
const CHECK_NODES: u64 = 60_000;
/// Of one side in one game: so many faults get a second look,
const MOST_CHECKED: usize = 10;
/// and beside the deciding moments, others become exercises until there are so many.
const MOST_KEPT: usize = 3;
/// Under the few-pieces rule, a position with so few pieces is not the same puzzle as in ordinary chess.
const FEW_PIECES: usize = 7;
/// After each time in a row that a mistake is put right without help, it stays away for so many days.
const DAYS_AWAY: [u8; 4] = [1, 3, 7, 21];

/// A position of a game in which a bad move was played, for a reason that can be shown on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// The number of moves before it.
    pub ply: usize,
    /// The move of the game.
    pub played: Move,
    /// The position, and what should have been played.
    pub puzzle: Puzzle,
    /// `None` if only the puzzle's solution counts.
    pub open: Option<OpenTask>,
}

/// What is asked for where no one move is best. Any good move counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenTask {
    /// The move of the game gave something away.
    Safe,
    /// The move of the game missed a win.
    Strong,
}

/// The faults of one side in a game.
#[derive(Clone, Debug)]
pub struct Faults {
    review: Review,
    /// The deciding moments first, and then the worst.
    plies: Vec<usize>,
    deciding: usize,
}

impl Faults {
    /// Those of a full review.
    pub fn in_review(review: Review, side: Side) -> Self {
        let suspects = suspects(&review, side);
        Self::among(review, suspects)
    }

    /// Looks through a game in a second or so: briefly at each position, and closely where the side seems to err.
    pub fn search(record: &Record, side: Side) -> Option<Self> {
        let mut analyst = Analyst::new(record.few_pieces_draw);
        let positions = record.positions();
        let mut look = |ply: usize, nodes| analyst.look(&positions[ply], &positions[..ply], nodes);
        let rough = Review::from_findings(record, (0..positions.len()).map(|ply| look(ply, GLANCE_NODES)).collect())?;
        let mut checked = suspects(&rough, side);
        checked.truncate(MOST_CHECKED);
        let mut findings = rough.findings;
        for ply in checked.iter().flat_map(|&ply| [ply, ply + 1]) {
            findings[ply] = look(ply, SECOND_LOOK_NODES);
        }
        let review = Review::from_findings(record, findings)?;
        let mut confirmed = suspects(&review, side);
        confirmed.retain(|ply| checked.contains(ply));
        Some(Self::among(review, confirmed))
    }

    fn among(review: Review, mut plies: Vec<usize>) -> Self {
        let moments = review.moments();
        plies.sort_by_key(|ply| !moments.contains(ply));
        let deciding = plies.iter().filter(|ply| moments.contains(ply)).count();
        Self { review, plies, deciding }
    }

    /// Each habit that shows in the game, with the ply and the judgement of its worst case.
    pub fn habits(&self) -> Vec<(Habit, usize, &Judgement)> {
        let all = || self.plies.iter().map(|&ply| (ply, &self.review.moves[ply]));
        let worst = |&habit: &Habit| {
            let (ply, judged) = all().find(|(_, judged)| Habit::of(judged) == Some(habit))?;
            Some((habit, ply, judged))
        };
        Habit::ALL.iter().filter_map(worst).collect()
    }

    /// The exercises, in the order of the game. Each is made by a search.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let mut analyst = Analyst::new(false);
        let mut kept = Vec::<Mistake>::new();
        for (place, &ply) in self.plies.iter().enumerate() {
            let judged = &self.review.moves[ply];
            let is_ordinary =
                !self.review.record.few_pieces_draw || judged.before.board().occupied().len() > FEW_PIECES;
            // A piece may hang for several moves, and is worth one exercise.
            let is_known = kept.iter().any(|known| point(&self.review.moves[known.ply]) == point(judged));
            let is_wanted = place < self.deciding || (kept.len() < MOST_KEPT && is_grave(judged) && !is_known);
            if is_ordinary && is_wanted {
                kept.push(exercise(&mut analyst, &self.review, ply));
            }
        }
        kept.sort_by_key(|mistake| mistake.ply);
        kept
    }
}

/// The side's moves that have a reason, the worst first.
fn suspects(review: &Review, side: Side) -> Vec<usize> {
    let has_reason = |judged: &Judgement| judged.before.turn() == side && judged.reason().is_some();
    let mut plies: Vec<_> = (0..review.moves.len()).filter(|&ply| has_reason(&review.moves[ply])).collect();
    plies.sort_by(|&one, &other| review.moves[other].drop().total_cmp(&review.moves[one].drop()));
    plies
}

/// A piece or a short mate counts even in a game that was decided, where no move gets a verdict.
fn is_grave(judged: &Judgement) -> bool {
    judged.verdict != Some(Verdict::Inaccuracy)
}

/// The move that was overlooked.
fn point(judged: &Judgement) -> Option<Move> {
    if matches!(judged.remark, Remark::Misses(_)) { Some(judged.best) } else { judged.reply.first().copied() }
}

fn exercise(analyst: &mut Analyst, review: &Review, ply: usize) -> Mistake {
    let judged = &review.moves[ply];
    let previous = ply.checked_sub(1).map(|last| &review.moves[last]);
    let before = previous.map_or(judged.before, |previous| previous.before);
    let open = Puzzle::of_first_move(&before, previous.map(|previous| previous.played), judged.best, &judged.best_line);
    let seen = analyst.look(&judged.before, &[], GLANCE_NODES);
    let is_fair = |only: &Puzzle| {
        let best = only.solution[0];
        best != judged.played && (seen.line.first() == Some(&best) || seen.score == Score::Mate(1))
    };
    let only = open.with_only_move(analyst, CHECK_NODES).filter(is_fair);
    let is_about_strength = matches!(judged.remark, Remark::Misses(_)) || loses_a_piece_anyway(judged);
    let task = if is_about_strength { OpenTask::Strong } else { OpenTask::Safe };
    let task = only.is_none().then_some(task);
    Mistake { ply, played: judged.played, puzzle: only.unwrap_or(open), open: task }
}

/// Then no move may be called safe.
fn loses_a_piece_anyway(judged: &Judgement) -> bool {
    let after_best = judged.before.play_unchecked(judged.best);
    let answer = judged.best_line.get(1..).unwrap_or_default();
    let lost = Combination::find(&after_best, answer, Some(&judged.before));
    // A piece that is won back many moves later was not kept safe either.
    let course = Course::new(&judged.before, &judged.best_line, None);
    let is_piece_down = |plies| course.gain(plies).max(course.gain(plies + 1)) <= -worth(Role::Knight);
    lost.is_some_and(|lost| lost.catches_piece()) || [2, 4].into_iter().any(is_piece_down)
}

/// For how many days a mistake stays away once it has been solved without help `streak` times in a row. Zero is
/// later on the same day, and `None` is for good.
pub fn days_until_return(streak: u8) -> Option<u8> {
    streak.checked_sub(1).map_or(Some(0), |index| DAYS_AWAY.get(usize::from(index)).copied())
}
