//! Lessons as screens and worksheets show them, for the eye and for the ear.

use touchmove_coach::lesson::{Answer, Exercise, Goal, Ground, Quiz, Run};
use touchmove_rules::{Attempt, Bitboard, Role, Side};

use super::api::{
    DiplomaCard, LessonChapter, LessonExercise, LessonFrame, LessonInput, LessonScene, LessonStage, StageCard,
};
use super::identity::exercise_keys;
use super::path::{BUILT_IN, COORDINATES_STAGE, Lesson, built_in};
use super::signs;
use super::stars::Stars;
use crate::board::ground::{legal_moves, spoken, written};
use crate::board::{Marks, arrow, moves, squares};
use crate::words::{Language, Message, lessons};

const OWN_CHAPTER: &str = "lesson-chapter-own";

/// `own` are the teacher's lessons.
pub fn chapters(own: &[Lesson], stars: &Stars, language: Language) -> Vec<LessonChapter> {
    let given = BUILT_IN.iter().map(|chapter| (chapter.title, chapter.lessons.as_slice()));
    let chapters = given.chain([(OWN_CHAPTER, own)]).filter(|(_, lessons)| !lessons.is_empty());
    let chapter = |(title, lessons): (_, &[Lesson])| LessonChapter {
        title: language.phrase(title),
        is_own: title == OWN_CHAPTER,
        stages: lessons.iter().map(|lesson| card(lesson, stars, language)).collect(),
    };
    chapters.map(chapter).collect()
}

pub fn card(lesson: &Lesson, stars: &Stars, language: Language) -> StageCard {
    let Lesson { id, stage } = lesson;
    StageCard {
        id: id.clone(),
        title: lessons::own(&stage.title, language),
        picture: stage.picture.clone(),
        earned: stars.of(&exercise_keys(lesson)),
    }
}

/// Without its examples, which take a search.
pub fn stage(
    lesson: &Lesson,
    next: Option<&Lesson>,
    diploma: Option<DiplomaCard>,
    stars: &Stars,
    language: Language,
) -> LessonStage {
    let mut before_coordinates = built_in().take_while(|earlier| earlier.id != COORDINATES_STAGE);
    LessonStage {
        card: card(lesson, stars, language),
        intro: lesson.stage.intro.as_ref().map(|intro| lessons::own(intro, language)),
        rule: lesson.stage.rule.clone(),
        exercises: lesson.stage.exercises.iter().map(|one| exercise(one, language)).collect(),
        examples: Vec::new(),
        next: next.map(|next| card(next, stars, language)),
        diploma,
        has_coordinates: !before_coordinates.any(|earlier| earlier.id == lesson.id),
    }
}

pub fn exercise(exercise: &Exercise, language: Language) -> LessonExercise {
    let run = Run::new(exercise);
    let count = match exercise.goal {
        Goal::Squares(_) | Goal::Reach(_) => Some(run.wanted().len()),
        Goal::Win(points) => Some(points as usize),
        _ => None,
    };
    LessonExercise {
        task: lessons::task(exercise, language),
        goal: exercise.goal.name(),
        picture: exercise.illustration.picture.clone(),
        count,
        input: input(&exercise.goal),
        near: near(exercise).into(),
        answers: exercise.answers().iter().map(|&(answer, _)| lessons::answer(answer, language)).collect(),
        answer_pictures: exercise.answers().iter().map(|&(answer, _)| picture(answer)).collect(),
        fewest: exercise.moves,
        deal: exercise.is_fresh.then_some(0),
        before: exercise.before.last().map(|(ground, _)| ground.to_string()),
        spoken: described(&run, language),
        start: scene(&run, language),
    }
}

