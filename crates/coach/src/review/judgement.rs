//! One move, judged by the findings before and after it.

use touchmove_engine::Score;
use touchmove_rules::{Move, Position};

use super::{
    Draw, Finding, Remark, Verdict, chances,
    remark::{self, Evidence},
    scale::move_accuracy,
};
use crate::motif::{Combination, Motif};

/// All that is known about one move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Judgement {
    /// The position in which the move was played.
    pub before: Position,
    /// The move.
    pub played: Move,
    /// The mover's winning chances with the best move, from 0 to 100.
    pub chances_before: f64,
    /// The mover's winning chances after this one.
    pub chances_after: f64,
    /// `None` for a move that is good enough. It follows the [`drop`](Self::drop), but is never milder than the remark.
    pub verdict: Option<Verdict>,
    /// The best move, which may be the one played.
    pub best: Move,
    /// Best play from `before`, beginning with `best`.
    pub best_line: Vec<Move>,
    /// Whether every move but `best` is known to be much worse.
    pub is_clearly_best: bool,
    /// Best play after the move.
    pub reply: Vec<Move>,
    /// What the other side wins by that reply, whatever the verdict.
    pub punishment: Option<Combination>,
    /// What the move loses against every defence, and the best move does not.
    pub loss: Option<Combination>,
    /// How many more times in a row the mover misses a checkmate, or allows one, as with this move. Only a
    /// [`Review`](super::Review) knows that.
    pub repeats: usize,
    /// What is most worth saying.
    pub remark: Remark,
}

impl Judgement {
    /// `earlier` holds the game's positions before `before`. The findings are for the positions on either side of
    /// the move.
    pub fn new(earlier: &[Position], before: &Position, played: Move, ahead: &Finding, behind: &Finding) -> Self {
        let after = before.play_unchecked(played);
        // A draw that the other side may claim counts only if that side has nothing better.
        let draw = Draw::in_position(&after, earlier).filter(|_| behind.score <= Score::Centipawns(0));
        let outcome = if draw.is_some() { Score::Centipawns(0) } else { behind.score };
        // Of several moves that give checkmate, none is better than the one that was played.
        let best_line = if ahead.line.is_empty() || after.is_checkmate() { vec![played] } else { ahead.line.clone() };
        let mut judgement = Self {
            before: *before,
            played,
            chances_before: chances(ahead.score),
            chances_after: 100.0 - chances(outcome),
            verdict: None,
            best: best_line[0],
            best_line,
            is_clearly_best: ahead.is_clearly_best(),
            reply: behind.line.clone(),
            punishment: Combination::find(&after, &behind.line, Some(before)),
            loss: None,
            repeats: 0,
            remark: Remark::Fine,
        };
        judgement.verdict = Verdict::of(judgement.drop());
        let evidence = Evidence { previous: earlier.last(), best_score: ahead.score, reply_score: outcome, draw };
        judgement.loss = remark::loss(&judgement, &evidence);
        judgement.remark = remark::choose(&judgement, &evidence);
        judgement.verdict = judgement.verdict.max(judgement.remark.least_verdict(judgement.verdict));
        judgement
    }

    /// The position after the move.
    pub fn after(&self) -> Position {
        self.before.play_unchecked(self.played)
    }

    /// How many points of winning chances the move gives away. The best move gives away none, even if the search
    /// after it sees further.
    pub fn drop(&self) -> f64 {
        if self.played == self.best { 0.0 } else { (self.chances_before - self.chances_after).max(0.0) }
    }

    /// From 0 to 100.
    pub fn accuracy(&self) -> f64 {
        move_accuracy(self.drop())
    }

    /// What wins in the reply.
    pub fn motifs(&self) -> Vec<Motif> {
        self.punishment.as_ref().map(Combination::motifs).unwrap_or_default()
    }

    /// The move and best play after it.
    pub fn played_line(&self) -> Vec<Move> {
        [&[self.played], &self.reply[..]].concat()
    }
}
