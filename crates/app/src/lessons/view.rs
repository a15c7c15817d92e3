//! Lessons as screens and worksheets show them.

use touchmove_coach::lesson::{Exercise, Goal, Quiz, Run};
use touchmove_rules::Side;

use super::api::{LessonChapter, LessonExercise, LessonInput, LessonStage, StageCard};
use super::path::{BUILT_IN, Lesson};
use super::scene;
use super::stars::Stars;
use crate::words::{Language, lessons};

/// `own` are the teacher's lessons.
pub fn chapters(own: &[Lesson], stars: &Stars, language: Language) -> Vec<LessonChapter> {
    let built_in = BUILT_IN.iter().map(|chapter| (chapter.title, chapter.lessons.as_slice()));
    let chapters = built_in.chain([("lesson-chapter-own", own)]).filter(|(_, lessons)| !lessons.is_empty());
    let chapter = |(title, lessons): (_, &[Lesson])| LessonChapter {
        title: language.phrase(title),
        stages: lessons.iter().map(|lesson| card(lesson, stars, language)).collect(),
    };
    chapters.map(chapter).collect()
}

fn card(Lesson { id, stage }: &Lesson, stars: &Stars, language: Language) -> StageCard {
    StageCard {
        id: id.clone(),
        title: lessons::own(&stage.title, language),
        picture: stage.picture.clone(),
        earned: stars.in_stage(id, stage.exercises.len()),
    }
}

pub fn stage(lesson: &Lesson, next: Option<&Lesson>, stars: &Stars, language: Language) -> LessonStage {
    LessonStage {
        card: card(lesson, stars, language),
        intro: lesson.stage.intro.as_ref().map(|intro| lessons::own(intro, language)),
        rule: lesson.stage.rule.clone(),
        exercises: lesson.stage.exercises.iter().map(|one| exercise(one, language)).collect(),
        next: next.map(|next| card(next, stars, language)),
    }
}

fn exercise(exercise: &Exercise, language: Language) -> LessonExercise {
    let run = Run::new(exercise);
    LessonExercise {
        task: lessons::task(exercise, language),
        input: input(&exercise.goal),
        near: near(exercise).into(),
        answers: exercise.answers().iter().map(|&(answer, _)| lessons::answer(answer, language)).collect(),
        fewest: exercise.moves,
        before: exercise.before.last().map(|(ground, _)| ground.to_string()),
        spoken: scene::described(&run, language),
        start: scene::scene(&run, language),
    }
}

/// Whoever only looks on sees the board as in a book.
fn near(exercise: &Exercise) -> Side {
    match exercise.goal {
        Goal::Quiz(Quiz::Own(_) | Quiz::NameIt | Quiz::IsDraw) => Side::White,
        _ => exercise.start.turn(),
    }
}

pub fn input(goal: &Goal) -> LessonInput {
    match goal {
        Goal::Squares(_) | Goal::AnySquare(_) | Goal::Reach(_) | Goal::SetUp(_) => LessonInput::Square,
        Goal::Quiz(_) => LessonInput::Answer,
        Goal::Write(_) => LessonInput::Writing,
        _ => LessonInput::Move,
    }
}

/// Sentences, one after the other.
pub fn joined(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    sentences.into_iter().flatten().filter(|sentence| !sentence.is_empty()).collect::<Vec<_>>().join(" ")
}