fn picture(answer: Answer) -> Option<String> {
    match answer {
        Answer::Own(choice) => choice.picture.clone(),
        Answer::Yes => Some("yes".into()),
        Answer::No => Some("no".into()),
        Answer::Check | Answer::Checkmate | Answer::Stalemate | Answer::NoneOfThese => None,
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

/// More pieces than this are not read out; the learner asks for those that matter.
const MOST_PIECES_TOLD: usize = 16;

pub fn scene(run: &Run, language: Language) -> LessonScene {
    let now = run.now();
    let exercise = run.exercise();
    let last = run.played().last().or(exercise.before.last()).map(|&(_, played)| played);
    LessonScene {
        steps: run.steps().iter().map(ToString::to_string).collect(),
        frame: frame(now, last),
        turn: now.turn().into(),
        legal: if input(&exercise.goal) == LessonInput::Move { legal_moves(now, language) } else { Vec::new() },
        stars: squares(run.stars()),
        found: squares(run.found()),
        in_hand: run.in_hand().map(|piece| (piece.side.into(), piece.role.into())),
        marks: signs::marks(run),
        signs: signs::signs(run),
        prompt: prompt(run, language).map(|prompt| language.say(&prompt)).or_else(|| idea(run, language)),
        moves: run.moves_made(),
    }
}

pub fn frame(ground: &Ground, last: Option<Attempt>) -> LessonFrame {
    LessonFrame {
        fen: ground.to_string(),
        last: last.map(|last| arrow(last.from, last.to)),
        checked: ground.position().and_then(moves::checked),
    }
}

pub fn way(attempt: Attempt) -> Marks {
    Marks { arrows: vec![arrow(attempt.from, attempt.to)], ..Marks::default() }
}

pub fn rings(around: Bitboard) -> Marks {
    Marks { rings: squares(around), ..Marks::default() }
}

fn prompt(run: &Run, language: Language) -> Option<Message> {
    match (&run.exercise().goal, run.in_hand()) {
        (_, Some(piece)) => Some(Message::new("lesson-where").with("side", piece.side).with("role", piece.role)),
        (Goal::Read(line), _) => {
            let next = written(run.now(), *line.get(run.played().len())?, language);
            Some(Message::new("lesson-play").with("side", run.now().turn()).with("move", next))
        }
        (Goal::Squares(_) | Goal::Reach(_), _) if run.found().any() && run.wanted().any() => {
            Some(Message::new("lesson-squares-left").number("count", run.wanted().len()))
        }
        _ => None,
    }
}

/// What the next move of a line is for.
fn idea(run: &Run, language: Language) -> Option<String> {
    let Goal::Line(lines) = &run.exercise().goal else { return None };
    Some(lessons::own(lines.ideas.get(run.moves_made() as usize)?, language))
}

pub fn check(ground: &Ground, language: Language) -> Option<String> {
    Some(language.say(&moves::check(ground.position()?)?))
}

pub fn stars_left(run: &Run, language: Language) -> Option<String> {
    let stars = run.stars();
    stars
        .any()
        .then(|| language.say(&Message::new("lesson-stars-on").number("count", stars.len()).list("squares", stars)))
}

/// All that a glance at the start tells.
pub fn described(run: &Run, language: Language) -> String {
    let exercise = run.exercise();
    let board = run.now().board();
    let pieces_of = |side: Side| {
        let by_role = Role::ALL.into_iter().rev().flat_map(|role| board.placed(board.pieces(side, role)));
        let names = by_role.map(|placed| language.say(&Message::new("lesson-piece-on").piece("piece", placed)));
        let is_told = board.side(side).any() && board.occupied().len() <= MOST_PIECES_TOLD;
        is_told.then(|| language.say(&Message::new("lesson-pieces").with("side", side).list("pieces", names)))
    };
    let shown = match exercise.goal {
        Goal::Quiz(Quiz::Allowed(shown)) | Goal::Write(shown) => {
            Some(language.say(&Message::new("lesson-arrow").with("from", shown.from).with("to", shown.to)))
        }
        _ => None,
    };
    let last = exercise.before.last().map(|(before, played)| spoken(before, *played, language));
    let white = pieces_of(Side::White);
    let black = pieces_of(Side::Black);
    joined([last, white, black, check(run.now(), language), stars_left(run, language), shown])
}
