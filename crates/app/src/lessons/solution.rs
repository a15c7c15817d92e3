//! Hints in three steps (the idea, where to look, the answer), and an exercise's whole solution.

use touchmove_coach::lesson::{Exercise, Goal, Ground, Run, Solution, Step, Text, TooHard};
use touchmove_rules::{Attempt, Bitboard};

use super::api::{LessonHint, LessonSolution};
use super::reaction::explained;
use super::view::{joined, rings, way};
use crate::board::ground::written;
use crate::board::{Marks, arrow, squares};
use crate::words::{Language, Message, lessons};

/// More arrows than this make a tangle.
const MOST_ARROWS: usize = 5;

pub fn solution(exercise: &Exercise, solution: &Solution, language: Language) -> LessonSolution {
    let pointed =
        solution.steps.iter().filter_map(|step| if let Step::Square(square) = *step { Some(square) } else { None });
    let (text, marks) = match (&exercise.goal, solution.steps.as_slice()) {
        (_, &[Step::Answer(index)]) => {
            let (why, marks) = explained(exercise, index, language);
            let answer = lessons::answer(exercise.answers()[index].0, language);
            let done = exercise.done.as_ref().map(|done| lessons::own(done, language));
            (joined([Some(format!("{answer}.")), Some(why), done]), marks)
        }
        (Goal::SetUp(pieces), _) => {
            let places = pieces
                .iter()
                .zip(pointed.clone())
                .map(|(piece, square)| language.say(&Message::new("lesson-piece-on").piece("piece", piece.on(square))));
            (places.collect::<Vec<_>>().join(", "), Marks::default())
        }
        (Goal::AnySquare(any), _) => (listed(any.into_iter().map(|square| square.to_string())), dots(*any)),
        (Goal::Squares(_) | Goal::Reach(_), _) => {
            (listed(pointed.clone().map(|square| square.to_string())), dots(pointed.collect()))
        }
        _ => moves(exercise, solution, language),
    };
    let steps = solution.steps.iter().map(ToString::to_string).collect();
    let on_paper = match &exercise.goal {
        Goal::SetUp(_) => Some(language.phrase("lesson-on-paper-set-up")),
        Goal::Line(lines) if !lines.ideas.is_empty() => Some(ideas_with_replies(&lines.ideas, solution, language)),
        Goal::PlayOut | Goal::Ending(_) | Goal::Line(_) | Goal::Race => Some(language.phrase("lesson-on-paper-game")),
        _ => None,
    };
    let task = joined([Some(lessons::task(exercise, language)), on_paper]);
    let to_read = matches!(exercise.goal, Goal::Read(_)).then(|| numbered(&solution.played, language));
    LessonSolution { steps, task, to_read, text, fen: shown_board(exercise, solution).to_string(), marks }
}

/// On paper nobody answers, so the other side's moves stand between the learner's tasks.
fn ideas_with_replies(ideas: &[Text], solution: &Solution, language: Language) -> String {
    let step = |(index, idea): (usize, &Text)| {
        let reply = solution
            .played
            .get(2 * index + 1)
            .map(|(before, reply)| format!("(…{})", written(before, *reply, language)));
        [Some(format!("{}.\u{a0}{}", index + 1, lessons::own(idea, language))), reply]
    };
    joined(ideas.iter().enumerate().flat_map(step))
}

/// Pieces that were to be set up are shown in their places.
fn shown_board(exercise: &Exercise, solution: &Solution) -> Ground {
    let mut run = Run::new(exercise);
    let is_set_up =
        matches!(exercise.goal, Goal::SetUp(_)) && solution.steps.iter().all(|&step| run.take(step).is_ok());
    if is_set_up { *run.now() } else { exercise.start }
}

fn listed(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}

fn dots(on: Bitboard) -> Marks {
    Marks { dots: squares(on), ..Marks::default() }
}

fn moves(exercise: &Exercise, solution: &Solution, language: Language) -> (String, Marks) {
    let others = solution.others.iter().map(|&other| written(&exercise.start, other, language));
    let also = (others.len() > 0).then(|| language.say(&Message::new("lesson-also-right").list("moves", others)));
    let own = solution.steps.iter().filter_map(|step| if let Step::Move(legal) = *step { Some(legal) } else { None });
    let shown = own.take(if solution.steps.len() > MOST_ARROWS { 1 } else { MOST_ARROWS });
    let marks = Marks { arrows: shown.map(|legal| arrow(legal.from, legal.to)).collect(), ..Marks::default() };
    (joined([Some(numbered(&solution.played, language)), also]), marks)
}

/// The learner's moves are counted from 1.
fn numbered(played: &[(Ground, Attempt)], language: Language) -> String {
    let mut number = 0;
    joined(played.iter().map(|(before, legal)| {
        let is_counted = before.turn() == played[0].0.turn() && played.len() > 1;
        number += usize::from(is_counted);
        let text = written(before, *legal, language);
        Some(if is_counted { format!("{number}.\u{a0}{text}") } else { text })
    }))
}

/// `level` is 1 to 3.
pub fn hint(run: &Run, level: u32, language: Language) -> Result<LessonHint, TooHard> {
    let exercise = run.exercise();
    let gives_away = level > 2;
    if level <= 1 {
        return Ok(LessonHint { text: lessons::idea(exercise, language), marks: Marks::default() });
    }
    let (message, marks) = match run.advice()? {
        Some(Step::Move(best)) => {
            let mover = run.now().board().placed(best.from.into()).next();
            let about = |message| mover.into_iter().fold(message, |message: Message, it| message.piece("mover", it));
            if gives_away {
                let message = Message::new("lesson-hint-move").with("move", written(run.now(), best, language));
                let promotion = best.promotion.map_or("none", |role| role.name());
                (about(message).with("to", best.to).with("role", promotion), way(best))
            } else {
                (about(Message::new("lesson-hint-piece")), rings(best.from.into()))
            }
        }
        Some(Step::Square(square)) if gives_away => {
            (Message::new("lesson-hint-square").with("square", square), rings(square.into()))
        }
        Some(Step::Square(square)) => (
            Message::new("lesson-hint-file").with("file", square.file()),
            Marks { dots: squares(Bitboard::file(square.file())), ..Marks::default() },
        ),
        Some(Step::Answer(right)) => {
            let answers = exercise.answers();
            let ruled_out = answers.iter().rev().find(|(_, is_right)| !is_right && !gives_away);
            let (message, answer) = match ruled_out {
                Some(&(wrong, _)) => (Message::new("lesson-hint-not"), wrong),
                None => (Message::new("lesson-hint-answer"), answers[right].0),
            };
            (message.with("answer", lessons::answer(answer, language)), Marks::default())
        }
        None => (Message::new("lesson-start-again"), Marks::default()),
    };
    Ok(LessonHint { text: language.say(&message), marks })
}
