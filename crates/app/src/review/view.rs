//! A review, with its sentences, arrows and lines.

use touchmove_coach::motif::{Combination, Pattern};
use touchmove_coach::review::{Judgement, Review};
use touchmove_notation::pgn::{Game, Line};
use touchmove_rules::{Bitboard, Move, Placed, Side, Variant};

use super::annotate::{Sideline, annotated, sidelines};
use super::api::{FirstMoment, ReviewView, ReviewedMove};
use super::audience::{Audience, faults};
use super::practice::advice;
use crate::board::{self, Marks, arrow, squares, tree};
use crate::common::BySide;

/// Of `game`, only the result is used: its own comments and variations would hide the review's.
pub fn view(review: &Review, game: &Game, audience: &Audience) -> ReviewView {
    let start = review.record.start;
    let mut bare = Game::new(start);
    bare.line = Line::from_iter(review.record.moves.iter().copied());
    ReviewView {
        labels: audience.speaker.labels.clone(),
        near: if let [reader] = audience.readers[..] { reader } else { start.turn() }.into(),
        result: game.result().into(),
        chess960: start.variant() == Variant::Chess960,
        accuracy: accuracy(review),
        faults: BySide::each(|side| faults(review, side)),
        chances: chances(review),
        moves: moves(review, audience),
        moments: review.moments(),
        credits: review.credits(),
        practice: BySide::each(|side| review.practice(side).map(|it| advice(&it, audience.speaker.language))),
        nodes: tree(&annotated(bare, review, audience), audience.speaker.language),
    }
}

pub fn first_moment(ply: usize, judged: &Judgement, audience: &Audience) -> FirstMoment {
    let played = board::moves::plies(&judged.before, &[judged.played], audience.speaker.language);
    FirstMoment {
        ply,
        name: board::moves::numbered(&played),
        player: audience.speaker.labels[judged.before.turn()].clone(),
        text: audience.remark(judged),
    }
}

pub fn accuracy(review: &Review) -> BySide<Option<f64>> {
    BySide::each(|side| review.accuracy(side).map(tenths))
}

pub fn chances(review: &Review) -> Vec<f64> {
    review.graph(Side::White).into_iter().map(tenths).collect()
}

pub fn moves(review: &Review, audience: &Audience) -> Vec<ReviewedMove> {
    let uci = |played: &Move| played.uci(review.record.start.variant()).to_string();
    let name = |(sideline, _)| if sideline == Sideline::Sequel { "sequel" } else { "better" };
    let shown = |(ply, judged): (usize, &Judgement)| ReviewedMove {
        played: uci(&judged.played),
        verdict: judged.verdict.map(|verdict| verdict.name().into()),
        reason: judged.reason().map(|reason| reason.name().into()),
        best: uci(&judged.best),
        reply: judged.reply.iter().map(uci).collect(),
        motifs: judged.motifs().into_iter().map(|motif| motif.name().into()).collect(),
        text: audience.comment(review, ply),
        label: audience.label(review, ply),
        drop: tenths(judged.drop()),
        variations: sidelines(review, ply).into_iter().map(name).map(Into::into).collect(),
    };
    review.moves.iter().enumerate().map(shown).collect()
}

fn tenths(value: f64) -> f64 {
    (value * 10.0).round() / 10.0
}

pub fn marks_of_moves(moves: impl IntoIterator<Item = Move>) -> Marks {
    // In Chess960 a king may castle without moving, so the arrow goes to its rook.
    let way = |played: Move| arrow(played.from(), played.castling_rook().map_or(played.to(), |(rook, _)| rook));
    Marks { arrows: moves.into_iter().map(way).collect(), ..Marks::default() }
}

/// The first move of a combination and what it then attacks, for the position in which it begins.
pub fn marks_of_combination(combination: &Combination) -> Marks {
    let first = combination.moves[0];
    let mut marks = marks_of_moves([first]);
    let Some(key) = combination.key().filter(|key| key.ply == 0) else { return marks };
    let (attacker, victims): (Placed, &[Placed]) = match &key.pattern {
        Pattern::Fork { attacker, victims } => (*attacker, victims),
        Pattern::Skewer { attacker, front, victim } => (*attacker, &[*front, *victim]),
        Pattern::Unprotected { attacker, victim }
        | Pattern::CheapAttacker { attacker, victim }
        | Pattern::Pin { attacker, victim }
        | Pattern::PinnedGuard { attacker, victim, .. }
        | Pattern::Discovery { attacker, victim, .. }
        | Pattern::Trap { attacker, victim }
        | Pattern::BackRank { attacker, victim } => (*attacker, &[*victim]),
    };
    let attacks = victims.iter().map(|victim| arrow(attacker.square, victim.square));
    marks.arrows.extend(attacks.filter(|attack| attack.to.0 != first.to()));
    marks.rings = squares(victims.iter().map(|victim| victim.square).collect::<Bitboard>());
    marks
}
