//! A lesson, puzzles or a game, made into slides.

use touchmove_coach::lesson::{Exercise, Ground, Solution, Stage};
use touchmove_coach::puzzle::Puzzle;
use touchmove_notation::pgn;
use touchmove_rules::{Move, Position, Side};

use super::slide::{Caption, Slide};
use crate::board;
use crate::lessons;
use crate::words::{self, Language, Message};

const TASK_COLOUR: &str = "blue";
const ANSWER_COLOUR: &str = "green";

pub fn said(message: &Message) -> Caption {
    Caption::new(&|language| language.say(message))
}

/// Each example and exercise, and then its solution step by step. This searches.
pub fn lesson(stage: &Stage) -> Vec<Slide> {
    let count = stage.exercises.len();
    let numbered = |number| Message::new("demonstration-exercise").number("number", number).number("count", count);
    let exercises = stage.exercises.iter().zip((1..).map(numbered));
    let examples = stage.examples.iter().map(|example| (example, Message::new("demonstration-example")));
    let mut all: Vec<_> = examples.chain(exercises).collect();
    all.sort_by_key(|(exercise, _)| exercise.line);
    let mut slides = Vec::new();
    for (exercise, headline) in all {
        let start = task(exercise, &headline);
        let answer = exercise.solve().map(|solution| answer(exercise, &solution, &start)).unwrap_or_default();
        slides.push(start);
        slides.extend(answer);
    }
    if let (Some(intro), Some(first)) = (&stage.intro, slides.first()) {
        let text = Caption::new(&|language| words::lessons::own(intro, language));
        let intro = Slide { headline: Caption::default(), text, ..first.clone() };
        // An example that has no words of its own is told by the intro.
        let is_told = stage.examples.iter().any(|it| it.line < stage.exercises[0].line && it.task.is_none());
        slides.splice(..usize::from(is_told), [intro]);
    }
    slides
}

fn task(exercise: &Exercise, headline: &Message) -> Slide {
    let asked = |language| {
        let posed = lessons::posed(exercise, language);
        let choices = (1..).zip(posed.answers).map(|(number, answer)| format!("{number}. {answer}"));
        [posed.task].into_iter().chain(posed.start.prompt).chain(choices).collect::<Vec<_>>().join("\n")
    };
    let posed = lessons::posed(exercise, Language::default());
    let mut slide = Slide {
        last: exercise.before.last().map(|(_, played)| played.to_string()),
        is_seen_by_black: Side::from(posed.near) == Side::Black,
        is_start: true,
        headline: said(headline),
        text: Caption::new(&asked),
        stars: posed.start.stars,
        ..Slide::of(&exercise.start)
    };
    slide.draw(&posed.start.marks, TASK_COLOUR);
    slide
}

fn answer(exercise: &Exercise, solution: &Solution, start: &Slide) -> Vec<Slide> {
    let mut slides = Vec::<Slide>::new();
    for (index, (before, played)) in solution.played.iter().enumerate() {
        // Where the other side does not move, the next board has the same side to move.
        let next = solution.played.get(index + 1).map(|&(next, _)| next);
        let Some(after) = next.or(before.play(*played).ok()) else { break };
        slides.push(slides.last().unwrap_or(start).followed_by(before, *played, &after));
    }
    match (slides.last_mut(), &exercise.done) {
        (Some(last), Some(done)) => last.text = Caption::new(&|language| words::lessons::own(done, language)),
        (Some(_), None) => {}
        (None, _) => slides.push(told_answer(exercise, solution, start)),
    }
    slides
}

/// For an exercise that is answered by squares or by a choice.
fn told_answer(exercise: &Exercise, solution: &Solution, start: &Slide) -> Slide {
    let shown = lessons::solution(exercise, solution, Language::default());
    let mut slide = Slide {
        fen: shown.fen,
        is_start: false,
        headline: said(&Message::new("demonstration-answer")),
        text: Caption::new(&|language| lessons::solution(exercise, solution, language).text),
        ..start.clone()
    };
    slide.draw(&shown.marks, ANSWER_COLOUR);
    slide
}

/// Each comes with what it asks for.
pub fn puzzles(puzzles: &[(Puzzle, Message)]) -> Vec<Slide> {
    let mut slides = Vec::new();
    for (puzzle, task) in puzzles {
        let position = puzzle.start();
        let lead_in = puzzle.turn(0).and_then(|turn| turn.last);
        slides.push(Slide {
            last: lead_in.map(|played| played.uci(position.variant()).to_string()),
            is_seen_by_black: position.turn() == Side::Black,
            is_start: true,
            headline: said(task),
            ..Slide::of(&Ground::Game(position))
        });
        puzzle.solution().iter().fold(position, |before, &played| add_move(&mut slides, &before, played));
    }
    slides
}

/// Its main line. Comments and drawings come along only if `with_notes`.
pub fn game(game: &pgn::Game, with_notes: bool) -> Vec<Slide> {
    let mut slides = vec![Slide { is_start: true, ..Slide::of(&Ground::Game(game.start)) }];
    let mut position = game.start;
    for ply in &game.line.plies {
        let after = ply.after(&position);
        match ply.played {
            Some(played) => position = add_numbered_move(&mut slides, &position, played),
            None => {
                slides.push(Slide::of(&Ground::Game(after)));
                position = after;
            }
        }
    }
    if with_notes {
        add_notes(&mut slides, game);
    }
    slides
}

fn add_notes(slides: &mut [Slide], game: &pgn::Game) {
    let nodes = board::tree(game, Language::default());
    let mut parent = None;
    let mut slides = slides.iter_mut();
    for (index, node) in nodes.into_iter().enumerate() {
        if node.played.map(|played| played.parent) != parent {
            continue;
        }
        let Some(slide) = slides.next() else { return };
        parent = Some(index);
        slide.strokes = node.shapes.into_iter().map(Into::into).collect();
        if let Some(comment) = node.comment {
            slide.text = Caption::new(&|_| comment.clone());
        }
    }
}

fn add_numbered_move(slides: &mut Vec<Slide>, before: &Position, played: Move) -> Position {
    let after = add_move(slides, before, played);
    if let Some(slide) = slides.last_mut() {
        slide.headline = Caption::new(&|language| board::numbered(&board::plies(before, &[played], language)));
    }
    after
}

fn add_move(slides: &mut Vec<Slide>, before: &Position, played: Move) -> Position {
    let after = before.play_unchecked(played);
    let attempt = played.uci(before.variant());
    let next = slides.last().map(|last| last.followed_by(&Ground::Game(*before), attempt, &Ground::Game(after)));
    slides.extend(next);
    after
}
