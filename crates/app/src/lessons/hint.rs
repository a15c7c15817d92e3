//! Hints in three steps: the idea, where to look, and the answer.

use touchmove_coach::lesson::{Run, Step, TooHard};
use touchmove_rules::Bitboard;

use super::api::LessonHint;
use super::scene::{rings, way};
use crate::board::ground::written;
use crate::board::{Marks, squares};
use crate::words::{Language, Message, lessons};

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
