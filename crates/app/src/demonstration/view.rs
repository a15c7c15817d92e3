//! What the wall and a tablet show.

use std::cmp::Reverse;

use touchmove_coach::lesson::Ground;
use touchmove_rules::{Attempt, Side};

use super::Classroom;
use super::api::{ClassAnswer, DemonstrationView, PieceReach, Presenter};
use super::moving::{either_side, reach};
use super::slide::Stroke;
use crate::board::ground::{legal_moves, written};
use crate::board::{Shape, arrow, moves, squares};
use crate::request::Visitor;
use crate::words::Language;

pub fn view(classroom: &Classroom, visitor: &Visitor) -> Option<DemonstrationView> {
    let show = Some(&classroom.show).filter(|show| show.is_on_tablets || visitor.is_host)?;
    let language = visitor.language;
    let slide = show.slide();
    let ground = slide.ground();
    let is_asking = show.open_question().is_some();
    let movers = if visitor.is_host { 2 } else { usize::from(is_asking) };
    let my_answer = classroom.answers.get(&visitor.device).filter(|_| is_asking);
    let shape = |Stroke { colour, from, to }| Shape { colour: colour.into(), from, to };
    Some(DemonstrationView {
        title: show.title.said_in(language),
        headline: slide.headline.said_in(language),
        text: slide.text.said_in(language),
        fen: slide.fen.clone(),
        chess960: slide.chess960,
        turn: ground.turn().into(),
        near: if slide.is_seen_by_black == show.is_flipped { Side::White } else { Side::Black }.into(),
        last: slide.last_move().map(|last| arrow(last.from, last.to)),
        checked: ground.position().and_then(moves::checked),
        shapes: slide.strokes.iter().cloned().map(shape).collect(),
        stars: slide.stars.clone(),
        reach: show.reach.map(|from| PieceReach { from, squares: squares(reach(ground, from.0)) }),
        legal: either_side(ground).take(movers).flat_map(|ground| legal_moves(&ground, language)).collect(),
        is_asking,
        my_answer: my_answer.map(|&answer| class_answer(&ground, answer, 1, language)),
        presenter: visitor.is_host.then(|| presenter(classroom, &ground, language)),
    })
}

fn presenter(classroom: &Classroom, ground: &Ground, language: Language) -> Presenter {
    let show = &classroom.show;
    let question = show.open_question();
    Presenter {
        version: classroom.version,
        can_go_back: show.can_go_back(),
        can_go_on: show.can_go_on(),
        is_on_tablets: show.is_on_tablets,
        tablets: classroom.followers,
        answered: question.map_or(0, |_| classroom.answers.len()),
        answers: question.filter(|question| question.is_revealed).map(|_| tally(classroom, ground, language)),
    }
}

/// Equal counts keep the order of the moves, which tells nothing about who gave them.
fn tally(classroom: &Classroom, ground: &Ground, language: Language) -> Vec<ClassAnswer> {
    let counted = |legal: Attempt| {
        let count = classroom.answers.values().filter(|&&answer| answer == legal).count();
        (count > 0).then(|| class_answer(ground, legal, count, language))
    };
    let mut answers: Vec<_> = ground.moves().into_iter().filter_map(counted).collect();
    answers.sort_by_key(|answer| Reverse(answer.count));
    answers
}

fn class_answer(ground: &Ground, legal: Attempt, count: usize, language: Language) -> ClassAnswer {
    ClassAnswer { written: written(ground, legal, language), way: arrow(legal.from, legal.to), count }
}
